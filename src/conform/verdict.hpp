// Whether another game plays as a rule set says; and if not, where and why.
#pragma once

#include "conform/fixes.hpp"
#include "conform/program.hpp"

namespace minolab::conform {

struct Verdict {
    int cases = 0;
    int casesDiffering = 0;
    std::size_t statesCompared = 0;
    Keys keysCompared;

    /// The rest is about the case that differs soonest, if any does.
    std::optional<Difference> difference;
    Evidence evidence;
    std::vector<Fix> fixes;
    std::vector<std::string> explanations;  ///< The fixes in words, or a slip in the log itself.
    /// A smaller case that shows it. Its log is their program's; or, if there is only a log of
    /// their game, what the first fix predicts.
    std::optional<Evidence> shrunk;
};

/// "Compared in 40 states of 2 cases: board, score."
std::string describeAgreement(const Verdict& verdict);
/// The sentence that introduces its explanations.
std::string_view headingOfExplanations(const Verdict& verdict);

/// Compares what their game did with what the rules say.
Verdict judgeLogs(const blocks::Spec& spec, std::vector<Evidence> evidence, Progress& progress);
/// Has their program play the cases first. Throws `InputError` if it fails to.
Verdict judgeProgram(const blocks::Spec& spec, const std::vector<Case>& cases, Program& program,
                     Progress& progress);

}  // namespace minolab::conform
