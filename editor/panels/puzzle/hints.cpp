#include "panels/puzzle/hints.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "scene/blocks_scene.hpp"
#include "search/solver/solver.hpp"
#include "widgets/controls.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

void Hints::addCommands(Commands& commands) {
    commands.push_back({.menu = Menu::Play,
                        .label = "Hint: show one more piece",
                        .shortcut = shifted(plain('W')),
                        .run = ask(),
                        .enabled = [this] { return search::hasWayToWin(*session_.rules()); }});
}

void Hints::drawButton(Actions& actions) {
    if (search::hasWayToWin(*session_.rules()) &&
        button("Hint", "Show where one more piece of a solution goes",
               {.enabled = !job_.running(), .width = kFullWidth})) {
        actions.add(ask());
    }
}

Action Hints::ask() {
    return [this](Jobs& jobs, Dialogs& dialogs) {
        if (isOfThisGame()) {
            if (!job_.running()) {
                reveal(dialogs);
            }
            return;
        }
        game_ = session_.gameNumber();
        revision_ = session_.revision();
        hints_.clear();
        revealed_ = 0;
        io::BlocksDocument level = session_.validDocument();
        const Recording<blocks::Game>& game = session_.timeline().recording();
        // A solution from the gallery has a queue of its own.
        level.start = session_.isEditingStart() ? level.start : game.start;
        job_ = jobs.start(
            "Finding a hint",
            [level, seed = game.seed](Progress& progress) {
                return proving::hintsFor(level, seed, {}, progress);
            },
            [this, &dialogs](std::vector<proving::Hint> hints) {
                hints_ = std::move(hints);
                if (isOfThisGame()) {
                    reveal(dialogs);
                }
            },
            OnCancel::Deliver);
    };
}

void Hints::reveal(Dialogs& dialogs) {
    if (hints_.empty()) {
        game_ = -1;
        dialogs.say("No win was found for this deal, so there is no hint");
        return;
    }
    const std::span ahead = proving::hintsAhead(hints_, session_.state());
    if (ahead.empty()) {
        dialogs.say(session_.state().isOver()
                        ? "The game is over. Rewind or start again for a hint"
                        : "The board has left the solution. Rewind for a hint");
        return;
    }
    const auto placed = static_cast<std::size_t>(session_.state().piecesLocked);
    revealed_ = std::min(std::max(revealed_, placed) + 1, placed + ahead.size());
    const proving::Hint& hint = hints_[revealed_ - 1];
    dialogs.say(fmt::format("Piece {} of {}: {}{}{}", revealed_, hints_.size(),
                            hint.holds ? "hold, then " : "", hint.spins ? "spin in " : "",
                            session_.rules()->nameOf(hint.piece)));
}

void Hints::drawOn(FieldView& field) const {
    if (!isOfThisGame()) {
        return;
    }
    auto number = static_cast<std::size_t>(field.state.piecesLocked);
    for (const proving::Hint& hint : proving::hintsAhead(hints_, field.state)) {
        if (++number > revealed_) {
            break;
        }
        drawSilhouette(field.canvas.scene(), field.grid, hint.cells,
                       palette().shown(field.state.colourOf(blocks::Cell(hint.piece))));
        field.canvas.text(field.grid.boxOf(hint.cells.front()).centre(), std::to_string(number),
                          palette().text, Font::Normal, kCentred);
    }
}

}  // namespace minolab::editor
