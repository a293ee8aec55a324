// Where the same inputs under two rule sets part ways.
#pragma once

#include <optional>

#include "base/progress.hpp"
#include "timeline/recording.hpp"

namespace minolab {

struct FactChange {
    std::string label;
    std::string first;
    std::string second;
};

struct Divergence {
    Frame frame = 0;
    std::vector<FactChange> facts;
};

/// The same start, seed, inputs and painted cells, under `rules` from beginning to end.
template <Playable G>
Recording<G> underRules(Recording<G> recording, RulesPtr<G> rules) {
    recording.rules = std::move(rules);
    G::fit(*recording.rules, recording.start);
    std::erase_if(recording.edits, [](const Edit<G>& edit) { return edit.rules() != nullptr; });
    return recording;
}

template <Playable G>
std::vector<FactChange> changedFacts(const typename G::State& first,
                                     const typename G::State& second) {
    const std::vector<Fact> firstFacts = G::facts(first);
    const std::vector<Fact> secondFacts = G::facts(second);
    std::vector<FactChange> changes;
    for (std::size_t i = 0; i < firstFacts.size(); ++i) {
        if (firstFacts[i] != secondFacts[i]) {
            changes.push_back({firstFacts[i].label, firstFacts[i].value, secondFacts[i].value});
        }
    }
    return changes;
}

/// The first frame, up to `lastFrame`, after which a player could tell the two games apart.
template <Playable G>
std::optional<Divergence> findDivergence(const Recording<G>& first, const Recording<G>& second,
                                         Frame lastFrame, const Progress& progress) {
    Playhead<G> a = beginningOf(first);
    Playhead<G> b = beginningOf(second);
    while (G::hash(a.state) == G::hash(b.state)) {
        if (a.atEnd(first) || a.frame >= lastFrame || progress.cancelled()) {
            return std::nullopt;
        }
        a.advance(first);
        b.advance(second);
    }
    return Divergence{a.frame, changedFacts<G>(a.state, b.state)};
}

}  // namespace minolab
