// Finds the value of one rule at which a statistic meets a target.
#pragma once

#include "search/playtest/sweep.hpp"

namespace minolab::playtest {

struct Target {
    Statistic statistic = Statistic::Median;
    Metric metric = Metric::Duration;
    double value = 180;

    const Estimate& in(const Summary& summary) const {
        return summary.metrics[metric].of(statistic);
    }
    bool operator==(const Target&) const = default;
};

/// Such as "median duration".
std::string nameOf(const Target& target);

enum class Verdict {
    Met,         ///< Within 2% of the target, or within the confidence interval.
    JumpsOver,   ///< Two neighbouring values fall on either side, and neither is close.
    OutOfReach,  ///< Every value tried falls on one side.
    Capped,      ///< Games stopped at the cap hide the answer.
    Cancelled,
};

struct Tuning {
    Verdict verdict = Verdict::Cancelled;
    Samples samples;
    /// The sample nearest the target; absent if no value could be played.
    std::optional<std::size_t> best;
    /// The same value on as many further seeds, which the search could not have fitted itself to.
    std::optional<Estimate> check;
};

/// A median duration does not depend on how long the longest games go on, so this stops them at
/// three times the target. That saves most of the time spent on values that are far too easy.
Trial cappedFor(Trial trial, const Target& target);

/// It walks out from the rule's present value until two values straddle the target, and then
/// closes in, so of several answers it finds a near one. Throws `InputError` if the rule has
/// options rather than a range.
Tuning tune(const Dial& dial, Span span, const Target& target, Seeds seeds, const Crew& crew = {},
            const SampleListener& listener = {});

/// The outcome in a sentence or two.
std::string describe(const Tuning& tuning, const Dial& dial, const Target& target);

}  // namespace minolab::playtest
