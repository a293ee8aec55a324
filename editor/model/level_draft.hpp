// The level being edited: its text, its faults, and the rules of its last valid version.
#pragma once

#include <functional>
#include <optional>

#include "base/diagnostic.hpp"
#include "io/documents/content.hpp"
#include "model/project.hpp"
#include "timeline/game.hpp"
#include "timeline/recording.hpp"

namespace minolab::editor {

template <Playable G>
class LevelDraft {
public:
    using Document = io::Document<G>;

    /// The next version of the level, checked but not yet in force.
    struct Proposal {
        Document document;
        Compiled<typename G::Rules> compiled;
        bool isValid = false;
        bool editsStart = false;
    };

    const Document& document() const { return std::get<Document>(*level_.draft); }
    const Document& validDocument() const { return std::get<Document>(*level_.valid); }
    const Document& original() const { return std::get<Document>(*level_.lineage->saved); }
    const RulesPtr<G>& rules() const { return rules_; }
    const Diagnostics& faults() const { return faults_; }
    int revision() const { return revision_; }

    void load(const Level& level);
    /// Nothing if the change leaves the level as it is.
    std::optional<Proposal> propose(const std::function<void(Document&)>& change) const;
    /// Gives the level as it now is.
    const Level& accept(Proposal proposal);

private:
    void check(const Compiled<typename G::Rules>& draftRules);
    void warnOfCropping();

    Level level_;
    /// The start before rules cropped it, so that a board that shrinks and grows loses nothing.
    typename G::Start uncroppedStart_;
    RulesPtr<G> uncroppedRules_;
    RulesPtr<G> rules_;
    Diagnostics faults_;
    int revision_ = 0;
};

}  // namespace minolab::editor
