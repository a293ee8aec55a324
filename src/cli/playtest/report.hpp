// Play-test results as text for people.
#pragma once

#include "search/playtest/results.hpp"
#include "search/playtest/sweep.hpp"

namespace minolab::cli {

/// With the survival curve and a histogram of `plotted`.
void printBatch(const playtest::Results& results, playtest::Metric plotted);
void printComparison(const playtest::Results& first, const playtest::Results& second);
void printSamples(const playtest::Dial& dial, const playtest::Samples& samples,
                  playtest::Metric metric, playtest::Statistic statistic);

}  // namespace minolab::cli
