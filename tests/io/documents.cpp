// Minolab's own files: reading, saving, and what happens when either goes wrong.
#include <fmt/format.h>

#include <map>
#include <thread>

#ifndef _WIN32
#include <sys/resource.h>

#include <csignal>
#endif

#include "base/text.hpp"
#include "io/documents/reading.hpp"
#include "io/documents/rule_changes.hpp"
#include "io/documents/writing.hpp"
#include "io/limits.hpp"
#include "support/catch.hpp"
#include "support/home.hpp"

namespace minolab::io {
namespace {

using minolab::test::TemporaryHome;

constexpr std::string_view kPresetHead = "format = 1\nextends = \"srs-modern\"\n";

BlocksDocument presetIn(const std::string& text) {
    return expectGame<blocks::Game>(documentIn(readContent({text, "a.toml"}).content, ""), "");
}

std::string refusalOf(const std::string& text) {
    try {
        readContent({text, "a.toml"});
    } catch (const InputError& error) {
        return toText(error.diagnostics());
    }
    return "accepted";
}

std::string otherText(const std::string& rule) {
    const std::map<std::string, std::string> texts = {{"clears", "2 T-spin doubles"},
                                                      {"shape", "XX........."},
                                                      {"lua", "-- A \"quoted\" \\\n-- remark\n"}};
    return texts.contains(rule) ? texts.at(rule) : "TS";
}

/// Another value that the rule allows.
RuleValue otherValue(const RuleInfo& rule, RuleValue value) {
    const auto nudged = [&](double number) {
        return number + 1 <= rule.range.max ? number + 1 : std::max(rule.range.min, number - 1);
    };
    switch (rule.type) {
        case RuleType::Flag: return !std::get<bool>(value);
        case RuleType::Whole: return static_cast<int>(nudged(std::get<int>(value)));
        case RuleType::Number: return (std::get<double>(value) + rule.range.max) / 2 - 0.001;
        case RuleType::Text: return otherText(rule.name);
        case RuleType::List: return List{7, 8};
        case RuleType::Steps: return Steps{{0, 2}, {5, 1.5}};
        case RuleType::Choice: break;
    }
    const bool isFirst = rule.options.front().key == std::get<std::string>(value);
    return std::string(rule.options[isFirst ? 1 : 0].key);
}

}  // namespace

TEST_CASE("Every shipped file is equal after loading, saving and loading") {
    for (const ShippedFile& file : shippedFiles()) {
        INFO(file.name);
        const Content loaded = readContent(findSource(file.name)).content;
        const Content again = readContent({writeContent(loaded), "saved"}).content;
        if (const Pack* pack = std::get_if<Pack>(&loaded)) {
            CHECK(std::get<Pack>(again) == *pack);
        } else {
            CHECK(std::get<AnyDocument>(again) == std::get<AnyDocument>(loaded));
        }
        CHECK(writeContent(loaded, {}, file.text) == file.text);
    }
}

TEST_CASE("A preset with every rule changed loses nothing on its way through a file") {
    BlocksDocument document = load<blocks::Game>("srs-modern");
    document.extends = GENERATE("", "nes-ntsc");
    document.title = "100% \"##\" \\ 테트로미노";
    document.notes = "two\nlines\twith a tab";
    document.seed = Seed{~std::uint64_t{0}};
    for (const auto& rule : blocks::ruleTable()) {
        rule.set(document.spec.settings, otherValue(rule, rule.get(document.spec.settings)));
    }
    std::swap(document.spec.pieces[0], document.spec.pieces[3]);
    document.spec.pieces[1].pivot = blocks::Pivot{1, 3};
    document.spec.pieces.pop_back();
    document.spec.kickTables.push_back({"no tests. yet"});
    document.start = {blocks::Board(document.spec.boardSize()), "T,*p2", blocks::pieceId('Z')};
    document.start.board.set({2, 1}, blocks::Cell::grey().withMark(true));
    CHECK(presetIn(writeContent(AnyDocument(document))) == document);
}

TEST_CASE("A fault gives its place, its cause and what is allowed") {
    const auto [body, message] = GENERATE(table<std::string, std::string>({
        {"[board]\nwidht = 8",
         "a.toml:4:1: there is no key 'board.widht'; did you mean 'board.width'?"},
        {"[board]\nwidth = 0",
         "a.toml:4:9: board.width is 0; it must be a whole number from 4 to 32"},
        {"[lock]\nreset = 'often'", "a.toml:4:9: lock.reset is \"often\"; it must be one of none,"},
        {"[pieces.T]\nshape = '#?'", "a.toml:4:9: pieces.T.shape"},
        {"[pieces.T]\nkicks = 'none'", "a.toml:4:9: piece T: there is no kick table 'none'"},
        {"[start]\nqueue = 'TQ'", "a.toml:4:9: at character 2 of the queue"},
        {"[solution]\ninputs = '''\n1 left\n2 jump\n'''", "a.toml:6:3: the button is 'jump'"},
        {"[board", "a.toml:3:"},
    }));
    CHECK_THAT(refusalOf(std::string(kPresetHead) + body), minolab::test::contains(message));
}

TEST_CASE("A file from a newer version is refused by name") {
    CHECK_THAT(refusalOf("format = 2\nanything = true"),
               minolab::test::contains("format 2, from a newer Minolab"));
}

TEST_CASE("Files past the limits are refused") {
    const TemporaryHome home;
    const auto refuses = [](const Path& path, const std::string& cause) {
        CHECK_THROWS_WITH(loadDocument(toText(path)), minolab::test::contains(cause));
    };
    const auto extending = [&](int number, int base) {
        return home.write(fmt::format("{}.toml", number),
                          fmt::format("format = 1\nextends = '{}.toml'", base));
    };
    refuses(extending(99, 99), "cycle");
    home.write("0.toml", kPresetHead);
    for (int i = 1; i < kMaxExtendsChain; ++i) {
        CHECK_NOTHROW(loadDocument(toText(extending(i, i - 1))));
    }
    refuses(extending(kMaxExtendsChain, kMaxExtendsChain - 1), "at most 16 long");
    refuses(home.write("deep", "a = " + std::string(100'000, '[')), "nesting");
    refuses(home.write("large", std::string(kMaxFileBytes + 1, '#')), "too large");
    CHECK_THAT(refusalOf(std::string(kPresetHead) + "[solution]\ninputs = '2000000000 left'"),
               minolab::test::contains("from 0 to 10000000"));
}

TEST_CASE("A preset as Windows saves it opens, and is saved the same way") {
    const TemporaryHome home;
    const TextStyle style{
        GENERATE(Encoding::Utf8, Encoding::Utf8WithMark, Encoding::Utf16Little, Encoding::Utf16Big),
        true};
    const std::string text = std::string(kPresetHead) + "title = \"Привет\"\n[board]\nwidth = 8\n";
    const Path path = home.write("w.toml", encodeText(text, style));
    BlocksDocument document = load<blocks::Game>(toText(path));
    CHECK(document == presetIn(text));
    applyAssignments(document, {"board.width=9"}, "");
    saveContent(AnyDocument(document), path, readSource(path));
    CHECK(readBytes(path) == encodeText(text.substr(0, text.size() - 2) + "9\n", style));
}

TEST_CASE("Saving keeps comments, and changes only the lines of changed values") {
    const std::string before = std::string(kPresetHead) +
                               "\n# Why so slow?\n[lock]\ndelay   = 40  # felt right\n"
                               "reset = 'step'\n\n[pieces.T]\nweight = 0x02\n";
    BlocksDocument document = presetIn(before);
    applyAssignments(document, {"lock.delay=45", "lock.reset_limit=3"}, "");
    CHECK(writeContent(AnyDocument(document), {}, before) ==
          std::string(kPresetHead) +
              "\n# Why so slow?\n[lock]\ndelay   = 45  # felt right\n"
              "reset = 'step'\nreset_limit = 3\n\n[pieces.T]\nweight = 0x02\n");
}

TEST_CASE("A preset saved over its own base, or away from it, is written whole") {
    const TemporaryHome home;
    const Path base = home.write("base.toml", std::string(kPresetHead) + "[board]\nwidth = 7\n");
    const Path child = home.write("child.toml", "format = 1\nextends = 'base.toml'\n");
    const AnyDocument document = loadDocument(toText(child));
    createFolders(home.path() / "elsewhere");
    for (const Path& path : {home.path() / "elsewhere" / "moved.toml", base}) {
        saveContent(document, path, readSource(child));
        CHECK(load<blocks::Game>(toText(path)).spec == std::get<BlocksDocument>(document).spec);
    }
}

#ifndef _WIN32
TEST_CASE("A write that fails half way leaves the old file whole, and no litter") {
    const TemporaryHome home;
    const Path path = home.write("kept.toml", "old");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit fullDisk{1000, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &fullDisk);
    std::string message;
    try {
        writeAtomically(path, std::string(5000, 'n'));
    } catch (const InputError& error) {
        message = error.what();
    }
    setrlimit(RLIMIT_FSIZE, &usual);
    CHECK_THAT(message, minolab::test::contains("kept.toml: cannot save"));
    CHECK(readBytes(path) == "old");
    CHECK(std::distance(std::filesystem::directory_iterator(home.path()), {}) == 1);
}
#endif

TEST_CASE("Two saves at once leave one of the two, whole") {
    const TemporaryHome home;
    const std::string first(100'000, 'a');
    const std::string second(60'000, 'b');
    const Path path = home.write("shared.toml", first);
    for (int round = 0; round < 10; ++round) {
        std::thread other([&] { writeAtomically(path, first); });
        writeAtomically(path, second);
        const std::string found = readBytes(path);
        other.join();
        CHECK((found == first || found == second));
    }
}

TEST_CASE("No title makes a file name that leaves its folder") {
    const std::string name =
        fileNameFor(GENERATE("../../etc/passwd", "/root", "..", "", "a\\b:c", ".hidden"));
    CHECK(name.find_first_of("/\\:") == std::string::npos);
    CHECK_FALSE(name.empty());
    CHECK_FALSE(name.starts_with('.'));
}

// These files are never edited. Each later format adds a folder of its own.
TEST_CASE("The samples of format 1 open whole") {
    const Path folder = Path(MINOLAB_SOURCE_DIR) / "tests" / "formats" / "1";
    const auto contentOf = [&](const char* name) {
        return readContent(readSource(folder / name)).content;
    };

    const auto preset = load<blocks::Game>(toText(folder / "preset.toml"));
    CHECK(preset.spec.settings.gravity.framesTable == Steps{{0, 48}, {3, 2.5}});
    CHECK(preset.spec.pieces.at(0).name == "Hook");
    CHECK(preset.spec.pieces.at(1).turning == blocks::Turning::Drawn);
    CHECK(preset.spec.kickTables.at(0).turns.of({}, blocks::Turn::Clockwise).at(1) ==
          blocks::Kick{{-1, 2}, true});

    CHECK(blocks::Game::isWon(
        endOf(solutionGame(load<blocks::Game>(toText(folder / "level.toml")))).state));
    const Pack pack = std::get<Pack>(contentOf("pack.toml"));
    CHECK(titleOf(pack.levels.at(0)) == "Blocks");
    CHECK(endOf(solutionGame(std::get<FruitDocument>(pack.levels.at(1)))).state.score == 2);

    for (const char* name : {"blocks-replay.toml", "fruit-replay.toml"}) {
        std::visit(
            [](const auto& replay) {
                CHECK(replay.checkpoints.size() > 2);
                CHECK_FALSE(findMismatch(replay.recording, replay.checkpoints));
            },
            std::get<AnyReplay>(contentOf(name)));
    }
}

TEST_CASE("A pack's solutions share the limit on frames") {
    const std::string level = "extends = 'srs-modern'\nsolution.inputs = '6000000 left'\n";
    CHECK_THAT(
        refusalOf("format = 1\nkind = 'pack'\n[levels.1]\n" + level + "[levels.2]\n" + level),
        minolab::test::contains("a.toml:8:19: a pack's solutions may have 10000000 frames"));
}

TEST_CASE("Too many values or levels are refused") {
    std::string values = "a = [";
    std::string levels = "format = 1\nkind = 'pack'\n";
    for (int i = 0; i <= kMaxValues; ++i) {
        values += "1,";
        levels += i <= kMaxLevels ? fmt::format("levels.{}.title = ''\n", i) : "";
    }
    CHECK_THAT(refusalOf(values), minolab::test::contains("500000 values"));
    CHECK_THAT(refusalOf(levels), minolab::test::contains("10001 levels"));
}

TEST_CASE("A file too large to open is not saved") {
    const TemporaryHome home;
    BlocksDocument document = presetIn(std::string(kPresetHead));
    document.notes.assign(kMaxFileBytes / 2, 'a');
    const Path path = home.write("old.toml", kPresetHead);
    CHECK_THROWS_WITH(saveContent(AnyDocument(document), path, {.style = {Encoding::Utf16Little}}),
                      minolab::test::contains("no file over 32 MB"));
    CHECK(readBytes(path) == kPresetHead);
}

TEST_CASE("A path opens that very file, and not one of the library") {
    const TemporaryHome home;
    createFolders(userLibraryFolder());
    home.write("presets/base.toml", "library");
    home.write("base.toml", "beside");
    const Path bare = home.write("board", "bare");
    home.write("board.toml", "with extension");
    CHECK(findSource("base", home.path()).text == "library");
    CHECK(findSource("./base", home.path()).text == "beside");
    CHECK(findSource(toText(bare)).text == "bare");
}

TEST_CASE("A word without its quotes is explained") {
    CHECK_THAT(refusalOf(std::string("title = ") + GENERATE("three", "nine", "idea", "zero")),
               minolab::test::contains("text in quotes"));
}

}  // namespace minolab::io
