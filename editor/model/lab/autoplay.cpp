#include "model/lab/autoplay.hpp"

#include <fmt/format.h>

#include <optional>

#include "blocks/game.hpp"
#include "blocks/state.hpp"
#include "model/dialogs.hpp"
#include "model/lab/lab.hpp"
#include "model/playback.hpp"
#include "model/session.hpp"
#include "search/bots/autopilot.hpp"
#include "timeline/recording.hpp"

namespace minolab::editor {

namespace {

void letPlayerTakeOver(const Lab& lab, const BlocksSession& session, BlocksPlayback& playback,
                       Dialogs& dialogs) {
    playback.pilot = [&lab, &session, pilot = std::optional<bots::Autopilot>(), game = 0](
                         const RulesPtr<blocks::Game>& rules, const blocks::State& state) mutable {
        // It follows the choice of player, and edits of its skill.
        if (!pilot || pilot->profile() != lab.player() || game != session.gameNumber()) {
            pilot.emplace(lab.player(), session.timeline().recording().seed);
            game = session.gameNumber();
        }
        return pilot->next(rules, state);
    };
    playback.play();
    dialogs.say(fmt::format("{} is playing. Press any game key to take over.", lab.player().label));
}

}  // namespace

Action watchPlayer() {
    return [](const Lab& lab, BlocksSession& session, BlocksPlayback& playback, Dialogs& dialogs) {
        session.newGame();
        letPlayerTakeOver(lab, session, playback, dialogs);
    };
}

Action swapWithPlayer() {
    return [](const Lab& lab, const BlocksSession& session, BlocksPlayback& playback,
              Dialogs& dialogs) {
        if (!playback.pilot) {
            letPlayerTakeOver(lab, session, playback, dialogs);
            return;
        }
        playback.pilot = nullptr;
        playback.pause();
        dialogs.say("The game is yours. Press P to play on.");
    };
}

}  // namespace minolab::editor
