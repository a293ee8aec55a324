// Kick tables, one turn at a time, with what that turn does on the board as it is.
#pragma once

#include "panels/blocks/kick_editor.hpp"
#include "panels/blocks/piece_picker.hpp"
#include "panels/blocks/playfield.hpp"
#include "panels/context.hpp"

namespace minolab::editor {

class KicksPanel {
public:
    KicksPanel(Context& context, PiecePicker& picker) : context_(context), picker_(picker) {}

    void draw();
    /// While the panel is shown: where the turn lands, or what blocks it.
    void drawTrial(FieldView& field);
    /// For the debugger: a button that leads here, if the frame at the cursor has a turn.
    void drawLink();

private:
    /// A turn about to be made.
    struct Situation {
        blocks::State state;
        blocks::Turn turn = blocks::Turn::Clockwise;
        std::optional<Frame> frame;  ///< If it was made in the recorded game.
    };

    std::optional<Situation> recordedTurn() const;
    /// Nothing if there is no piece to try it with.
    std::optional<Situation> situation();
    void drawTable();
    void drawTableName();
    void drawTurnChoice();
    void drawTests(const std::optional<Situation>& now);
    void drawVerdict(const Situation& now, const blocks::TurnTrial& trial);
    void drawCopying();
    /// A recorded turn that is being shown is played again under the changed rules.
    void edit(const std::string& label,
              const std::function<void(blocks::Spec&, blocks::PieceSpec&)>& change);
    /// Gives the piece a table first, if it has none.
    void editTurns(const std::string& label, const std::function<void(blocks::TurnKicks&)>& change);

    Context& context_;
    BlocksSandbox& sandbox_ = context_.workspace.sandbox<blocks::Game>();
    BlocksSession& session_ = sandbox_.session;
    PiecePicker& picker_;
    KickEditor editor_;
    bool followsGame_ = true;
    blocks::Orientation from_ = blocks::Orientation::Spawn;
    blocks::Turn turn_ = blocks::Turn::Clockwise;
};

}  // namespace minolab::editor
