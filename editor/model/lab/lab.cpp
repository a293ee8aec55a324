#include "model/lab/lab.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace minolab::editor {
namespace {

using playtest::NamedSubject;
using playtest::Study;

/// A slider under a moving hand would otherwise start a batch in every frame.
constexpr double kSecondsToSettle = 0.12;

constexpr std::array<const char*, kLabModeCount> kJobLabels = {
    "Play-testing",      "Comparing",        "Sweeping",     "Tuning",
    "Ranking the rules", "Playing the pack", "Reading games"};

void addRange(Hasher& hasher, const RuleRange& chosen, const playtest::Dial& dial) {
    const playtest::Span span = chosen.span.value_or(playtest::Span{});
    hasher.addText(fmt::format("{} {} {};", dial.rule().key(), span.from, span.to));
}

}  // namespace

void Lab::keepPlayers() try { players.save(); } catch (const std::exception& error) {
    dialogs_.say(fmt::format("The players were not saved: {}", error.what()));
}

void Lab::forgetLastFile() {
    for (Inquiry& asked : inquiries_) {
        asked.clear();
    }
    firstMeasured_.reset();
    choices.swept = choices.alsoSwept = choices.tuned = {};
    choices.metric.reset();
}

void Lab::follow() {
    if (std::exchange(timesOpened_, file_.timesOpened()) != file_.timesOpened()) {
        forgetLastFile();
    }
    const Project& project = file_.project();
    Inputs now{project.level().valid, baseline(), project.levels.size(), players.revision(),
               choices};
    if (now == followed_) {
        return;
    }
    const bool isOtherGame = followed_.level && followed_.level->index() != now.level->index();
    if (isOtherGame) {
        firstMeasured_.reset();
        inquiryOf(LabMode::Measure).clear();
    }
    followed_ = std::move(now);
    setup_.emplace(*followed_.level, choices, players);
    for (const LabMode mode : {LabMode::Measure, choices.mode}) {
        const Hash question = questionOf(mode);
        if (std::exchange(questions_.at(static_cast<std::size_t>(mode)), question) != question) {
            secondsUnchanged_ = 0;
        }
    }
}

Hash Lab::questionOf(LabMode mode) const {
    const LabSetup& now = *setup_;
    const playtest::Subject subject = now.subject(mode);
    Hasher hasher;
    hasher.add(now.seeds(mode).first, now.seeds(mode).count);
    switch (mode) {
        case LabMode::Compare:
            hasher.add(subject.fingerprint(),
                       lab::subjectOf(*baseline(), now.conditions(mode)).fingerprint());
            break;
        // The varied rules' own values are no part of the question, so using an answer keeps it
        // good.
        case LabMode::Sweep: {
            addRange(hasher, choices.swept, now.swept());
            std::string varied = now.swept().rule().key();
            if (now.alsoSwept()) {
                addRange(hasher, choices.alsoSwept, *now.alsoSwept());
                varied += " " + now.alsoSwept()->rule().key();
            }
            hasher.add(now.steps(), subject.fingerprint(varied));
            break;
        }
        case LabMode::Tune:
            addRange(hasher, choices.tuned, now.tuned());
            hasher.addText(fmt::format("{} {}", nameOf(now.target(mode)), now.target(mode).value));
            hasher.add(subject.fingerprint(now.tuned().rule().key()));
            break;
        case LabMode::Curve:
            for (const Level& level : file_.project().levels) {
                hasher.add(std::hash<DocumentPtr>()(level.valid));
            }
            hasher.addText(
                fmt::format("{} {} {}", choices.player, choices.capSeconds, choices.botCommand));
            hasher.add(players.revision(), choices.capPieces.value_or(0), choices.seeksGoals,
                       choices.anyDeal);
            break;
        default: hasher.add(subject.fingerprint());
    }
    return hasher.result();
}

