// The start of a game, its inputs, and changes made during it.
#include <fmt/format.h>

#include <algorithm>

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "blocks/board_text.hpp"
#include "io/documents/games/blocks.hpp"

namespace minolab::io {
namespace {

using namespace blocks;

Pose takePose(Words& words) {
    constexpr int kFarthest = 120;
    Pose pose;
    pose.origin.x = words.takeWhole("the column", -kFarthest, kFarthest);
    pose.origin.y = words.takeWhole("the row", -kFarthest, kFarthest);
    const std::string_view word = words.take("the orientation");
    for (const Orientation orientation : kOrientations) {
        if (word == std::string(1, symbolOf(orientation))) {
            pose.orientation = orientation;
            return pose;
        }
    }
    words.reject("the orientation", "0, R, 2 or L");
}

std::string poseWords(Pose pose) {
    return fmt::format("{} {} {}", pose.origin.x, pose.origin.y, symbolOf(pose.orientation));
}

Cell takeCell(Words& words) {
    const std::string_view word = words.take("the symbol");
    if (word == ".") {
        return {};
    }
    if (word.size() != 1 || (word != "X" && kPieceSymbols.find(word) == std::string_view::npos)) {
        words.reject("the symbol", "a piece's symbol, X or .");
    }
    return Cell(pieceId(word[0]));
}

Button takeButton(Words& words) {
    std::vector<std::string> keys;
    for (const ButtonName& name : kButtons) {
        if (words.accept(name.key)) {
            return name.button;
        }
        keys.emplace_back(name.key);
    }
    words.take("the button");
    words.reject("the button", "one of " + join(keys, ", "));
}

std::optional<Board> withMarks(Board board, const Value& value) {
    const auto wholesIn = [](const Value& item) { return listIn(item, wholeIn); };
    const auto marks = listIn<std::vector<int>>(value, wholesIn);
    if (!marks) {
        return std::nullopt;
    }
    for (const std::vector<int>& pair : *marks) {
        if (pair.size() != 2 || board.at({pair[0], pair[1]}).isEmpty()) {
            return std::nullopt;
        }
        board.set({pair[0], pair[1]}, board.at({pair[0], pair[1]}).withMark(true));
    }
    return board;
}

}  // namespace

void readStart(KeyReader& reader, const blocks::Rules& rules, blocks::Start& start) {
    start.board = Board(rules.spec.boardSize());
    reader.parse({"start", "board"}, [&](const std::string& text, const Place& origin) {
        start.board = readBoard(text, rules, origin);
    });
    reader.read(
        {"start", "marks"}, start.board,
        [&](const Value& value) { return withMarks(start.board, value); },
        "a list of filled cells, such as [[0, 0], [3, 1]]");
    reader.read({"start", "queue"}, start.queue);
    // In a file a long queue may be wrapped, and only ';' parts alternatives.
    std::ranges::replace(start.queue, '\n', ' ');
    reader.parse({"start", "held"}, [&](const std::string& text, const Place&) {
        start.held = text.size() == 1 ? rules.findSymbol(text[0]) : PieceId::None;
        if (start.held == PieceId::None) {
            reader.reject({"start", "held"}, "the symbol of one piece");
        }
    });
}

Table describe(const blocks::Start& start) {
    Value::Array marks;
    for (int y = 0; y < start.board.height(); ++y) {
        for (int x = 0; x < start.board.width(); ++x) {
            if (start.board.at({x, y}).isMarked()) {
                marks.emplace_back(Value::Array{x, y});
            }
        }
    }
    Table table;
    table.set({"start", "queue"}, start.queue);
    table.set({"start", "held"},
              start.held == PieceId::None ? std::string() : std::string(1, symbolOf(start.held)));
    table.set({"start", "board"},
              start.board.isEmpty() ? "" : join(toRows(start.board), "\n") + "\n");
    table.set({"start", "marks"}, marks);
    return table;
}

void readInput(Words& words, blocks::Input& input) {
    if (words.accept("place")) {
        input = Input::placing(takePose(words));
        return;
    }
    Buttons held;
    while (!words.atEnd()) {
        held.set(takeButton(words), true);
    }
    input = held;
}

std::string toWords(blocks::Input input) {
    if (const std::optional<Pose> pose = input.placement()) {
        return "place " + poseWords(*pose);
    }
    std::vector<std::string> held;
    for (const ButtonName& name : kButtons) {
        if (input.buttons().has(name.button)) {
            held.emplace_back(name.key);
        }
    }
    return join(held, " ");
}

void readChange(Words& words, blocks::Change& change) {
    if (words.accept("piece")) {
        const PieceId piece = takeCell(words).piece();
        change = SetPiece{piece, takePose(words)};
    } else if (words.accept("paint")) {
        const int x = words.takeWhole("the column", 0, kMaxBoardWidth - 1);
        const int y = words.takeWhole("the row", 0, kMaxBoardHeight - 1);
        const Cell cell = takeCell(words);
        change = PaintCell{{x, y}, cell.withMark(words.accept("marked"))};
    } else {
        words.take("the change");
        words.reject("the change", "paint or piece");
    }
}

std::string toWords(const blocks::Change& change) {
    return std::visit(
        Overloaded{
            [](const PaintCell& paint) {
                return fmt::format("paint {} {} {}{}", paint.at.x, paint.at.y, paint.cell.symbol(),
                                   paint.cell.isMarked() ? " marked" : "");
            },
            [](const SetPiece& set) {
                return fmt::format("piece {} {}", Cell(set.piece).symbol(), poseWords(set.pose));
            },
        },
        change);
}

}  // namespace minolab::io
