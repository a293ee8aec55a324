// One short game: where it starts, and the buttons of each frame.
#pragma once

#include <set>

#include "blocks/game.hpp"
#include "conform/changes.hpp"
#include "timeline/recording.hpp"

namespace minolab::conform {

struct Case {
    std::string name;
    blocks::Start start;
    Seed seed{};
    std::optional<int> level;  ///< In place of the rules' starting level.
    std::vector<blocks::Input> inputs;
    std::vector<std::string> checks;  ///< In a suite: what it is there for.
    std::optional<int> headStart;     ///< In place of the rules' own.

    Frame length() const { return static_cast<Frame>(inputs.size()); }
};

std::vector<blocks::Input> framesOf(const InputLog<blocks::Input>& inputs);

/// Plays cases under one set of rules.
class Engine {
public:
    explicit Engine(blocks::Rules rules)
        : rules_(std::move(rules)), usual_(rules_.settings().level) {}
    /// Nothing if the rules are not valid.
    static std::optional<Engine> of(const blocks::Spec& spec);

    /// With the starting level and head start of the last case begun.
    const blocks::Rules& rules() const { return rules_; }
    blocks::State begin(const Case& played);

    /// Calls `visit(state)` after each frame, until it returns false or the game ends.
    template <class Visit>
    blocks::State play(const Case& played, Visit visit) {
        blocks::State state = begin(played);
        for (const blocks::Input input : played.inputs) {
            if (state.isOver()) {
                break;
            }
            tick(rules_, state, input);
            if (!visit(state)) {
                break;
            }
        }
        return state;
    }

private:
    blocks::Rules rules_;
    blocks::LevelRules usual_;
};

/// The rows of kicks that the first `frames` of the case may try.
std::set<KickRow> kickRowsTried(Engine& engine, const Case& played, Frame frames);

/// The case as a game that the editor can show, or a replay can hold.
Recording<blocks::Game> recordingOf(blocks::Spec spec, const Case& played);

}  // namespace minolab::conform
