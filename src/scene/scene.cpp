#include "scene/scene.hpp"

#include <cmath>

namespace minolab::scene {

GridView GridView::fitted(Size size, Box area) {
    const auto columns = static_cast<float>(size.width);
    const auto rows = static_cast<float>(size.height);
    const float cell =
        std::max(1.0F, std::floor(std::min(area.width / columns, area.height / rows)));
    const Pixel centre = area.centre();
    return {size,
            {std::round(centre.x - cell * columns / 2), std::round(centre.y + cell * rows / 2)},
            cell};
}

Box GridView::boxOf(Rect cells) const {
    return {bottomLeft.x + cell * static_cast<float>(cells.left),
            bottomLeft.y - cell * static_cast<float>(cells.top + 1),
            cell * static_cast<float>(cells.width()), cell * static_cast<float>(cells.height())};
}

Point GridView::cellAt(Pixel pixel) const {
    // With no pointer, ImGui gives a position too far away for an int.
    static constexpr float kFar = 1e4F;
    const auto index = [this](float distance) {
        return static_cast<int>(std::floor(std::clamp(distance / cell, -kFar, kFar)));
    };
    return {index(pixel.x - bottomLeft.x), -1 - index(pixel.y - bottomLeft.y)};
}

void drawGridLines(Scene& scene, const GridView& view, int rows, Paint paint) {
    const Box area = view.boxOf(Rect{0, 0, view.size.width - 1, rows - 1});
    for (int x = 1; x < view.size.width; ++x) {
        scene.fill({view.boxOf(Point{x, 0}).x, area.y, 1, area.height}, paint);
    }
    for (int y = 0; y + 1 < rows; ++y) {
        scene.fill({area.x, view.boxOf(Point{0, y}).y, area.width, 1}, paint);
    }
}

}  // namespace minolab::scene
