// Each cell gets one colour; those like the background are empty, and the rest go by their hue.
#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>

#include "io/screenshot/screenshot.hpp"

namespace minolab::io {
namespace {

/// Distances between colours, whose channels go from 0 to 255.
constexpr double kSameShade = 22;
constexpr double kSameBackground = 45;

double distanceBetween(Colour a, Colour b) {
    return std::hypot(a.red - b.red, a.green - b.green, a.blue - b.blue);
}

/// The median of its middle, which leaves out bevels, grid lines and highlights.
Colour colourOfCell(const Screenshot& picture, const CellGrid& grid, Point cell) {
    constexpr int kSamples = 7;
    const auto place = [](const CellSpan& span, int index, int sample) {
        return static_cast<int>(span.at(index + std::lerp(0.2, 0.8, sample / (kSamples - 1.0))));
    };
    std::vector<Colour> samples;
    for (int y = 0; y < kSamples; ++y) {
        for (int x = 0; x < kSamples; ++x) {
            samples.push_back(
                picture.at({place(grid.across, cell.x, x), place(grid.down, cell.y, y)}));
        }
    }
    const auto median = [&](std::uint8_t Colour::*channel) {
        const auto middle = samples.begin() + std::ssize(samples) / 2;
        std::ranges::nth_element(samples, middle, {}, channel);
        return (*middle).*channel;
    };
    return {median(&Colour::red), median(&Colour::green), median(&Colour::blue)};
}

char letterOfHue(Colour colour) {
    const auto [low, high] = std::minmax({colour.red, colour.green, colour.blue});
    if ((high - low) * 5 <= high) {
        return 'X';
    }
    const double radians = std::atan2(std::sqrt(3.0) * (colour.green - colour.blue),
                                      2 * colour.red - colour.green - colour.blue);
    const double degrees = std::fmod(radians * 180 / std::numbers::pi + 360, 360);
    constexpr std::array<std::pair<int, char>, 7> kUpTo = {
        {{14, 'Z'}, {39, 'L'}, {70, 'O'}, {155, 'S'}, {208, 'I'}, {262, 'J'}, {335, 'T'}}};
    const auto found =
        std::ranges::find_if(kUpTo, [&](const auto& band) { return degrees < band.first; });
    return found == kUpTo.end() ? 'Z' : found->second;
}

class CellReader {
public:
    CellReader(const Screenshot& picture, const CellGrid& grid) : width_(grid.across.cells) {
        for (int y = 0; y < grid.down.cells; ++y) {
            for (int x = 0; x < width_; ++x) {
                colours_.push_back(colourOfCell(picture, grid, {x, y}));
            }
        }
        std::vector<double> claims(colours_.size());
        std::ranges::transform(colours_, claims.begin(),
                               [this](Colour colour) { return claimToBackground(colour); });
        background_ = colours_[std::ranges::max_element(claims) - claims.begin()];
    }

    std::vector<std::string> rows() const {
        const std::vector<bool> empty = emptyCells();
        std::vector<std::string> rows(colours_.size() / width_);
        for (int cell = 0; cell < std::ssize(colours_); ++cell) {
            rows[cell / width_] +=
                empty[cell] || isGhost(cell, empty) ? '.' : letterOfHue(colours_[cell]);
        }
        return rows;
    }

private:
    /// The background is common near the top, and most often dark.
    double claimToBackground(Colour colour) const {
        double claim = 0;
        for (std::size_t cell = 0; cell < colours_.size(); ++cell) {
            const std::size_t row = cell / width_;
            claim += distanceBetween(colour, colours_[cell]) < kSameShade
                         ? 1.0 / static_cast<double>((row + 1) * (row + 1))
                         : 0;
        }
        return distanceBetween(colour, {}) < kSameBackground ? claim * 10 : claim;
    }

    /// It spreads from shade to shade, over a gradient or a faint picture.
    std::vector<bool> emptyCells() const {
        std::vector<bool> empty(colours_.size());
        std::vector<Colour> shades{background_};
        for (std::size_t next = 0; next < shades.size(); ++next) {
            for (std::size_t cell = 0; cell < colours_.size(); ++cell) {
                if (!empty[cell] && distanceBetween(shades[next], colours_[cell]) <
                                        (next == 0 ? kSameBackground : kSameShade)) {
                    empty[cell] = true;
                    shades.push_back(colours_[cell]);
                }
            }
        }
        return empty;
    }

    /// A faint copy of the piece above it, in a shade that few other cells have.
    bool isGhost(int cell, const std::vector<bool>& empty) const {
        constexpr int kMostCells = 5;
        const Colour shade = colours_[cell];
        const auto isLikeIt = [&](Colour other) {
            return distanceBetween(shade, other) < kSameShade;
        };
        if (std::ranges::count_if(colours_, isLikeIt) > kMostCells) {
            return false;
        }
        int above = cell - width_;
        bool isApart = false;
        for (; above >= 0 && (empty[above] || isLikeIt(colours_[above])); above -= width_) {
            isApart = isApart || empty[above];
        }
        // The piece may be partly above the field, so its other columns count too.
        const int row = std::max(above, 0) / width_;
        return isApart && letterOfHue(shade) != 'X' &&
               std::ranges::any_of(
                   std::span(colours_).subspan(static_cast<std::size_t>(row) * width_, width_),
                   [&](Colour piece) {
                       const double whole = distanceBetween(background_, piece);
                       const double part = distanceBetween(background_, shade);
                       return part < 0.65 * whole &&
                              part + distanceBetween(shade, piece) < 1.06 * whole;
                   });
    }

    int width_;
    std::vector<Colour> colours_;
    Colour background_;
};

}  // namespace

std::vector<std::string> readCells(const Screenshot& picture, const CellGrid& grid) {
    return CellReader(picture, grid).rows();
}

}  // namespace minolab::io
