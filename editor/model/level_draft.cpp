#include "model/level_draft.hpp"

#include <memory>
#include <utility>

#include "blocks/game.hpp"
#include "fruit/game.hpp"

namespace minolab::editor {

template <Playable G>
void LevelDraft<G>::load(const Level& level) {
    level_ = level;
    uncroppedStart_ = document().start;
    check(G::compile(document().spec));
}

template <Playable G>
auto LevelDraft<G>::propose(const std::function<void(Document&)>& change) const
    -> std::optional<Proposal> {
    Document next = document();
    change(next);
    if (next == document()) {
        return std::nullopt;
    }
    const bool editsStart = next.start != document().start;
    Compiled<typename G::Rules> compiled = G::compile(next.spec);
    if (compiled.rules && next.spec != document().spec) {
        next.start = editsStart ? next.start : uncroppedStart_;
        G::fit(*compiled.rules, next.start);
    }
    const bool isValid = compiled.rules && !hasErrors(G::check(*compiled.rules, next.start));
    return Proposal{std::move(next), std::move(compiled), isValid, editsStart};
}

template <Playable G>
const Level& LevelDraft<G>::accept(Proposal proposal) {
    if (proposal.editsStart) {
        uncroppedStart_ = proposal.document.start;
    }
    level_.draft = std::make_shared<const io::AnyDocument>(std::move(proposal.document));
    level_.valid = proposal.isValid ? level_.draft : level_.valid;
    check(proposal.compiled);
    return level_;
}

template <Playable G>
void LevelDraft<G>::check(const Compiled<typename G::Rules>& draftRules) {
    faults_ = draftRules.diagnostics;
    if (draftRules.rules) {
        const Diagnostics startFaults = G::check(*draftRules.rules, document().start);
        faults_.insert(faults_.end(), startFaults.begin(), startFaults.end());
    }
    if (!rules_ || rules_->spec != validDocument().spec) {
        const bool draftIsValid = level_.draft == level_.valid;
        rules_ = draftIsValid ? draftRules.orThrow() : G::compile(validDocument().spec).orThrow();
    }
    warnOfCropping();
    ++revision_;
}

template <Playable G>
void LevelDraft<G>::warnOfCropping() {
    typename G::Start start = document().start;
    if (start == uncroppedStart_) {
        uncroppedRules_ = rules_;
        return;
    }
    G::fit(*uncroppedRules_, start);
    if (start != uncroppedStart_) {
        faults_.push_back({.message = "these rules cut away part of the starting position; change "
                                      "them back to restore it",
                           .severity = Severity::Warning});
    }
}

template class LevelDraft<blocks::Game>;
template class LevelDraft<fruit::Game>;

}  // namespace minolab::editor
