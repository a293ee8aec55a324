#include "search/bots/planning/pace.hpp"

#include <cmath>

namespace minolab::bots {
namespace {

/// Keeps a sum of thirds from falling just short of a row.
constexpr double kRowSlack = 1e-6;

search::Tempo paceFrom(const Timings& timings, double tap, double rowsAtFirstStroke) {
    search::Tempo pace{.restsOnStack = timings.lockDelay > tap || timings.rowsAFrame * tap <= 1};
    double fallen = 0;
    for (int stroke = 0; stroke < search::Tempo::kStrokes; ++stroke) {
        double frames = std::floor(stroke * tap + 0.5);
        if (stroke > 0 && timings.arr > 0) {
            frames = std::min<double>(frames, timings.das + (stroke - 1) * timings.arr);
        }
        const double rows = std::floor(rowsAtFirstStroke + frames * timings.rowsAFrame + kRowSlack);
        pace.falls[stroke] =
            static_cast<std::uint8_t>(std::min<double>(rows - fallen, search::kColumnRows));
        fallen = rows;
    }
    return pace;
}

}  // namespace

double tapFrames(const blocks::Rules& rules, const Skill& skill) {
    return std::max(rules.settings().timing.frameRate / skill.tapsASecond, 2.0);
}

Timings Timings::of(const blocks::Rules& rules, const blocks::State& state) {
    using blocks::Timing;
    const bool delays = rules.settings().lock.when == blocks::LockWhen::AfterDelay;
    return {.rowsAFrame = dropRateOf(rules, state).rowsAFrame(),
            .das = timingOf(rules, state, Timing::Das),
            .arr = timingOf(rules, state, Timing::Arr),
            .entryDelay = timingOf(rules, state, Timing::EntryDelay),
            .lockDelay = delays ? timingOf(rules, state, Timing::LockDelay) : 0};
}

search::Tempo paceNow(const blocks::Rules& rules, const blocks::State& state, const Skill& skill,
                      double idleFrames) {
    const Timings timings = Timings::of(rules, state);
    const double timer = static_cast<double>(state.dropTimer) /
                         static_cast<double>(dropRateOf(rules, state).threshold);
    return paceFrom(timings, tapFrames(rules, skill),
                    std::min(timer, 1 - 2 * kRowSlack) + idleFrames * timings.rowsAFrame);
}

search::Tempo paceToCome(const blocks::Rules& rules, const blocks::State& state,
                         const Skill& skill) {
    const Timings timings = Timings::of(rules, state);
    const double reaction = skill.reactionMs / 1000 * rules.settings().timing.frameRate;
    const double thoughtAhead = skill.lookAhead > 0 ? timings.entryDelay : 0;
    return paceFrom(timings, tapFrames(rules, skill),
                    (1 + std::max(reaction - thoughtAhead, 0.0)) * timings.rowsAFrame);
}

}  // namespace minolab::bots
