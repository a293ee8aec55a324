#include "io/exchange/importing.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "blocks/board_text.hpp"
#include "fruit/board_text.hpp"
#include "io/exchange/fumen_levels.hpp"
#include "io/fumen/codec.hpp"
#include "io/fumen/translator.hpp"
#include "io/imports/imported_rules.hpp"

namespace minolab::io {
namespace {

constexpr std::string_view kFruitPreset = "fruit-box";

bool holdsFumen(std::string_view text) {
    return fumen::findMarker(text) != std::string_view::npos;
}

/// It has one of the keys that head a file, or a rule, so that even a broken one is read as ours.
bool hasMinolabKey(std::string_view text) {
    return std::ranges::any_of(splitLines(text), [](std::string_view line) {
        const std::size_t sign = line.find('=');
        const std::string_view key = trim(line.substr(0, sign));
        return sign != std::string_view::npos &&
               (key == "format" || key == "game" || key == "kind" || key == "extends" ||
                key == "title");
    });
}

std::string titleFor(const Source& source, std::string_view otherwise) {
    return source.path ? toText(source.path->stem()) : std::string(otherwise);
}

template <Playable G>
Document<G> rulesFor(const std::optional<AnyDocument>& rules, std::string_view usual) {
    const auto* given = rules ? std::get_if<Document<G>>(&*rules) : nullptr;
    if (given == nullptr) {
        return expectGame<G>(basedOn(std::string(usual)), usual);
    }
    return {.extends = given->extends, .spec = given->spec};
}

Imported importFumen(const Source& source, const BlocksDocument& base) {
    Imported imported{.format = ImportFormat::Fumen};
    std::vector<BlocksDocument> levels =
        levelsOf(fumen::decodeAll(source.text, source.name, imported.notes), base, imported.notes);
    if (levels.size() == 1) {
        imported.content = AnyDocument(std::move(levels.front()));
    } else {
        imported.content =
            Pack{.title = titleFor(source, "Fumen"),
                 .levels = {std::move_iterator(levels.begin()), std::move_iterator(levels.end())}};
    }
    return imported;
}

Imported importForeignRules(const Source& source, decltype(importRul)& importer) {
    BlocksDocument preset = rulesFor<blocks::Game>({}, kImportBase);
    ImportedRules rules = importer(source.text, source.name, preset.spec);
    Imported imported{.format = ImportFormat::ForeignRules};
    for (Diagnostic& note : rules.notes) {
        imported.notes.push_back(std::move(note.message) + ".");
    }
    preset.title = rules.title.empty() ? titleFor(source, "Imported rules") : rules.title;
    preset.notes = fmt::format(
        "Imported from another tool. What its file does not say comes from {}.", kImportBase);
    preset.spec = std::move(rules.spec);
    const Compiled<blocks::Rules> compiled = blocks::compile(preset.spec);
    blocks::fit(*compiled.orThrow(), preset.start);
    imported.warnings = compiled.diagnostics;
    imported.content = AnyDocument(std::move(preset));
    return imported;
}

/// For a text that does not read as a Fruit Box board: whether that is the fault to report.
bool isMeantAsFruit(std::string_view text, bool expected) {
    const auto count = [text](std::string_view letters) {
        return std::ranges::count_if(
            text, [letters](char letter) { return letters.find(letter) != letters.npos; });
    };
    const auto cells = std::ssize(text) - count(",;[]| \t\n");
    const bool mostlyDigits = 2 * count("23456789") > cells || count("0123456789.") == cells;
    const bool hasNoGaps = count("0._") == 0 && count("23456789") > 0;
    return cells > 0 && mostlyDigits && (expected || hasNoGaps || count("9") > 0);
}

/// Digits may also be the colours of a block board; but that has gaps, and no ninth colour.
std::optional<fruit::Grid> asFruitBoard(const Source& source, bool expected) try {
    const fruit::Grid grid = fruit::readBoard(source.text, {source.name});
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

Imported importFruitBoard(const Source& source, const fruit::Grid& grid, FruitDocument level) {
    Imported imported{.format = ImportFormat::FruitBoard};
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

blocks::TypedBoard typedBoardIn(const Source& source, const blocks::Rules& rules) try {
    return blocks::readBoardOfAnySize(source.text, rules, {source.name});
} catch (const InputError&) {
    const auto marks = std::ranges::count_if(source.text, [](char letter) {
        return std::string_view("._#Xx01,|").find(letter) != std::string_view::npos;
    });
    if (marks * 4 > std::ssize(source.text)) {
        throw;
    }
    throw InputError(
        {source.name},
        fmt::format("{}; Minolab opens its own files, fumens (v115@…), NullpoMino rules, "
                    "solution-finder kicks, and boards "
                    "typed as rows such as XXXX..XXXX",
                    trim(source.text).empty() ? "it is empty" : "its format is not recognised"));
}

Imported importBlockBoard(const Source& source, BlocksDocument level) {
    Imported imported{.format = ImportFormat::BlockBoard};
    const blocks::TypedBoard typed = typedBoardIn(source, *blocks::compile(level.spec).orThrow());
    level.title = typed.title.empty() ? titleFor(source, "Pasted board") : typed.title;
    blocks::BoardRules& field = level.spec.settings.board;
    const blocks::BoardRules before = field;
    field.width = typed.board.width();
    if (typed.board.stackHeight() > field.height + field.hiddenRows) {
        field.height = typed.board.height();
        field.hiddenRows = std::min(field.hiddenRows, blocks::kMaxBoardHeight - field.height);
    }
    if (field != before) {
        imported.notes.push_back(
            fmt::format("The board is now {} × {}, to fit the text.", field.width, field.height));
    }
    if (typed.clearLines > 0) {
        level.spec.settings.goal = {.lines = typed.clearLines, .perfectClear = true};
        imported.notes.push_back(
            fmt::format("The number above the rows became the goal: a perfect clear of {}.",
                        counted(typed.clearLines, "line")));
    }
    level.start.board = typed.board.resized(level.spec.boardSize());
    imported.warnings = blocks::check(*blocks::compile(level.spec).orThrow(), level.start);
    imported.content = AnyDocument(std::move(level));
    return imported;
}

}  // namespace

bool isMinolabFile(const Source& source) {
    const bool namedAsOurs = source.name.ends_with(kFileExtension) && !holdsFumen(source.text) &&
                             source.text.find('=') != std::string::npos;
    return namedAsOurs || hasMinolabKey(source.text);
}

Imported importContent(const Source& source, const std::optional<AnyDocument>& rules) {
    if (isMinolabFile(source)) {
        Opened opened = readContent(source);
        return {.content = std::move(opened.content), .warnings = std::move(opened.warnings)};
    }
    if (looksLikeRul(source.text)) {
        return importForeignRules(source, importRul);
    }
    if (looksLikeKickFile(source.text)) {
        return importForeignRules(source, importKickFile);
    }
    if (holdsFumen(source.text)) {
        return importFumen(source, rulesFor<blocks::Game>(rules, kFumenPreset));
    }
    const bool fruitExpected = rules && std::holds_alternative<FruitDocument>(*rules);
    if (const std::optional<fruit::Grid> grid = asFruitBoard(source, fruitExpected)) {
        return importFruitBoard(source, *grid, rulesFor<fruit::Game>(rules, kFruitPreset));
    }
    return importBlockBoard(source, rulesFor<blocks::Game>(rules, kFumenPreset));
}

Imported importBeside(const Source& source, AnyDocument inUse) {
    if (holdsFumen(source.text)) {
        return importContent(source);
    }
    std::visit([](auto& level) { setAims(level, {}); }, inUse);
    try {
        return importContent(source, inUse);
    } catch (const InputError& fault) {
        if (std::holds_alternative<FruitDocument>(inUse)) {
            throw;
        }
        // The rules in use may lack the pieces that a board names.
        try {
            return importContent(source);
        } catch (const InputError&) {
            throw fault;
        }
    }
}

bool isFumenArgument(const std::string& argument) {
    std::error_code ignored;
    return holdsFumen(argument) && !std::filesystem::exists(pathFrom(argument), ignored);
}

Source findSourceOrFumen(const std::string& argument) {
    return isFumenArgument(argument) ? Source{argument, "the fumen"} : findSource(argument);
}

blocks::Board importBoard(const Source& source, const blocks::Rules& rules, Notes& notes) {
    if (!holdsFumen(source.text)) {
        return blocks::readBoard(source.text, rules, {source.name});
    }
    const fumen::Pages pages = fumen::decodeAll(source.text, source.name, notes);
    if (pages.size() > 1 || pages.front().piece) {
        notes.emplace_back("The board is the field of the fumen's first page, without its piece.");
    }
    return fumen::Translator(rules, notes).boardOf(pages.front().field);
}

AnyDocument basedOn(const std::string& preset) {
    return std::visit(
        [&](const auto& loaded) -> AnyDocument {
            return Document<GameOf<decltype(loaded)>>{.extends = preset, .spec = loaded.spec};
        },
        loadDocument(preset));
}

}  // namespace minolab::io
