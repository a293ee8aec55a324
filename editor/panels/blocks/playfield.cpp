#include "panels/blocks/playfield.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "base/text.hpp"
#include "blocks/goals.hpp"
#include "render/blocks_scene.hpp"
#include "widgets/controls.hpp"
#include "widgets/fonts.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

/// Stacks captions, boxes and figures down one side of the board.
class SideColumn {
public:
    SideColumn(Canvas& canvas, Box area, const blocks::Rules& rules, const blocks::State& state)
        : canvas_(canvas), rest_(area), rules_(rules), state_(state) {}

    void pieces(std::string_view title, std::span<const blocks::PieceId> pieces, float opacity) {
        caption(title);
        const auto count = static_cast<float>(pieces.size());
        const float slot = std::floor(std::min(rest_.width * 0.66F, rest_.height / count));
        const Box box = take(slot * count);
        canvas_.scene().rounded(box, palette().board, em(0.4F));
        Box area{box.x, box.y, box.width, slot};
        for (const blocks::PieceId piece : pieces) {
            if (rules_.has(piece)) {
                const Paint paint{palette().shown(state_.colourOf(blocks::Cell(piece))), opacity};
                drawShapeIn(canvas_.scene(), area.inset(slot / 8),
                            rules_.piece(piece).body.shapes[0], paint, rest_.width / 5.2F);
            }
            area.y += slot;
        }
        take(em(0.8F));
    }

    void figure(std::string_view title, std::int64_t value) {
        caption(title);
        const std::string digits = std::to_string(value);
        const float fitting = rest_.width / (0.56F * static_cast<float>(digits.size()));
        const float height = std::min(ui().fonts.size(Font::Large), fitting);
        const Box box = take(height + em(0.5F));
        canvas_.textOfSize({box.x, box.y}, digits, palette().text, height, {});
    }

    void objective(const blocks::Objective& objective) {
        const bool met = objective.done >= objective.needed;
        const FontScope small(Font::Small);
        // The column is narrow, so "Lines: 0 of 2" takes two lines.
        for (const std::string_view part :
             split(objective.label, objective.label.find(':') == std::string::npos ? ',' : ':')) {
            const Box words = take(em(0.9F));
            canvas_.text({words.x, words.y}, ellipsised(trim(part), words.width), palette().text,
                         Font::Small);
        }
        Box bar = take(em(0.3F));
        canvas_.scene().fill(bar, palette().control);
        bar.width *=
            std::min(1.0F, static_cast<float>(objective.done) /
                               static_cast<float>(std::max<std::int64_t>(objective.needed, 1)));
        const Colour goal = met ? palette().good : palette().accent;
        canvas_.scene().fill(bar, objective.isLimit ? palette().warning : goal);
        take(em(0.5F));
    }

private:
    Box take(float height) {
        const Box box{rest_.x, rest_.y, rest_.width, height};
        rest_.y += height;
        rest_.height -= height;
        return box;
    }

    void caption(std::string_view title) {
        const Box box = take(em(1));
        canvas_.text({box.x, box.y}, title, palette().dimText, Font::Small);
    }

    Canvas& canvas_;
    Box rest_;
    const blocks::Rules& rules_;
    const blocks::State& state_;
};

void drawSides(Canvas& canvas, Box board, float width, const blocks::Rules& rules,
               const blocks::State& state) {
    const float gap = std::round(width * 0.28F);
    SideColumn left(canvas, {board.x - gap - width, board.y, width, board.height}, rules, state);
    if (rules.settings().deal.hold) {
        left.pieces("HOLD", {&state.held, 1}, state.holdUsed ? 0.35F : 1);
    }
    left.figure("SCORE", state.score);
    left.figure("LEVEL", state.level);
    left.figure("LINES", state.lines);
    for (const blocks::Objective& objective : objectives(rules, state)) {
        left.objective(objective);
    }
    if (const auto coming = previews(rules, state); !coming.empty()) {
        SideColumn(canvas, {board.right() + gap, board.y, width, board.height}, rules, state)
            .pieces("NEXT", coming, 1);
    }
}

std::string describeCell(const FieldView& field, Point at) {
    const blocks::Cell cell = field.state.board.at(at);
    const std::string filling = cell.isGrey() ? "grey" : field.rules.nameOf(cell.piece());
    return fmt::format("Cell ({},{}): {}{}", at.x, at.y, cell.isEmpty() ? "empty" : filling,
                       cell.isMarked() ? ", marked" : "");
}

}  // namespace

GridView drawBlocksPicture(Canvas& canvas, Box area, const blocks::Rules& rules,
                           const blocks::State& state) {
    const Size size = shownSize(rules, state);
    const float side =
        std::floor(std::clamp(std::min(area.width * 0.16F, area.height * 0.19F), em(2.6F), em(9)));
    // Room under the floor for coordinates, and for a test that the floor blocks.
    const int fieldRows = std::min(rules.settings().board.height, size.height);
    const float under = std::max(em(0.9F), area.height / static_cast<float>(fieldRows + 1) * 0.8F);
    const float beside = side * 1.28F + em(0.2F);
    const Box room{area.x + beside, area.y + em(0.2F), area.width - 2 * beside,
                   area.height - under - em(0.2F)};
    GridView grid = GridView::fitted(size, room);
    // The field is centred without the rows above it, so that two games' floors are level.
    const float rowsAbove = grid.cell * static_cast<float>(size.height - fieldRows);
    grid.bottomLeft.y -= std::floor(std::clamp(grid.bounds().y - room.y, 0.0F, rowsAbove / 2));
    drawWell(canvas.scene(), grid, rules, palette());
    drawStack(canvas.scene(), grid, state, palette());
    drawActivePiece(canvas.scene(), grid, rules, state, palette());
    // Beside a low board, the figures need more height than it has.
    Box band = grid.bounds();
    band.y = std::min(band.y, std::max(area.y, area.centre().y - em(13)));
    band.height = area.bottom() - under - band.y;
    drawSides(canvas, band, side, rules, state);
    return grid;
}

Box BlocksPlayfield::draw(Canvas& canvas, Box area, Actions& actions) {
    const TraceStep<blocks::Moment>* step = debugger_.shownStep();
    const blocks::State& state = step != nullptr ? step->moment.state : session_.state();
    const RulesPtr<blocks::Game>& rules = session_.stateRules();
    // A ghost on the floor would look like part of the board that is being painted.
    if (session_.isEditingStart() && std::exchange(ghostlessOf_, rules) != rules) {
        ghostless_.emplace(*rules).spec.settings.board.ghost = false;
    }
    const blocks::Rules& drawn = session_.isEditingStart() ? *ghostless_ : *rules;
    FieldView field{canvas, actions, drawBlocksPicture(canvas, area, drawn, state),
                    *rules, state,   step};
    markGrid("Board", field.grid);
    if (session_.isEditingStart()) {
        canvas.scene().outline(field.grid.bounds().inset(-em(0.3F)), palette().accent, 2, em(0.3F));
    }
    if (canvas.hovered() && state.board.size().contains(field.pointedCell())) {
        ui().pointerHint = describeCell(field, field.pointedCell());
    }
    for (const auto& layer : layers) {
        layer(field);
    }
    return field.grid.bounds();
}

}  // namespace minolab::editor
