// Texts as people have them: each line is used, reported, or the cause of a message.
#include "io/fumen/codec.hpp"
#include "pasting.hpp"
#include "support/catch.hpp"

namespace minolab::io::pasting {
namespace {

using minolab::test::contains;

std::string queuesOf(std::string_view text) {
    const blocks::Pattern pattern = blocks::parsePattern(
        text, *compile(load<blocks::Game>("srs-modern").spec).orThrow(), "pattern");
    std::vector<std::string> queues;
    for (int index = 0; index < pattern.size(); ++index) {
        queues.push_back(toText(pattern.queueAt(index)));
    }
    return join(queues, " ");
}

}  // namespace

TEST_CASE("A solution-finder field is read by solution-finder's rules") {
    const std::string text =
        GENERATE(as<std::string>{}, "3\nXXX_______ # overhang\nXXXXX_____",
                 "# Mine\n\n3 # lines\n#XX________\nXXX_______\nXXXXX_____#floor",
                 "# v115@vhAVQJ\n3\nXXX_______\nXXXXX_____",
                 "3 -p *p7 -d hard\nXXX_______\nXXXXX_____", "3\n###_______\n#####_____");
    INFO(text);
    const BlocksDocument level = levelIn(paste(text));
    CHECK(rowsOf(level) == "XXX......./XXXXX.....");
    CHECK(level.spec.settings.goal.lines == 3);
    CHECK(level.spec.settings.goal.perfectClear);
}

TEST_CASE("A solution-finder field's options are used or named") {
    const Imported imported = paste("2 --patterns I, *p3 -H avoid -d hard\nXXXX______");
    CHECK(levelIn(imported).start.queue == "I, *p3");
    CHECK_FALSE(levelIn(imported).spec.settings.deal.hold);
    CHECK_THAT(join(imported.notes, ""), contains("option -d was passed over"));
    CHECK_THROWS_WITH(paste("2\n#XX_______\nXXXX______"),
                      contains("clipboard:2:1") && contains("comment"));
}

TEST_CASE("A solution-finder field opens under its own kicks, whatever rules are in use") {
    const AnyDocument inUse = basedOn("canvas-classic");
    CHECK(levelIn(importBeside({"2\nXXXX______", ""}, inUse)).extends == "srs-modern");
    CHECK(levelIn(importBeside({"XXXX______", ""}, inUse)).extends == "canvas-classic");
}

TEST_CASE("Patterns are read as solution-finder reads them") {
    CHECK(queuesOf("[S Z], T") == "ST ZT");
    CHECK(queuesOf("#Q=[L](T)IO") == "LTIO");
    CHECK(queuesOf("# two\r\nT,[SZ] # first\r\n\r\n'I,O'\r\n") == "TS TZ IO");
    CHECK(queuesOf("T,I,\nO") == "TIO");
    CHECK(queuesOf("T,[SZ]\rI,O\r") == "TS TZ IO");
    CHECK_THROWS_WITH(queuesOf("TIO\nSZ"), contains("pattern:2:1: this line has 2 pieces"));
    CHECK_THROWS_WITH(queuesOf("TI\nSQ"), contains("pattern:2:2: 'Q'"));
    const BlocksDocument wrapped =
        levelIn(paste("format = 1\nextends = 'srs-modern'\nstart.queue = \"TI\\nSZ\""));
    CHECK(queuesOf(wrapped.start.queue) == "TISZ");
}

TEST_CASE("A fumen is found in prose") {
    const std::string text =
        GENERATE(as<std::string>{}, "See v115@vhAAgH. Then hold.", "v115@vhAAgH, or not",
                 "v115@vhAAgH flips it", "v115@vhAAgH!", "これ v115@vhAAgHです",
                 "https://example.org/?v115@vhAAgH#top",
                 "# v115@vhAVQJ\nv115@vhAAgH # not v115@vhAVQJ", "<a>v115@vhAAgH</a> OK");
    INFO(text);
    Notes notes;
    CHECK(fumen::decodeAll(text, "", notes) == fumen::Pages(1));
}

TEST_CASE("Fumens in a numbered list are no comments") {
    Notes notes;
    CHECK(fumen::decodeAll("Setup #1: v115@vhAVQJ\nor v115@vhAAgH", "", notes).size() == 2);
}

TEST_CASE("Row numbers, and a program's words for cells, are no cells") {
    const std::string text =
        GENERATE(as<std::string>{}, "2 .X...\n1 XX.XX", "Mine\n10 .X...\n 9 XX.XX\n   01234",
                 ".X... 0\nXX.XX 1", "[[0. 1. 0. 0. 0.]\n [1. 1. 0. 1. 1.]]",
                 "[[null, true, false, false, false], [true, true, false, true, true]]");
    INFO(text);
    CHECK(rowsPasted(text) == ".X.../XX.XX");
}

TEST_CASE("A fumen wrapped at any width is whole, and a damaged one is never shortened") {
    fumen::Pages pages(6);
    for (int page = 0; page < 6; ++page) {
        pages[page].field.at({page, page}) = fumen::Mino::T;
    }
    std::string code = fumen::encode(pages);
    std::erase(code, '?');
    Notes notes;
    for (std::size_t at = 5; at < code.size(); ++at) {
        CHECK(fumen::decodeAll(std::string(code).insert(at, "\n"), "", notes) == pages);
        if (at + 20 < code.size()) {
            CHECK_THROWS(fumen::decodeAll(std::string(code).insert(at, "*"), "", notes));
        }
    }
    CHECK(notes.empty());
}

TEST_CASE("Boards from chat are ordinary boards") {
    const std::string text = GENERATE(
        as<std::string>{}, ".T...\nGG.gG", "⬛🟪⬛⬛⬛\n⬜⬜⬛⬜⬜",
        "⬜🟪⬜⬜⬜\n⬛⬛⬜⬛⬛",
        "Try this\n⬜️ 🟪 ⬜️ ⬜️ ⬜️\n🟫 🟫 ⬜️ 🟫 🟫\nGood luck!",
        ".:purple_square:...\n:brown_square::brown_square:.XX", "01234\n.T...\nXX.XX",
        ".T...\nXX.XX\n1 2 3 4 5", R"({"frame": 3, "board": [".T...", "XX.XX"]})");
    INFO(text);
    CHECK(rowsPasted(text) == ".T.../XX.XX");
    CHECK(rowsPasted(
              "🟦⬛⬛⬛🟥\n🟦🟦🟦⬛🟩\n⬛🟨🟧🟪⬛\n⬛🟦🟦🟦🟦") ==
          "J...Z/JJJ.S/.OLT./.IIII");
}

TEST_CASE("A line above a board is never lost in silence") {
    CHECK_THROWS_WITH(paste("XX…XXXXX\nXXXX.XXXXX"), contains("clipboard:1:3: '…'"));
    CHECK_THROWS_WITH(paste("XX..XX <- the slot for it\nXXX.XX"), contains("clipboard:1:"));
    CHECK_THROWS_WITH(paste("IIIILLLOO\nXXXX.XXXXX"), contains("clipboard:1:1"));
    CHECK_THAT(notesPasted("My opener\nby someone else\nXXXX.XXXXX"),
               contains("Line 2 was passed over"));
    CHECK_THAT(notesPasted("1234567890\nXXXX.XXXXX"), contains("Line 1 was passed over"));
    CHECK_THAT(notesPasted("Best board\n1937\n2846"), contains("Line 1 was passed over"));
    CHECK_THROWS_WITH(paste("0,1,2,3\n1,9,3,7"), contains("numbers of the columns"));
    CHECK_THROWS_WITH(paste(",0,1,2,3\n0,1,9,3,7"), contains("numbers of the columns"));
    CHECK_THROWS_WITH(paste("JJJLLL..SS is the roof\nXXXX.XXXXX"), contains("clipboard:1:"));
    CHECK_THROWS_WITH(paste("⬛⬛🟪⬛⬛ nice\n⬜⬜⬛⬜⬜"), contains("clipboard:1:"));
    CHECK_THROWS_WITH(paste("⬛🟪⬛\n⬜⬜⬛⬜⬜"), contains("clipboard:1:"));
    CHECK_THAT(notesPasted("1937\n\n2846"), contains("read as one board"));
    CHECK_THAT(notesPasted("1.37\n2.46"), contains("read as grey"));
}

TEST_CASE("A Fruit Box board reads the same from a spreadsheet, NumPy and JSON") {
    const std::string text = GENERATE(
        as<std::string>{}, "\t9\t3\n7\t\t", ",9,3\n7,,", ";;;\n;;9;3\n;7;;\n;;;",
        "\"\",\"9\",\"3\"\n\"7\",\"\",\"\"", ",9.0,3E+00\n7.00,,", ";9,0;3,0\n7,0;;",
        "{'board': [[0, 9, 3], [7, 0, 0]]}", "tensor([[0., 9., 3.],\n        [7., 0., 0.]])",
        "```json\n// mine\n{\"board\": [\".93\", \"7..\"]}\n```", "[[0. 9. 3.]\n [7. 0. 0.]]",
        "array([[0., 9., 3.],\n       [7., 0., 0.]], dtype=float32)",
        "0.000e+00 9.000e+00 3.000e+00\n7.000e+00 0.000e+00 0.000e+00",
        R"([{"seed": 5, "apples": [[null, 9, 3], [7, 0, 0]]}])");
    INFO(text);
    CHECK(rowsPasted(text) == ".93/7..");
    CHECK(rowsPasted("1.\n9.") == "1./9.");
    CHECK_THROWS_WITH(paste("1 9 10\n9 1 20"), contains("10 is not a digit"));
}

TEST_CASE("JSON with several boards is a pack") {
    const std::string text = GENERATE(
        as<std::string>{}, R"({"boards": [[[1, 9], [9, 1]], [[2, 8], [0, 5]]]})",
        "[[[1, 9], [9, 1]], [[2, 8], [0, 5]]]", R"({"grid": [["19", "91"], ["28", ".5"]]})",
        "{\"grid\": [[1, 9], [9, 1]]}\n{\"grid\": [\"28\", \".5\"]}\n");
    CHECK(rowsOf(std::get<Pack>(paste(text).content).levels.at(1)) == "28/.5");
    CHECK_THROWS_WITH(paste(R"({"a": [[1, 9]], "b": [[2, 8]]})"),
                      contains("could each be the board"));
    CHECK_THROWS_WITH(paste("{\"board\":\n [[1, 9] [2, 8]]}"), contains("clipboard:2:10"));
}

TEST_CASE("Text that is not Unicode opens, and its encoding is named") {
    const DecodedText western = decodeText(
        "Caf\xE9 \x93"
        "A\x94\r\n");
    CHECK(western.text == "Café “A”\n");
    const DecodedText japanese = decodeText("\x83\x70\x83\x74\x83\x46\x81\x40\nXXXX.XXXXX");
    CHECK_THAT(join(importContent({japanese.text, "", {}, japanese.style}).notes, ""),
               contains("Windows-1252") && contains("Shift-JIS"));
    CHECK(decodeText(std::string_view("X\0.\0", 4)).text == "X.");
    CHECK(decodeText(std::string_view("\0X\0.", 4)).text == "X.");
    CHECK_FALSE(decodeText("Café").style.legacy);
}

}  // namespace minolab::io::pasting
