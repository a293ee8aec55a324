#include <fmt/format.h>

#include <cmath>

#include "base/text.hpp"
#include "blocks/goals.hpp"
#include "blocks/script/script.hpp"
#include "scene/blocks_scene.hpp"
#include "scene/picture.hpp"
#include "scene/results.hpp"

namespace minolab::scene {
namespace {

// These are in ems.
constexpr float kCaptionHeight = 0.8125F;
constexpr float kLargeFigure = 1.75F;
constexpr float kSmallFigure = 1.2F;
constexpr float kWidestSide = 9;
/// Beside a low board, the sides need more height than it has.
constexpr float kLeastSideHeight = 26;

/// A side column with the gap between it and the board, for each pixel of its width.
constexpr float kSideWithGap = 1.28F;

/// Stacks captions, boxes and figures down one side of the board, as far as there is room.
class SideColumn {
public:
    SideColumn(Scene& scene, Box area, const blocks::Rules& rules, const blocks::State& state,
               const Style& style)
        : scene_(scene),
          rest_(area),
          rules_(rules),
          state_(state),
          palette_(style.palette),
          em_(style.em) {}

    /// Leaves `spare` pixels for what follows.
    void pieces(std::string title, std::span<const blocks::PieceId> pieces, float opacity,
                float spare = 0) {
        caption(std::move(title));
        const auto count = static_cast<float>(pieces.size());
        const float room = std::max(rest_.height - spare, rest_.height / 2);
        const float slot = std::floor(std::min(rest_.width * 0.62F, room / count));
        const Box box = take(slot * count);
        scene_.rounded(box, palette_.board, em_ * 0.4F);
        Box area{box.x, box.y, box.width, slot};
        for (const blocks::PieceId piece : pieces) {
            drawPiece(area.inset(slot / 8), piece, opacity, rest_.width / 5.2F);
            area.y += slot;
        }
        take(em_ * 0.7F);
    }

    /// In reading order, as small as they must be to fit in `height`.
    void smallPieces(std::string title, std::span<const blocks::PieceId> pieces, float height) {
        caption(std::move(title));
        const auto count = static_cast<int>(pieces.size());
        int across = 3;
        const auto width = [&] { return rest_.width / static_cast<float>(across); };
        const auto down = [&] {
            const auto rows = 1 + (count - 1) / across;
            return static_cast<float>(rows);
        };
        while (across < count && down() * width() * 0.7F > height) {
            ++across;
        }
        const Box box = take(down() * width() * 0.7F);
        scene_.rounded(box, palette_.board, em_ * 0.4F);
        for (int index = 0; index < count; ++index) {
            const Point place{index % across, index / across};
            const Box slot{box.x + static_cast<float>(place.x) * width(),
                           box.y + static_cast<float>(place.y) * width() * 0.7F, width(),
                           width() * 0.7F};
            drawPiece(slot.inset(width() / 16), pieces[index], 1, width() / 4.6F);
        }
        take(em_ * 0.7F);
    }

    void figure(std::string title, std::string value, float ems) {
        if (rest_.height >= em_ * (1 + ems)) {
            caption(std::move(title));
            scene_.write(take(em_ * ems), std::move(value), palette_.text);
            take(em_ * 0.35F);
        }
    }

    void objective(const blocks::Objective& objective) {
        // The column is narrow, so "Lines: 0 of 2" takes two lines.
        const char separator = objective.label.find(':') == std::string::npos ? ',' : ':';
        for (const std::string_view part : split(objective.label, separator)) {
            line(std::string(trim(part)), palette_.text);
        }
        Box bar = take(em_ * 0.3F);
        scene_.fill(bar, palette_.control);
        const auto needed = static_cast<float>(std::max<std::int64_t>(objective.needed, 1));
        bar.width *= std::clamp(static_cast<float>(objective.done) / needed, 0.0F, 1.0F);
        const Colour goal = objective.done >= objective.needed ? palette_.good : palette_.accent;
        scene_.fill(bar, objective.isLimit ? palette_.warning : goal);
        take(em_ * 0.5F);
    }

    float heightLeft() const { return rest_.height; }

private:
    Box take(float height) {
        const Box box{rest_.x, rest_.y, rest_.width, std::round(height)};
        rest_.y += box.height;
        rest_.height -= box.height;
        return box;
    }

    void line(std::string words, Colour colour) {
        scene_.caption(take(em_ * kCaptionHeight), std::move(words), colour);
        take(em_ * 0.15F);
    }
    void caption(std::string title) { line(std::move(title), palette_.dimText); }

    void drawPiece(Box area, blocks::PieceId piece, float opacity, float largestCell) {
        if (rules_.has(piece)) {
            const Paint paint{palette_.shown(state_.colourOf(blocks::Cell(piece))), opacity};
            drawShapeIn(scene_, area, rules_.piece(piece).body.shapes[0], paint, largestCell);
        }
    }

