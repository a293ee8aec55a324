// Between a fumen's pages and the boards and games of any rule set.
#pragma once

#include "blocks/game.hpp"
#include "io/fumen/comments.hpp"
#include "io/notes.hpp"
#include "timeline/recording.hpp"

namespace minolab::io::fumen {

/// Matches pieces by shape, whatever their names, and tells `notes` what finds no match.
/// It refers to the rules and the notes.
class Translator {
public:
    Translator(const blocks::Rules& rules, Notes& notes);

    blocks::Cell cellOf(Mino mino) const;
    /// Of the rules' size.
    blocks::Board boardOf(const Field& field) const;
    /// Letters that are no tetromino of the rules are left out.
    blocks::Queue queueOf(std::string_view letters) const;

    /// A narrow board gets a grey wall on its right, so that the same rows clear.
    Field fieldOf(const blocks::Board& board) const;
    /// Nothing if a piece is no tetromino. `queue` starts with the current piece.
    std::optional<Quiz> quizOf(blocks::PieceId held, const blocks::Queue& queue) const;

private:
    blocks::PieceId pieceFor(Mino mino) const;
    Mino minoOf(blocks::Cell cell) const;

    const blocks::Rules& rules_;
    Notes& notes_;
    std::array<Mino, blocks::kPieceIdCount> minos_{};  ///< By piece id; empty for no match.
};

/// A page for each piece that locks, with the hold and the coming pieces as a quiz.
Pages pagesOf(const Recording<blocks::Game>& recording, Notes& notes);

}  // namespace minolab::io::fumen
