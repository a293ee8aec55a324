#include "scene/feedback.hpp"

#include <fmt/format.h>

#include <cmath>

namespace minolab::scene {
namespace {

constexpr double kLabelSeconds = 1.8;
constexpr double kLockFlashSeconds = 0.16;
constexpr double kClearFlashSeconds = 0.28;
constexpr double kDragSeconds = 0.45;

Colour colourOf(Feat feat, const Palette& palette) {
    switch (feat) {
        case Feat::Clear: return palette.text;
        case Feat::Spin: return palette.accent;
        case Feat::Bonus: return palette.warning;
        case Feat::Other: break;
    }
    return palette.good;
}

}  // namespace

bool Feedback::advancesTo(Frame frame) {
    const bool follows = frame == frame_ + 1;
    if (!follows && frame != frame_) {
        *this = {};
    }
    frame_ = frame;
    return follows;
}

void Feedback::follow(const blocks::Rules& rules, const blocks::State& state) {
    if (!advancesTo(state.frame) || state.events.mask == 0) {
        return;
    }
    if (std::vector<Label> labels = labelsOf(rules, state); !labels.empty()) {
        labels_ = std::move(labels);
        labelPhase_ = 0;
    }
    for (const blocks::GameEvent& event : state.events) {
        addFlashes(event, rules, state);
    }
}

void Feedback::addFlashes(const blocks::GameEvent& event, const blocks::Rules& rules,
                          const blocks::State& state) {
    using blocks::Event;
    if (event.kind == Event::Clear) {
        for (blocks::RowSet rows = event.rows; rows != 0; rows &= rows - 1) {
            const int y = std::countr_zero(rows);
            flashes_.push_back({FlashKind::Clear, {0, y, state.board.width() - 1, y}});
        }
        return;
    }
    const bool placed = event.kind == Event::Lock || event.kind == Event::HardDrop;
    if (!placed || !state.events.has(Event::Lock) || !rules.has(event.piece)) {
        return;
    }
    const blocks::Pose pose = state.events.lockedAt;
    const blocks::Shape& shape = rules.piece(event.piece).body.shape(pose.orientation);
    shape.forEachCell(pose.origin, [&](Point cell) {
        // After a clear, the piece's cells are no longer where it locked.
        if (event.kind == Event::Lock && !state.events.has(Event::Clear)) {
            flashes_.push_back({FlashKind::Lock, Rect::spanning(cell, cell)});
        } else if (event.kind == Event::HardDrop && event.count > 0 &&
                   !shape.covers(cell - pose.origin + Point{0, 1})) {
            flashes_.push_back({FlashKind::Trail,
                                {cell.x, cell.y + 1, cell.x, cell.y + event.count},
                                state.colourOf(blocks::Cell(event.piece))});
        }
    });
}

void Feedback::follow(const fruit::Rules& rules, const fruit::State& state) {
    const fruit::Drag& drag = state.lastDrag;
    if (advancesTo(state.frame) && drag.frame == state.frame && grid_.size() == state.grid.size()) {
        drag_ = {drag, {grid_, state.grid, drag.area, rules.settings().gaps}};
    }
    grid_ = state.grid;
}

void Feedback::letPass(double seconds) {
    labelPhase_ += static_cast<float>(seconds / kLabelSeconds);
    if (labelPhase_ >= 1) {
        labels_.clear();
    }
    for (Flash& flash : flashes_) {
        flash.phase += static_cast<float>(
            seconds / (flash.kind == FlashKind::Clear ? kClearFlashSeconds : kLockFlashSeconds));
    }
    std::erase_if(flashes_, [](const Flash& flash) { return flash.phase >= 1; });
    if (drag_) {
        drag_->phase += static_cast<float>(seconds / kDragSeconds);
        if (drag_->phase >= 1) {
            drag_.reset();
        }
    }
}

void Feedback::drawLabels(Scene& scene, Box area, const Palette& palette, float em) const {
    const float opacity = std::min(1.0F, 4 * (1 - labelPhase_));
    const float slide = std::round(std::max(0.0F, 1 - 16 * labelPhase_) * em / 2);
    Box line{area.x, area.y, area.width - slide, 0};
    const auto write = [&](std::string words, Colour colour, float ems) {
        line.height = std::round(em * ems);
        if (line.bottom() <= area.bottom() + em) {
            scene.write(line, std::move(words), {colour, opacity}, Align::Right);
        }
        line.y += line.height;
    };
    for (const Label& label : labels_) {
        write(label.words, colourOf(label.feat, palette), &label == labels_.data() ? 1.5F : 1.15F);
        if (label.points != 0) {
            write(fmt::format("{:+}", label.points), palette.dimText, 1);
        }
        line.y += std::round(em * 0.2F);
    }
}

void Feedback::drawFlashes(Scene& scene, const GridView& grid, const Palette& palette) const {
    for (const Flash& flash : flashes_) {
        const float left = 1 - flash.phase;
        Box box = grid.boxOf(flash.cells);
        if (flash.kind == FlashKind::Trail) {
            const float height = box.height * left;
            scene.fill({box.x, box.bottom() - height, box.width, height},
                       {palette.shown(flash.colour), 0.2F * left});
        } else if (flash.kind == FlashKind::Clear) {
            const float height = box.height * (1 - flash.phase * flash.phase);
            scene.fill({box.x, box.centre().y - height / 2, box.width, height},
                       {palette.text, 0.85F * left});
        } else {
            scene.fill(box, {Colour::fromRgb(0xFFFFFF), 0.55F * left});
        }
    }
    if (!drag_) {
        return;
    }
    const float phase = drag_->phase;
    const Box box = grid.boxOf(drag_->drag.area);
    if (drag_->drag.cleared) {
        const float height = std::max(grid.cell * 0.8F, 20.0F);
        const Box line{box.centre().x - 3 * height, box.centre().y - height * (0.5F + phase),
                       6 * height, height};
        scene.write(line, fmt::format("+{}", drag_->drag.points),
                    {palette.good, 1 - phase * phase * phase}, Align::Centre);
    } else {
        scene.outline(box, {palette.bad, 1 - phase}, 2, grid.cell / 5);
    }
}

std::vector<ShownFruit> Feedback::fruitOf(const GridView& grid, const fruit::Grid& board) const {
    const bool inMotion = drag_ && drag_->drag.cleared && drag_->clearing.after == board;
    return inMotion ? fruitInMotion(grid, drag_->clearing, drag_->phase) : fruitAtRest(grid, board);
}

}  // namespace minolab::scene
