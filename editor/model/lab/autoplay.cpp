#include "model/lab/autoplay.hpp"

#include <fmt/format.h>

#include <memory>
#include <optional>

#include "model/dialogs.hpp"
#include "model/lab/lab.hpp"
#include "model/open_file.hpp"
#include "search/bots/autopilot.hpp"

namespace minolab::editor {
namespace {

// A pilot follows the choice of player, and edits of its skill.

BlocksPlayback::Pilot pilotOf(const Lab& lab, const BlocksSession& session) {
    return [&lab, &session, pilot = std::make_shared<std::optional<bots::Autopilot>>(), game = 0](
               const RulesPtr<blocks::Game>& rules,
               const blocks::State& state) mutable -> blocks::Input {
        const playtest::Trial* trial = lab.setup().subject().blocksTrial();
        if (trial == nullptr) {
            return {};
        }
        if (!*pilot || (*pilot)->profile() != trial->player || game != session.gameNumber()) {
            pilot->emplace(trial->player, session.timeline().recording().seed);
            game = session.gameNumber();
        }
        return (*pilot)->next(rules, state);
    };
}

FruitPlayback::Pilot pilotOf(const Lab& lab, const FruitSession& session) {
    struct Seat {
        RulesPtr<fruit::Game> rules;
        fruit::Profile profile;
        Frame nextFrame = 0;
        std::optional<fruit::Player> player;
    };
    return [&lab, &session, seat = std::make_shared<Seat>()](const RulesPtr<fruit::Game>& rules,
                                                             const fruit::State& state) {
        const auto& profile =
            std::get<fruit::Profile>(lab.players.find(lab.choices.player, true).profile);
        if (seat->rules != rules || seat->profile != profile || seat->nextFrame != state.frame) {
            seat->rules = rules;
            seat->profile = profile;
            seat->player.emplace(*rules, profile)
                .sitDown(state, session.timeline().recording().seed);
        }
        seat->nextFrame = state.frame + 1;
        return seat->player->act(state);
    };
}

template <Playable G>
void letPlayerTakeOver(const Lab& lab, Sandbox<G>& sandbox, Dialogs& dialogs) {
    if (const std::string obstacle = lab.obstacleTo(LabMode::Measure); !obstacle.empty()) {
        dialogs.say(obstacle);
        return;
    }
    sandbox.playback.pilot = [&sandbox, &dialogs, pilot = pilotOf(lab, sandbox.session)](
                                 const RulesPtr<G>& rules, const typename G::State& state) ->
        typename G::Input {
            try {
                return pilot(rules, state);
            } catch (const InputError& error) {
                // An outside bot that fails would fail again in every frame.
                if (sandbox.session.isPlaying()) {
                    dialogs.report("The player stopped", error.diagnostics());
                }
                sandbox.playback.pause();
                return {};
            }
        };
    sandbox.playback.play();
    dialogs.say(fmt::format("{} is playing. Make any move to take over.", lab.player().label()));
}

}  // namespace

bool isPiloted(const OpenFile& file) {
    return file.visit([](const auto& sandbox) { return sandbox.playback.pilot != nullptr; });
}

Action watchPlayer() {
    return [](const Lab& lab, OpenFile& file, Dialogs& dialogs) {
        file.visit([&](auto& sandbox) {
            sandbox.session.newGame();
            letPlayerTakeOver(lab, sandbox, dialogs);
        });
    };
}

Action swapWithPlayer() {
    return [](const Lab& lab, OpenFile& file, Dialogs& dialogs) {
        file.visit([&](auto& sandbox) {
            if (!sandbox.playback.pilot) {
                letPlayerTakeOver(lab, sandbox, dialogs);
                return;
            }
            sandbox.playback.pilot = nullptr;
            sandbox.playback.pause();
            dialogs.say("The game is yours, and paused");
        });
    };
}

}  // namespace minolab::editor
