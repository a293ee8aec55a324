#include "panels/fruit/aids.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "fruit/moves.hpp"
#include "model/keys.hpp"
#include "panels/command_names.hpp"
#include "render/scene.hpp"
#include "search/fruit/solver.hpp"
#include "widgets/controls.hpp"
#include "widgets/landmarks.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

constexpr double kHintSeconds = 0.25;

/// Rectangles often share sides, so each gets one of several colours and insets.
void drawLegalMoves(const FruitFieldView& view) {
    const std::array colours = {palette().accent, palette().warning, palette().good,
                                palette().text};
    const float stroke = std::max(1.0F, view.grid.cell / 24);
    for (const Rect move : legalMoves(view.board, view.rules.target())) {
        // By place, so that a move keeps its colour while others come and go.
        const int variety = move.left + 2 * move.bottom + move.width();
        const Box box =
            view.grid.boxOf(move).inset(stroke * static_cast<float>(variety % 3) * 0.7F);
        view.canvas.scene().outline(box, colours[variety % colours.size()], stroke,
                                    view.grid.cell / 4);
        mark("Legal move", box);
    }
}

}  // namespace

void FruitAids::draw(Actions& actions) {
    const fruit::State& state = session_.state();
    const fruit::Tally fruit = state.grid.tally();
    text(counted(state.legalMoves, "legal move"),
         state.legalMoves == 0 ? palette().warning : palette().text);
    dimText(fmt::format("{} fruit, total {}", fruit.count, fruit.sum));
    const float width = shareOfLine(2);
    if (toggleButton("Show all", showsMoves_,
                     withKey("Outline every legal move", command_name::kLegalMoves), width)) {
        showsMoves_ = !showsMoves_;
    }
    ImGui::SameLine();
    if (button("Hint", withKey("Show the solver's next drag", command_name::kFruitHint),
               {.enabled = canHint(), .width = width})) {
        actions.add([this](Jobs& jobs) { askForHint(jobs); });
    }
}

void FruitAids::addCommands(Commands& commands) {
    commands.push_back(
        switchCommand(Menu::View, command_name::kLegalMoves, showsMoves_, plain('L')));
    commands.push_back({.menu = Menu::Play,
                        .label = command_name::kFruitHint,
                        .shortcut = plain('H'),
                        .run = [this](Jobs& jobs) { askForHint(jobs); },
                        .enabled = [this] { return canHint(); },
                        .startsGroup = true});
}

void FruitAids::drawOn(const FruitFieldView& view) {
    if (showsMoves_) {
        drawLegalMoves(view);
    }
    if (hinted_ != session_.state().grid) {
        hinted_.reset();
    }
    if (const std::optional<Rect> move = hinted_ ? adviceFor(view.board) : std::nullopt) {
        view.frame(*move, palette().warning);
        view.badge(view.grid.boxOf(*move), "Try this", palette().warning);
        mark("Hinted move", view.grid.boxOf(*move));
    }
}

bool FruitAids::canHint() const {
    return session_.state().legalMoves > 0 && !session_.state().isOver();
}

void FruitAids::askForHint(Jobs& jobs) {
    hinted_ = session_.state().grid;
    if (adviceFor(*hinted_)) {
        return;
    }
    const RulesPtr<fruit::Game> rules = session_.stateRules();
    const auto think = [rules, state = session_.state()](Progress& progress) mutable {
        std::vector<Advice> line;
        // A short view, or a board that refills would spread the time over a thousand drags.
        const int mostMoves = rules->settings().gaps.refill() ? 20 : fruit::kMaxCells;
        const fruit::SolveOptions options{.seconds = kHintSeconds, .mostMoves = mostMoves};
        for (const Rect move : solve(*rules, state, options, progress).moves) {
            line.push_back({state.grid, move});
            tick(*rules, state, fruit::Input::drag(move));
        }
        return line;
    };
    thinking_ = jobs.start("Finding a hint", think, [this, rules](auto line) {
        line_ = std::move(line);
        lineRules_ = rules;
    });
}

std::optional<Rect> FruitAids::adviceFor(const fruit::Grid& board) const {
    const auto advice = std::ranges::find(line_, board, &Advice::board);
    const bool holds = advice != line_.end() && lineRules_ == session_.stateRules();
    return holds ? std::optional(advice->move) : std::nullopt;
}

}  // namespace minolab::editor
