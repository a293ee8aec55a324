#include "model/lab/answers.hpp"

#include "search/playtest/csv.hpp"
#include "search/playtest/json.hpp"

namespace minolab::editor {
namespace {

using playtest::JsonDetail;

Batch batchOf(const NamedTrial& subject, std::span<const playtest::GameRow> rows) {
    return {subject.trial,
            {setupOf(subject.trial, subject.name), {rows.begin(), rows.end()}},
            summarise(rows)};
}

bool holdsGamesOf(const Batch& batch, const NamedTrial& subject, playtest::Seeds seeds) {
    return batch.results.setup == setupOf(subject.trial, subject.name) &&
           batch.summary.games == seeds.count && batch.results.rows.front().seed == seeds.first;
}

}  // namespace

void measure(const NamedTrial& subject, playtest::Seeds seeds, const playtest::Crew& crew,
             const Publisher<Batch>& publish) {
    const auto publishRows = [&](std::span<const playtest::GameRow> rows) {
        publish(batchOf(subject, rows));
    };
    publishRows(play(subject.trial, seeds, crew, publishRows));
}

void compare(const NamedTrial& first, const NamedTrial& second, playtest::Seeds seeds,
             std::shared_ptr<const Batch> earlier, const playtest::Crew& crew,
             const Publisher<BatchPair>& publish) {
    const bool isKnown = earlier && holdsGamesOf(*earlier, first, seeds);
    if (!isKnown) {
        measure(first, seeds, crew.step(0, 2), [&](Batch batch) {
            earlier = std::make_shared<const Batch>(std::move(batch));
            publish({earlier, batchOf(second, {})});
        });
    }
    measure(second, seeds, isKnown ? crew : crew.step(1, 2), [&](Batch batch) {
        const auto changes = playtest::differences(earlier->results.rows, batch.results.rows);
        publish({earlier, std::move(batch), changes});
    });
}

void explore(const Exploration& blank, playtest::Span span, int steps, playtest::Seeds seeds,
             const playtest::Crew& crew, const Publisher<Exploration>& publish) {
    const auto publishTuning = [&](playtest::Tuning tuning) {
        publish({blank.setup, blank.dial, blank.target, std::move(tuning)});
    };
    const auto publishSamples = [&](const playtest::Samples& samples) {
        publishTuning({.samples = samples});
    };
    publishTuning({});
    if (blank.target) {
        publishTuning(tune(blank.dial, span, *blank.target, seeds, crew, publishSamples));
    } else {
        sweep(blank.dial, blank.dial.positions(span, steps), seeds, crew, publishSamples);
    }
}

std::string exportText(const Batch& batch, ExportFormat format) {
    return format == ExportFormat::Csv ? playtest::toCsv({&batch.results, 1})
                                       : toJson(batch.results, JsonDetail::exported());
}

std::string exportText(const BatchPair& comparison, ExportFormat format) {
    const std::array both = {comparison.first->results, comparison.second.results};
    return format == ExportFormat::Csv ? playtest::toCsv(both)
                                       : toJson(both[0], both[1], JsonDetail::exported());
}

std::string exportText(const Exploration& exploration, ExportFormat format) {
    const auto& [setup, dial, target, tuning] = exploration;
    if (format == ExportFormat::Csv) {
        return toCsv(setup, dial, tuning.samples);
    }
    return target ? toJson(setup, dial, *target, tuning, JsonDetail::exported())
                  : toJson(setup, dial, tuning.samples, JsonDetail::exported());
}

}  // namespace minolab::editor
