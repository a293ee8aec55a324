#include "search/playtest/study.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/stopwatch.hpp"

namespace minolab::playtest {
namespace {

/// About the most work that cancelling a study of several arms throws away.
constexpr double kSecondsARound = 2;

void runOneArm(Study& study, Seeds seeds, const Crew& crew, const StudyListener& listener) {
    Arm& arm = study.arms.front();
    const RowListener tell = [&](std::span<const GameRow> soFar) {
        arm.rows.assign(soFar.begin(), soFar.end());
        listener(study);
    };
    arm.rows = arm.subject->play(seeds, crew, listener ? tell : RowListener());
}

/// Brings each arm up to that many games.
void runRound(Study& study, Seeds seeds, const Crew& crew) {
    const auto arms = static_cast<int>(study.arms.size());
    for (int i = 0; i < arms && !crew.isCancelled(); ++i) {
        Arm& arm = study.arms[i];
        const auto played = static_cast<int>(arm.rows.size());
        if (arm.subject && played < seeds.count) {
            const Rows more =
                arm.subject->play({seeds.first + played, seeds.count - played}, crew.step(i, arms));
            arm.rows.insert(arm.rows.end(), more.begin(), more.end());
        }
    }
}

/// So that all arms fill in together, and a stopped study compares like with like.
void runInRounds(Study& study, Seeds seeds, const Crew& crew, const StudyListener& listener) {
    const int fewest = 2 * resolveThreads(crew.threads);
    int size = fewest;
    for (int done = 0; done < seeds.count && !crew.isCancelled();) {
        const int next = std::min(done + size, seeds.count);
        const auto along = [&](int games) {
            return std::lerp(crew.from, crew.to, static_cast<double>(games) / seeds.count);
        };
        const Stopwatch round;
        runRound(study, {seeds.first, next},
                 {crew.threads, crew.progress, along(done), along(next)});
        size = round.seconds() < kSecondsARound / 2 ? std::min(2 * size, seeds.count) : size;
        done = next;
        if (listener && done < seeds.count && !crew.isCancelled()) {
            listener(study);
        }
    }
}

void requireSameQuestion(const StudyPart& first, const StudyPart& other) {
    const auto isSameArm = [](const Arm& a, const Arm& b) { return a.variations == b.variations; };
    if (other.study.kind != first.study.kind ||
        !std::ranges::equal(other.study.arms, first.study.arms, isSameArm)) {
        throw InputError({other.source},
                         fmt::format("it tries other rules or values than {}; parts may differ in "
                                     "their seeds only",
                                     first.source));
    }
}

}  // namespace

int Study::games() const {
    std::optional<std::size_t> fewest;
    for (const Arm& arm : arms) {
        if (arm.fault.empty()) {
            fewest = std::min(fewest.value_or(arm.rows.size()), arm.rows.size());
        }
    }
    return static_cast<int>(fewest.value_or(0));
}

void run(Study& study, Seeds seeds, const Crew& crew, const StudyListener& listener) {
    if (study.kind == StudyKind::Measure) {
        runOneArm(study, seeds, crew, listener);
    } else {
        runInRounds(study, seeds, crew, listener);
    }
    const auto games = static_cast<std::size_t>(study.games());
    study.isPart = crew.isCancelled() && study.games() < seeds.count;
    for (Arm& arm : study.arms) {
        arm.rows.resize(std::min(arm.rows.size(), games));
    }
}

Subject cappedFor(const Subject& subject, const Target& target) {
    const Trial* trial = subject.blocksTrial();
    return trial != nullptr ? Subject(cappedFor(*trial, target)) : subject;
}

Study runTuning(const NamedSubject& named, const Dial& dial, Span span, const Target& target,
                Seeds seeds, const Crew& crew, const StudyListener& listener) {
    const Setup setup = named.subject.setup(named.name);
    const SampleListener tell = [&](const Samples& samples) {
        Study soFar = studyOf(setup, dial, target, {.samples = samples});
        soFar.tuning.reset();
        listener(soFar);
    };
    return studyOf(setup, dial, target,
                   tune(dial, span, target, seeds, crew, listener ? tell : SampleListener()));
}

Study merge(std::vector<StudyPart> parts) {
    for (const StudyPart& part : parts) {
        requireSameQuestion(parts.front(), part);
    }
    Study& whole = parts.front().study;
    for (std::size_t arm = 0; arm < whole.arms.size(); ++arm) {
        std::vector<Part> ofArm;
        for (StudyPart& part : parts) {
            Arm& piece = part.study.arms[arm];
            ofArm.push_back({part.source, {piece.setup, std::move(piece.rows)}});
            whole.arms[arm].setup.hasGoal = whole.arms[arm].setup.hasGoal || piece.setup.hasGoal;
        }
        whole.arms[arm].rows = merge(ofArm).rows;
    }
    whole.isPart = false;
    return std::move(whole);
}

std::vector<Effect> effectsOf(const Study& ranking) {
    const auto weightOf = [](const Effect& effect) {
        return std::pair(effect.change.isClear(), std::abs(effect.change.mean.value));
    };
    const auto ruleOf = [&](std::size_t arm) { return ranking.arms[arm].variations.front().rule; };
    std::vector<Effect> effects;
    for (std::size_t arm = 1; arm < ranking.arms.size(); ++arm) {
        const Effect effect{arm, differenceIn(ranking.target.metric, ranking.arms.front().rows,
                                              ranking.arms[arm].rows)};
        if (effects.empty() || ruleOf(effects.back().arm) != ruleOf(arm)) {
            effects.push_back(effect);
        } else if (weightOf(effect) > weightOf(effects.back())) {
            effects.back() = effect;
        }
    }
    std::ranges::stable_sort(effects, std::greater{}, weightOf);
    return effects;
}

}  // namespace minolab::playtest
