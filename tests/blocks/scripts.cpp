#include "blocks/script/script.hpp"

#include <thread>

#include "blocks/mechanics.hpp"
#include "blocks/moves.hpp"
#include "blocks/play.hpp"
#include "io/documents/reading.hpp"
#include "io/documents/writing.hpp"

namespace minolab::blocks::test {
namespace {

Spec scripted(const std::string& lua, const Texts& changes = {}) {
    Spec spec = specOf("srs-modern", changes);
    spec.settings.script.lua = lua;
    return spec;
}

std::string faultsOfScript(const std::string& lua) {
    return toText(compile(scripted(lua)).diagnostics);
}

/// Why the game stops in its first frame; empty if it goes on.
std::string endingAfter(const std::string& hookBody) {
    Play play(scripted("function on_frame()\n" + hookBody + "\nend"));
    play.run("1");
    return play.state.isOver() ? whyItEnded(play.state) : "";
}

std::string labelFrom(const std::string& hookBody) {
    const Play play(scripted("function on_start()\n" + hookBody + "\nend"));
    return std::string(play.state.script.label.view());
}

io::Content contentOf(const std::string& text) {
    return io::readContent({.text = text, .name = "p.toml"}).content;
}

}  // namespace

TEST_CASE("A hook reads an event, and changes score, level, board and queue") {
    Play play(scripted(R"(
        function on_clear(e)
          award(e.lines * 1000 + e.rows[1], "Bonus")
          game.level = 7
          board.set(0, 0, "X")
          queue.set(1, "T")
        end)",
                       {"score.hard_drop=0"}),
              "IOO", "XXX....XXX/.XXXXXXXXX");
    const std::string trace = play.explain({Button::Hard});
    CHECK(play.state.score == 100 + 1001);
    CHECK(play.state.level == 7);
    CHECK(play.symbol() == 'T');
    CHECK(play.state.board.at({0, 0}).isGrey());
    CHECK(play.state.events.has(Event::Label));
    for (const char* line : {"Script: on_clear", "Bonus = 1001", "game.level is set to 7",
                             "The cell at (0,0) becomes X", "Piece 1 of the queue becomes T"}) {
        CHECK_THAT(trace, contains(line));
    }
}

TEST_CASE("A row that on_lock completes clears, through tick and through place alike") {
    Play play(scripted("function on_lock() board.set(0, 0, 'X') end"), "IO", ".XX....XXX");
    State placed = play.state;
    REQUIRE(place(play.rules, placed, {.arrival = {landingPose(play.rules, placed)}}));
    play.run("1 hard");
    CHECK(play.state.lines == 1);
    CHECK(placed.lines == 1);
}

TEST_CASE("A script sets timings and gravity, and adds garbage") {
    Play play(scripted(R"(
        function on_start()
          game.lock_delay = 3
          game.gravity = 20
          add_garbage(2, 9)
        end)"),
              "O");
    CHECK(toRows(play.state.board) == Texts{"XXXXXXXXX.", "XXXXXXXXX."});
    CHECK(play.framesUntil(Event::Lock) == 3);
}

TEST_CASE("A script wins or loses the game") {
    CHECK(endingAfter("lose('Too slow')") == "Too slow");
    Play play(scripted("function on_lock() win() end"));
    CHECK(Game::isWon(play.run("1 hard").state));
    CHECK(play.rules.script->canWin);
    CHECK_FALSE(Play(scripted("local window = 'win' -- win")).rules.script->canWin);
    CHECK(specialMechanics(play.rules.settings()) == std::vector{Mechanic::Script});
}

