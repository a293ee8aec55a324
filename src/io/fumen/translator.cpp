#include "io/fumen/translator.hpp"

#include <fmt/format.h>

#include "base/painting.hpp"
#include "io/fumen/codec.hpp"

namespace minolab::io::fumen {
namespace {

std::string quizComment(const Translator& translator, const blocks::Rules& rules,
                        const blocks::State& state) {
    const auto coming = blocks::previews(rules, state);
    blocks::Queue queue(coming.begin(), coming.end());
    queue.insert(queue.begin(), state.piece ? state.piece->id : blocks::PieceId::None);
    std::erase(queue, blocks::PieceId::None);
    const std::optional<Quiz> quiz = translator.quizOf(state.held, queue);
    return quiz ? toText(*quiz) : "";
}

/// The frame from `before` to `after` locked a piece.
Page pageOfLock(const blocks::Rules& rules, const blocks::State& before, const blocks::State& after,
                Notes& notes) {
    const blocks::PieceId id = after.events.piece;
    const blocks::Pose pose = after.events.lockedAt;
    // An edit of the rules leaves the active piece its shape.
    const blocks::Body& body =
        before.piece && before.piece->id == id ? before.piece->body : rules.piece(id).body;
    const std::vector<Point> cells = body.shape(pose.orientation).cells(pose.origin);
    Page page{.piece = pieceCovering(cells, pose.orientation)};
    blocks::Board board = before.board;
    if (!page.piece || !page.piece->isInField()) {
        page.piece.reset();
        paintCells(board, cells, blocks::Cell(id));
        noteOnce(notes,
                 "A piece that is no tetromino, or that locks outside the fumen's field, is drawn "
                 "as part of the field.");
    }
    page.field = Translator(rules, notes).fieldOf(board);
    return page;
}

}  // namespace

Translator::Translator(const blocks::Rules& rules, Notes& notes) : rules_(rules), notes_(notes) {
    for (const blocks::Piece& piece : rules.pieces) {
        if (const auto match =
                pieceCovering(piece.body.shape(blocks::Orientation::Spawn).cells())) {
            minos_[indexOf(piece.id)] = match->type;
        }
    }
}

blocks::PieceId Translator::pieceFor(Mino mino) const {
    for (const blocks::Piece& piece : rules_.pieces) {
        if (minos_[indexOf(piece.id)] == mino) {
            return piece.id;
        }
    }
    noteOnce(notes_, fmt::format("These rules have no piece shaped like {}: its cells are grey, "
                                 "and it is left out of the queue.",
                                 letterOf(mino)));
    return blocks::PieceId::None;
}

blocks::Cell Translator::cellOf(Mino mino) const {
    if (mino == Mino::Empty) {
        return {};
    }
    const blocks::PieceId piece = mino == Mino::Grey ? blocks::PieceId::None : pieceFor(mino);
    return piece == blocks::PieceId::None ? blocks::Cell::grey() : blocks::Cell(piece);
}

blocks::Board Translator::boardOf(const Field& field) const {
    blocks::Board board(rules_.spec.boardSize());
    for (int y = field.stackHeight() - 1; y >= 0; --y) {
        for (int x = 0; x < kWidth; ++x) {
            const Mino mino = field.at({x, y});
            if (mino == Mino::Empty) {
                continue;
            }
            if (!board.size().contains({x, y})) {
                noteOnce(notes_, fmt::format("Cells outside the board's {} × {} were cropped.",
                                             board.width(), board.height()));
            }
            board.set({x, y}, cellOf(mino));
        }
    }
    return board;
}

blocks::Queue Translator::queueOf(std::string_view letters) const {
    blocks::Queue queue;
    for (const char letter : letters) {
        const auto capital = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
        const Mino mino = minoFor(capital).value_or(Mino::Empty);
        if (mino == Mino::Empty || mino == Mino::Grey) {
            noteOnce(notes_, "Characters of a quiz that are no piece were left out of the queue.");
        } else if (const blocks::PieceId piece = pieceFor(mino); piece != blocks::PieceId::None) {
            queue.push_back(piece);
        }
    }
    return queue;
}

Mino Translator::minoOf(blocks::Cell cell) const {
    if (cell.isMarked()) {
        noteOnce(notes_, "A fumen cannot mark cells, so the marks are left out.");
    }
    if (cell.isEmpty() || cell.isGrey()) {
        return cell.isEmpty() ? Mino::Empty : Mino::Grey;
    }
    const Mino mino = minos_[indexOf(cell.piece())];
    if (mino == Mino::Empty) {
        noteOnce(notes_, "A fumen has only tetrominoes, so the cells of other pieces are grey.");
        return Mino::Grey;
    }
    return mino;
}

Field Translator::fieldOf(const blocks::Board& board) const {
    Field field;
    if (board.width() != kWidth) {
        noteOnce(notes_,
                 fmt::format("A fumen is {} wide, and this board {}: {}.", kWidth, board.width(),
                             board.width() < kWidth ? "a grey wall fills the rest"
                                                    : "the columns on the right are cut off"));
    }
    if (board.stackHeight() > kHeight) {
        noteOnce(notes_, fmt::format("A fumen is {} tall: the rows above are cut off.", kHeight));
    }
    const int wallHeight = std::max(rules_.settings().board.height, board.stackHeight());
    for (int y = std::min(wallHeight, kHeight) - 1; y >= 0; --y) {
        for (int x = 0; x < kWidth; ++x) {
            field.at({x, y}) = x < board.width() ? minoOf(board.at({x, y})) : Mino::Grey;
        }
    }
    return field;
}

std::optional<Quiz> Translator::quizOf(blocks::PieceId held, const blocks::Queue& queue) const {
    const auto letter = [&](blocks::PieceId piece) { return letterOf(minos_[indexOf(piece)]); };
    Quiz quiz;
    if (held != blocks::PieceId::None) {
        quiz.held = letter(held);
    }
    for (const blocks::PieceId piece : queue) {
        (quiz.current.empty() ? quiz.current : quiz.queue) += letter(piece);
    }
    if ((quiz.held + quiz.current + quiz.queue).find(letterOf(Mino::Empty)) != std::string::npos) {
        noteOnce(notes_, "A fumen's queue has only tetrominoes, so this queue is left out.");
        return std::nullopt;
    }
    return quiz;
}

Pages pagesOf(const Recording<blocks::Game>& recording, Notes& notes) {
    Pages pages;
    Playhead<blocks::Game> playhead = beginningOf(recording);
    const auto quizNow = [&] {
        return quizComment(Translator(*playhead.rules, notes), *playhead.rules, playhead.state);
    };
    std::optional<std::string> quiz;
    while (!playhead.atEnd(recording)) {
        if (!quiz && playhead.state.piece) {
            quiz = quizNow();
        }
        const blocks::State before = playhead.state;
        playhead.tick(recording);
        if (playhead.state.events.has(blocks::Event::Lock)) {
            if (pages.size() == kMaxPages) {
                notes.push_back(fmt::format("Only the first {} pieces fit.", kMaxPages));
                break;
            }
            pages.push_back(pageOfLock(*playhead.rules, before, playhead.state, notes));
            pages.back().comment = quiz.value_or("");
            quiz.reset();
        }
        playhead.applyEdits(recording);
    }
    if (pages.empty()) {
        pages.push_back({.field = Translator(*playhead.rules, notes).fieldOf(playhead.state.board),
                         .comment = quizNow()});
    }
    noteOnce(notes, "A fumen keeps where each piece locked, but not the rules, timing or score.");
    return pages;
}

}  // namespace minolab::io::fumen
