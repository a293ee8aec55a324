#include "scene/statistics.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "fruit/rules.hpp"
#include "scene/results.hpp"

namespace minolab::scene {

std::vector<Fact> statisticsOf(const blocks::Rules& rules, const blocks::State& state,
                               const blocks::Tally& tally) {
    using blocks::PointSource;
    std::vector<Fact> facts = {
        {"Time", clockText(secondsPlayed(rules, state))},
        {"Lines", std::to_string(state.lines)},
        {"Pieces", std::to_string(state.piecesLocked)},
        {"Pieces a second", fmt::format("{:.2f}", piecesPerSecond(rules, state))}};
    if (tally.keys > 0 && state.piecesLocked > 0) {
        facts.push_back(
            {"Keys a piece", fmt::format("{:.2f}", 1.0 * tally.keys / state.piecesLocked)});
    }
    const auto addIfAny = [&](const std::string& label, int count) {
        if (count > 0) {
            facts.push_back({capitalised(label), std::to_string(count)});
        }
    };
    const std::string spin = spinWordOf(rules);
    for (const PointSource source : {PointSource::Single, PointSource::Double, PointSource::Triple,
                                     PointSource::Quad, PointSource::Larger}) {
        addIfAny(labelOf(source, spin), tally.counts[source]);
    }
    addIfAny(spin + "s", tally.counts.ofSpins());
    addIfAny("back-to-backs", tally.counts[PointSource::BackToBack]);
    addIfAny("perfect clears", tally.counts[PointSource::PerfectClear]);
    addIfAny("longest combo", tally.longestCombo);
    addIfAny("attack", tally.attack);
    return facts;
}

std::vector<Fact> statisticsOf(const fruit::State& state) {
    std::vector<Fact> facts = {{"Time", clockText(state.frame / double{fruit::kFrameRate})},
                               {"Fruit cleared", std::to_string(state.fruitCleared)},
                               {"Fruit left", std::to_string(state.grid.tally().count)},
                               {"Clears", std::to_string(state.clears)},
                               {"Misses", std::to_string(state.drags - state.clears)}};
    if (state.legalMoves > 0) {
        facts.push_back({"Moves still open", std::to_string(state.legalMoves)});
    }
    return facts;
}

}  // namespace minolab::scene