TEST_CASE("Variables live in the state, and nothing else survives a call") {
    Play play(scripted(R"(
        variable("locks", 10, "Locks")
        variable("seen")
        local upvalue, list = 0, {}
        function on_lock()
          locks = locks + 1
          upvalue = upvalue + 1
          list[#list + 1] = true
          math.extra = (math.extra or 0) + 1
          seen = upvalue + #list + math.extra
        end)"));
    const State before = play.state;
    play.tap("hard").tap("hard");
    CHECK(scriptVariables(play.rules, play.state) ==
          std::vector<Fact>{{"locks", "12"}, {"seen", "3"}});
    CHECK(scriptDisplay(play.rules, play.state) == std::vector<Fact>{{"Locks", "12"}});

    State changed = before;
    changed.script.variables[0] = 11;
    CHECK(Game::hash(changed) != Game::hash(before));
    CHECK(Game::facts(changed) != Game::facts(before));

    play.edit(scripted("variable('new', 5) variable('locks', 0)"));
    CHECK(scriptVariables(play.rules, play.state) ==
          std::vector<Fact>{{"new", "5"}, {"locks", "12"}});
    CHECK_THAT(endingAfter("count = 1"), contains("line 2: 'count' would be forgotten"));
}

TEST_CASE("A parameter is a rule") {
    const Spec spec = specOf("bombs", {"script.radius=3"});
    const Rule<Settings>* rule = findRule(ruleTable(spec.settings), "script.radius");
    REQUIRE(rule != nullptr);
    CHECK(rule->get(spec.settings) == RuleValue(3));
    CHECK_THROWS_WITH(specOf("bombs", {"script.radius=9"}), contains("from 1 to 4"));
    CHECK_THROWS_WITH(specOf("bombs", {"script.radios=2"}), contains("script.radius"));

    const io::Content saved = io::AnyDocument(io::BlocksDocument{.spec = spec});
    const io::AnyDocument read = io::documentIn(contentOf(io::writeContent(saved)), "");
    CHECK((std::get<io::BlocksDocument>(read).spec == spec));
}

TEST_CASE("A fault in a script has its line, in the script and in the file") {
    CHECK_THAT(faultsOfScript("\nlocal x = = 1"),
               contains("line 2 of the script: unexpected symbol"));
    CHECK_THAT(faultsOfScript("\n\nfunction on_lok() end"),
               contains("line 3 of the script: on_lok"));
    CHECK_THAT(faultsOfScript("local function on_lock() end"),
               contains("on_lock would never be called"));
    CHECK_THAT(faultsOfScript("game.score = 1"), contains("in a hook"));
    CHECK_THAT(faultsOfScript("-- 2^2\nlocal x = 2^nil"),
               contains("line 2 of the script: attempt to"));
    CHECK_THROWS_WITH(
        contentOf("format = 1\nextends = 'tgm1'\n[script]\nlua = '''\n\nerror('no')\n'''"),
        contains("p.toml:6:"));
}

TEST_CASE("A script reaches nothing outside the game") {
    const std::string name =
        GENERATE("io", "os", "package", "require", "load", "loadfile", "dofile", "debug",
                 "coroutine", "collectgarbage", "setmetatable", "getmetatable", "rawset", "_G",
                 "string.dump", "('').dump", "('').find", "math.sin", "math.randomseed");
    CHECK(labelFrom("label(type(" + name + "))") == "nil");
    CHECK_THAT(faultsOfScript("\x1bLua"), contains("binary chunk"));
}

TEST_CASE(
    "A call that makes thousands of strings, or runs out of memory, leaves the next unharmed") {
    const Spec spec = scripted(R"(
        variable("found")
        local known = {}
        for i = 1, 300 do known["old" .. i] = true end
        function on_frame()
          for i = 1, 300 do found = found + (known["old" .. i] and 1 or 0) end
          for i = 1, game.frame % 2 * 5000 do local text = game.frame .. "new" .. i end
          while holding("hold") do known = {known, {}, {}, {}, {}, {}, {}, {}, {}} end
        end)");
    Play greedy(spec);
    greedy.run("1 hold");
    CHECK_THAT(whyItEnded(greedy.state), contains("budget of memory"));

    Play play(spec);
    play.run("6");
    CHECK(play.state.script.variables[0] == 6 * 300);
}

TEST_CASE("Each call has an event of its own, however the hook takes it") {
    const std::string hook =
        GENERATE("on_lock(e)", "on_lock(e, more)", "on_lock(...) local e = ...");
    Play play(
        scripted("variable('fields') function " + hook +
                 " for _ in pairs(e) do fields = fields + 1 end e.left = 1 label(e.piece) end"),
        "IO");
    play.tap("hard").tap("hard");
    CHECK(play.state.script.variables[0] == 2);
    CHECK(play.state.script.label.view() == "O");
}

TEST_CASE("No loop, library call or pcall gets round the budgets") {
    const std::string body =
        GENERATE("while true do end", "while true do pcall(function() while true do end end) end",
                 "local s = 'x' while true do s = s .. s end", "pcall(string.rep, 'x', 100000)",
                 "string.rep('', math.maxinteger)", "local t = {} for i = 1, 1e9 do t[i] = {} end",
                 "local function f() return 1 + f() end pcall(f)",
                 "local t = {} for i = 40, 0, -1 do t[1 << i] = 1 end while true do "
                 "table.insert(t, 1, 0) end",
                 "while true do table.unpack({}, 1, 5000) end", "local x = 1 ^ math.huge",
                 "while true do add_garbage(0) end",
                 "local t = {} for i = 2, 4000 do t[-i] = '' end "
                 "for i = 1, 200 do table.concat(t, '', -4000, -2) end");
    CAPTURE(body);
    CHECK_THAT(endingAfter(body), contains("budget"));
    CHECK_THAT(faultsOfScript("while true do end"), contains("budget"));
}

TEST_CASE("Nothing that a script sees differs from run to run") {
    CHECK(labelFrom(R"(local keys = {}
        for key in pairs({pear = 1, apple = 1, [2] = 1, fig = 1, [-1.5] = 1}) do
          keys[#keys + 1] = key
        end
        label(table.concat(keys, " ")))") == "-1.5 2 apple fig pear");
    CHECK(labelFrom(R"(local words = {"bb", "c", "aa", "d"}
        table.sort(words, function(a, b) return #a < #b end)
        label(table.concat(words, " ") .. " " .. tostring({})))") == "c d bb aa table");
    CHECK_THAT(endingAfter("string.format('%p', 'x')"), contains("invalid format"));
    CHECK_THAT(endingAfter("string.format('%s', {})"), contains("text or a number"));

    const Spec dice = scripted("function on_start() label(math.random(1000000)) end");
    const auto roll = [&](std::uint64_t seed) { return Play(dice, "", "", Seed{seed}).state; };
    State elsewhere;
    std::thread([&] { elsewhere = roll(1); }).join();
    CHECK(roll(1) == elsewhere);
    CHECK(roll(1).script.label != roll(2).script.label);
}

TEST_CASE("A power is made of products and square roots, and text keeps its ^") {
    CHECK(labelFrom("label(2^10 .. ' ' .. -2^2 .. ' ' .. 2^-1 .. ' ' .. 2^3^2 .. ' ' .. '3'^2)") ==
          "1024.0 -4.0 0.5 512.0 9.0");
    CHECK(labelFrom("label(string.format('%.9f', 0.8^2.3))") == "0.598559007");
    CHECK(labelFrom("label(tostring(7^0.75 == math.sqrt(7) * math.sqrt(math.sqrt(7))))") == "true");
    CHECK(labelFrom("--[=[ ' ]] ]=] -- \"\nlabel('\\'^' .. [[^]] .. \"^\" .. 3^(1^1))") ==
          "'^^^3.0");
}

TEST_CASE("A table as large as the largest board can be gone through and sorted") {
    CHECK(labelFrom(R"(local cells, list, last = {}, {}, 0
        for i = 1, 2048 do cells[i * 7919 % 10007] = i end
        for key, i in pairs(cells) do
          assert(key > last)
          list[#list + 1], last, cells[key] = i, key, nil
        end
        table.sort(list)
        label(list[1] .. " " .. list[1000] .. " " .. #list))") == "1 1000 2048");
}

TEST_CASE("A bomb blows a hole, and pays for it") {
    Play play(specOf("bombs", {"score.hard_drop=0"}), "BO", ".XXXXXXXXX/.XXXXXXXXX");
    play.run("1 hard");
    CHECK(toRows(play.state.board) == Texts{".XX...XXXX", ".XXXXXXXXX"});
    CHECK(play.state.score == 30);
}

TEST_CASE("In combo rush a combo earns time, and the clock ends the game") {
    Play play(specOf("combo-rush", {"script.start=5", "script.bonus=2"}));
    play.clear(1);
    play.clear(1);
    play.framesUntil(Event::GameOver);
    CHECK(play.state.frame == 7 * 60);
    CHECK(whyItEnded(play.state) == "Out of time");
}

TEST_CASE("Master mode gives grades, and ends with an invisible stack") {
    Play play(specOf("master-20g", {"level.start=997", "script.ending_seconds=5"}));
    play.clear(4);
    CHECK(scriptDisplay(play.rules, play.state).at(0).value == "6");
    CHECK(play.state.board.isEmpty());
    CHECK(visibility(play.rules, play.state, {0, 0}) == 0);
    play.state.frame += 300;
    play.framesUntil(Event::GameOver);
    CHECK(Game::isWon(play.state));
}

}  // namespace minolab::blocks::test