void Lab::update(double seconds, bool figuresAreShown) {
    figuresAreShown_ = figuresAreShown;
    follow();
    for (Inquiry& asked : inquiries_) {
        asked.poll();
    }
    secondsUnchanged_ += seconds;
    if (secondsUnchanged_ >= kSecondsToSettle) {
        keepPlayers();
        for (const LabMode mode : {LabMode::Measure, LabMode::Compare}) {
            if (willRefresh(mode)) {
                run(mode);
            }
        }
    }
    showChosenFigure();
}

bool Lab::willRefresh(LabMode mode) const {
    const bool isInSight = mode == choices.mode || (mode == LabMode::Measure && figuresAreShown_);
    const std::optional<Hash>& asked = inquiry(mode).question();
    return choices.followsEdits && mode <= LabMode::Compare && isInSight && asked &&
           asked != questions_.at(static_cast<std::size_t>(mode)) && obstacleTo(mode).empty();
}

bool Lab::isStale(LabMode mode) const {
    const Inquiry& asked = inquiry(mode);
    return asked.answer() &&
           (asked.isOld() || asked.question() != questions_.at(static_cast<std::size_t>(mode)));
}

void Lab::showChosenFigure() {
    Inquiry& asked = inquiryOf(choices.mode);
    const std::shared_ptr<const LabAnswer>& answer = asked.answer();
    if (!answer || answer->study.arms.empty() || asked.job().running() || asked.isOld() ||
        choices.mode == LabMode::Tune) {
        return;
    }
    const playtest::Target has = answer->study.target;
    playtest::Target wanted = setup_->target(choices.mode);
    // The usual figure of a pack, or of people's games, need not be that of the current level.
    wanted.metric = choices.metric ? wanted.metric : has.metric;
    wanted.statistic = answer->testers ? has.statistic : wanted.statistic;
    if (wanted != has) {
        asked.start(jobs_, "", *asked.question(), showing(answer, wanted, setup_->referenceBot()));
    }
}

DocumentPtr Lab::baseline() const {
    const Level& level = file_.project().level();
    for (const DocumentPtr& document : {chosenBaseline_, level.lineage->opened}) {
        if (document && document->index() == level.valid->index()) {
            return document;
        }
    }
    return level.valid;
}

std::string Lab::baselineName() const {
    return baseline() == chosenBaseline_ ? chosenBaselineName_
                                         : file_.name() + ", before your edits";
}

void Lab::compareWith(DocumentPtr document, std::string name) {
    chosenBaseline_ = std::move(document);
    chosenBaselineName_ = std::move(name);
}

void Lab::showPeople(PeopleChoice people) {
    follow();
    people_ = std::move(people);
    choices.mode = LabMode::People;
    inquiryOf(LabMode::People).clear();
    if (!people_.files.empty()) {
        run(LabMode::People);
    }
}

PeopleQuestion Lab::peopleQuestion() const {
    return {.files = people_.files,
            .rules = contentOf(file_.project()),
            .areOwnGames = people_.areOwnGames,
            .referenceBot = setup_->referenceBot()};
}

void Lab::fitPeople() {
    Inquiry& asked = inquiryOf(LabMode::People);
    asked.start(jobs_, "Fitting a player", *asked.question(),
                fitting(asked.answer()->testers, setup_->referenceBot()));
}

std::string Lab::obstacleTo(LabMode mode) const {
    if (player().key == Players::kOutsideKey && choices.botCommand.empty()) {
        return "Give the command that starts the bot.";
    }
    if (mode == LabMode::Tune && setup_->tuned().hasOptions()) {
        return "This rule has options, not a range: sweep it.";
    }
    if (mode == LabMode::Curve && !file_.project().isPack) {
        return "Open a pack of levels to see its difficulty curve.";
    }
    return mode == LabMode::People && people_.files.empty() ? "Add some games first." : "";
}

void Lab::run(LabMode mode) {
    follow();
    if (const std::string obstacle = obstacleTo(mode); !obstacle.empty()) {
        dialogs_.say(obstacle);
        return;
    }
    const auto index = static_cast<std::size_t>(mode);
    inquiryOf(mode).start(jobs_, kJobLabels.at(index), questions_.at(index), workFor(mode));
}

