// What a game provides so that the timeline, the files and the editor's shared parts can host it.
#pragma once

#include <concepts>
#include <span>

#include "base/diagnostic.hpp"
#include "base/geometry.hpp"
#include "base/hash.hpp"
#include "base/observation.hpp"
#include "base/random.hpp"
#include "base/rule_table.hpp"

namespace minolab {

/// A game is a struct of types and static functions:
///
/// - `Spec`: the editable rules, which may be invalid. Its `settings` are the rule table's.
/// - `Rules`: a compiled, immutable `Spec`, which it keeps as `spec`.
/// - `Start`: the board and whatever else a game begins with.
/// - `State`: everything about a game under way, as a plain value with `frame` and `score`.
/// - `Input`: what the player does in one frame. `Input{}` is nothing.
/// - `Change`: an edit of a game under way, such as a painted cell.
/// - `Moment`: what the playfield shows for one step of a trace.
template <class G>
concept Playable = requires(const typename G::Spec& spec, const typename G::Rules& rules,
                            typename G::Start& start, typename G::State& state,
                            typename G::Input input, const typename G::Change& change) {
    { G::kName } -> std::convertible_to<std::string_view>;
    { G::ruleTable() } -> std::same_as<const RuleTable<typename G::Settings>&>;
    { G::compile(spec) } -> std::same_as<Compiled<typename G::Rules>>;
    // Faults of the start under these rules. With no errors, `begin` may be called.
    { G::check(rules, start) } -> std::same_as<Diagnostics>;
    // Makes the start suit the rules again after they were edited, cropping if it must.
    G::fit(rules, start);
    { G::begin(rules, start, Seed{}) } -> std::same_as<typename G::State>;

    // The only thing that advances time. It changes nothing but the events of an ended game.
    G::tick(rules, state, input);
    // Explains what `tick` would do.
    { G::trace(rules, state, input) } -> std::same_as<Trace<typename G::Moment>>;

    // Live edits: `adopt` moves a state from the first rules to the second.
    { G::needsNewGame(spec, spec) } -> std::same_as<bool>;
    G::adopt(rules, rules, state);
    G::apply(rules, state, change);

    { G::isOver(state) } -> std::same_as<bool>;
    { G::isWon(state) } -> std::same_as<bool>;
    { G::frameRate(rules) } -> std::same_as<double>;
    // Of what a player can see, so that it outlives changes to the engine's insides.
    { G::hash(state) } -> std::same_as<Hash>;
    { G::facts(state) } -> std::same_as<std::vector<Fact>>;
    { G::cellValue(state, Point{}) } -> std::same_as<int>;

    // What happened in the last frame. `kTurnEvents` end one piece or one move, and
    // `kRefusalEvents` mean that something the player asked for failed a test.
    { G::events(state) } -> std::same_as<EventMask>;
    { G::kTurnEvents } -> std::convertible_to<EventMask>;
    { G::kRefusalEvents } -> std::convertible_to<EventMask>;
    { G::eventKinds() } -> std::same_as<std::span<const EventKind>>;
    { G::symbols(rules) } -> std::same_as<std::string>;
    { G::probes() } -> std::same_as<std::span<const Probe<typename G::State>>>;
};

}  // namespace minolab
