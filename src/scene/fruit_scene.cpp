#include "scene/fruit_scene.hpp"

#include <cmath>
#include <span>

namespace minolab::scene {
namespace {

/// The share of a cell that is free on each side of its fruit. It is also how far a drag may cut
/// into a cell and still take the fruit.
constexpr float kFruitMargin = 0.1F;
/// Under this size a digit must fill its fruit to be read.
constexpr float kSmallFruitPixels = 16;

Box scaledAboutCentre(Box box, float factor) {
    return box.inset(box.width * (1 - factor) / 2);
}

/// Starts slowly, as a dropped thing does, and has landed before the animation ends.
float fallen(float phase) {
    const float time = std::min(1.0F, phase / 0.7F);
    return time * time;
}

/// The heights that a column's remaining fruit had before the clear, from the lowest.
std::vector<int> survivorsIn(const Clearing& clearing, int x) {
    std::vector<int> heights;
    for (int y = 0; y < clearing.before.size().height; ++y) {
        if (clearing.before.at({x, y}) != fruit::kGap && !clearing.area.contains({x, y})) {
            heights.push_back(y);
        }
    }
    return heights;
}

ShownFruit arriving(const GridView& view, const Clearing& clearing, Point cell, float phase) {
    ShownFruit shown{clearing.after.at(cell), fruitBox(view, cell)};
    bool isNew = clearing.area.contains(cell);
    if (clearing.gaps.fall()) {
        const std::vector<int> heights = survivorsIn(clearing, cell.x);
        isNew = cell.y >= std::ssize(heights);
        const int rows = isNew ? 0 : heights[cell.y] - cell.y;
        shown.box.y -= static_cast<float>(rows) * view.cell * (1 - fallen(phase));
    }
    if (isNew) {
        shown.box = scaledAboutCentre(shown.box, std::clamp(2 * phase - 0.8F, 0.01F, 1.0F));
    }
    return shown;
}

ShownFruit leaving(const GridView& view, const Clearing& clearing, Point cell, float phase) {
    Box box = fruitBox(view, cell);
    const Box area = view.boxOf(clearing.area);
    const float outwards = (box.centre().x - area.centre().x) / area.width;
    box.x += 2 * outwards * phase * view.cell;
    box.y += (4.5F * phase - 3) * phase * view.cell;
    return {clearing.before.at(cell), scaledAboutCentre(box, 1 + 0.2F * phase), 1 - phase * phase};
}

/// Sprites of one look go together, as each change of look costs a draw call.
void drawLayer(Scene& scene, std::span<const ShownFruit> shown, fruit::Look kind) {
    for (const ShownFruit& one : shown) {
        scene.sprites.push_back({.look = Look::Fruit,
                                 .box = one.box,
                                 .paint = {skinOf(kind), one.opacity},
                                 .variant = static_cast<int>(kind)});
    }
    for (int digit = 1; digit <= fruit::kMaxDigit; ++digit) {
        for (const ShownFruit& one : shown) {
            if (one.digit == digit) {
                const float side = one.box.width;
                const Box usual{one.box.x + side * 0.25F, one.box.y + side * 0.27F, side * 0.5F,
                                side * 0.64F};
                const Box large{one.box.x + side * 0.12F, one.box.y + side * 0.04F, side * 0.76F,
                                side * 0.98F};
                const Box box = side < kSmallFruitPixels ? large : usual;
                scene.sprites.push_back({.look = Look::Digit,
                                         .box = box,
                                         .paint = {Colour::fromRgb(0xFFFFFF), one.opacity},
                                         .variant = digit});
            }
        }
    }
}

}  // namespace

Colour skinOf(fruit::Look kind) {
    // In the order of `fruit::Look`.
    constexpr std::array<std::uint32_t, 3> kSkins = {0xE0293F, 0xF4452B, 0xF58410};
    return Colour::fromRgb(kSkins.at(static_cast<std::size_t>(kind)));
}

Box fruitBox(const GridView& view, Point cell) {
    return view.boxOf(cell).inset(view.cell * kFruitMargin);
}

std::optional<Rect> cellsSelected(const GridView& view, Box outline, fruit::Selection selection) {
    std::optional<Rect> cells;
    // In reading order, the first is the top left corner and the last the bottom right.
    fruit::forEachCell({0, 0, view.size.width - 1, view.size.height - 1}, [&](Point cell) {
        const Box box = selection == fruit::Selection::Centre
                            ? view.boxOf(cell).inset(view.cell / 2)
                            : fruitBox(view, cell);
        if (box.x >= outline.x && box.right() <= outline.right() && box.y >= outline.y &&
            box.bottom() <= outline.bottom()) {
            cells = Rect::spanning(cells ? Point{cells->left, cells->top} : cell, cell);
        }
    });
    return cells;
}

std::vector<ShownFruit> fruitAtRest(const GridView& view, const fruit::Grid& grid) {
    std::vector<ShownFruit> shown;
    fruit::forEachCell(grid.bounds(), [&](Point cell) {
        if (grid.at(cell) != fruit::kGap) {
            shown.push_back({grid.at(cell), fruitBox(view, cell)});
        }
    });
    return shown;
}

std::vector<ShownFruit> fruitInMotion(const GridView& view, const Clearing& clearing, float phase) {
    std::vector<ShownFruit> shown;
    fruit::forEachCell(clearing.after.bounds(), [&](Point cell) {
        if (clearing.after.at(cell) != fruit::kGap) {
            shown.push_back(arriving(view, clearing, cell, phase));
        }
    });
    fruit::forEachCell(clearing.area, [&](Point cell) {
        if (clearing.before.at(cell) != fruit::kGap) {
            shown.push_back(leaving(view, clearing, cell, phase));
        }
    });
    return shown;
}

void drawTray(Scene& scene, const GridView& view, const Palette& palette) {
    const float rim = std::round(std::min(view.cell * 0.15F, 8.0F));
    scene.rounded(view.bounds().inset(-rim), palette.board, 2 * rim);
    fruit::forEachCell({0, 0, view.size.width - 1, view.size.height - 1}, [&](Point cell) {
        scene.disc(view.boxOf(cell).inset(view.cell * 0.42F), palette.grid);
    });
}

void drawFruit(Scene& scene, const std::vector<ShownFruit>& shown, fruit::Look look) {
    // Fading fruit come last, and pass over the digits of the rest.
    const auto fading =
        std::ranges::find_if(shown, [](const auto& one) { return one.opacity < 1; });
    drawLayer(scene, {shown.begin(), fading}, look);
    drawLayer(scene, {fading, shown.end()}, look);
}

void drawBadge(Scene& scene, Box box, Box room, std::string words, Colour colour,
               const Style& style) {
    const float em = style.em;
    Box plate{0, 0, std::round(em * (1 + 0.5F * static_cast<float>(words.size()))),
              std::round(em * 1.4F)};
    plate.x = std::min(box.centre().x - plate.width / 2, room.right() - plate.width);
    plate.x = std::round(std::max(plate.x, room.x));
    plate.y = std::round(std::max(box.y - plate.height - em * 0.2F, room.y));
    scene.rounded(plate, colour, plate.height / 2);
    scene.write(plate.inset((plate.height - em) / 2), std::move(words), style.palette.board,
                Align::Centre);
}

void drawDragOutline(Scene& scene, const GridView& view, const fruit::Rules& rules,
                     const fruit::Grid& board, Box outline, Box room, const Style& style) {
    const fruit::BoardRules& looks = rules.settings().board;
    const std::optional<Rect> cells = cellsSelected(view, outline, looks.select);
    const fruit::Tally tally = cells ? board.tally(*cells) : fruit::Tally{};
    const bool matches = looks.signalTarget && tally.sum == rules.target();
    const Colour colour = matches ? style.palette.good : style.palette.accent;
    scene.fill(outline, {colour, 0.12F});
    scene.outline(outline, colour, std::round(style.em * 0.14F));
    if (!cells || tally.count == 0) {
        return;
    }
    fruit::forEachCell(*cells, [&](Point cell) {
        if (board.at(cell) != fruit::kGap) {
            const Box ring = fruitBox(view, cell).inset(-view.cell / 16);
            scene.outline(ring, style.palette.text, std::max(1.0F, view.cell / 24), ring.width / 2);
        }
    });
    drawBadge(scene, outline, room, "Sum " + std::to_string(tally.sum), colour, style);
}

}  // namespace minolab::scene
