#include "search/playtest/sweep.hpp"

#include "search/playtest/subject.hpp"

namespace minolab::playtest {

std::optional<Sample> sampleAt(const Dial& dial, double position, Seeds seeds, const Crew& crew) {
    Sample sample{.position = position};
    std::optional<Subject> subject;
    try {
        subject = dial.subjectAt(position);
    } catch (const InputError& error) {
        sample.fault = error.diagnostics().front().message;
    }
    if (subject) {
        sample.rows = subject->play(seeds, crew);
    }
    if (crew.isCancelled()) {
        return std::nullopt;
    }
    sample.summary = summarise(sample.rows);
    return sample;
}

void insertSample(Samples& samples, Sample sample) {
    const auto place = std::ranges::upper_bound(samples, sample.position, {}, &Sample::position);
    samples.insert(place, std::move(sample));
}

Samples sweep(const Dial& dial, std::span<const double> positions, Seeds seeds, const Crew& crew,
              const SampleListener& listener) {
    const auto count = static_cast<int>(positions.size());
    Samples samples;
    for (int i = 0; i < count; ++i) {
        std::optional<Sample> sample = sampleAt(dial, positions[i], seeds, crew.step(i, count));
        if (!sample) {
            break;
        }
        insertSample(samples, std::move(*sample));
        if (listener) {
            listener(samples);
        }
    }
    return samples;
}

}  // namespace minolab::playtest
