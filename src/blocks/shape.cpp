#include "blocks/shape.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace minolab::blocks {

std::vector<Point> Drawing::cells() const {
    std::vector<Point> points;
    for (int row = 0; row < box.height; ++row) {
        for (int column = 0; column < box.width; ++column) {
            if (filled[row][column]) {
                points.push_back({column, -row});
            }
        }
    }
    return points;
}

Drawing Drawing::of(const std::vector<Point>& cells, Size box) {
    Drawing drawing{.box = box};
    for (const Point cell : cells) {
        if (box.contains({cell.x, -cell.y})) {
            drawing.filled[-cell.y][cell.x] = true;
        }
    }
    return drawing;
}

std::optional<Drawing> parseDrawing(std::string_view text) {
    std::string spaced(text);
    std::ranges::replace(spaced, '/', ' ');
    const std::vector<std::string_view> rows = splitWords(spaced);
    if (rows.empty() || rows.size() > kMaxShapeSide || rows[0].size() > kMaxShapeSide) {
        return std::nullopt;
    }
    Drawing drawing{.box = {static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}};
    for (int row = 0; row < drawing.box.height; ++row) {
        if (rows[row].size() != rows[0].size() ||
            rows[row].find_first_not_of("#.") != std::string_view::npos) {
            return std::nullopt;
        }
        for (int column = 0; column < drawing.box.width; ++column) {
            drawing.filled[row][column] = rows[row][column] == '#';
        }
    }
    return drawing;
}

std::string toText(const Drawing& drawing) {
    std::string text;
    for (int row = 0; row < drawing.box.height; ++row) {
        text += row == 0 ? "" : "/";
        for (int column = 0; column < drawing.box.width; ++column) {
            text += drawing.filled[row][column] ? '#' : '.';
        }
    }
    return text;
}

Shape Shape::of(const std::vector<Point>& cells) {
    const auto [leftmost, rightmost] = std::ranges::minmax(cells, {}, &Point::x);
    const auto [lowest, highest] = std::ranges::minmax(cells, {}, &Point::y);
    Shape shape{.left = leftmost.x,
                .bottom = lowest.y,
                .width = rightmost.x - leftmost.x + 1,
                .height = highest.y - lowest.y + 1};
    for (const Point cell : cells) {
        shape.rows[cell.y - shape.bottom] |= 1U << (cell.x - shape.left);
    }
    return shape;
}

bool Shape::covers(Point offset) const {
    const Point inBox = offset - Point{left, bottom};
    return Size{width, height}.contains(inBox) && (rows[inBox.y] >> inBox.x & 1U) != 0;
}

std::vector<Point> Shape::cells(Point origin) const {
    std::vector<Point> points;
    forEachCell(origin, [&points](Point cell) { points.push_back(cell); });
    return points;
}

}  // namespace minolab::blocks
