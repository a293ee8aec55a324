// Help in reading a board: its legal moves, and a hint.
#pragma once

#include <optional>
#include <vector>

#include "model/action.hpp"
#include "model/jobs.hpp"
#include "model/session.hpp"
#include "panels/command.hpp"
#include "panels/fruit/playfield.hpp"

namespace minolab::editor {

class FruitAids {
public:
    explicit FruitAids(const FruitSession& session) : session_(session) {}

    void draw(Actions& actions);
    void addCommands(Commands& commands);
    void drawOn(const FruitFieldView& view);
    bool areShown() const { return showsMoves_ || hinted_; }

private:
    struct Advice {
        fruit::Grid board;
        Rect move;
    };

    bool canHint() const;
    void askForHint(Jobs& jobs);
    std::optional<Rect> adviceFor(const fruit::Grid& board) const;

    const FruitSession& session_;
    bool showsMoves_ = false;
    /// The solver's whole line is kept, so that hints that are followed lead to its score.
    std::vector<Advice> line_;
    RulesPtr<fruit::Game> lineRules_;
    std::optional<fruit::Grid> hinted_;  ///< The board for which a hint was asked.
    Job thinking_;
};

}  // namespace minolab::editor
