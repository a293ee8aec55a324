// Painting digits and gaps, with the mouse or by typing at a cursor.
#pragma once

#include "panels/command.hpp"
#include "panels/context.hpp"
#include "panels/fruit/playfield.hpp"

namespace minolab::editor {

class FruitBrush {
public:
    explicit FruitBrush(Context& context) : context_(context) {}

    /// Whether the mouse paints rather than plays. It always does while the start is edited.
    bool isInHand() const { return paintsGame_ || session_.isEditingStart(); }

    void draw();
    void addCommands(Commands& commands);
    void useOn(const TrayView& view);
    bool onKey(KeyEvent event);

private:
    /// As an ink: a digit dealt by the rules' weights, another for each cell.
    static constexpr fruit::Digit kAnyDigit = fruit::kMaxDigit + 1;
    static constexpr Point kTopLeft{0, fruit::kMaxSide - 1};

    void drawInk(fruit::Digit ink, float side);
    void paint(const std::vector<Point>& cells, fruit::Digit ink);
    void paintAll(fruit::Digit ink);
    Point cursor() const;
    /// In reading order, and round from the last cell to the first.
    void moveCursor(int cells);

    Context& context_;
    FruitSession& session_ = context_.workspace.sandbox<fruit::Game>().session;
    bool paintsGame_ = false;
    fruit::Digit ink_ = 1;
    std::optional<Point> strokeEnd_;
    Point cursor_ = kTopLeft;
    std::shared_ptr<Lineage> level_;  ///< The one that the cursor was placed in.
    Random random_{freshSeed()};
};

}  // namespace minolab::editor
