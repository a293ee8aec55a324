// The tests of one turn, as numbers on a grid of offsets and as a list in order.
#pragma once

#include "blocks/turn_trial.hpp"
#include "widgets/canvas.hpp"

namespace minolab::editor {

class KickEditor {
public:
    /// Gives the new tests in a frame that changes them. `trial` colours them, if it is of these
    /// tests. To tests the grid is "Offsets", with (0,0) in its middle.
    std::optional<blocks::Kicks> draw(const blocks::Kicks& kicks, const blocks::TurnTrial& trial,
                                      bool withSpins);
    /// The test that the pointer is on.
    std::optional<std::size_t> pointed() const { return pointed_; }

private:
    void drawGrid(blocks::Kicks& kicks, const blocks::TurnTrial& trial);
    void usePointer(const Canvas& canvas, blocks::Kicks& kicks, Point offset);
    void drawRow(blocks::Kicks& kicks, std::size_t index, Colour colour, bool withSpins);

    std::optional<std::size_t> pointed_;
    std::optional<std::size_t> dragged_;
    int reach_ = 3;  ///< The cells that the grid shows on each side of its middle.
};

}  // namespace minolab::editor
