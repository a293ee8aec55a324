// Fruit Box as the timeline, the files and the editor see it: see timeline/game.hpp.
#pragma once

#include <span>

#include "base/hash.hpp"
#include "fruit/tick.hpp"
#include "fruit/trace.hpp"

namespace minolab::fruit {

struct Game {
    using Settings = fruit::Settings;
    using Spec = fruit::Spec;
    using Rules = fruit::Rules;
    using Start = fruit::Start;
    using State = fruit::State;
    using Input = fruit::Input;
    using Change = fruit::Change;
    using Moment = fruit::Moment;

    static constexpr std::string_view kName = "fruit";
    static constexpr EventMask kTurnEvents = maskOf(Event::Clear) | maskOf(Event::Miss);
    static constexpr EventMask kRefusalEvents = maskOf(Event::Miss);

    static const RuleTable<Settings>& ruleTable() { return fruit::ruleTable(); }
    static const RuleTable<Settings>& ruleTable(const Settings& /*settings*/) {
        return ruleTable();
    }
    static Compiled<Rules> compile(const Spec& spec) { return fruit::compile(spec); }
    static Diagnostics check(const Rules& rules, const Start& start) {
        return fruit::check(rules, start);
    }
    static void fit(const Rules& rules, Start& start) { fruit::fit(rules, start); }
    static State begin(const Rules& rules, const Start& start, Seed seed) {
        return fruit::begin(rules, start, seed);
    }
    static void tick(const Rules& rules, State& state, Input input) {
        fruit::tick(rules, state, input);
    }
    static Trace<Moment> trace(const Rules& rules, const State& state, Input input) {
        return fruit::trace(rules, state, input);
    }

    /// True for the rules that decide what board is dealt: they would not show otherwise.
    static bool needsNewGame(const Spec& before, const Spec& after);
    static void adopt(const Rules& /*before*/, const Rules& after, State& state) {
        fruit::adopt(after, state);
    }
    static void apply(const Rules& rules, State& state, const Change& change) {
        fruit::apply(rules, state, change);
    }

    static bool isOver(const State& state) { return state.isOver(); }
    static bool isWon(const State& state) { return state.won; }
    static double frameRate(const Rules& /*rules*/) { return kFrameRate; }
    static Hash hash(const State& state);
    static std::vector<Fact> facts(const State& state);
    static int cellValue(const State& state, Point cell) {
        return state.grid.size().contains(cell) ? state.grid.at(cell) : kGap;
    }

    static EventMask events(const State& state) { return state.events; }
    static std::span<const EventKind> eventKinds();
    static std::span<const Probe<State>> probes();
    static std::string symbols(const Rules& /*rules*/) { return {}; }
};

}  // namespace minolab::fruit
