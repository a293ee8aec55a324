#include "blocks/polyominoes.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace minolab::blocks {
namespace {

constexpr std::array<Point, 4> kNeighbours = {{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// Orders shapes flattest first, then by how low their cells lie. Differs for different shapes.
auto flatness(const Shape& shape) {
    int lift = 0;
    shape.forEachCell({0, -shape.bottom}, [&](Point cell) { lift += cell.y; });
    return std::tuple(shape.height, shape.width, lift, shape.rows);
}

Shape laidFlat(std::vector<Point> cells) {
    Shape best = Shape::of(cells);
    for (int turns = 1; turns < 4; ++turns) {
        for (Point& cell : cells) {
            cell = {cell.y, -cell.x};
        }
        if (const Shape shape = Shape::of(cells); flatness(shape) < flatness(best)) {
            best = shape;
        }
    }
    return best;
}

std::vector<Shape> grownByOneCell(const std::vector<Shape>& shapes) {
    std::map<decltype(flatness(Shape{})), Shape> found;
    for (const Shape& shape : shapes) {
        for (const Point cell : shape.cells()) {
            for (const Point step : kNeighbours) {
                if (!shape.covers(cell + step)) {
                    std::vector<Point> cells = shape.cells();
                    cells.push_back(cell + step);
                    const Shape grown = laidFlat(cells);
                    found.emplace(flatness(grown), grown);
                }
            }
        }
    }
    std::vector<Shape> grown;
    grown.reserve(found.size());
    for (const auto& entry : found) {
        grown.push_back(entry.second);
    }
    return grown;
}

}  // namespace

std::vector<Drawing> polyominoes(int cells) {
    if (cells < 1 || cells > kMaxPolyominoCells) {
        return {};
    }
    std::vector<Shape> shapes{Shape::of({Point{}})};
    for (int size = 1; size < cells; ++size) {
        shapes = grownByOneCell(shapes);
    }
    std::vector<Drawing> drawings;
    for (const Shape& shape : shapes) {
        const int topRow = (shape.width - shape.height) / 2;
        drawings.push_back(Drawing::of(shape.cells({-shape.left, -shape.top() - topRow}),
                                       {shape.width, shape.width}));
    }
    return drawings;
}

bool isConnected(const Drawing& drawing) {
    std::vector<Point> unreached = drawing.cells();
    std::vector<Point> frontier;
    if (!unreached.empty()) {
        frontier.push_back(unreached.back());
        unreached.pop_back();
    }
    while (!frontier.empty()) {
        const Point cell = frontier.back();
        frontier.pop_back();
        for (const Point step : kNeighbours) {
            if (std::erase(unreached, cell + step) > 0) {
                frontier.push_back(cell + step);
            }
        }
    }
    return unreached.empty();
}

}  // namespace minolab::blocks
