#include "model/lab/setup.hpp"

#include <algorithm>
#include <array>

namespace minolab::editor {
namespace {

using playtest::Metric;
using playtest::StudyKind;

lab::Conditions conditionsOf(const LabChoices& choices, const Players& players) {
    lab::Conditions conditions{std::get<bots::Profile>(players.find(choices.player, false).profile),
                               std::get<fruit::Profile>(players.find(choices.player, true).profile),
                               {.seconds = choices.capSeconds},
                               choices.droughtPiece,
                               choices.anyDeal,
                               choices.seeksGoals};
    if (choices.player == Players::kOutsideKey) {
        conditions.blocksPlayer.command = choices.botCommand;
    }
    return conditions;
}

std::vector<const RuleInfo*> usualRulesFirst(const playtest::Subject& subject) {
    std::vector<const RuleInfo*> dials = subject.usualDials();
    for (const RuleInfo* rule : subject.dials()) {
        if (std::ranges::count(dials, rule) == 0) {
            dials.push_back(rule);
        }
    }
    return dials;
}

double usualTargetFor(Metric metric) {
    switch (nameOf(metric).amount) {
        case playtest::Amount::Time: return playtest::Target{}.value;
        case playtest::Amount::Share: return 0.5;
        case playtest::Amount::Rate: return 2;
        default: return 100;
    }
}

}  // namespace

LabSetup::LabSetup(const io::AnyDocument& level, const LabChoices& choices, const Players& players)
    : choices_(choices),
      conditions_(conditionsOf(choices, players)),
      subject_(lab::subjectOf(level, conditions_)),
      setup_(subject_.setup("")),
      metrics_(metricsOf(setup_)),
      variableRules_(usualRulesFirst(subject_)),
      swept_(dialFor(choices.swept)),
      tuned_(dialFor(choices.tuned)) {
    const std::string& second = choices.alsoSwept.rule;
    if (second != swept_.rule().key() &&
        std::ranges::count(variableRules_, second, &RuleInfo::key) > 0) {
        alsoSwept_.emplace(subject_, second);
    }
}

playtest::Dial LabSetup::dialFor(const RuleRange& range) const {
    const bool hasEffect = std::ranges::count(variableRules_, range.rule, &RuleInfo::key) > 0;
    return {subject_, hasEffect ? range.rule : variableRules_.front()->key()};
}

StudyKind LabSetup::kindOf(LabMode mode) const {
    constexpr std::array<StudyKind, kLabModeCount> kKinds = {
        StudyKind::Measure, StudyKind::Compare, StudyKind::Sweep, StudyKind::Tune,
        StudyKind::Ranking, StudyKind::Curve,   StudyKind::People};
    return mode == LabMode::Sweep && alsoSwept_ ? StudyKind::HeatMap
                                                : kKinds.at(static_cast<std::size_t>(mode));
}

lab::Conditions LabSetup::conditions(LabMode mode) const {
    lab::Conditions conditions = conditions_;
    conditions.cap.pieces =
        choices_.capPieces.value_or(lab::usualBudget(kindOf(mode), subject_).pieces);
    return conditions;
}

playtest::Subject LabSetup::subject(LabMode mode) const {
    return subject_.withCap(conditions(mode).cap);
}

playtest::Seeds LabSetup::seeds(LabMode mode) const {
    return {choices_.firstSeed,
            choices_.games.value_or(lab::usualBudget(kindOf(mode), subject_).games)};
}

playtest::Target LabSetup::target(LabMode mode) const {
    const bool isMeant = choices_.metric && std::ranges::count(metrics_, *choices_.metric) > 0;
    const Metric metric = isMeant ? *choices_.metric : mainMetricOf(setup_);
    playtest::Target target{mode == LabMode::Rank ? playtest::Statistic::Mean : choices_.statistic,
                            metric};
    if (mode == LabMode::Tune) {
        target.value = choices_.targets.contains(metric) ? choices_.targets.at(metric)
                                                         : usualTargetFor(metric);
    }
    return target;
}

lab::ReferenceBot LabSetup::referenceBot() const {
    return {.conditions = conditions(LabMode::People),
            .games = choices_.games.value_or(0),
            .metric = choices_.metric};
}

playtest::Span LabSetup::spanOf(const playtest::Dial& dial) const {
    const bool isTuned = &dial == &tuned_;
    const RuleRange& ofSweep = &dial == &swept_ ? choices_.swept : choices_.alsoSwept;
    const RuleRange& range = isTuned ? choices_.tuned : ofSweep;
    if (range.span && range.rule == dial.rule().key()) {
        return *range.span;
    }
    return isTuned ? dial.limits() : dial.neighbourhood();
}

int LabSetup::steps() const {
    return choices_.steps.value_or(alsoSwept_ ? playtest::kUsualHeatMapSteps
                                              : playtest::kUsualSweepSteps);
}

}  // namespace minolab::editor
