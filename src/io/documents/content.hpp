// What a file can hold: a preset or level, a pack of them, or a replay.
#pragma once

#include "blocks/game.hpp"
#include "fruit/game.hpp"
#include "timeline/checkpoints.hpp"

namespace minolab::io {

/// Inputs that win a level.
template <Playable G>
struct Solution {
    Seed seed{};
    InputLog<typename G::Input> inputs;
    bool operator==(const Solution&) const = default;
};

/// A preset; or, if its rules have a goal, a level.
template <Playable G>
struct Document {
    using Game = G;

    std::string title;
    std::string notes;
    /// The preset that a file states its differences from. `spec` is whole either way.
    std::string extends;
    typename G::Spec spec;
    typename G::Start start;
    std::optional<Seed> seed;  ///< Without one, each game is dealt differently.
    std::optional<Solution<G>> solution;
    /// For a page of a fumen: its piece, garbage row and flags, as a fumen of one page. Play does
    /// not use them; they are shown, and go back out with the level.
    std::string fumenPage;

    bool operator==(const Document&) const = default;
};

using BlocksDocument = Document<blocks::Game>;
using FruitDocument = Document<fruit::Game>;
using AnyDocument = std::variant<BlocksDocument, FruitDocument>;

struct Pack {
    std::string title;
    std::string notes;
    std::vector<AnyDocument> levels;  ///< At least one.
    bool operator==(const Pack&) const = default;
};

template <Playable G>
struct Replay {
    using Game = G;

    std::string title;
    Recording<G> recording;
    std::vector<Checkpoint> checkpoints;
};

using AnyReplay = std::variant<Replay<blocks::Game>, Replay<fruit::Game>>;

using Content = std::variant<AnyDocument, Pack, AnyReplay>;

/// The game of a `Document` or `Replay`, for use inside std::visit: `GameOf<decltype(document)>`.
template <class Holder>
using GameOf = typename std::remove_cvref_t<Holder>::Game;

inline const std::string& titleOf(const AnyDocument& document) {
    return std::visit([](const auto& held) -> const std::string& { return held.title; }, document);
}

template <Playable G>
bool hasGoal(const Document<G>& document) {
    return document.spec.settings.goal != typename G::Settings{}.goal;
}

/// Gives the level the goals and limits of `from`, and leaves its other rules.
template <Playable G>
void setAims(Document<G>& level, const typename G::Settings& from) {
    level.spec.settings.goal = from.goal;
    if constexpr (requires { from.limit; }) {
        level.spec.settings.limit = from.limit;
    }
}

/// A game of the document with no inputs yet. Throws `InputError` if the document is not valid.
template <Playable G>
Recording<G> newGame(const Document<G>& document, Seed seed) {
    Recording<G> recording{G::compile(document.spec).orThrow(), document.start, seed};
    if (Diagnostics faults = G::check(*recording.rules, recording.start); hasErrors(faults)) {
        throw InputError(std::move(faults));
    }
    G::fit(*recording.rules, recording.start);
    return recording;
}

/// Dealt by the document's seed, or else by 0.
template <Playable G>
Recording<G> newGame(const Document<G>& document) {
    return newGame(document, document.seed.value_or(Seed{}));
}

/// The document has a solution. A level that fixes its seed is dealt by that, whatever the
/// solution was found for.
template <Playable G>
Recording<G> solutionGame(const Document<G>& document) {
    Recording<G> recording = newGame(document, document.seed.value_or(document.solution->seed));
    recording.inputs = document.solution->inputs;
    return recording;
}

/// Plays the recording to take its checkpoints.
template <Playable G>
Replay<G> makeReplay(std::string title, Recording<G> recording) {
    std::vector<Checkpoint> checkpoints = takeCheckpoints(recording);
    return {std::move(title), std::move(recording), std::move(checkpoints)};
}

/// The rules, start and seed that the replay begins with.
template <Playable G>
Document<G> documentOf(const Replay<G>& replay) {
    return {.title = replay.title,
            .spec = replay.recording.rules->spec,
            .start = replay.recording.start,
            .seed = replay.recording.seed};
}

}  // namespace minolab::io
