#include "base/random.hpp"
#include "io/fumen/codec.hpp"
#include "io/fumen/comments.hpp"
#include "support/catch.hpp"

namespace minolab::io::fumen {
namespace {

Pages decoded(std::string_view text) {
    return decode(text, {"fumen"});
}

Page placing(Mino type, Point centre, std::string comment = "") {
    return {.piece = Piece{type, blocks::Orientation::Spawn, centre},
            .comment = std::move(comment)};
}

Page randomPage(Random& random, const Field& before) {
    const std::array<std::string, 6> comments = {
        "", "50% off", "パフェ 🎉 é", "#Q=[](T)SZ;x", "#Q=[S](T)Z", "#Q=no"};
    Page page{.field = before,
              .comment = comments.at(random.below(6)),
              .lock = random.percent(80),
              .mirror = random.percent(10),
              .rise = random.percent(10)};
    while (random.percent(40)) {
        page.field.at({random.below(kWidth), random.between(kGarbageRow, kHeight - 1)}) =
            static_cast<Mino>(random.below(9));
    }
    const Piece piece{kTetrominoes.at(random.below(7)),
                      blocks::kOrientations.at(random.below(4)),
                      {random.below(kWidth), random.below(kHeight)}};
    if (canStore(piece, page.lock)) {
        page.piece = piece;
    }
    return page;
}

}  // namespace

TEST_CASE("A fumen is found in every form of link") {
    const std::string text = GENERATE(
        as<std::string>{}, "v115@vhAVQJ", "m115@vh?A V\nQJ?", "https://fumen.zui.jp/?D115@vhAVQJ",
        "v115%40vhA%3FVQJ", "?lng=en&d=v115@vhAVQJ&x=1", "https://example.org/#?d=v115@vhAVQJ",
        "[this](http://fumen.zui.jp/old/115/?v115@vhAVQJ)", "v110@7eAVeI");
    INFO(text);
    CHECK(decoded(text) == Pages{placing(Mino::T, {4, 0})});
}

TEST_CASE("Pages are spelled as the original editor spells them") {
    CHECK(encode({Page{}}) == "v115@vhAAgH");
    CHECK(encode({placing(Mino::T, {4, 0})}) == "v115@vhAVQJ");
    Page page;
    page.field.row(0).fill(Mino::Grey);
    CHECK(encode({page}) == "v115@bhJ8JeAgH");
    CHECK(decoded("v110@7eAA4G") == Pages{Page{}});
    // One run over the whole field has a repeat digit only if it changes nothing.
    CHECK(decoded("v115@flAgH").at(0).field.at({9, 22}) == Mino::I);
}

TEST_CASE("A lock clears rows, then raises the garbage, then mirrors") {
    Page page = placing(Mino::I, {1, 0});
    std::fill(page.field.row(0).begin() + 4, page.field.row(0).end(), Mino::Grey);
    page.field.at({0, 1}) = Mino::L;
    page.field.at({1, kGarbageRow}) = Mino::Grey;
    page.rise = page.mirror = true;
    Field expected;
    expected.at({9, 1}) = Mino::L;
    expected.at({8, 0}) = Mino::Grey;
    CHECK(fieldAfter(page) == expected);
    page.lock = false;
    CHECK(fieldAfter(page) == page.field);
}

TEST_CASE("A quiz follows the pieces placed") {
    CarriedComment carried;
    carried.store("#Q=[](S)ZTI; done");
    std::vector<std::string> shown;
    for (const Mino type : {Mino::Z, Mino::T, Mino::S, Mino::I}) {
        carried.endPage(placing(type, {4, 4}));
        shown.push_back(carried.shown());
    }
    CHECK(shown ==
          std::vector<std::string>{"#Q=[S](T)I;done", "#Q=[S](I);done", "#Q=[](I);done", "done"});
}

TEST_CASE("Comments are escaped by UTF-16 unit, and cut between characters") {
    CHECK(escaped("é 🎉a") == "%E9%20%uD83C%uDF89a");
    CHECK(unescaped("%E9%uD83C%uDF89%zz%") == "é🎉%zz%");
    const std::string fits(kMaxCommentLength - 7, 'a');
    CHECK(decoded(encode({Page{.comment = fits + "🎉"}})).at(0).comment == fits);
}

TEST_CASE("Random pages survive encoding") {
    Random random(Seed{5});
    Pages pages(70);  // More unchanged pages than one repeat digit counts.
    while (pages.size() < 2000) {
        pages.push_back(randomPage(random, fieldAfter(pages.back())));
    }
    CHECK((decoded(encode(pages)) == pages));
}

TEST_CASE("A faulty fumen gives the place and the cause") {
    using test::contains;
    CHECK_THROWS_WITH(decoded("v115@vhBVQJV"), contains("fumen:1:13: the fumen is cut off"));
    CHECK_THROWS_WITH(decoded("v115@"), contains("cut off"));
    CHECK_THROWS_WITH(decoded("v115@vh\nA*QJ"), contains("fumen:2:2: '*' cannot"));
    CHECK_THROWS_WITH(decoded("v105@7eAA4G"), contains("version 105"));
    CHECK_THROWS_WITH(decoded("vhAAgH"), contains("not a fumen"));
    CHECK_THROWS_WITH(decoded("v115@bhbhAgH"), contains("too many cells"));
    CHECK_THROWS_WITH(decoded("v115@vDAgH"), contains("no known colour"));
    CHECK_THROWS_WITH(decoded("v115@vhA///"), contains("flags"));
    CHECK_THROWS_WITH(decoded("v115@vhAVAA"), contains("outside the field"));
}

TEST_CASE("Fumens are picked out of other text") {
    std::vector<std::string> notes;
    CHECK(decodeAll("Try v115@vhAVQJ if you can!", "chat", notes).size() == 1);
    CHECK(
        decodeAll("http://a.b/?v115@vhAVQJ\nhttp://a.b/?v115@vh?\nAAgH\n", "list", notes).size() ==
        2);
    CHECK(notes.size() == 2);
    CHECK_THROWS_WITH(decodeAll("\nv115@vhAVQ", "chat", notes), test::contains("chat:2:11"));
}

}  // namespace minolab::io::fumen
