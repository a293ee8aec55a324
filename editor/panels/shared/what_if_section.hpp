// The same inputs under a second rule set, side by side with the game.
#pragma once

#include "io/documents/rule_changes.hpp"
#include "panels/shared/stage.hpp"

namespace minolab::editor {

template <Playable G>
class WhatIfSection {
public:
    WhatIfSection(Context& context, Picture<G> picture)
        : context_(context), picture_(std::move(picture)) {}

    bool isComparing() const { return base_ && opened_ == context_.workspace.timesOpened(); }
    /// Keeps the comparison up to date with the game.
    void update();
    void draw();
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

    void chooseBase();
    void editOtherRules();
    void drawAnswer();
    void compileOther();

    Context& context_;
    Sandbox<G>& sandbox_ = context_.workspace.sandbox<G>();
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
