#include "panels/fruit/digit_entry.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "model/painter.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

constexpr Key kKeypadZero{320};

/// 0 for the keys that make a gap.
std::optional<fruit::Digit> digitTyped(Key key) {
    for (const Key zero : {keyOf('0'), kKeypadZero}) {
        const int digit = static_cast<int>(key) - static_cast<int>(zero);
        if (digit >= 0 && digit <= fruit::kMaxDigit) {
            return static_cast<fruit::Digit>(digit);
        }
    }
    return key == Key::Space ? std::optional(fruit::kGap) : std::nullopt;
}

}  // namespace

void DigitEntry::drawOn(const FruitFieldView& view) {
    const std::shared_ptr<Lineage>& level = file_.project().level().lineage;
    if (std::exchange(level_, level) != level) {
        cursor_ = kTopLeft;
    }
    if (sandbox_.painter.inStroke()) {
        cursor_ = sandbox_.painter.pointed().value_or(cursor_);
    }
    if (!sandbox_.painter.selection()) {
        view.canvas.scene().outline(view.grid.boxOf(cursor()), palette().accent, em(0.14F),
                                    view.grid.cell / 5);
    }
}

bool DigitEntry::onKey(KeyEvent event, Actions& actions) {
    const FruitPainter& painter = sandbox_.painter;
    if (!painter.isActive() || painter.selection() || painter.isPasting() ||
        event.action == KeyAction::Release || event.meaning.ctrl) {
        return false;
    }
    if (const std::optional<fruit::Digit> digit = digitTyped(event.place)) {
        type(*digit, actions);
        moveCursor(1);
        return true;
    }
    if (event.meaning.shift) {
        return false;
    }
    const int row = sandbox_.session.state().grid.size().width;
    switch (event.place) {
        case Key::Left: moveCursor(-1); break;
        case Key::Right: moveCursor(1); break;
        case Key::Up: moveCursor(-row); break;
        case Key::Down: moveCursor(row); break;
        case Key::Backspace: moveCursor(-1); [[fallthrough]];
        case Key::Delete: type(fruit::kGap, actions); break;
        default: return false;
    }
    return true;
}

void DigitEntry::type(fruit::Digit digit, Actions& actions) const {
    actions.add([at = cursor(), digit](FruitPainter& painter) {
        painter.paint("Type a digit", {at}, digit);
    });
}

Point DigitEntry::cursor() const {
    const Rect bounds = sandbox_.session.state().grid.bounds();
    return {std::min(cursor_.x, bounds.right), std::min(cursor_.y, bounds.top)};
}

void DigitEntry::moveCursor(int cells) {
    const Size size = sandbox_.session.state().grid.size();
    const int count = size.width * size.height;
    const int from = (size.height - 1 - cursor().y) * size.width + cursor().x;
    const int to = (from + cells + count) % count;
    cursor_ = {to % size.width, size.height - 1 - to / size.width};
}

}  // namespace minolab::editor
