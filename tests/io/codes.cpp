// Other games' codes. The strings were encoded apart from our writers, and not tried in the games.
#include "pasting.hpp"
#include "support/catch.hpp"

namespace minolab::io::pasting {
namespace {

using minolab::test::contains;

const std::string kEveryColour = "ZLOSIJT.../XXXX.XXXXX";
const std::string kJstris =
    "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
    "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEjRWcACIiAiIiA==";
const std::string kTetrio = std::string(380, '_') + "ZLOsijt___####_@####";
const std::string kTechmino = "eJwTFRUVZRQFASYWVg4uHn5GRgYADNwA+Q==";
const std::string kFourTris = "[EjQ2Dg[ELAIChgAagBWQxJwAACIiAiIiA";

Exported codeOf(const AnyDocument& level, std::string_view format) {
    Progress progress;
    return writableFormat(format).write(level, {}, progress);
}

}  // namespace

TEST_CASE("Each game's code gives its board") {
    const std::string code =
        GENERATE(as<std::string>{}, kJstris, kTetrio, "Techmino Field:" + kTechmino, kTechmino,
                 kFourTris, "#Saved by the game\nmap.3=11110111112345678",
                 "0.field.map.19=1,1,1,1,0,1,1,1,1,20\n0.field.map.18=2,3,4,5,6,7,15,0,0,0");
    INFO(code);
    CHECK(rowsPasted(code) == kEveryColour);
    CHECK(rowsPasted("\n  " + code + " \n") == kEveryColour);
    CHECK(rowsPasted("```\n" + code + "\n```") == kEveryColour);
    Notes notes;
    CHECK(join(toRows(importBoard(
                   {code, ""}, *compile(load<blocks::Game>("srs-modern").spec).orThrow(), notes)),
               "/") == kEveryColour);
}

TEST_CASE("A code may be wrapped, and the words around it are named") {
    for (const std::string& code : {kJstris, kTetrio, "Techmino Field:" + kTechmino}) {
        CHECK(rowsPasted(std::string(code).insert(40, "\n")) == kEveryColour);
    }
    CHECK(rowsPasted("Mine: " + kTechmino) == kEveryColour);
    const Imported both =
        paste("Try Techmino Field:" + kTechmino + "\nTechmino SEQ:eg and good luck");
    CHECK(rowsOf(levelIn(both)) == kEveryColour);
    CHECK(levelIn(both).start.queue == "TI");
    CHECK_THAT(join(both.notes, ""), contains("passed over"));
    CHECK_THAT(notesPasted(kFourTris + "\ngood luck"), contains("passed over"));
    CHECK_THROWS_WITH(paste(kTetrio + "\n" + kTetrio), contains("give one map"));
}

TEST_CASE("A code brings its queue, hold, title and goal") {
    const BlocksDocument map = levelIn(
        paste(R"({"name": "Dig", "queue": "TI", "finish": 0, "data": ")" + kJstris + "\"}"));
    CHECK(map.title == "Dig");
    CHECK(map.start.queue == "TI");
    CHECK(map.start.board.markedCells() == 16);
    CHECK(map.spec.settings.goal.markedCells);
    for (const std::string& code : {kTetrio + "?T,i?o", "Dig|Two rows" + kFourTris}) {
        CHECK(levelIn(paste(code)).start.queue == "TI");
        CHECK(levelIn(paste(code)).start.held == blocks::pieceId('O'));
    }
    CHECK(levelIn(paste("Dig|Two rows" + kFourTris)).notes == "Two rows");
    CHECK(levelIn(paste("Techmino SEQ:a#g:")).start.queue == "ZZZ" + std::string(26, 'I'));
    CHECK(std::get<Pack>(
              paste("Techmino Quest:1ZZfixed!e!!" + kTechmino + "!" + kTechmino + "!").content)
              .levels.size() == 2);
    CHECK(titleOf(std::get<Pack>(paste("map.10=1\nmap.2=01").content).levels.at(1)) == "Map 10");
}

TEST_CASE("A level copied as a code comes back the same") {
    const std::string format = GENERATE("tetrio", "techmino", "four-tris");
    BlocksDocument level = levelIn(paste(kEveryColour));
    level.title = "A [title] | with marks";
    level.start.queue = GENERATE("", "S", "IOTSZJLL");
    level.start.held = format == "techmino" ? blocks::PieceId::None : blocks::pieceId('J');
    const Exported code = codeOf(level, format);
    INFO(code.bytes);
    CHECK(code.notes.empty());
    CHECK(levelIn(paste(code.bytes)).start == level.start);
}

TEST_CASE("Copying as a code says what is lost") {
    BlocksDocument narrow = levelIn(paste("T..X"));
    narrow.spec.settings.goal.lines = 1;
    const Exported code = codeOf(narrow, GENERATE("techmino", "four-tris"));
    CHECK_THAT(join(code.notes, ""), contains("is grey") && contains("goals"));
    CHECK(rowsPasted(code.bytes).ends_with("T..XXXXXXX"));
    CHECK_THROWS_WITH(codeOf(basedOn("fruit-box"), "tetrio"), contains("Fruit Box"));
}

TEST_CASE("A TETR.IO map of another size asks for its width") {
    const std::string map = std::string(54, '_') + "##__ii";
    CHECK_THROWS_WITH(paste(map), contains("how wide"));
    auto rules = std::get<BlocksDocument>(basedOn("srs-modern"));
    rules.spec.settings.board.width = 6;
    CHECK(rowsOf(levelIn(paste(map, rules))) == "XX..II");
}

TEST_CASE("A faulty or outsized code is refused with the cause") {
    CHECK_THROWS_WITH(paste(kTetrio + "?tq"), contains("clipboard:1:403: 'q'"));
    CHECK_THROWS_WITH(paste(R"({"data": "AAAA"})"), contains("136 characters"));
    CHECK_THROWS_WITH(paste("Techmino Field:" + kTechmino.substr(0, 20)), contains("cut off"));
    CHECK_THROWS_WITH(paste(kFourTris.substr(0, kFourTris.size() - 4)), contains("cut off"));
    CHECK_THROWS_WITH(paste("Techmino Field:eJztwTENAAAAw6DUv+mp2AcUAAAAAPA25I4TiQ=="),
                      contains("over 4096 bytes"));
    CHECK_THROWS_WITH(paste("[EjQ2Dg[A7ACCv8P"), contains("over 4096 bytes"));
    CHECK_THROWS_WITH(paste("map.0=11\nmap.1=1?1"), contains("clipboard:2:7"));
}

}  // namespace minolab::io::pasting
