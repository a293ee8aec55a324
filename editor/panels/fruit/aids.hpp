// Help in reading a board: its legal moves, and a hint.
#pragma once

#include "panels/command.hpp"
#include "panels/context.hpp"
#include "panels/fruit/playfield.hpp"

namespace minolab::editor {

class FruitAids {
public:
    explicit FruitAids(Context& context) : context_(context) {}

    void draw();
    void addCommands(Commands& commands);
    void drawOn(const TrayView& view);
    bool areShown() const { return showsMoves_ || hinted_; }

private:
    struct Advice {
        fruit::Grid board;
        Rect move;
    };

    bool canHint() const;
    void askForHint();
    std::optional<Rect> adviceFor(const fruit::Grid& board) const;

    Context& context_;
    FruitSession& session_ = context_.workspace.sandbox<fruit::Game>().session;
    bool showsMoves_ = false;
    /// The solver's whole line is kept, so that hints that are followed lead to its score.
    std::vector<Advice> line_;
    RulesPtr<fruit::Game> lineRules_;
    std::optional<fruit::Grid> hinted_;  ///< The board for which a hint was asked.
    Job thinking_;
};

}  // namespace minolab::editor
