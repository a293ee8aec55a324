// What the Lab finds out, and the background work that finds it.
#pragma once

#include "search/playtest/results.hpp"
#include "search/playtest/tune.hpp"

namespace minolab::editor {

struct NamedTrial {
    std::string name;
    playtest::Trial trial;
};

/// It keeps its trial, so that any of its games can be played again after the rules move on.
struct Batch {
    playtest::Trial trial;
    playtest::Results results;
    playtest::Summary summary;
};

struct BatchPair {
    std::shared_ptr<const Batch> first;
    Batch second;  ///< It has no games until the first has all of its own.
    playtest::ByMetric<playtest::Difference> differences;
};

/// A sweep; or, with a target, a tuning.
struct Exploration {
    playtest::Setup setup;
    playtest::Dial dial;
    std::optional<playtest::Target> target;
    playtest::Tuning tuning;
};

template <class Answer>
using Publisher = std::function<void(Answer)>;

void measure(const NamedTrial& subject, playtest::Seeds seeds, const playtest::Crew& crew,
             const Publisher<Batch>& publish);
/// The games of `earlier`, which may be null, are not played again if they are the first's.
void compare(const NamedTrial& first, const NamedTrial& second, playtest::Seeds seeds,
             std::shared_ptr<const Batch> earlier, const playtest::Crew& crew,
             const Publisher<BatchPair>& publish);
/// `blank` has no samples yet. `steps` matters to a sweep only.
void explore(const Exploration& blank, playtest::Span span, int steps, playtest::Seeds seeds,
             const playtest::Crew& crew, const Publisher<Exploration>& publish);

enum class ExportFormat { Csv, Json };

std::string exportText(const Batch& batch, ExportFormat format);
std::string exportText(const BatchPair& comparison, ExportFormat format);
std::string exportText(const Exploration& exploration, ExportFormat format);

}  // namespace minolab::editor
