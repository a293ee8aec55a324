// Pictures drawn here, in the manner of other games. docs/exchange.md has the figures for real
// ones.
#include <map>

#include "io/images/picture.hpp"
#include "io/screenshot/screenshot.hpp"
#include "pasting.hpp"
#include "support/catch.hpp"

namespace minolab::io::pasting {
namespace {

/// 'g' is the ghost of the T.
const std::vector<std::string> kPictured = {"...TTT", "....T.", "......", "......",
                                            "...ggg", "I...g.", "IOO..Z", "IOO.ZZ",
                                            "ISS.ZL", "SS.LLL", "JJJXX.", "XXJ.XX"};

Screenshot pictured(Size cell, Colour background) {
    const std::map<char, std::uint32_t> colours = {
        {'I', 0x10B0D8}, {'J', 0x2040C8}, {'L', 0xE06010}, {'O', 0xE0C810}, {'S', 0x58B008},
        {'T', 0xB028A0}, {'g', 0xB028A0}, {'Z', 0xD81038}, {'X', 0x808080}};
    Picture picture({200, 300}, Colour::fromRgb(0x406080));
    for (int y = 0; y < 12; ++y) {
        for (int x = 0; x < 6; ++x) {
            const Point corner{30 + x * cell.width, 20 + y * cell.height};
            const char letter = kPictured[y][x];
            const Colour colour = letter == '.'
                                      ? background
                                      : blended(background, Colour::fromRgb(colours.at(letter)),
                                                letter == 'g' ? 40 : 100);
            picture.fill(corner, cell, blended(background, colour, 50));
            picture.fill(corner + Point{1, 1}, {cell.width - 2, cell.height - 2}, colour);
        }
    }
    return decodeScreenshot(encodePng(picture), "shot.png");
}

}  // namespace

TEST_CASE("A screenshot gives its cells from a rough box, without the ghost") {
    const Size cell = GENERATE(Size{20, 20}, Size{20, 16});
    const Screenshot picture = pictured(cell, Colour::fromRgb(GENERATE(0x000000, 0xF4F4F4)));
    const CellGrid grid = snapToCells(picture, {{25, 156, 6}, {24, 16.0 + 12 * cell.height}});
    CHECK(grid.down.cells == 12);
    std::string wanted = join(kPictured, "/");
    std::ranges::replace(wanted, 'g', '.');
    const Imported imported = importContent(boardSource(picture, readCells(picture, grid)));
    CHECK(rowsOf(levelIn(imported)) == wanted);
    CHECK(levelIn(imported).title == "shot");
}

TEST_CASE("A damaged or outsized picture is refused") {
    const std::string png = encodePng(Picture({kMaxScreenshotSide + 1, 1}, {}));
    CHECK_THROWS_WITH(decodeScreenshot(png, "a.png"), minolab::test::contains("up to 8192"));
    CHECK_THROWS_WITH(decodeScreenshot(png.substr(0, 12), "a.png"),
                      minolab::test::contains("a.png: it is not a PNG"));
    const std::string jpeg = "\xFF\xD8\xFF\xC4\x01\x23\x10" + std::string(16 + 272, '\x11');
    CHECK_THROWS_WITH(decodeScreenshot(jpeg, "a.jpg"), minolab::test::contains("Huffman table"));
}

}  // namespace minolab::io::pasting
