#include "blocks/spec.hpp"

namespace minolab::blocks {
namespace {

Shape turnedAbout(const Shape& shape, Pivot pivot) {
    const Point shift{(pivot.halfColumns + pivot.halfRows) / 2,
                      (pivot.halfColumns - pivot.halfRows) / 2};
    std::vector<Point> cells = shape.cells();
    for (Point& cell : cells) {
        cell = Point{cell.y, -cell.x} + shift;
    }
    return Shape::of(cells);
}

Shape turnedInCorner(const Shape& shape) {
    Shape result = turnedAbout(shape, {});
    result.left = shape.left;
    result.bottom = shape.top() - result.height + 1;
    return result;
}

}  // namespace

Pivot pivotOf(const PieceSpec& piece) {
    if (piece.pivot) {
        return *piece.pivot;
    }
    const Size box = piece.drawings[0].box;
    Pivot middle{box.width - 1, box.height - 1};
    // The middle of a cell's edge would turn cells off the grid, so take the cell beside it.
    if ((middle.halfColumns + middle.halfRows) % 2 != 0) {
        middle = {middle.halfColumns / 2 * 2, middle.halfRows / 2 * 2};
    }
    return middle;
}

std::array<Shape, 4> shapesOf(const PieceSpec& piece) {
    std::array<Shape, 4> shapes{Shape::of(piece.drawings[0].cells())};
    for (std::size_t i = 1; i < shapes.size(); ++i) {
        switch (piece.turning) {
            case Turning::Pivot: shapes[i] = turnedAbout(shapes[i - 1], pivotOf(piece)); break;
            case Turning::Corner: shapes[i] = turnedInCorner(shapes[i - 1]); break;
            case Turning::Drawn: shapes[i] = Shape::of(piece.drawings[i].cells()); break;
        }
    }
    return shapes;
}

}  // namespace minolab::blocks
