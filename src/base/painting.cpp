#include "base/painting.hpp"

#include <cmath>
#include <set>

namespace minolab {

std::vector<Point> lineBetween(Point from, Point to) {
    const Point span = to - from;
    const int steps = std::max(std::abs(span.x), std::abs(span.y));
    std::vector<Point> cells{from};
    for (int step = 1; step <= steps; ++step) {
        const auto along = [&](int length) {
            return static_cast<int>(std::lround(static_cast<double>(length) * step / steps));
        };
        cells.push_back(from + Point{along(span.x), along(span.y)});
    }
    return cells;
}

std::vector<Point> cellsIn(Rect area) {
    std::vector<Point> cells;
    for (int y = area.bottom; y <= area.top; ++y) {
        for (int x = area.left; x <= area.right; ++x) {
            cells.push_back({x, y});
        }
    }
    return cells;
}

std::vector<Point> regionAround(Point start, Size size, const std::function<bool(Point)>& belongs) {
    std::set<Point> region;
    std::vector<Point> open{start};
    while (!open.empty()) {
        const Point cell = open.back();
        open.pop_back();
        if (size.contains(cell) && belongs(cell) && region.insert(cell).second) {
            for (const Point side : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
                open.push_back(cell + side);
            }
        }
    }
    return {region.begin(), region.end()};
}

}  // namespace minolab
