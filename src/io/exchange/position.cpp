#include "io/exchange/position.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "io/fumen/translator.hpp"
#include "io/limits.hpp"

namespace minolab::io {
namespace {

blocks::Board boardOf(const Position& position, const fumen::Translator& translator,
                      const std::string& source) {
    const auto top =
        static_cast<int>(std::min(position.cells.find_first_not_of('.'), position.cells.size()));
    const int height = position.height() - top / position.width;
    if (position.width < blocks::kMinBoardSide || position.width > blocks::kMaxBoardWidth ||
        height > blocks::kMaxBoardHeight) {
        throw InputError(
            {source},
            fmt::format(
                "its board is {} wide and {} high; a board is {} to {} wide, and up to {} high",
                position.width, height, blocks::kMinBoardSide, blocks::kMaxBoardWidth,
                blocks::kMaxBoardHeight));
    }
    blocks::Board board({position.width, height});
    for (int at = top; at < position.height() * position.width; ++at) {
        const char letter = position.cells[at];
        const auto capital = static_cast<char>(std::toupper(letter));
        const blocks::Cell cell =
            translator.cellOf(fumen::minoFor(capital).value_or(fumen::Mino::Empty));
        board.set({at % position.width, position.height() - 1 - at / position.width},
                  cell.withMark(letter != capital));
    }
    return board;
}

std::string cellsOf(const blocks::Board& board, const blocks::Rules& rules, Notes& notes) {
    Notes ignored;
    const fumen::Translator translator(rules, ignored);
    std::string letters(blocks::kPieceIdCount, 'X');
    for (const fumen::Mino mino : fumen::kTetrominoes) {
        if (const blocks::Cell cell = translator.cellOf(mino); !cell.isGrey()) {
            letters[indexOf(cell.piece())] = letterOf(mino);
        }
    }
    std::string cells;
    for (const char symbol : join(toRows(board), "")) {
        cells += symbol == '.' ? '.' : letters[indexOf(blocks::pieceId(symbol))];
        if (cells.back() == 'X' && symbol != 'X') {
            noteOnce(notes, "The cells of pieces that are no tetromino became grey.");
        }
    }
    return cells;
}

}  // namespace

void Position::flipRows() {
    std::ranges::reverse(cells);
    for (auto row = cells.begin(); cells.end() - row >= width; row += width) {
        std::reverse(row, row + width);
    }
}

void Position::resize(Size size, Notes& lost) {
    if (size.width != width) {
        noteOnce(lost, fmt::format("That game's board is {} wide, so {}.", size.width,
                                   size.width > width ? "the rest of each row is grey"
                                                      : "the columns on the right are cut off"));
    }
    if (size.height < height()) {
        noteOnce(lost, fmt::format("That game's board is {} high, so the rows above are cut off.",
                                   size.height));
    }
    std::string resized;
    for (int y = height() - size.height; y < height(); ++y) {
        std::string row = y < 0 ? std::string(width, '.')
                                : cells.substr(static_cast<std::size_t>(y) * width, width);
        row.resize(size.width, 'X');
        resized += row;
    }
    cells = std::move(resized);
    width = size.width;
}

Imported importPositions(const Source& source, const std::vector<Position>& positions,
                         const GivenRules& rules, Notes notes) {
    if (positions.size() > kMaxLevels) {
        throw InputError({source.name}, fmt::format("it has {} boards; a pack holds {}",
                                                    positions.size(), kMaxLevels));
    }
    const BlocksDocument blank = blankLevel<blocks::Game>(rules);
    const auto compiled = blocks::compile(blank.spec).orThrow();
    const fumen::Translator translator(*compiled, notes);
    std::vector<BlocksDocument> levels(positions.size(), blank);
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const Position& position = positions[index];
        BlocksDocument& level = levels[index];
        level.title = position.title.empty() ? titleFor(source, "Pasted board") : position.title;
        level.notes = position.notes;
        setBoard(level, boardOf(position, translator, source.name), notes);
        blocks::Queue queue = translator.queueOf(position.queue);
        if (queue.size() > blocks::kMaxQueueLength) {
            queue.resize(blocks::kMaxQueueLength);
            noteOnce(notes, fmt::format("The queue was cut to {} pieces.", queue.size()));
        }
        level.start.queue = toText(queue);
        if (const blocks::Queue held = translator.queueOf(position.held); !held.empty()) {
            level.start.held = held.front();
            level.spec.settings.deal.hold = true;
        }
        level.spec.settings.goal.perfectClear |= position.perfectClear;
        level.spec.settings.goal.markedCells |= level.start.board.markedCells() > 0;
    }
    return {levelOrPack(std::move(levels), titleFor(source, "Pasted boards")),
            std::move(notes),
            {},
            ImportFormat::BoardCode};
}

Position positionOf(const AnyDocument& level, Notes& notes) {
    const auto* held = std::get_if<BlocksDocument>(&level);
    if (held == nullptr) {
        throw InputError(Place{},
                         "that game cannot hold Fruit Box; export it as text or as an image");
    }
    const auto rules = blocks::compile(held->spec).orThrow();
    Position position{held->title, held->notes, held->spec.boardSize().width,
                      cellsOf(held->start.board, *rules, notes)};
    const blocks::Pattern pattern = blocks::parsePattern(held->start.queue, *rules, "the queue");
    if (pattern.size() > 1) {
        noteOnce(notes, "The code has one of the pattern's queues.");
    }
    Random random(held->seed.value_or(Seed{}));
    Notes ignored;
    if (const auto quiz =
            fumen::Translator(*rules, ignored).quizOf(held->start.held, pattern.sample(random))) {
        position.queue = quiz->current + quiz->queue;
        position.held = quiz->held;
    } else {
        noteOnce(notes, "The queue is left out, since it has pieces that are no tetromino.");
    }
    if (hasGoal(*held)) {
        noteOnce(notes, "The code holds no rules, goals or marks.");
    }
    return position;
}

std::vector<int> halfBytesOf(std::string_view bytes) {
    std::vector<int> halves;
    for (const char byte : bytes) {
        halves.push_back(static_cast<unsigned char>(byte) / 16);
        halves.push_back(static_cast<unsigned char>(byte) % 16);
    }
    return halves;
}

}  // namespace minolab::io
