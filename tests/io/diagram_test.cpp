#include "io/fumen/diagram.hpp"

#include "io/documents/reading.hpp"
#include "io/exchange/fumen_levels.hpp"
#include "io/fumen/editing.hpp"
#include "support/catch.hpp"

namespace minolab::io {
namespace {

using blocks::Orientation;
using fumen::Mino;

/// An L and then a Z are placed over a garbage row, and a last page shows what is left.
fumen::Pages threePages(const std::string& comment) {
    fumen::Pages pages = {
        {.piece = fumen::Piece{Mino::L, Orientation::Right, {0, 1}}, .comment = comment}};
    pages[0].field.at({9, 0}) = Mino::S;
    pages[0].field.at({2, fumen::kGarbageRow}) = Mino::Grey;
    pages.push_back(fumen::pageAfter(pages[0]));
    pages[1].piece = {Mino::Z, Orientation::Spawn, {4, 0}};
    pages.push_back(fumen::pageAfter(pages[1]));
    return pages;
}

struct EditedPack {
    Notes notes;
    std::vector<BlocksDocument> levels;

    explicit EditedPack(const fumen::Pages& pages)
        : levels(levelsOf(pages, load<blocks::Game>(kFumenPreset), notes)) {}

    std::vector<const BlocksDocument*> view() const {
        std::vector<const BlocksDocument*> pointers;
        for (const BlocksDocument& level : levels) {
            pointers.push_back(&level);
        }
        return pointers;
    }
    /// Gives the pages that are then exported.
    fumen::Pages take(const DiagramEdit& edit, int index = 0) {
        for (const auto& [place, level] : edit.changed) {
            levels[place] = level;
        }
        if (edit.added) {
            levels.insert(levels.begin() + index + 1, *edit.added);
        }
        if (edit.removes) {
            levels.erase(levels.begin() + index);
        }
        return pagesOf(levels, notes);
    }
};

}  // namespace

TEST_CASE("Diagram: an edit changes what was edited, and nothing else") {
    fumen::Pages pages = threePages(GENERATE("", "Opener", "#Q=[](L)ZT;go"));
    EditedPack pack(pages);
    fumen::Page& page = pages[1];
    REQUIRE(pageOf(pack.levels[1]) == page);
    switch (GENERATE(0, 1, 2, 3, 4, 5)) {
        case 0: page.piece = {Mino::I, Orientation::Left, {7, 1}}; break;
        case 1: page.lock = false; break;
        case 2: page.rise = page.mirror = true; break;
        case 3: page.field.at({5, fumen::kGarbageRow}) = Mino::T; break;
        case 4: page.comment = "Then this"; break;
        default: page.comment = "#Q=[I](Z)OO"; break;
    }
    CHECK(pack.take(replacePage(pack.view(), 1, page, Carry::No)) == pages);
}

TEST_CASE("Diagram: a page mirrors with its piece and garbage row") {
    fumen::Pages pages = threePages("");
    EditedPack pack(pages);
    pages[1] = fumen::mirrored(pages[1]);
    CHECK(pages[1].piece == fumen::Piece{Mino::S, Orientation::Spawn, {5, 0}});
    CHECK(pages[1].field.at({7, fumen::kGarbageRow}) == Mino::Grey);
    CHECK(pages[1].field.at({9, 2}) == Mino::J);
    CHECK(pack.take(replacePage(pack.view(), 1, pages[1], Carry::No)) == pages);

    for (const Mino type : fumen::kTetrominoes) {
        for (const Orientation rotation : blocks::kOrientations) {
            const fumen::Page page{.piece = fumen::Piece{type, rotation, {3, 4}},
                                   .comment = "#Q=[L](S)IZ"};
            CHECK(fumen::mirrored(fumen::mirrored(page)) == page);
        }
    }
}

TEST_CASE("Diagram: an edit carries forward until a page changes the same thing") {
    fumen::Pages pages = threePages("Opener");
    pages[2].field.at({9, 0}) = Mino::Empty;
    pages[2].comment = "Done";
    EditedPack pack(pages);
    fumen::Page first = pages[0];
    first.field.at({9, 0}) = first.field.at({8, 0}) = Mino::O;
    first.piece->centre.x = 1;
    first.comment = "Start";
    const fumen::Pages carried = pack.take(replacePage(pack.view(), 0, first, Carry::Forward));
    CHECK(carried[1].field == fumen::fieldAfter(first));
    CHECK(carried[1].comment == "Start");
    CHECK(carried[2].field.at({8, 0}) == Mino::O);
    CHECK(carried[2].field.at({0, 0}) == Mino::Empty);
    CHECK(carried[2].field.at({9, 0}) == Mino::Empty);
    CHECK(carried[2].comment == "Done");
}

TEST_CASE("Diagram: an edit is not carried into a level that is no page") {
    EditedPack pack(fumen::Pages(3));
    pack.levels[2].title = "A puzzle of its own";
    fumen::Page first;
    first.field.at({0, 0}) = Mino::Grey;
    const DiagramEdit edit = replacePage(pack.view(), 0, first, Carry::Forward);
    CHECK(edit.changed.contains(1));
    CHECK_FALSE(edit.changed.contains(2));
}

TEST_CASE("Diagram: the page that follows has the piece locked, and the quiz a piece further on") {
    fumen::Pages pages = threePages("#Q=[](L)ZT");
    pages[0].rise = true;
    EditedPack pack(pages);
    const fumen::Pages longer = pack.take(addPageAfter(pack.view(), 0));
    REQUIRE(longer.size() == 4);
    CHECK(longer[1].field.at({2, 0}) == Mino::Grey);
    CHECK(longer[1].field.at({0, 3}) == Mino::L);
    CHECK(longer[1].comment == "#Q=[](Z)T");
    CHECK_FALSE((longer[1].piece || longer[1].rise));
    CHECK(longer[3] == pages[2]);
    CHECK(pack.levels[3].title == "Page 4");
}

TEST_CASE("Diagram: removing a page leaves the others as they were") {
    fumen::Pages pages = threePages("Opener");
    EditedPack pack(pages);
    pages.erase(pages.begin() + 1);
    CHECK(pack.take(removePage(pack.view(), 1), 1) == pages);
    CHECK(pack.levels[1].title == "Page 2");
}

TEST_CASE("Diagram: greying out spares the piece, and a piece drops and stays in the field") {
    const fumen::Page page = fumen::greyedOut(threePages("")[1]);
    CHECK(page.field.at({0, 0}) == Mino::Grey);
    CHECK(page.piece->type == Mino::Z);
    const fumen::Piece bar = fumen::keptInField({Mino::I, Orientation::Spawn, {9, 30}});
    CHECK(bar.centre == Point{7, 22});
    CHECK(fumen::dropped(bar, page.field).centre == Point{7, 1});
}

}  // namespace minolab::io
