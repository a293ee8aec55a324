// Typing digits onto the board at a cursor, while it is painted.
#pragma once

#include <memory>

#include "base/geometry.hpp"
#include "fruit/game.hpp"
#include "fruit/grid.hpp"
#include "model/action.hpp"
#include "model/keys.hpp"
#include "model/open_file.hpp"
#include "model/project.hpp"
#include "model/sandbox.hpp"
#include "panels/fruit/playfield.hpp"

namespace minolab::editor {

class DigitEntry {
public:
    explicit DigitEntry(const OpenFile& file) : file_(file) {}

    /// The cursor, which goes wherever the pointer paints.
    void drawOn(const FruitFieldView& view);
    bool onKey(KeyEvent event, Actions& actions);

private:
    static constexpr Point kTopLeft{0, fruit::kMaxSide - 1};

    void type(fruit::Digit digit, Actions& actions) const;
    Point cursor() const;
    /// In reading order, and round from the last cell to the first.
    void moveCursor(int cells);

    const OpenFile& file_;
    const FruitSandbox& sandbox_ = file_.sandbox<fruit::Game>();
    Point cursor_ = kTopLeft;
    std::shared_ptr<Lineage> level_;  ///< The one that the cursor was placed in.
};

}  // namespace minolab::editor
