#include "fruit/moves.hpp"

namespace minolab::fruit {
namespace {

/// The rows from `bottom` to `top`, with the sum of each column in them.
struct Band {
    int bottom = 0;
    int top = 0;
    std::array<int, kMaxSide> sums{};
};

using RowBits = std::array<std::uint64_t, kMaxSide>;

/// Slides a window along the band. Sums only grow, so each right edge has one left edge to try.
void findInBand(const Band& band, const RowBits& filled, int width, int target,
                std::vector<Rect>& moves) {
    int left = 0;
    int sum = 0;
    for (int right = 0; right < width; ++right) {
        if (band.sums[right] == 0) {
            continue;
        }
        sum += band.sums[right];
        while (left <= right && (sum > target || band.sums[left] == 0)) {
            sum -= band.sums[left++];
        }
        const std::uint64_t columns = (2ULL << right) - (1ULL << left);
        // With an empty top or bottom row, a thinner band finds the same fruit.
        if (sum == target && (filled[band.bottom] & columns) != 0 &&
            (filled[band.top] & columns) != 0) {
            moves.push_back({left, band.bottom, right, band.top});
        }
    }
}

}  // namespace

void findLegalMoves(const Grid& grid, int target, std::vector<Rect>& moves) {
    moves.clear();
    const Size size = grid.size();
    RowBits filled{};
    forEachCell(grid.bounds(), [&](Point cell) {
        filled[cell.y] |= (grid.at(cell) == kGap ? 0ULL : 1ULL) << cell.x;
    });
    for (int bottom = 0; bottom < size.height; ++bottom) {
        Band band{bottom, bottom};
        int lightestColumn = filled[bottom] == 0 ? target + 1 : 0;
        for (; band.top < size.height && lightestColumn <= target; ++band.top) {
            lightestColumn = target + 1;
            for (int x = 0; x < size.width; ++x) {
                band.sums[x] += grid.at({x, band.top});
                lightestColumn = std::min(lightestColumn, band.sums[x]);
            }
            if (filled[band.top] != 0) {
                findInBand(band, filled, size.width, target, moves);
            }
        }
    }
}

std::vector<Rect> legalMoves(const Grid& grid, int target) {
    std::vector<Rect> moves;
    findLegalMoves(grid, target, moves);
    return moves;
}

}  // namespace minolab::fruit
