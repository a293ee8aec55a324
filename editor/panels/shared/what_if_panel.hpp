// The same inputs under a second rule set, side by side with the game.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "io/documents/rule_changes.hpp"
#include "model/action.hpp"
#include "model/jobs.hpp"
#include "model/open_file.hpp"
#include "model/session.hpp"
#include "model/storage.hpp"
#include "panels/shared/playfield_panel.hpp"
#include "render/scene.hpp"
#include "widgets/canvas.hpp"

namespace minolab::editor {

template <Playable G>
class WhatIfPanel {
public:
    WhatIfPanel(const OpenFile& file, const Library& library, Picture<G> picture)
        : file_(file), library_(library), picture_(std::move(picture)) {}

    bool isComparing() const { return base_ && opened_ == file_.timesOpened(); }
    /// Keeps the comparison up to date with the game.
    void update(Jobs& jobs);
    void draw(Actions& actions);
    void drawOtherGame(Canvas& canvas, Box area);

private:
    struct Comparison {
        io::WhatIf answer;
        Timeline<G> other;
    };
    /// What a comparison was made from.
    struct Basis {
        int game = -1;
        int revision = 0;
        Frame frames = 0;
        RulesPtr<G> rules;
        bool operator==(const Basis&) const = default;
    };

    void chooseBase(Actions& actions);
    void editOtherRules();
    void drawAnswer(Actions& actions);
    void compileOther();

    const OpenFile& file_;
    const Session<G>& session_ = file_.sandbox<G>().session;
    const Library& library_;
    Picture<G> picture_;
    int opened_ = 0;
    std::string baseName_;
    std::optional<typename G::Spec> base_;
    bool keepsEdits_ = false;  ///< The other game has this one's live edits, and the change on top.
    typename G::Spec spec_;
    std::vector<std::size_t> editedRules_;  ///< Indices into the rule table.
    Compiled<typename G::Rules> compiled_;
    Basis basis_;
    std::optional<Comparison> comparison_;
    Job job_;
};

}  // namespace minolab::editor
