#include "search/playtest/tune.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/text.hpp"

namespace minolab::playtest {
namespace {

constexpr int kMostNarrowings = 12;
/// Progress is a guess: a search takes about this many batches.
constexpr int kUsualBatches = 10;
constexpr double kCloseEnough = 0.005;
constexpr double kMetWithin = 0.02;

class TargetSearch {
public:
    TargetSearch(const Dial& dial, const Target& target, Seeds seeds, const Crew& crew,
                 const SampleListener& listener)
        : dial_(dial), target_(target), seeds_(seeds), crew_(crew), listener_(listener) {}

    Tuning run(Span span) {
        walkOut(span);
        for (int i = 0; i < kMostNarrowings && !isDone() && narrow(); ++i) {
        }
        tuning_.best = nearest();
        if (tuning_.best && !crew_.isCancelled()) {
            checkOnFreshSeeds(tuning_.samples[*tuning_.best].position);
        }
        tuning_.verdict = judge();
        return std::move(tuning_);
    }

private:
    /// Two neighbouring samples on either side of the target.
    struct Straddle {
        const Sample& low;
        const Sample& high;
    };

    double missOf(const Sample& sample) const {
        return target_.in(sample.summary).value - target_.value;
    }

    /// A time to win needs a win.
    bool hasFigure(const Sample& sample) const {
        return sample.summary.metrics[target_.metric].games > 0;
    }

    bool isWithinNoise(const Sample& sample) const {
        const Estimate& found = target_.in(sample.summary);
        return found.low <= target_.value && target_.value <= found.high;
    }

    std::optional<std::size_t> nearest() const {
        const Samples& samples = tuning_.samples;
        const auto distance = [&](const Sample& sample) {
            return std::pair(std::abs(missOf(sample)),
                             std::abs(sample.position - dial_.position()));
        };
        std::optional<std::size_t> best;
        for (std::size_t i = 0; i < samples.size(); ++i) {
            if (hasFigure(samples[i]) &&
                (!best || distance(samples[i]) < distance(samples[*best]))) {
                best = i;
            }
        }
        return best;
    }

    std::optional<Straddle> straddle() const {
        const Sample* previous = nullptr;
        for (const Sample& sample : tuning_.samples) {
            if (!hasFigure(sample)) {
                continue;
            }
            if (previous != nullptr && (missOf(*previous) < 0) != (missOf(sample) < 0)) {
                return Straddle{*previous, sample};
            }
            previous = &sample;
        }
        return std::nullopt;
    }

    bool isDone() const {
        const std::optional<std::size_t> best = nearest();
        return crew_.isCancelled() ||
               (best && std::abs(missOf(tuning_.samples[*best])) <= kCloseEnough * target_.value);
    }

    /// Returns false if that position has been tried.
    bool tryAt(double position) {
        if (std::ranges::count(tuning_.samples, position, &Sample::position) > 0) {
            return false;
        }
        // Each batch takes the same share of what is left, so the bar never runs out or back.
        const Crew step = crew_.step(0, std::max(kUsualBatches - batches_++, 3));
        crew_.from = step.to;
        if (std::optional<Sample> sample = sampleAt(dial_, position, seeds_, step)) {
            insertSample(tuning_.samples, std::move(*sample));
            if (listener_) {
                listener_(tuning_.samples);
            }
        }
        return true;
    }

    /// Steps that grow, on both sides of the present value, up to the ends of the span. The side
    /// that has come nearer to the target goes first.
    void walkOut(Span span) {
        const double present = std::clamp(dial_.position(), span.from, span.to);
        const double unit = present > 0 ? present : (span.to - span.from) / 64;
        // The next step is at the back.
        std::vector<double> lower{span.from};
        std::vector<double> higher{span.to};
        for (const double factor : {16.0, 4.0, 2.0}) {
            lower.push_back(std::clamp(dial_.snapped(present / factor), span.from, present));
            higher.push_back(
                std::clamp(dial_.snapped(present + unit * (factor - 1)), present, span.to));
        }
        tryAt(present);
        while (!isDone() && !straddle() && !(lower.empty() && higher.empty())) {
            const std::optional<std::size_t> best = nearest();
            const double lead = best ? tuning_.samples[*best].position : present;
            const bool lowerLeads =
                lead == present ? lower.size() >= higher.size() : lead < present;
            std::vector<double>& side =
                higher.empty() || (lowerLeads && !lower.empty()) ? lower : higher;
            tryAt(side.back());
            side.pop_back();
        }
    }

