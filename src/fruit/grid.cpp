#include "fruit/grid.hpp"

namespace minolab::fruit {

std::optional<Rect> Grid::clip(Rect area) const {
    const Rect inside{std::max(area.left, 0), std::max(area.bottom, 0),
                      std::min(area.right, size_.width - 1), std::min(area.top, size_.height - 1)};
    if (inside.width() <= 0 || inside.height() <= 0) {
        return std::nullopt;
    }
    return inside;
}

Tally Grid::tally(Rect area) const {
    Tally found;
    forEachCell(area, [&](Point cell) {
        found.count += at(cell) == kGap ? 0 : 1;
        found.sum += at(cell);
    });
    return found;
}

Rect Grid::tighten(Rect area) const {
    Rect tight{area.right, area.top, area.left, area.bottom};
    forEachCell(area, [&](Point cell) {
        if (at(cell) != kGap) {
            tight = {std::min(tight.left, cell.x), std::min(tight.bottom, cell.y),
                     std::max(tight.right, cell.x), std::max(tight.top, cell.y)};
        }
    });
    return tight;
}

void Grid::fill(Rect area, Digit digit) {
    forEachCell(area, [&](Point cell) { set(cell, digit); });
}

Grid Grid::resized(Size size) const {
    Grid result(size);
    if (const std::optional<Rect> shared = result.clip(bounds())) {
        forEachCell(*shared, [&](Point cell) { result.set(cell, at(cell)); });
    }
    return result;
}

std::vector<std::string> toRows(const Grid& grid) {
    std::vector<std::string> rows;
    forEachCell(grid.bounds(), [&](Point cell) {
        if (cell.x == 0) {
            rows.emplace_back();
        }
        rows.back() += grid.at(cell) == kGap ? '.' : static_cast<char>('0' + grid.at(cell));
    });
    return rows;
}

}  // namespace minolab::fruit
