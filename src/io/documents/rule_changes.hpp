// Rule sets compared and changed one key at a time: --set, diffs, and the what-if.
#pragma once

#include "io/documents/content.hpp"
#include "io/text/table.hpp"
#include "timeline/divergence.hpp"

namespace minolab::io {

/// Sets any keys of a file, as in "gravity.interval_ms=500", and fits the start to the new rules.
/// Throws `InputError` at `source`, and then leaves the document as it was.
template <Playable G>
void applyAssignments(Document<G>& document, const std::vector<std::string>& assignments,
                      const std::string& source);

struct RuleChange {
    Key key;
    std::string label;  ///< Such as "Gravity: Drop interval".
    std::string first;  ///< Empty if only the other rule set has the key.
    std::string second;
};

template <Playable G>
std::vector<RuleChange> compareRules(const typename G::Spec& first, const typename G::Spec& second);

/// `spec` with the keys that differ from `before` to `after`. It may not be valid.
template <Playable G>
typename G::Spec withChange(typename G::Spec spec, const typename G::Spec& before,
                            const typename G::Spec& after);
/// The same change in each rule set of a recording, so that its live edits still happen.
/// Throws `InputError` if one of them is then not valid.
template <Playable G>
Recording<G> withChange(Recording<G> recording, const typename G::Spec& before,
                        const typename G::Spec& after);

struct WhatIf {
    std::optional<Divergence> divergence;
    std::vector<RuleChange> changes;  ///< All of them.
    std::vector<RuleChange> causes;   ///< Those behind the divergence.
};

/// Compares the recording with `other`, which has the same inputs under other rules.
template <Playable G>
WhatIf whatIf(const Recording<G>& recording, const Recording<G>& other, const Progress& progress);

}  // namespace minolab::io
