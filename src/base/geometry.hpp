// Grid coordinates: x from the left, y from the floor, both from 0.
#pragma once

#include <algorithm>
#include <compare>

namespace minolab {

struct Point {
    int x = 0;
    int y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr auto operator<=>(const Point&, const Point&) = default;
};

struct Size {
    int width = 0;
    int height = 0;

    constexpr bool contains(Point p) const {
        return p.x >= 0 && p.x < width && p.y >= 0 && p.y < height;
    }
    friend constexpr bool operator==(const Size&, const Size&) = default;
};

/// All four edges are inside the rectangle.
struct Rect {
    int left = 0;
    int bottom = 0;
    int right = 0;
    int top = 0;

    static constexpr Rect spanning(Point a, Point b) {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
    }
    constexpr int width() const { return right - left + 1; }
    constexpr int height() const { return top - bottom + 1; }
    constexpr bool contains(Point p) const {
        return p.x >= left && p.x <= right && p.y >= bottom && p.y <= top;
    }
    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

}  // namespace minolab
