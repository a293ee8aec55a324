// NullpoMino's rule files and solution-finder's kick files.
#include "base/text.hpp"
#include "io/documents/writing.hpp"
#include "io/exchange/imported_rules.hpp"
#include "io/exchange/importing.hpp"
#include "io/text/encoding.hpp"
#include "play.hpp"

namespace minolab::blocks::test {
namespace {

/// `options` are KEY=VALUE, split by blanks.
io::ImportedRules rul(const std::string& options) {
    std::string text = "#NullpoMino RuleData\r\n";
    for (const std::string_view option : splitWords(options)) {
        text.append("0.ruleopt.").append(option).append("\r\n");
    }
    REQUIRE(io::looksLikeRul(text));
    return io::importRul(text, "a.rul", specOf("srs-modern"));
}

io::ImportedRules kickFile(const std::string& text) {
    return io::importKickFile(text, "k.properties", specOf("srs-modern"));
}

}  // namespace

TEST_CASE("A .rul file with the standard kicks turns as SRS does") {
    const Spec imported =
        rul("strWallkick=mu.nu.nullpo.game.subsystem.wallkick.StandardWallkick").spec;
    for (const char symbol : std::string("IOTSZJL")) {
        const Play ours(specOf("srs-modern"), std::string(1, symbol));
        const Play theirs(imported, std::string(1, symbol));
        CHECK(theirs.cells() == ours.cells());
        CHECK(theirs.state.piece->body == ours.state.piece->body);
        for (const Orientation from : kOrientations) {
            for (const Turn turn : {Turn::Clockwise, Turn::Anticlockwise}) {
                CHECK(theirs.rules.kicks(pieceId(symbol), from, turn) ==
                      ours.rules.kicks(pieceId(symbol), from, turn));
            }
        }
    }
    checkKicks(imported, 'I', Orientation::Reverse, Turn::Half,
               offsetsOf("(0,0) (1,0) (2,0) (-1,0) (-2,0) (0,1)"));
}

TEST_CASE("A .rul file's offsets and spawn direction make ARS shapes, and its kicks follow") {
    const Spec spec = rul("pieceEnterAboveField=false pieceDefaultDirection.4=2 pieceOffsetY.4.0=1 "
                          "strWallkick=GBCWallkick")
                          .spec;
    checkShapes(spec, {'T', {".../###/.#.", ".#./##./.#.", ".../.#./###", ".#./.##/.#."}, {3, 20}});
    checkKicks(spec, 'T', Orientation::Spawn, Turn::Clockwise, offsetsOf("(0,0) (1,-1)"));
    CHECK(Play(rul("pieceSpawnX.2.0=1 pieceSpawnY.2.0=1").spec, "O").cells() ==
          cellsOf("##/##", {5, 20}));
}

TEST_CASE("The other kick classes try their offsets in order") {
    const auto check = [](const std::string& name, char piece, Orientation from, Turn turn,
                          const std::string& tests) {
        checkKicks(rul("strWallkick=" + name).spec, piece, from, turn, offsetsOf("(0,0) " + tests));
    };
    check("StandardSymmetricWallkick", 'I', Orientation::Left, Turn::Anticlockwise,
          "(1,0) (-2,0) (1,2) (-2,-1)");
    check("StandardSymmetricWallkick", 'I', Orientation::Reverse, Turn::Anticlockwise,
          "(-2,0) (1,0) (-2,1) (1,-1)");
    check("DTETWallkick", 'I', Orientation::Spawn, Turn::Clockwise,
          "(1,0) (-1,0) (0,-1) (1,-1) (-1,-1)");
    check("ClassicPlusWallkick", 'T', Orientation::Left, Turn::Clockwise, "(1,0) (-1,0) (0,1)");
    check("ClassicPlusWallkick", 'I', Orientation::Spawn, Turn::Clockwise, "(0,1) (0,2)");
    check("ClassicWallkick", 'I', Orientation::Spawn, Turn::Clockwise, "");
    check("GBCWallkick", 'S', Orientation::Spawn, Turn::Anticlockwise, "(1,1)");
}

TEST_CASE("A .rul file's options play") {
    const io::ImportedRules imported =
        rul("strRuleName=Caf\\u00e9 minARE=20 maxARELine=0 minLineDelay=30 lockflash=2 maxDAS=4 "
            "dasDelay=3 harddropLock=false strRandomizer=x.History6RollsRandomizer");
    CHECK(imported.title == "Café");
    CHECK(imported.spec.settings.deal.historyRolls == 6);
    Play play(imported.spec, "O");
    CHECK(play.movesIn("8 left") == std::vector{1, 5, 8});
    CHECK(play.tap("hard").framesUntil(Event::Lock) == 28);
    CHECK(play.framesUntil(Event::Spawn) == 22);
    play.clear(1);
    CHECK(play.framesUntil(Event::Spawn) == 30);
}

TEST_CASE("Notes name each .rul setting that was clamped or left out, at its line") {
    const std::string notes = toText(
        rul("nextDisplay=25 holdLimit=3 fieldWidth=wide maxDAS=8 colour=red ghost=false").notes);
    CHECK_THAT(notes, contains("a.rul:2:23: warning: nextDisplay=25 is clamped to 7"));
    CHECK_THAT(notes, contains("a.rul:3:21: warning: holdLimit=3 is not carried over"));
    CHECK_THAT(notes,
               contains("fieldWidth=wide is no whole number; as in NullpoMino, it counts as 10"));
    CHECK_THAT(notes, contains("maxDAS=8 clamps the base preset's 10 frames to 8"));
    CHECK_THAT(notes, contains("unknown keys are ignored: colour"));
    CHECK_THAT(notes, !contains("ghost"));
}

TEST_CASE("Any number in a .rul file gives valid rules") {
    const std::string value = GENERATE("-2147483648", "-2", "0", "2147483647");
    std::string options;
    for (const char* key :
         {"fieldWidth", "fieldHeight", "fieldHiddenHeight", "nextDisplay", "dasDelay",
          "softdropSpeed", "lockflash", "minARE", "maxARELine", "minLineDelay", "maxLockDelay",
          "maxDAS", "lockresetLimitMove", "pieceColor.0", "pieceOffsetX.0.1", "pieceOffsetY.2.3",
          "pieceSpawnX.0.0", "pieceDefaultDirection.3"}) {
        options.append(key).append("=").append(value).append(" ");
    }
    CHECK(compile(rul(options).spec).rules);
}

TEST_CASE("A .rul file of another game is refused with the reason") {
    CHECK_THROWS_WITH(rul("style=2"), contains("a.rul:2:17: style=2 is Physician"));
    CHECK_THROWS_WITH(io::importRul("a=b", "a.rul", {}), contains("no NullpoMino rules"));
}

TEST_CASE("A kick file's offsets move the centre cell, and become offsets of the box") {
    const std::string text =
        "# mine\nI.NE=(+1, 0)(-1, 0)(+2,+2)\nO.NE = "
        "(0,1)(0,0)\nT.NE=(0,0)(@-1,-2)\nL.NE=&J.NE\nJ.NE=&T.NE\n";
    CHECK(io::looksLikeKickFile(text));
    const io::ImportedRules imported =
        kickFile(io::decodeText(io::encodeText(text, {io::Encoding::Utf16Little, true})).text);
    checkKicks(imported.spec, 'I', Orientation::Spawn, Turn::Clockwise,
               offsetsOf("(0,0) (-2,0) (1,2)"));
    checkKicks(imported.spec, 'O', Orientation::Spawn, Turn::Clockwise, offsetsOf("(0,0) (0,-1)"));
    checkKicks(imported.spec, 'L', Orientation::Spawn, Turn::Clockwise, offsetsOf("(0,0) (-1,-2)"));
    CHECK(Play(imported.spec)
              .rules.kicks(pieceId('T'), Orientation::Spawn, Turn::Clockwise)[1]
              .fullSpin);
    CHECK_FALSE(imported.spec.settings.turn.half);
    CHECK_THAT(toText(imported.notes), contains("the file lacks I.NW, I.ES"));
}

TEST_CASE("A kick file with a half turn switches half turns on") {
    const io::ImportedRules imported = kickFile("T.NS=(0,0)(0,+1)(0,+20)");
    checkKicks(imported.spec, 'T', Orientation::Spawn, Turn::Half, offsetsOf("(0,0) (0,1)"));
    CHECK_THAT(toText(imported.notes), contains("T.NS keeps 2 of its 3 tests"));
    CHECK_THAT(toText(kickFile("T.NE=").notes), contains("T.NE lists no test"));
    CHECK(Play(imported.spec, "S").tap("flip").pose().orientation == Orientation::Spawn);
}

TEST_CASE("Both kinds of file are recognised by their content, and save as presets") {
    const std::string text =
        GENERATE("0.ruleopt.nextDisplay=25\n0.ruleopt.strWallkick=DTETWallkick", "T.NS=(0,0)(0,1)");
    const io::Imported imported = io::importContent({text, "clipboard"});
    CHECK(imported.format == io::ImportFormat::ForeignRules);
    CHECK_FALSE(imported.notes.empty());
    const io::Opened saved = io::readContent({io::writeContent(imported.content), "saved"});
    CHECK(io::documentIn(saved.content, "") == io::documentIn(imported.content, ""));
}

TEST_CASE("A fault in a kick file has a place and a cause") {
    CHECK_THROWS_WITH(kickFile("T.NE=(0,0)(1;0)"), contains("k.properties:1:11: this is no kick"));
    CHECK_THROWS_WITH(kickFile("\nT.NE=&L.NE"),
                      contains("k.properties:2:6: there is no entry 'L.NE'"));
    CHECK_THROWS_WITH(kickFile("T.NE=&L.NE\nL.NE=&T.NE"), contains("circle"));
    CHECK_THROWS_WITH(kickFile("Q.NE=(0,0)"), contains("'Q.NE' names no turn"));
    CHECK_THROWS_WITH(kickFile("# nothing"), contains("no kicks"));
}

}  // namespace minolab::blocks::test
