#include "model/lab/lab.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "model/sharing.hpp"
#include "search/bots/autopilot.hpp"

namespace minolab::editor {
namespace {

/// A slider under a moving hand would otherwise start a batch in every frame.
constexpr double kSecondsToSettle = 0.12;

playtest::Crew allCores(Progress& progress) {
    return {.progress = &progress};
}

bool isExploring(LabMode mode) {
    return mode == LabMode::Sweep || mode == LabMode::Tune;
}

}  // namespace

Lab::Lab(OpenFile& file, Jobs& jobs, Dialogs& dialogs, Layout& layout)
    : file_(file),
      sandbox_(file.sandbox<blocks::Game>()),
      jobs_(jobs),
      dialogs_(dialogs),
      layout_(layout) {}

const bots::Profile& Lab::player() const {
    return players_.named(choices.player);
}

void Lab::keepPlayers() try { players_.save(); } catch (const std::exception& error) {
    dialogs_.say(fmt::format("The players were not saved: {}", error.what()));
}

void Lab::choosePlayer(std::string_view name) {
    const bool wasLength = choices.target.metric == playtest::lengthMetricFor(player());
    choices.player = name;
    if (wasLength || choices.target.metric == playtest::Metric::Duration) {
        choices.target.metric = playtest::lengthMetricFor(player());
    }
    followSession();
}

playtest::Trial Lab::trialOf(const io::BlocksDocument& document,
                             RulesPtr<blocks::Game> rules) const {
    playtest::Trial trial{.rules = std::move(rules),
                          .start = document.start,
                          .player = player(),
                          .cap = choices.cap,
                          .droughtPiece = choices.droughtPiece,
                          .fixedDeal = choices.anyDeal ? std::nullopt : document.seed};
    blocks::fit(*trial.rules, trial.start);
    return trial;
}

void Lab::followSession() {
    const std::array now{sandbox_.session.revision(), players_.revision(), baselineRevision_};
    const bool baselineIsSaved = choices.mode != LabMode::Compare || chosenBaseline_ ||
                                 baselineFollowed_ == file_.project().level().lineage->saved;
    if (std::exchange(followed_, now) == now && followedChoices_ == choices && baselineIsSaved) {
        return;
    }
    baselineFollowed_ = file_.project().level().lineage->saved;
    if (timesOpened_ != file_.timesOpened()) {
        timesOpened_ = file_.timesOpened();
        measuring_.clear();
        comparing_.clear();
        sweeping_.clear();
        tuning_.clear();
        before_ = nullptr;
        opening_ = {};
        sandbox_.playback.pilot = nullptr;
        choices.rule.clear();
    }
    trial_ = trialOf(sandbox_.session.validDocument(), sandbox_.session.rules());
    fingerprint_ = fingerprint(trial_);
    if (choices.mode == LabMode::Compare) {
        const RulesPtr<blocks::Game> known = baselineTrial_.rules;
        const bool isKnown = known && known->spec == baseline().spec;
        baselineTrial_ =
            trialOf(baseline(), isKnown ? known : blocks::compile(baseline().spec).orThrow());
    }
    if (std::ranges::count(dialsOf(trial_), choices.rule, &RuleInfo::key) == 0) {
        choices.rule = usualDialsOf(trial_).front()->key();
        choices.spans.clear();
    }
    followedChoices_ = choices;
    question_ = makeQuestion();
}

void Lab::update(double seconds) {
    followSession();
    visitMode(*this, [](auto& inquiry) { inquiry.poll(); });
    secondsUnchanged_ = question_ == lastQuestion_ ? secondsUnchanged_ + seconds : 0;
    lastQuestion_ = question_;
    if (secondsUnchanged_ < kSecondsToSettle) {
        return;
    }
    keepPlayers();
    if (willRefresh()) {
        run();
    }
}

bool Lab::willRefresh() const {
    return choices.followsEdits && !isExploring(choices.mode) && visit([this](const auto& asked) {
               return asked.question() && asked.question() != question_;
           });
}

std::string Lab::headline() const {
    if (!choices.followsEdits || isExploring(choices.mode)) {
        return "";
    }
    const bool isMeasuring = choices.mode == LabMode::Measure;
    const BatchPair* both = comparing_.answer().get();
    const Batch* now = both != nullptr ? &both->second : nullptr;
    const Batch* other = both != nullptr ? both->first.get() : nullptr;
    if (isMeasuring) {
        now = measuring_.answer().get();
        other = before_.get();
    }
    if (now == nullptr || now->summary.games == 0) {
        return "";
    }
    const playtest::Metric metric = playtest::lengthMetricFor(now->trial.player);
    const auto medianOf = [&](const Batch* batch) {
        return toText(metric, batch->summary.metrics[metric].median);
    };
    return fmt::format("Lab: {} lasts {}{}{}", now->trial.player.label, medianOf(now),
                       metric == playtest::Metric::Lines ? " lines" : "",
                       other != nullptr
                           ? fmt::format(" ({}: {})", isMeasuring ? "before" : "A", medianOf(other))
                           : "");
}

playtest::Dial Lab::dial() const {
    return {trial_, choices.rule};
}

playtest::Span Lab::span() const {
    return choices.span().value_or(choices.mode == LabMode::Tune ? dial().limits()
                                                                 : dial().neighbourhood());
}

const io::BlocksDocument& Lab::baseline() const {
    return chosenBaseline_ ? *chosenBaseline_ : sandbox_.session.original();
}

std::string Lab::baselineName() const {
    return chosenBaseline_ ? chosenBaselineName_ : file_.name() + ", before your edits";
}

void Lab::compareWith(std::optional<io::BlocksDocument> document, std::string name) {
    chosenBaseline_ = std::move(document);
    chosenBaselineName_ = std::move(name);
    ++baselineRevision_;
}

LabQuestion Lab::makeQuestion() const {
    LabQuestion asked{.trial = fingerprint_, .seeds = choices.seeds};
    if (choices.mode == LabMode::Compare && baselineTrial_.rules) {
        asked.baseline = fingerprint(baselineTrial_);
    }
    if (isExploring(choices.mode)) {
        // The explored rule's own value is no part of the question: using an answer keeps it good.
        asked.trial = fingerprint(trial_, choices.rule);
        asked.rule = choices.rule;
        asked.span = choices.span();
        asked.steps = choices.mode == LabMode::Sweep ? choices.steps : 0;
        asked.target = choices.mode == LabMode::Tune ? choices.target : playtest::Target{};
    }
    return asked;
}

bool Lab::isStale() const {
    return visit([this](const auto& asked) {
        return asked.answer() && (asked.isOld() || asked.question() != question_);
    });
}

void Lab::run() {
    followSession();
    switch (choices.mode) {
        case LabMode::Measure: startMeasuring(); break;
        case LabMode::Compare: startComparing(); break;
        case LabMode::Sweep: startExploring(sweeping_, std::nullopt); break;
        case LabMode::Tune: startExploring(tuning_, choices.target); break;
    }
}

void Lab::cancel() {
    visitMode(*this, [](auto& inquiry) { inquiry.cancel(); });
}

void Lab::startMeasuring() {
    if (measuring_.isWhole() && measuring_.question()->trial != fingerprint_) {
        before_ = measuring_.answer();
    }
    if (before_ && before_->trial.player.name != choices.player) {
        before_ = nullptr;
    }
    measuring_.start(jobs_, "Play-testing", question_,
                     [subject = NamedTrial{file_.name(), trial_}, seeds = choices.seeds](
                         Progress& progress, const Publisher<Batch>& publish) {
                         measure(subject, seeds, allCores(progress), publish);
                     });
}

void Lab::startComparing() {
    comparing_.start(jobs_, "Comparing", question_,
                     [first = NamedTrial{baselineName(), baselineTrial_},
                      second = NamedTrial{file_.name(), trial_}, seeds = choices.seeds,
                      earlier = comparing_.answer() ? comparing_.answer()->first : nullptr](
                         Progress& progress, const Publisher<BatchPair>& publish) {
                         compare(first, second, seeds, earlier, allCores(progress), publish);
                     });
}

void Lab::startExploring(Inquiry<Exploration>& inquiry, std::optional<playtest::Target> target) {
    const playtest::Trial trial = target ? cappedFor(trial_, *target) : trial_;
    inquiry.start(jobs_, target ? "Tuning" : "Sweeping", question_,
                  [blank = Exploration{setupOf(trial, file_.name()), {trial, choices.rule}, target},
                   range = span(), steps = choices.steps, seeds = choices.seeds](
                      Progress& progress, const Publisher<Exploration>& publish) {
                      explore(blank, range, steps, seeds, allCores(progress), publish);
                  });
}

void Lab::exportAnswer(ExportFormat format) {
    const std::function<std::string()> makeText = visit([format](const auto& asked) {
        return std::function<std::string()>(
            [format, answer = asked.answer()] { return exportText(*answer, format); });
    });
    const auto write = [this, makeText](const io::Path& path) {
        exporting_ = jobs_.start(
            "Exporting",
            [makeText, path](Progress&) {
                io::writeAtomically(path, makeText());
                return path;
            },
            [this](const io::Path& saved) { dialogs_.say("Exported " + io::toText(saved)); },
            OnCancel::Deliver);
    };
    const std::string name = io::fileNameFor(file_.name() + " games");
    dialogs_.chooseFile({FileUse::Save, "Export a row for each game",
                         exportFolder(file_) /
                             io::pathFrom(name + (format == ExportFormat::Csv ? ".csv" : ".json")),
                         write});
}

void Lab::setRule(const RuleInfo& rule, const RuleValue& value) {
    if (const auto* trait = findRule(bots::skillTable(), rule.key())) {
        players_.setTrait(choices.player, *trait, value);
        return;
    }
    sandbox_.session.edit(rule.label, [&](io::BlocksDocument& document) {
        findRule(blocks::ruleTable(), rule.key())->set(document.spec.settings, value);
    });
}

void Lab::openGame(const playtest::Trial& trial, std::uint64_t seed) {
    const auto show = [this, name = fmt::format("{}'s game with seed {}", trial.player.label, seed),
                       level = file_.project().current,
                       opened = file_.timesOpened()](Recording<blocks::Game> recording) {
        if (file_.project().current != level || file_.timesOpened() != opened) {
            return;
        }
        sandbox_.playback.pilot = nullptr;
        sandbox_.session.watch("Open a play-test's game", std::move(recording));
        sandbox_.debugger.seek(sandbox_.session.timeline().lastFrame());
        layout_.show(panel::kTrace);
        dialogs_.say(name + ", at its end. Page Up steps back a piece; Home, then P, replays it.");
    };
    opening_ = jobs_.start(
        "Opening the game",
        [trial, seed](Progress& progress) { return record(trial, seed, &progress); }, show);
}

}  // namespace minolab::editor
