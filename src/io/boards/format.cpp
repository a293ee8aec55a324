#include "io/boards/format.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "blocks/board_text.hpp"
#include "fruit/board_text.hpp"

namespace minolab::io {
namespace {

/// For a text that does not read as a Fruit Box board: whether that is the fault to report.
bool isMeantAsFruit(std::string_view text, bool expected) {
    const auto count = [text](std::string_view letters) {
        return std::ranges::count_if(
            text, [letters](char letter) { return letters.find(letter) != letters.npos; });
    };
    const auto cells = std::ssize(text) - count(",;[]| \t\n\"");
    const bool mostlyDigits = 2 * count("23456789") > cells || count("0123456789.") == cells;
    const bool hasNoGaps = count("0._") == 0 && count("23456789") > 0;
    return cells > 0 && mostlyDigits && (expected || hasNoGaps || count("9") > 0);
}

/// Digits may also be the colours of a block board; but that has gaps, and no ninth colour.
std::optional<fruit::Grid> asFruitBoard(const Source& source, bool expected, Notes& notes) try {
    const fruit::Grid grid = fruit::readBoard(source.text, {source.name}, notes);
    const std::string digits = join(toRows(grid), "");
    const bool likely = digits.find('9') != std::string::npos ||
                        (digits.find('.') == std::string::npos &&
                         digits.find_first_not_of('1') != std::string::npos);
    // Such as the number above a solution-finder field, whose '#' rows read as comments.
    const bool lone = digits.size() <= 2;
    return !lone && (likely || (expected && digits.find_first_not_of('.') != std::string::npos))
               ? std::optional(grid)
               : std::nullopt;
} catch (const InputError&) {
    if (isMeantAsFruit(source.text, expected)) {
        throw;
    }
    return std::nullopt;
}

Imported importFruitBoard(const Source& source, const fruit::Grid& grid, FruitDocument level,
                          Notes notes) {
    Imported imported{.notes = std::move(notes), .format = ImportFormat::FruitBoard};
    level.title = titleFor(source, "Pasted board");
    if (grid.size() != level.spec.boardSize()) {
        imported.notes.push_back(fmt::format("The board is now {} × {}, the size of the text.",
                                             grid.size().width, grid.size().height));
    }
    level.spec.settings.board.width = grid.size().width;
    level.spec.settings.board.height = grid.size().height;
    level.start.board = grid;
    imported.warnings = fruit::check(*fruit::compile(level.spec).orThrow(), level.start);
    imported.content = AnyDocument(std::move(level));
    return imported;
}

std::optional<blocks::TypedBoard> typedBoardIn(const Source& source,
                                               const blocks::Rules& rules) try {
    return blocks::readBoardOfAnySize(source.text, rules, {source.name});
} catch (const InputError&) {
    const auto marks = std::ranges::count_if(source.text, [](char letter) {
        return std::string_view("._#XxG01,|").find(letter) != std::string_view::npos;
    });
    if (marks * 4 > std::ssize(source.text)) {
        throw;
    }
    return std::nullopt;
}

/// It may part two boards, or only space out the rows of one.
void noteBlankBetweenRows(std::string_view text, Notes& notes) {
    const std::vector<std::string_view> lines = splitLines(trim(text));
    for (std::size_t at = 1; at + 1 < lines.size(); ++at) {
        if (lines[at].empty() && !lines[at - 1].empty() &&
            lines[at - 1].size() == lines[at + 1].size()) {
            noteOnce(notes, "The rows above and below a blank line were read as one board.");
        }
    }
}

std::vector<std::string> startRows(const BlocksDocument& level) {
    const blocks::Board board = beginningOf(newGame(level)).state.board;
    return board.isEmpty() ? std::vector{std::string(board.width(), '.')} : toRows(board);
}

std::vector<std::string> startRows(const FruitDocument& level) {
    return toRows(level.start.board ? *level.start.board : beginningOf(newGame(level)).state.grid);
}

}  // namespace

Imported importTypedBoard(const Source& source, const blocks::TypedBoard& typed,
                          BlocksDocument level) {
    Imported imported{.notes = typed.notes, .format = ImportFormat::BlockBoard};
    level.title = typed.title.empty() ? titleFor(source, "Pasted board") : typed.title;
    setBoard(level, typed.board, imported.notes);
    if (typed.clearLines > 0) {
        level.spec.settings.goal = {.lines = typed.clearLines, .perfectClear = true};
        imported.notes.push_back(
            fmt::format("The number above the rows asks for a perfect clear of {}.",
                        counted(typed.clearLines, "line")));
    }
    imported.warnings = blocks::check(*blocks::compile(level.spec).orThrow(), level.start);
    imported.content = AnyDocument(std::move(level));
    return imported;
}

std::optional<Imported> readTypedBoard(const Source& source, const GivenRules& rules) {
    const bool fruitExpected = rules && std::holds_alternative<FruitDocument>(*rules);
    Notes notes;
    if (const std::optional<fruit::Grid> grid = asFruitBoard(source, fruitExpected, notes)) {
        noteBlankBetweenRows(source.text, notes);
        return importFruitBoard(source, *grid, blankLevel<fruit::Game>(rules), std::move(notes));
    }
    BlocksDocument level = blankLevel<blocks::Game>(rules);
    std::optional<blocks::TypedBoard> typed =
        typedBoardIn(source, *blocks::compile(level.spec).orThrow());
    if (!typed) {
        return std::nullopt;
    }
    if (!rules && isMeantAsFruit(source.text, true) &&
        source.text.find_first_of("2345678") != std::string::npos) {
        typed->notes.emplace_back(
            "The digits were read as grey blocks, since there are gaps and no 9. "
            "For fruit, open them under the rules of fruit-box.");
    }
    noteBlankBetweenRows(source.text, typed->notes);
    return importTypedBoard(source, *typed, std::move(level));
}

Exported writeTypedBoard(const Content& content, const ExportOptions& options,
                         Progress& /*progress*/) {
    Exported exported;
    exported.bytes = std::visit([](const auto& level) { return join(startRows(level), "\n"); },
                                shownLevel(content, options, exported.notes));
    exported.notes.emplace_back("Text holds the cells alone: no rules, queue or marks.");
    return exported;
}

}  // namespace minolab::io
