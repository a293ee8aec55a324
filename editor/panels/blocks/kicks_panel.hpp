// Kick tables, one turn at a time, with what that turn does on the board as it is.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "model/action.hpp"
#include "model/debugger.hpp"
#include "model/session.hpp"
#include "panels/blocks/kick_editor.hpp"
#include "panels/blocks/piece_picker.hpp"
#include "panels/blocks/playfield.hpp"

namespace minolab::editor {

class KicksPanel {
public:
    KicksPanel(const BlocksSession& session, const BlocksDebugger& debugger, PiecePicker& picker)
        : session_(session), debugger_(debugger), picker_(picker) {}

    void draw(Actions& actions);
    /// While the panel is shown: where the turn lands, or what blocks it.
    void drawTrial(FieldView& field);
    /// For the debugger: a button that leads here, if the frame at the cursor has a turn.
    void drawLink(Actions& actions);

private:
    /// A turn about to be made.
    struct Situation {
        blocks::State state;
        blocks::Turn turn = blocks::Turn::Clockwise;
        std::optional<Frame> frame;  ///< If it was made in the recorded game.
    };

    const std::optional<Situation>& recordedTurn();
    std::optional<Situation> findRecordedTurn() const;
    /// Nothing if there is no piece to try it with.
    std::optional<Situation> situation();
    void drawTable(Actions& actions);
    void drawTableName(Actions& actions);
    void drawTurnChoice();
    void drawTests(const std::optional<Situation>& now, Actions& actions);
    void drawVerdict(const Situation& now, const blocks::TurnTrial& trial);
    void drawCopying(Actions& actions);
    /// A recorded turn that is being shown is played again under the changed rules.
    void edit(Actions& actions, const std::string& label,
              const std::function<void(blocks::Spec&, blocks::PieceSpec&)>& change);
    /// Gives the piece a table first, if it has none.
    void editTurns(Actions& actions, const std::string& label,
                   const std::function<void(blocks::TurnKicks&)>& change);

    const BlocksSession& session_;
    const BlocksDebugger& debugger_;
    PiecePicker& picker_;
    KickEditor editor_;
    std::optional<Position> searched_;  ///< Where `recorded_` was looked for.
    std::optional<Situation> recorded_;
    bool followsGame_ = true;
    blocks::Orientation from_ = blocks::Orientation::Spawn;
    blocks::Turn turn_ = blocks::Turn::Clockwise;
};

}  // namespace minolab::editor
