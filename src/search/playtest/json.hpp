// Results for programs. docs/lab.md lists the keys.
#pragma once

#include "search/playtest/results.hpp"
#include "search/playtest/tune.hpp"

namespace minolab::playtest {

/// A report has the statistics and the wall time. An export has the statistics and a row for each
/// game, and is the same on every run.
struct JsonDetail {
    std::optional<double> wallSeconds;

    static JsonDetail report(double seconds) { return {seconds}; }
    static JsonDetail exported() { return {}; }
};

std::string toJson(const Results& results, JsonDetail detail);
/// A comparison.
std::string toJson(const Results& first, const Results& second, JsonDetail detail);
std::string toJson(const Setup& setup, const Dial& dial, const Samples& samples, JsonDetail detail);
std::string toJson(const Setup& setup, const Dial& dial, const Target& target, const Tuning& tuning,
                   JsonDetail detail);

/// Reads the export of one batch. Throws `InputError`.
Results parseResults(std::string_view text, const std::string& source);

}  // namespace minolab::playtest
