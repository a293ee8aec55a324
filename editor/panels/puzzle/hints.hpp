// Shows a solution on the board, one more piece each time it is asked.
#pragma once

#include <optional>
#include <vector>

#include "model/action.hpp"
#include "model/jobs.hpp"
#include "model/session.hpp"
#include "panels/blocks/playfield.hpp"
#include "panels/command.hpp"
#include "proving/hints.hpp"

namespace minolab::editor {

class Hints {
public:
    explicit Hints(const BlocksSession& session) : session_(session) {}

    void addCommands(Commands& commands);
    void drawButton(Actions& actions);
    void drawOn(FieldView& field) const;

private:
    bool isOfThisGame() const {
        return game_ == session_.gameNumber() && revision_ == session_.revision();
    }
    Action ask();
    void reveal(Dialogs& dialogs);

    const BlocksSession& session_;
    Job job_;
    int game_ = -1;
    int revision_ = -1;
    std::vector<proving::Hint> hints_;
    std::size_t revealed_ = 0;
};

}  // namespace minolab::editor
