// The row of pieces at the top of the Pieces and Kicks panels.
#pragma once

#include <functional>
#include <string_view>

#include "model/action.hpp"
#include "model/session.hpp"

namespace minolab::editor {

class PiecePicker {
public:
    explicit PiecePicker(const BlocksSession& session) : session_(session) {}

    /// True if a piece was clicked. To tests each is "Piece " and its symbol.
    bool draw();
    void pick(blocks::PieceId piece) { picked_ = piece; }
    /// In the draft; its first piece, if the picked one is gone.
    const blocks::PieceSpec& piece() const;
    /// Changes that piece, as a step that can be undone.
    void edit(Actions& actions, std::string_view what,
              const std::function<void(blocks::PieceSpec&)>& change) const;

private:
    const BlocksSession& session_;
    blocks::PieceId picked_ = blocks::PieceId::None;
};

}  // namespace minolab::editor
