// Cells meet at evenly spaced edges, so the right grid is the one whose lines cross most change.
#include <algorithm>
#include <cmath>

#include "blocks/board.hpp"
#include "io/screenshot/screenshot.hpp"

namespace minolab::io {
namespace {

enum class Along { Across, Down };

/// For each pixel along that side, how much the picture changes just before it, within `other`.
std::vector<double> edgeStrengths(const Screenshot& picture, Along side, const CellSpan& other) {
    constexpr int kSamples = 100;
    constexpr int kPlainEdge = 120;  // So that a bright frame counts for no more than a cell.
    const bool across = side == Along::Across;
    std::vector<double> strengths(across ? picture.size.width : picture.size.height);
    for (int sample = 0; sample < kSamples; ++sample) {
        const auto line =
            static_cast<int>(std::lerp(other.from, other.to, (sample + 0.5) / kSamples));
        for (int at = 1; at < std::ssize(strengths); ++at) {
            const Colour a = picture.at(across ? Point{at - 1, line} : Point{line, at - 1});
            const Colour b = picture.at(across ? Point{at, line} : Point{line, at});
            strengths[at] += std::min(
                std::abs(a.red - b.red) + std::abs(a.green - b.green) + std::abs(a.blue - b.blue),
                kPlainEdge);
        }
    }
    return strengths;
}

/// The change near its inner lines, less that in the middle of its cells.
double fitOf(const CellSpan& span, const std::vector<double>& strengths) {
    const int reach = std::max(1, static_cast<int>(span.pitch() / 6));
    const auto changeAt = [&](double place) {
        double sum = 0;
        for (int at = std::max(static_cast<int>(place) - reach, 0);
             at <= place + reach + 1 && at < std::ssize(strengths); ++at) {
            sum += strengths[at] * std::max(0.0, 1 - std::abs(at - place) / (reach + 1));
        }
        return sum;
    };
    double fit = 0;
    for (int line = 1; line < span.cells; ++line) {
        fit += changeAt(span.at(line)) - changeAt(span.at(line + 0.5));
    }
    return fit / span.cells;
}

struct SpanFit {
    CellSpan span;
    double fit = 0;
};

/// Each end may move by nearly half a cell, at a small cost.
SpanFit snapped(const CellSpan& rough, const std::vector<double>& strengths) {
    constexpr int kSteps = 8;
    constexpr double kStep = 0.05;
    constexpr double kCostOfStep = 0.01;
    SpanFit best{rough, 0};
    for (int first = -kSteps; first <= kSteps; ++first) {
        for (int last = -kSteps; last <= kSteps; ++last) {
            const CellSpan span{rough.at(first * kStep), rough.at(rough.cells + last * kStep),
                                rough.cells};
            const double fit =
                fitOf(span, strengths) * (1 - kCostOfStep * (std::abs(first) + std::abs(last)));
            best = fit > best.fit ? SpanFit{span, fit} : best;
        }
    }
    return best;
}

/// Most cells are square and most fields twice as tall as wide, but consoles stretch them.
CellSpan withRows(CellSpan rough, const CellSpan& across, const std::vector<double>& strengths) {
    constexpr double kMostStretch = 1.4;
    constexpr double kFavour = 1.25;
    const double square = (rough.to - rough.from) / across.pitch();
    const auto rowsNear = [](double rows) {
        return std::clamp(static_cast<int>(std::lround(rows)), 1, blocks::kMaxBoardHeight);
    };
    SpanFit best{{rough.from, rough.to, rowsNear(square)}, 0};
    for (rough.cells = rowsNear(square / kMostStretch);
         rough.cells <= rowsNear(square * kMostStretch); ++rough.cells) {
        SpanFit tried = snapped(rough, strengths);
        tried.fit *= rough.cells == rowsNear(square) ? kFavour : 1;
        tried.fit *= rough.cells == 2 * across.cells ? kFavour : 1;
        best = tried.fit > best.fit ? tried : best;
    }
    return best.span;
}

}  // namespace

CellGrid snapToCells(const Screenshot& picture, CellGrid box) {
    const std::vector<double> down = edgeStrengths(picture, Along::Down, box.across);
    box.across = snapped(box.across, edgeStrengths(picture, Along::Across, box.down)).span;
    box.down =
        box.down.cells > 0 ? snapped(box.down, down).span : withRows(box.down, box.across, down);
    return box;
}

}  // namespace minolab::io
