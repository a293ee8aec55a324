// Links, owners and leftovers on the disk; large packs; and keys set from outside a file.
#ifndef _WIN32
#include <sys/stat.h>
#include <unistd.h>
#endif

#include "io/documents/rule_changes.hpp"
#include "io/documents/writing.hpp"
#include "pasting.hpp"
#include "support/catch.hpp"
#include "support/home.hpp"

namespace minolab::io::pasting {
namespace {

namespace fs = std::filesystem;
using minolab::test::contains;
using minolab::test::TemporaryHome;

Pack packIn(const std::string& text) {
    return std::get<Pack>(readContent({text, "pack"}, kShippedOnly).content);
}

}  // namespace

TEST_CASE("Text is read and written with no disk") {
    const TemporaryHome home;
    const Path base = home.write("base.toml", "format = 1\nextends = 'srs-modern'\n");
    const Source level{"format = 1\nextends = './base.toml'\n", "level",
                       home.path() / "level.toml"};
    CHECK_THROWS_WITH(readContent(level, kShippedOnly), contains("no such shipped preset"));
    const Content content = readContent(level).content;
    CHECK_THAT(writeContent(content, level.path), contains("extends"));
    CHECK_THAT(writeContent(content, level.path, {}, kShippedOnly), !contains("extends"));
}

TEST_CASE("A pack keeps its comments through any change of its levels") {
    const std::string text =
        "format = 1\nkind = 'pack'\n# Easy\n[levels.1]\nextends = 'srs-modern'\nboard.width = 10 # "
        "usual\n"
        "goal.lines = 1\n[levels.2]\ngame = 'fruit'\nextends = 'fruit-box'\n[levels.3]\nextends = "
        "'nes-ntsc'\n[levels.3.goal]\n";
    Pack pack = packIn(text);
    CHECK(writeContent(pack, {}, text) == text);
    switch (GENERATE(0, 1, 2, 3, 4, 5)) {
        case 0: std::get<BlocksDocument>(pack.levels[2]).spec.settings.goal.lines = 4; break;
        case 1: std::get<BlocksDocument>(pack.levels[0]).spec.settings.goal.lines = 0; break;
        case 2: pack.levels.pop_back(); break;
        case 3: pack.levels.push_back(pack.levels[1]); break;
        case 4: std::swap(pack.levels[0], pack.levels[2]); break;
        default: pack.title = "Renamed";
    }
    const std::string saved = writeContent(pack, {}, text);
    INFO(saved);
    CHECK(packIn(saved) == pack);
    CHECK_THAT(saved, contains("# Easy\n[levels.1]") && contains("board.width = 10 # usual"));
    std::swap(pack.levels[0], pack.levels[1]);
    CHECK(packIn(writeContent(pack, {}, saved)) == pack);
}

TEST_CASE("A level that is removed leaves no empty sections") {
    Pack pack = std::get<Pack>(readContent(findSource("first-steps")).content);
    const std::string text = writeContent(pack);
    pack.levels.pop_back();
    CHECK(writeContent(pack, {}, text) == writeContent(pack));
}

TEST_CASE("Any key of a file can be set") {
    BlocksDocument level = load<blocks::Game>("srs-modern");
    applyAssignments(level,
                     {"title=2048", "start.board=XX.X/XXX.", "board.width=4", "start.marks=[[0,0]]",
                      "start.held=T", "start.seed=7", "solution.inputs=3 hard"},
                     "--set");
    applyAssignments(level, {"start.queue=I,*p2", "solution.seed=9"}, "--set");
    CHECK(level.title == "2048");
    CHECK(rowsOf(level) == "XX.X/XXX.");
    CHECK(level.start.board.at({0, 0}).isMarked());
    CHECK(level.start.held == blocks::pieceId('T'));
    CHECK(level.start.queue == "I,*p2");
    CHECK(level.seed == Seed{7});
    CHECK(level.solution.value().seed == Seed{9});
    const BlocksDocument before = level;
    CHECK_THROWS_WITH(applyAssignments(level, {"title=New", "start.marks=[[3,0]]"}, "--set"),
                      contains("filled cells"));
    CHECK(level == before);

    auto child = std::get<BlocksDocument>(basedOn("srs-modern"));
    applyAssignments(child, {"board.width=7"}, "");
    applyAssignments(child, {"extends=nes-ntsc"}, "");
    CHECK(child.spec.pieces == load<blocks::Game>("nes-ntsc").spec.pieces);
    CHECK(child.spec.settings.board.width == 7);
}

#ifndef _WIN32
TEST_CASE("A link finds its base beside the real file, and stays a link") {
    const TemporaryHome home;
    createFolders(home.path() / "real");
    home.write("real/base.toml", "format = 1\nextends = 'srs-modern'\nboard.width = 7\n");
    const Path real = home.write("real/level.toml", "format = 1\nextends = './base.toml'\n");
    const Path link = home.path() / "link.toml";
    fs::create_symlink("real/level.toml", link);
    BlocksDocument level = load<blocks::Game>(toText(link));
    CHECK(level.spec.settings.board.width == 7);
    level.title = "Edited";
    saveContent(AnyDocument(level), link, readSource(link));
    CHECK(fs::is_symlink(link));
    CHECK_THAT(readBytes(real), contains("Edited") && contains("./base.toml"));
}

TEST_CASE("A save keeps the owner and permissions, and clears what a killed save left") {
    const TemporaryHome home;
    const Path path = home.write("level.toml", "old");
    const uid_t owner = geteuid() == 0 ? 1234 : geteuid();
    REQUIRE(chown(path.c_str(), owner, getegid()) == 0);
    fs::permissions(path, fs::perms(0640));
    const Path stale = home.write(".minolab-00000001.tmp", "half");
    const Path underWay = home.write(".minolab-00000002.tmp", "half");
    fs::last_write_time(stale, fs::last_write_time(stale) - std::chrono::minutes(1));
    writeAtomically(path, "new");
    struct stat saved {};
    REQUIRE(stat(path.c_str(), &saved) == 0);
    CHECK(saved.st_uid == owner);
    CHECK(fs::status(path).permissions() == fs::perms(0640));
    CHECK_FALSE(fs::exists(stale));
    CHECK(fs::exists(underWay));
}
#endif

}  // namespace minolab::io::pasting
