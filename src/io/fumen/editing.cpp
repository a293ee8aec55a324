#include "io/fumen/editing.hpp"

#include <algorithm>

#include "io/fumen/comments.hpp"

namespace minolab::io::fumen {
namespace {

Mino mirrorImageOf(Mino mino) {
    switch (mino) {
        case Mino::L: return Mino::J;
        case Mino::J: return Mino::L;
        case Mino::S: return Mino::Z;
        case Mino::Z: return Mino::S;
        default: return mino;
    }
}

Piece mirrorImageOf(const Piece& piece) {
    std::vector<Point> cells = piece.cells();
    for (Point& cell : cells) {
        cell.x = kWidth - 1 - cell.x;
    }
    const std::size_t turns = blocks::kOrientations.size();
    const blocks::Orientation facing =
        blocks::kOrientations[(turns - indexOf(piece.rotation)) % turns];
    return pieceCovering(cells, facing).value_or(piece);
}

}  // namespace

std::string placedFrom(const Pages& pages, std::size_t first) {
    std::string letters;
    const std::size_t end = std::min(pages.size(), first + kPagesLookedAhead);
    for (std::size_t index = first; index < end; ++index) {
        const Page& page = pages[index];
        if (page.piece && (page.lock || index + 1 == pages.size())) {
            letters += letterOf(page.piece->type);
        }
    }
    return letters;
}

Page mirrored(Page page) {
    for (int y = kGarbageRow; y < kHeight; ++y) {
        std::ranges::reverse(page.field.row(y));
        for (Mino& mino : page.field.row(y)) {
            mino = mirrorImageOf(mino);
        }
    }
    if (page.piece) {
        page.piece = mirrorImageOf(*page.piece);
    }
    if (std::optional<Quiz> quiz = parseQuiz(page.comment)) {
        for (std::string* letters : {&quiz->held, &quiz->current, &quiz->queue}) {
            for (char& letter : *letters) {
                const std::optional<Mino> mino = minoFor(letter);
                letter = mino ? letterOf(mirrorImageOf(*mino)) : letter;
            }
        }
        page.comment = toText(*quiz);
    }
    return page;
}

Page greyedOut(Page page) {
    for (int y = kGarbageRow; y < kHeight; ++y) {
        for (Mino& mino : page.field.row(y)) {
            mino = mino == Mino::Empty ? mino : Mino::Grey;
        }
    }
    return page;
}

Page emptied(Page page) {
    page.field = {};
    page.piece.reset();
    return page;
}

Page pageAfter(const Page& page) {
    CarriedComment comment;
    comment.store(page.comment);
    comment.endPage(page);
    return {.field = fieldAfter(page),
            .piece = page.lock ? std::nullopt : page.piece,
            .comment = comment.shown(),
            .lock = page.lock};
}

Page carriedOver(const Page& before, const Page& edited, Page next) {
    const Page was = pageAfter(before);
    const Page is = pageAfter(edited);
    for (int y = kGarbageRow; y < kHeight; ++y) {
        for (int x = 0; x < kWidth; ++x) {
            if (next.field.at({x, y}) == was.field.at({x, y})) {
                next.field.at({x, y}) = is.field.at({x, y});
            }
        }
    }
    if (next.comment == was.comment) {
        next.comment = is.comment;
    }
    return next;
}

Piece keptInField(Piece piece) {
    Rect box = Rect::spanning(piece.centre, piece.centre);
    for (const Point cell : piece.cells()) {
        box = {std::min(box.left, cell.x), std::min(box.bottom, cell.y),
               std::max(box.right, cell.x), std::max(box.top, cell.y)};
    }
    piece.centre.x += std::max(-box.left, 0) - std::max(box.right - (kWidth - 1), 0);
    piece.centre.y += std::max(-box.bottom, 0) - std::max(box.top - (kHeight - 1), 0);
    return piece;
}

Piece dropped(Piece piece, const Field& field) {
    const auto isFreeBelow = [&](Point cell) {
        const Point below{cell.x, cell.y - 1};
        return Field::contains(below) && field.at(below) == Mino::Empty;
    };
    while (std::ranges::all_of(piece.cells(), isFreeBelow)) {
        --piece.centre.y;
    }
    return piece;
}

}  // namespace minolab::io::fumen
