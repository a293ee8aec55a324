#include "search/playtest/results.hpp"

#include <fmt/format.h>

#include "blocks/script/script.hpp"

namespace minolab::playtest {
namespace {

std::string_view whatDiffers(const Setup& a, const Setup& b) {
    if (a.player != b.player || a.fruitTraits != b.fruitTraits) {
        return "another player";
    }
    if (a.cap != b.cap) {
        return "another cap";
    }
    return a.droughtPiece != b.droughtPiece ? "another drought piece" : "other rules";
}

[[noreturn]] void rejectRepeatedSeed(std::span<const Part> parts, std::uint64_t seed) {
    std::vector<std::string> holders;
    for (const Part& part : parts) {
        holders.insert(holders.end(), std::ranges::count(part.results.rows, seed, &GameRow::seed),
                       part.source);
    }
    throw InputError({holders[1]}, fmt::format("seed {} is also in {}; each seed may come once",
                                               seed, holders[0]));
}

EndingName endingNameIn(blocks::Ending ending, const Setup& setup) {
    if (setup.isFruit() && ending == blocks::Ending::OutOfPieces) {
        return {"stuck", "No move left"};
    }
    if (setup.isFruit() && ending == blocks::Ending::PieceLimit) {
        return {"drag-limit", "Drag limit"};
    }
    return nameOf(ending);
}

bool paysForSpins(const blocks::Settings& settings) {
    return settings.turn.spins != blocks::SpinRule::Off &&
           settings.score.formula == blocks::ScoreFormula::Table &&
           std::ranges::max(settings.score.spin) > 0;
}

bool meansSomething(const MetricName& name, const Setup& setup) {
    if (name.measures == (setup.isFruit() ? Measures::Blocks : Measures::Fruit)) {
        return false;
    }
    const bool needsHands =
        name.amount == Amount::Time || name.metric == Metric::Pace || name.metric == Metric::Keys;
    return !(needsHands && setup.player.placesAtOnce) && (!isOutcome(name.metric) || setup.hasGoal);
}

}  // namespace

Setup setupOf(const Trial& trial, std::string preset) {
    return {.preset = std::move(preset),
            .player = trial.player,
            .cap = trial.cap,
            .droughtPiece = trial.rules->nameOf(droughtPieceOf(trial)),
            .fingerprint = fmt::format("{:016x}", static_cast<std::uint64_t>(fingerprint(trial))),
            .hasGoal = trial.rules->settings().goal != blocks::GoalRules{} ||
                       (trial.rules->script && trial.rules->script->canWin),
            .hasOneDeal = trial.fixedDeal.has_value(),
            .paysForSpins = paysForSpins(trial.rules->settings()),
            .spinWord = spinWordOf(*trial.rules)};
}

std::vector<Trait> traitsOf(const Setup& setup) {
    if (setup.player.name == kPeopleName) {
        return {};
    }
    if (setup.isFruit()) {
        return *setup.fruitTraits;
    }
    std::vector<Trait> traits;
    for (const Rule<bots::Profile>& trait : bots::skillTable()) {
        if (trait.applies(setup.player)) {
            traits.emplace_back(trait.name, trait.get(setup.player));
        }
    }
    return traits;
}

std::string labelOf(Metric metric, const Setup& setup) {
    return metric == Metric::Drought ? setup.droughtPiece + " drought"
                                     : std::string(nameOf(metric).label);
}

std::string_view labelOf(blocks::Ending ending, const Setup& setup) {
    return endingNameIn(ending, setup).label;
}

std::string_view keyOf(blocks::Ending ending, const Setup& setup) {
    return endingNameIn(ending, setup).key;
}

std::vector<Metric> metricsOf(const Setup& setup) {
    std::vector<Metric> metrics;
    for (const MetricName& name : kMetrics) {
        if (meansSomething(name, setup)) {
            metrics.push_back(name.metric);
        }
    }
    std::stable_partition(metrics.begin(), metrics.end(), [](Metric metric) {
        return metric == Metric::WinRate || metric == Metric::TimeToWin;
    });
    return metrics;
}

Metric mainMetricOf(const Setup& setup) {
    if (setup.hasGoal) {
        return Metric::WinRate;
    }
    const bool playsForScore = setup.isFruit() || setup.player.skill.aim != bots::Aim::Survive;
    return playsForScore ? Metric::Score : lengthMetricFor(setup.player);
}

Results merge(std::span<const Part> parts) {
    Results whole{.setup = parts.front().results.setup};
    for (const Part& part : parts) {
        if (part.results.setup.fingerprint != whole.setup.fingerprint ||
            part.results.setup.isFruit() != whole.setup.isFruit()) {
            throw InputError(
                {part.source},
                fmt::format("it was played with {} than {}; parts may differ in their seeds only",
                            whatDiffers(part.results.setup, whole.setup), parts.front().source));
        }
        whole.rows.insert(whole.rows.end(), part.results.rows.begin(), part.results.rows.end());
    }
    std::ranges::sort(whole.rows, {}, &GameRow::seed);
    const auto repeated = std::ranges::adjacent_find(whole.rows, {}, &GameRow::seed);
    if (repeated != whole.rows.end()) {
        rejectRepeatedSeed(parts, repeated->seed);
    }
    // A breakdown of only some of the games would pass for that of all.
    if (!std::ranges::all_of(whole.rows, &GameRow::hasTally)) {
        for (GameRow& row : whole.rows) {
            row.tally = {};
            row.trend = {};
        }
    }
    return whole;
}

std::vector<std::string> missingSeeds(const Rows& rows) {
    std::vector<std::string> gaps;
    for (std::size_t i = 1; i < rows.size(); ++i) {
        const std::uint64_t first = rows[i - 1].seed + 1;
        const std::uint64_t last = rows[i].seed - 1;
        if (first <= last) {
            gaps.push_back(first == last ? std::to_string(first)
                                         : fmt::format("{} to {}", first, last));
        }
    }
    return gaps;
}

}  // namespace minolab::playtest