    Scene& scene_;
    Box rest_;
    const blocks::Rules& rules_;
    const blocks::State& state_;
    const Palette& palette_;
    float em_;
};

std::string capitals(std::string words) {
    for (char& letter : words) {
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    return words;
}

float sideWidthIn(float width, float height, float em) {
    return std::floor(
        std::clamp(std::min(width * 0.16F, height * 0.19F), em * 2.6F, em * kWidestSide));
}

}  // namespace

Layout layoutOf(Box area, const blocks::Rules& rules, const blocks::State& state, float em) {
    const Size size = shownSize(rules, state);
    const float side = sideWidthIn(area.width, area.height, em);
    // Room under the floor for coordinates, and for a test that the floor blocks.
    const int fieldRows = std::min(rules.settings().board.height, size.height);
    const float under =
        std::clamp(area.height / static_cast<float>(fieldRows + 1) * 0.8F, em * 0.9F, em * 2);
    const float beside = side * kSideWithGap + em * 0.2F;
    const Box room{area.x + beside, area.y + em * 0.2F, area.width - 2 * beside,
                   area.height - under - em * 0.2F};
    GridView grid = GridView::fitted(size, room);
    // The field is centred without the rows above it, so that two games' floors are level.
    const float rowsAbove = grid.cell * static_cast<float>(size.height - fieldRows);
    grid.bottomLeft.y -= std::floor(std::clamp(grid.bounds().y - room.y, 0.0F, rowsAbove / 2));

    const Box board = grid.bounds();
    const float top = std::round(
        std::min(board.y, std::max(area.y, area.centre().y - em * kLeastSideHeight / 2)));
    const float height = room.bottom() - top;
    const float gap = std::round(side * (kSideWithGap - 1));
    const float labelsLeft = std::max(area.x + em * 0.2F, board.x - gap - side * 1.6F);
    return {grid,
            {board.x - gap - side, top, side, height},
            {board.right() + gap, top, side, height},
            {labelsLeft, top, board.x - gap / 2 - labelsLeft, height}};
}

Pixel roomFor(float cell, const blocks::Rules& rules, const blocks::State& state, float em) {
    const Size size = shownSize(rules, state);
    const float width = cell * static_cast<float>(size.width) + 1;
    const float height =
        std::max(cell * static_cast<float>(size.height), em * kLeastSideHeight) + em * 2.2F + 1;
    // The sides' share depends on the whole width, which in turn depends on the sides.
    const float sidesShare = 2 * kSideWithGap * 0.16F;
    const float side = sideWidthIn((width + em) / (1 - sidesShare), height, em);
    return {std::ceil(width + 2 * (side * kSideWithGap + em * 0.2F)), std::ceil(height)};
}

void drawBoard(Scene& scene, const GridView& grid, const blocks::Rules& rules,
               const blocks::State& state, const Style& style, const Options& options) {
    drawWell(scene, grid, rules, style.palette);
    drawStack(scene, grid, state, style.palette, options.hiddenCells ? nullptr : &rules);
    if (options.ghost) {
        drawActivePiece(scene, grid, rules, state, style.palette);
    } else if (state.piece) {
        drawBlocks(scene, grid, state.piece->cells(),
                   style.palette.shown(state.colourOf(blocks::Cell(state.piece->id))));
    }
    if (options.feedback != nullptr) {
        options.feedback->drawFlashes(scene, grid, style.palette);
    }
}

void drawSides(Scene& scene, const Layout& layout, const blocks::Rules& rules,
               const blocks::State& state, const Style& style, const Options& options) {
    SideColumn left(scene, layout.figures, rules, state, style);
    if (rules.settings().deal.hold) {
        left.pieces("HOLD", {&state.held, 1}, state.holdUsed ? 0.35F : 1);
    }
    left.figure("SCORE", std::to_string(state.score), kLargeFigure);
    left.figure("LEVEL", std::to_string(state.level), kLargeFigure);
    left.figure("LINES", std::to_string(state.lines), kLargeFigure);
    for (const Fact& fact : scriptDisplay(rules, state)) {
        left.figure(capitals(fact.label), fact.value, kSmallFigure);
    }
    for (const blocks::Objective& objective : objectives(rules, state)) {
        left.objective(objective);
    }
    if (options.feedback != nullptr) {
        Box labels = layout.labels;
        labels.y = layout.figures.bottom() - left.heightLeft() + style.em / 2;
        labels.height = layout.labels.bottom() - labels.y;
        options.feedback->drawLabels(scene, labels, style.palette, style.em);
    }

    SideColumn right(scene, layout.queue, rules, state, style);
    const auto coming = previews(rules, state);
    const auto fixed = state.dealer.restOfOpening();
    const auto later = fixed.subspan(std::min(coming.size(), fixed.size()));
    const float figuresHeight =
        style.em * (kSmallFigure + 1.45F) * (options.best.empty() ? 2.0F : 3.0F);
    if (!coming.empty()) {
        right.pieces("NEXT", coming, 1, figuresHeight + style.em * (later.empty() ? 1.0F : 7.0F));
    }
    if (!later.empty()) {
        right.smallPieces(
            "THEN", later,
            std::max(right.heightLeft() - figuresHeight - style.em * 2, style.em * 3));
    }
    if (options.pace) {
        right.figure("TIME", clockText(secondsPlayed(rules, state)), kSmallFigure);
        right.figure("PIECES/S", fmt::format("{:.2f}", piecesPerSecond(rules, state)),
                     kSmallFigure);
    }
    if (!options.best.empty()) {
        right.figure("BEST", options.best, kSmallFigure);
    }
}

}  // namespace minolab::scene
