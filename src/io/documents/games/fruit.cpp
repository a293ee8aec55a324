#include "io/documents/games/fruit.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "fruit/board_text.hpp"
#include "io/documents/games/settings.hpp"

namespace minolab::io {

void readSpec(KeyReader& reader, fruit::Spec& spec) {
    readSettings(reader, fruit::ruleTable(), spec.settings);
}

Table describe(const fruit::Spec& spec) {
    return describeSettings(fruit::ruleTable(), spec.settings);
}

Table impliedKeys(const fruit::Spec& /*spec*/, const fruit::Spec& base) {
    return describe(base);
}

Table neededKeys(const fruit::Spec& spec, const fruit::Spec& base) {
    return changedSettings(fruit::ruleTable(), spec.settings, base.settings);
}

void readStart(KeyReader& reader, const fruit::Rules& /*rules*/, fruit::Start& start) {
    reader.parse({"start", "board"}, [&](const std::string& text, const Place& origin) {
        start.board = fruit::readBoard(text, origin);
    });
}

Table describe(const fruit::Start& start) {
    Table table;
    table.set({"start", "board"}, start.board ? join(toRows(*start.board), "\n") + "\n" : "");
    return table;
}

void readInput(Words& words, fruit::Input& input) {
    if (words.atEnd()) {
        input = {};
        return;
    }
    if (!words.accept("drag")) {
        words.take("the action");
        words.reject("the action", "drag LEFT BOTTOM RIGHT TOP, or nothing");
    }
    const auto edge = [&](std::string_view what) {
        return words.takeWhole(what, -1, fruit::kMaxSide);
    };
    input = fruit::Input::drag({edge("the left column"), edge("the bottom row"),
                                edge("the right column"), edge("the top row")});
}

std::string toWords(fruit::Input input) {
    const std::optional<Rect> area = input.area();
    return area ? fmt::format("drag {} {} {} {}", area->left, area->bottom, area->right, area->top)
                : "";
}

void readChange(Words& words, fruit::Change& change) {
    if (!words.accept("paint")) {
        words.take("the change");
        words.reject("the change", "paint");
    }
    change.cell.x = words.takeWhole("the column", 0, fruit::kMaxSide - 1);
    change.cell.y = words.takeWhole("the row", 0, fruit::kMaxSide - 1);
    change.digit = static_cast<fruit::Digit>(words.takeWhole("the digit", 0, fruit::kMaxDigit));
}

std::string toWords(const fruit::Change& change) {
    return fmt::format("paint {} {} {}", change.cell.x, change.cell.y, change.digit);
}

}  // namespace minolab::io
