// What the Lab would play now: the open level, the chosen player, and the usual value of whatever
// the user has left open.
#pragma once

#include <string>
#include <vector>

#include "lab/people/people_report.hpp"
#include "model/lab/choices.hpp"
#include "model/lab/players.hpp"

namespace minolab::editor {

class LabSetup {
public:
    /// `level` is valid.
    LabSetup(const io::AnyDocument& level, const LabChoices& choices, const Players& players);

    /// For one mode, since a study of many versions plays fewer and shorter games.
    lab::Conditions conditions(LabMode mode) const;
    playtest::Subject subject(LabMode mode) const;
    playtest::Seeds seeds(LabMode mode) const;
    playtest::Target target(LabMode mode) const;
    lab::ReferenceBot referenceBot() const;

    const playtest::Setup& setup() const { return setup_; }
    const playtest::Subject& subject() const { return subject_; }
    const std::vector<playtest::Metric>& metrics() const { return metrics_; }
    /// The rules and traits that a sweep can vary, the usual ones first.
    const std::vector<const RuleInfo*>& variableRules() const { return variableRules_; }

    /// A rule that has no effect gives way to a usual one.
    const playtest::Dial& swept() const { return swept_; }
    const std::optional<playtest::Dial>& alsoSwept() const { return alsoSwept_; }
    const playtest::Dial& tuned() const { return tuned_; }
    playtest::Span spanOf(const playtest::Dial& dial) const;
    int steps() const;

private:
    playtest::StudyKind kindOf(LabMode mode) const;
    playtest::Dial dialFor(const RuleRange& range) const;

    LabChoices choices_;
    lab::Conditions conditions_;
    playtest::Subject subject_;
    playtest::Setup setup_;
    std::vector<playtest::Metric> metrics_;
    std::vector<const RuleInfo*> variableRules_;
    playtest::Dial swept_;
    playtest::Dial tuned_;
    std::optional<playtest::Dial> alsoSwept_;
};

}  // namespace minolab::editor