LabWork Lab::workFor(LabMode mode) {
    const LabSetup& now = *setup_;
    const NamedSubject named{file_.name(), now.subject(mode)};
    switch (mode) {
        case LabMode::Measure: return measuring();
        case LabMode::Compare: return comparing();
        case LabMode::Sweep: return sweeping();
        case LabMode::Tune:
            return tuning(named, now.tuned().rule().key(), now.spanOf(now.tuned()),
                          now.target(mode), now.seeds(mode));
        case LabMode::Rank:
            return studying([named] { return planRanking(named); }, now.target(mode),
                            now.seeds(mode));
        case LabMode::Curve:
            return studying(
                [name = file_.name(), project = file_.project(),
                 conditions = now.conditions(mode)] {
                    return planCurve(
                        name, lab::levelsOf(std::get<io::Pack>(contentOf(project)), conditions));
                },
                now.target(mode), now.seeds(mode));
        case LabMode::People: break;
    }
    return readingPeople(peopleQuestion());
}

LabWork Lab::measuring() {
    const NamedSubject named{file_.name(), setup_->subject(LabMode::Measure)};
    const playtest::Setup now = named.subject.setup("");
    const std::shared_ptr<const LabAnswer>& last = inquiry(LabMode::Measure).answer();
    if (inquiry(LabMode::Measure).isWhole() && !last->study.isPart) {
        earlier_ = last->study.setup.fingerprint != now.fingerprint
                       ? std::make_shared<const Study>(last->study)
                       : last->earlier;
    }
    if (!firstMeasured_ || firstMeasured_->subject.setup("").player.label != now.player.label) {
        firstMeasured_ = named;
        earlier_ = nullptr;
    }
    const playtest::Target shown = setup_->target(LabMode::Measure);
    const playtest::Seeds seeds = setup_->seeds(LabMode::Measure);
    if (!earlier_ && firstMeasured_->subject.fingerprint() != named.subject.fingerprint()) {
        return measuringBoth(named, *firstMeasured_, shown, seeds);
    }
    return studying([named] { return planMeasure(named); }, shown, seeds, earlier_);
}

LabWork Lab::comparing() const {
    constexpr LabMode kMode = LabMode::Compare;
    const playtest::Seeds seeds = setup_->seeds(kMode);
    const auto plan = [seeds, last = inquiry(kMode).answer(),
                       first = NamedSubject{baselineName(),
                                            lab::subjectOf(*baseline(), setup_->conditions(kMode))},
                       second = NamedSubject{file_.name(), setup_->subject(kMode)}] {
        Study study = planComparison(first, second);
        // A's games need not be played again after an edit of B.
        if (last && last->study.games() > 0) {
            const playtest::Arm& known = last->study.arms.front();
            if (known.setup == study.arms.front().setup && known.rows.front().seed == seeds.first &&
                std::ssize(known.rows) <= seeds.count) {
                study.arms.front().rows = known.rows;
            }
        }
        return study;
    };
    return studying(plan, setup_->target(kMode), seeds);
}

LabWork Lab::sweeping() const {
    const LabSetup& now = *setup_;
    const auto axisOf = [&](const playtest::Dial& dial) {
        return playtest::SweepAxis{dial, dial.positions(now.spanOf(dial), now.steps())};
    };
    const auto plan = [named = NamedSubject{file_.name(), now.subject(LabMode::Sweep)},
                       across = axisOf(now.swept()),
                       down = now.alsoSwept() ? std::optional(axisOf(*now.alsoSwept()))
                                              : std::nullopt] {
        return down ? planHeatMap(named, across, *down) : planSweep(named, across);
    };
    return studying(plan, now.target(LabMode::Sweep), now.seeds(LabMode::Sweep));
}

}  // namespace minolab::editor
