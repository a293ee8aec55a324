// The same seeds at several values of one rule.
#pragma once

#include "search/playtest/batch.hpp"
#include "search/playtest/dial.hpp"
#include "search/playtest/statistics.hpp"

namespace minolab::playtest {

inline constexpr int kMaxSweepSteps = 100;

struct Sample {
    double position = 0;
    Summary summary;
    Rows rows;
    std::string fault;  ///< Why the other rules do not allow this value; then it has no games.
};

/// In order of position.
using Samples = std::vector<Sample>;
/// Hears the samples so far after each new one.
using SampleListener = std::function<void(const Samples&)>;

/// Nothing if it was cancelled.
std::optional<Sample> sampleAt(const Dial& dial, double position, Seeds seeds, const Crew& crew);

/// Cancelled, it gives the samples that are whole.
Samples sweep(const Dial& dial, std::span<const double> positions, Seeds seeds,
              const Crew& crew = {}, const SampleListener& listener = {});

/// Keeps the order.
void insertSample(Samples& samples, Sample sample);

}  // namespace minolab::playtest
