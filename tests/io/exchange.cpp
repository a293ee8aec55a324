#include "base/text.hpp"
#include "blocks/goals.hpp"
#include "blocks/painting.hpp"
#include "io/documents/writing.hpp"
#include "io/exchange/exporting.hpp"
#include "io/exchange/importing.hpp"
#include "io/fumen/codec.hpp"
#include "io/fumen/translator.hpp"
#include "support/catch.hpp"

namespace minolab::io {
namespace {

using fumen::Mino;

Imported pasted(std::string text, const std::optional<AnyDocument>& rules = {}) {
    return importContent({std::move(text), "clipboard"}, rules);
}

BlocksDocument pastedLevel(std::string text, const std::optional<AnyDocument>& rules = {}) {
    return expectGame<blocks::Game>(documentIn(pasted(std::move(text), rules).content, ""), "");
}

std::string boardTextOf(const BlocksDocument& level) {
    return join(toRows(level.start.board), "/");
}

fumen::Pages exportedPages(const Content& content) {
    return fumen::decode(exportContent(content, ExportFormat::Fumen).bytes, {});
}

std::string exportNotes(const Content& content) {
    return join(exportContent(content, ExportFormat::Fumen).notes, "\n");
}

fumen::Pages examplePages() {
    fumen::Pages pages(3);
    pages[0].piece = {Mino::T, blocks::Orientation::Right, {0, 1}};
    pages[0].field.at({3, fumen::kGarbageRow}) = Mino::Grey;
    pages[0].comment = "開幕 \"one\"\nand two";
    pages[0].rise = true;
    pages[1] = {fieldAfter(pages[0]), fumen::Piece{Mino::O, blocks::Orientation::Left, {5, 5}}};
    pages[2] = {fieldAfter(pages[1]), std::nullopt, "#Q=[I](S)ZL;Your turn", false, true};
    return pages;
}

Recording<blocks::Game> droppingAll(const BlocksDocument& level, int pieces) {
    Recording<blocks::Game> game = newGame(level, Seed{});
    for (int piece = 0; piece < pieces; ++piece) {
        game.inputs.append({blocks::Button::Hard});
        game.inputs.append({});
    }
    return game;
}

}  // namespace

TEST_CASE("A fumen opens as a pack, and comes back out of a saved file unchanged") {
    const Imported imported = pasted("See https://fumen.zui.jp/?" + fumen::encode(examplePages()));
    const auto& levels = std::get<Pack>(imported.content).levels;
    REQUIRE(levels.size() == 3);
    const auto& first = std::get<BlocksDocument>(levels[0]);
    const auto& last = std::get<BlocksDocument>(levels[2]);
    CHECK(first.extends == "srs-modern");
    CHECK(first.start.queue == "TO");
    CHECK(last.start.queue == "SZL");
    CHECK(last.start.held == blocks::pieceId('I'));
    CHECK(last.notes == "Your turn");
    CHECK_THAT(join(imported.notes, ""), test::contains("garbage row"));
    CHECK(exportedPages(pasted(writeContent(imported.content)).content) == examplePages());
}

TEST_CASE("The edited queue of an imported level is dealt, and exported") {
    BlocksDocument level = pastedLevel(fumen::encode({examplePages()[2]}));
    level.start.queue = "JO";
    CHECK(beginningOf(newGame(level, Seed{})).state.events.piece == blocks::pieceId('J'));
    CHECK(exportedPages(AnyDocument(level)).at(0).comment == "#Q=[I](J)O;Your turn");
}

TEST_CASE("A fumen's pieces are matched by shape, not by name") {
    auto rules = std::get<BlocksDocument>(basedOn("srs-modern"));
    std::erase_if(rules.spec.pieces, [](const auto& piece) { return piece.name == "O"; });
    std::ranges::find(rules.spec.pieces, "T", &blocks::PieceSpec::name)->id = blocks::pieceId('Q');
    const std::string text = fumen::encode({examplePages()[2]});
    const BlocksDocument level = pastedLevel(text, rules);
    CHECK(boardTextOf(level) ==
          "....XX..../....XX..../........../Q........./QQ......../Q........./...X......");
    CHECK_THAT(join(pasted(text, rules).notes, ""), test::contains("no piece shaped like O"));
    CHECK(exportedPages(AnyDocument(level)).at(0).field.at({0, 1}) == Mino::T);
}

TEST_CASE("A puzzle's fumen says when hold is off") {
    BlocksDocument level = pastedLevel("XXXX..XXXX");
    level.spec.settings.goal.lines = 1;
    CHECK_THAT(exportedPages(AnyDocument(level)).at(0).comment, !test::contains("hold"));
    level.spec.settings.deal.hold = false;
    CHECK_THAT(exportedPages(AnyDocument(level)).at(0).comment,
               test::contains("Clear 1 line, without hold"));
}

TEST_CASE("An export says what a fumen cannot express") {
    BlocksDocument level = pastedLevel("XXXX..XXXX");
    CHECK(exportNotes(AnyDocument(level)).empty());
    level.spec.settings.goal.lines = 1;
    level.spec.settings.limit.pieces = 2;
    level.spec.settings.board.width = 12;
    level.start.board = level.start.board.resized(level.spec.boardSize());
    level.start.board.set({0, 30}, blocks::Cell::grey().withMark(true));
    level.start.board.set({0, 0}, blocks::Cell::grey().withMark(true));
    level.start.queue = "*p2";
    for (const char* loss : {"goals", "no rules", "columns", "rows above", "marks", "pattern"}) {
        CHECK_THAT(exportNotes(AnyDocument(level)), test::contains(loss));
    }
    CHECK_THAT(exportedPages(AnyDocument(level)).at(0).comment,
               test::contains("Clear 1 line, within 2 pieces"));
    CHECK_THROWS_WITH(exportNotes(basedOn("fruit-box")), test::contains("cannot hold Fruit Box"));
}

TEST_CASE("A played game exports with a page for each piece") {
    BlocksDocument level = pastedLevel("XXX....XXX");
    level.start.queue = "IOTSZJL";
    const fumen::Pages pages = exportedPages(AnyReplay(makeReplay("", droppingAll(level, 3))));
    REQUIRE(pages.size() == 3);
    CHECK(pages[0].piece == fumen::Piece{Mino::I, blocks::Orientation::Spawn, {4, 0}});
    CHECK(pages[0].comment == "#Q=[](I)OTSZJ");
    CHECK(pages[1].field == fumen::Field{});
    CHECK(pages[2].field == fieldAfter(pages[1]));
    CHECK(pages[2].piece == fumen::Piece{Mino::T, blocks::Orientation::Spawn, {4, 2}});
}

TEST_CASE("The format of pasted text is recognised") {
    CHECK(pasted("format = 1\nextends = 'srs-modern'\nnotes = 'v115@vhAAgH'").format ==
          ImportFormat::Minolab);
    CHECK(pasted("1937\n5528").format == ImportFormat::FruitBoard);
    CHECK(pasted("[[0,0,0,7],[1,2,0,7]]").format == ImportFormat::BlockBoard);
    CHECK(pasted("[[0,0,0,7],[1,2,0,7]]", basedOn("fruit-box")).format == ImportFormat::FruitBoard);
    CHECK(pasted("##..\n#..#", basedOn("fruit-box")).format == ImportFormat::BlockBoard);
    CHECK(pastedLevel("T.....\nTT..XX").spec.settings.board.width == 6);
    CHECK(pastedLevel("4\nXXXXXX____").spec.settings.goal.perfectClear);
    CHECK_THROWS_WITH(pasted("Dear diary, today I"), test::contains("not recognised"));
    CHECK_THROWS_WITH(pasted(""), test::contains("it is empty"));
    CHECK_THROWS_WITH(pasted("XX..XX\nX?..XX"), test::contains("clipboard:2:2"));
    CHECK_THROWS_WITH(pasted("1937\n552"), test::contains("clipboard:2:1: row 2 has 3"));
}

TEST_CASE("Mirroring swaps S with Z and J with L, in the queue too") {
    BlocksDocument level = pastedLevel("SS.....TLX");
    level.start.queue = "J,[SO]p2,*";
    level.start.held = blocks::pieceId('Z');
    mirror(*compile(level.spec).orThrow(), level.start);
    CHECK(boardTextOf(level) == "XJT.....ZZ");
    CHECK(level.start.queue == "L,[ZO]p2,*");
    CHECK(level.start.held == blocks::pieceId('S'));
}

TEST_CASE("Garbage pushes the stack up, with one gap in each row") {
    BlocksDocument level = pastedLevel("T.........");
    Random random(Seed{1});
    addGarbage(level.start.board, 5, 100, random);
    const std::vector<std::string> rows = toRows(level.start.board);
    REQUIRE(rows.size() == 6);
    CHECK(rows[0] == "T.........");
    for (std::size_t row = 1; row < rows.size(); ++row) {
        CHECK(std::ranges::count(rows[row], 'X') == 9);
        CHECK(rows[row] != rows[row - 1]);
    }
}

TEST_CASE("Every level of the shipped pack is won by its solution, and not by waiting") {
    const Opened opened = readContent(findSource("first-steps"));
    CHECK(toText(opened.warnings).empty());
    const auto& levels = std::get<Pack>(opened.content).levels;
    CHECK(levels.size() == 12);
    for (const AnyDocument& any : levels) {
        INFO(titleOf(any));
        std::visit(
            [](const auto& level) {
                using G = GameOf<decltype(level)>;
                REQUIRE(level.solution);
                Recording<G> game = solutionGame(level);
                CHECK(G::isWon(endOf(game).state));
                game.inputs = {};
                game.inputs.set(3000, {});
                CHECK_FALSE(G::isWon(endOf(game).state));
            },
            any);
    }
}

TEST_CASE("A stray character in a board of digits is reported as Fruit Box's") {
    const std::string text = GENERATE("1234\n5o78\n9123", "1,9,4\n6,a,8", "1234\n5o78\n2123");
    CHECK_THROWS_WITH(pasted(text), minolab::test::contains("is not a fruit"));
    CHECK_THROWS_WITH(importBeside({"12.4\n5o78\n2123", "clipboard"}, basedOn("fruit-box")),
                      minolab::test::contains("clipboard:2:2: 'o' is not a fruit"));
}

}  // namespace minolab::io
