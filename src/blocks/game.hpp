// The block game as the timeline, the files and the editor see it: see timeline/game.hpp.
#pragma once

#include "base/hash.hpp"
#include "blocks/editing.hpp"
#include "blocks/tick.hpp"

namespace minolab::blocks {

struct Game {
    using Settings = blocks::Settings;
    using Spec = blocks::Spec;
    using Rules = blocks::Rules;
    using Start = blocks::Start;
    using State = blocks::State;
    using Input = blocks::Input;
    using Change = blocks::Change;
    using Moment = blocks::Moment;

    static constexpr std::string_view kName = "blocks";
    static constexpr EventMask kTurnEvents = maskOf(Event::Lock);
    static constexpr EventMask kRefusalEvents =
        maskOf(Event::BlockedMove) | maskOf(Event::Kick) | maskOf(Event::FailedTurn);

    static const RuleTable<Settings>& ruleTable() { return blocks::ruleTable(); }
    static const RuleTable<Settings>& ruleTable(const Settings& settings) {
        return blocks::ruleTable(settings);
    }
    static Compiled<Rules> compile(const Spec& spec) { return blocks::compile(spec); }
    static Diagnostics check(const Rules& rules, const Start& start) {
        return blocks::check(rules, start);
    }
    static void fit(const Rules& rules, Start& start) { blocks::fit(rules, start); }
    static State begin(const Rules& rules, const Start& start, Seed seed) {
        return blocks::begin(rules, start, seed);
    }
    static void tick(const Rules& rules, State& state, Input input) {
        blocks::tick(rules, state, input);
    }
    static Trace<Moment> trace(const Rules& rules, State state, Input input) {
        return tickTraced(rules, state, input);
    }

    static bool needsNewGame(const Spec& before, const Spec& after) {
        return before.boardSize() != after.boardSize() ||
               before.settings.board.height != after.settings.board.height;
    }
    static void adopt(const Rules& before, const Rules& after, State& state) {
        blocks::adopt(before, after, state);
    }
    static void apply(const Rules& rules, State& state, const Change& change) {
        blocks::apply(rules, state, change);
    }

    static bool isOver(const State& state) { return state.isOver(); }
    static bool isWon(const State& state) {
        return state.ending == Ending::Won || state.ending == Ending::LastLevel;
    }
    static double frameRate(const Rules& rules) { return rules.settings().timing.frameRate; }
    static Hash hash(const State& state);
    static std::vector<Fact> facts(const State& state);
    static int cellValue(const State& state, Point cell) { return state.board.at(cell).code(); }

    static EventMask events(const State& state) { return state.events.mask; }
    static std::span<const EventKind> eventKinds();
    static std::span<const Probe<State>> probes();
    /// Of the first probes: those that mean something under these rules.
    static std::vector<std::string> probeLabels(const Rules& rules);
    static std::string symbols(const Rules& rules);
};

}  // namespace minolab::blocks
