#include "search/playtest/results.hpp"

#include <fmt/format.h>

namespace minolab::playtest {
namespace {

std::string_view whatDiffers(const Setup& a, const Setup& b) {
    if (a.player != b.player) {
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

}  // namespace

Setup setupOf(const Trial& trial, std::string preset) {
    return {std::move(preset), trial.player, trial.cap, trial.rules->nameOf(droughtPieceOf(trial)),
            fmt::format("{:016x}", static_cast<std::uint64_t>(fingerprint(trial)))};
}

std::string labelOf(Metric metric, const Setup& setup) {
    return metric == Metric::Drought ? setup.droughtPiece + " drought"
                                     : std::string(nameOf(metric).label);
}

Results merge(std::span<const Part> parts) {
    Results whole{.setup = parts.front().results.setup};
    for (const Part& part : parts) {
        if (part.results.setup.fingerprint != whole.setup.fingerprint) {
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
