// Every question that the Lab asks is a study: some set-ups, its arms, played on the same seeds.
#pragma once

#include "search/playtest/subject.hpp"
#include "search/playtest/tune.hpp"

namespace minolab::playtest {

enum class StudyKind { Measure, Compare, Sweep, Tune, HeatMap, Ranking, Curve, People };

/// What a `Variation`'s position is.
enum class Scale { Number, Whole, Options, Factor };

/// One rule at one value, with all that a report needs where the rules are not at hand.
struct Variation {
    std::string rule;   ///< "lock.delay"
    std::string label;  ///< "Lock delay"
    std::string text;   ///< "15 frames"
    Scale scale = Scale::Number;
    double position = 0;
    RuleValue value;

    bool operator==(const Variation&) const = default;
};

struct Arm {
    Setup setup;
    std::vector<Variation> variations;
    std::string fault;  ///< Why the rules do not allow it; then it has no games.
    Rows rows;
    std::optional<Subject> subject;  ///< Absent for people, and once read from a file.
    /// For people: who played each row, and the game itself.
    std::vector<int> people;
    std::vector<AnyRecording> recordings;

    bool isPeople() const { return !people.empty(); }
    /// Only if it has a subject or recordings.
    AnyRecording gameOf(std::size_t row, const Progress* progress = nullptr) const {
        return subject ? subject->record(rows[row].seed, progress) : recordings[row];
    }
};

struct TuneOutcome {
    Verdict verdict = Verdict::Cancelled;
    std::optional<std::size_t> best;  ///< An arm.
    std::optional<Estimate> check;
    std::string sentence;
};

struct Study {
    StudyKind kind = StudyKind::Measure;
    Setup setup;  ///< What the arms vary.
    std::vector<Arm> arms;
    /// The figure that is plotted and ranked by. Only a tuning has a value for it.
    Target target;
    std::vector<std::string> changedRules;  ///< Of a comparison.
    std::optional<TuneOutcome> tuning;
    /// It was stopped, and holds only the first of the games that were asked for.
    bool isPart = false;

    /// In each arm.
    int games() const;
};

struct NamedSubject {
    std::string name;
    Subject subject;
};

/// One of a sweep's rules, and the positions to try.
struct SweepAxis {
    Dial dial;
    std::vector<double> positions;
};

inline constexpr int kUsualSweepSteps = 8;
inline constexpr int kUsualHeatMapSteps = 5;

// Each of these gives a study with no games yet.

Study planMeasure(const NamedSubject& named);
/// Throws `InputError` unless both are of one game.
Study planComparison(const NamedSubject& first, const NamedSubject& second);
Study planSweep(const NamedSubject& named, const SweepAxis& axis);
/// The arms go along `across` first. Throws `InputError` if both axes are one rule.
Study planHeatMap(const NamedSubject& named, const SweepAxis& across, const SweepAxis& down);
/// The first arm is the rules as they are. Then each rule is halved and doubled, or set to each of
/// its other options. No `keys` means every rule of play: not goals, limits or the player's traits.
Study planRanking(const NamedSubject& named, std::span<const std::string> keys = {});
/// `levels` is not empty.
Study planCurve(const std::string& pack, std::span<const NamedSubject> levels);

/// Hears the study so far a few times a second.
using StudyListener = std::function<void(const Study&)>;

/// Plays every arm on the seeds, but for games that an arm has already. Cancelled, it keeps the
/// first seeds that all arms have finished, so that it can be merged with the rest.
void run(Study& study, Seeds seeds, const Crew& crew = {}, const StudyListener& listener = {});

Study runTuning(const NamedSubject& named, const Dial& dial, Span span, const Target& target,
                Seeds seeds, const Crew& crew = {}, const StudyListener& listener = {});
/// `cappedFor` of either game.
Subject cappedFor(const Subject& subject, const Target& target);

Study studyOf(const Results& results);
Study studyOf(const Results& first, const Results& second);
Study studyOf(const Setup& setup, const Dial& dial, const Samples& samples);
Study studyOf(const Setup& setup, const Dial& dial, const Target& target, const Tuning& tuning);

struct StudyPart {
    std::string source;  ///< For messages.
    Study study;
};

/// Just what one run over all the parts' seeds gives. `parts` is not empty. Throws `InputError` if
/// they ask different questions, or a seed comes twice.
Study merge(std::vector<StudyPart> parts);

/// The most that varying one rule changed a ranking's figure.
struct Effect {
    std::size_t arm = 0;
    Difference change;
};

/// The clear ones first, and then the largest first.
std::vector<Effect> effectsOf(const Study& ranking);

}  // namespace minolab::playtest