    /// Tries where a straight line meets the target, but never hard by either end: on a curved
    /// response that would creep.
    bool narrow() {
        const std::optional<Straddle> ends = straddle();
        // Once neither end can be told from the target, further steps only chase noise.
        if (!ends || (isWithinNoise(ends->low) && isWithinNoise(ends->high))) {
            return false;
        }
        const double low = ends->low.position;
        const double high = ends->high.position;
        const double along = missOf(ends->low) / (missOf(ends->low) - missOf(ends->high));
        const auto tryBetween = [&](double share) {
            const double position = dial_.snapped(std::lerp(low, high, share));
            return position > low && position < high && tryAt(position);
        };
        return tryBetween(std::clamp(along, 0.2, 0.8)) || tryBetween(0.5);
    }

    void checkOnFreshSeeds(double position) {
        const Seeds fresh{seeds_.first + seeds_.count, seeds_.count};
        if (const std::optional<Sample> sample = sampleAt(dial_, position, fresh, crew_)) {
            tuning_.check = target_.in(sample->summary);
        }
    }

    Verdict judge() const {
        if (crew_.isCancelled()) {
            return Verdict::Cancelled;
        }
        if (!tuning_.best) {
            return Verdict::OutOfReach;
        }
        const Sample& best = tuning_.samples[*tuning_.best];
        const Estimate& found = target_.in(best.summary);
        const bool close =
            std::abs(missOf(best)) <= kMetWithin * target_.value || isWithinNoise(best);
        if (found.atLeast && (close || found.value < target_.value)) {
            return Verdict::Capped;
        }
        if (close) {
            return Verdict::Met;
        }
        return straddle() ? Verdict::JumpsOver : Verdict::OutOfReach;
    }

    const Dial& dial_;
    Target target_;
    Seeds seeds_;
    Crew crew_;
    const SampleListener& listener_;
    Tuning tuning_;
    int batches_ = 0;
};

}  // namespace

std::string nameOf(const Target& target) {
    const std::string label = lowerCase(nameOf(target.metric).label);
    return target.metric == Metric::WinRate ? label
                                            : fmt::format("{} {}", toText(target.statistic), label);
}

Trial cappedFor(Trial trial, const Target& target) {
    if (target.statistic == Statistic::Median && target.metric == Metric::Duration) {
        trial.cap.seconds = std::min(trial.cap.seconds, std::max(3 * target.value, 1.0));
    }
    return trial;
}

Tuning tune(const Dial& dial, Span span, const Target& target, Seeds seeds, const Crew& crew,
            const SampleListener& listener) {
    if (dial.hasOptions()) {
        throw InputError({}, fmt::format("{} is {}, so it has no range to search; sweep it instead",
                                         dial.rule().key(), allowedValues(dial.rule())));
    }
    const Span rising{std::min(span.from, span.to), std::max(span.from, span.to)};
    return TargetSearch(dial, target, seeds, crew, listener).run(rising);
}

std::string describe(const Tuning& tuning, const Dial& dial, const Target& target) {
    if (!tuning.best && std::ranges::count(tuning.samples, "", &Sample::fault) > 0) {
        return fmt::format("At no value tried did any game have a {}.", nameOf(target));
    }
    if (!tuning.best) {
        return tuning.verdict == Verdict::Cancelled ? "Stopped before any value was measured."
                                                    : "The other rules allow none of these values.";
    }
    const Sample& best = tuning.samples[*tuning.best];
    const Metric metric = target.metric;
    const std::string result = fmt::format("“{}” at {} gives a {} of {} ({})",
                                           fullLabelOf(dial.rule()), dial.textAt(best.position),
                                           nameOf(target), toText(metric, target.in(best.summary)),
                                           intervalText(metric, target.in(best.summary)));
    const std::string wanted = toText(metric, target.value);
    switch (tuning.verdict) {
        case Verdict::Met:
            return fmt::format("{}. On fresh seeds it gives {}.", result,
                               toText(metric, tuning.check.value_or(Estimate{})));
        case Verdict::JumpsOver:
            return fmt::format("The result jumps over {} from one value to the next. Nearest: {}.",
                               wanted, result);
        case Verdict::OutOfReach:
            return fmt::format("No value from {} to {} gives {}; try another rule. Nearest: {}.",
                               dial.textAt(tuning.samples.front().position),
                               dial.textAt(tuning.samples.back().position), wanted, result);
        case Verdict::Capped:
            return fmt::format("Games stopped at the cap hide the answer; raise the cap. {}.",
                               result);
        case Verdict::Cancelled: break;
    }
    return fmt::format("Stopped early. Nearest so far: {}.", result);
}

}  // namespace minolab::playtest
