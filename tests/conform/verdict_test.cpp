#include "conform/verdict.hpp"

#include "conform/files.hpp"
#include "conform/program.hpp"
#include "games.hpp"

#ifdef __unix__
#include <fcntl.h>
#include <unistd.h>
#endif

namespace minolab::conform::test {
namespace {

Verdict judged(const blocks::Spec& spec, Evidence evidence) {
    Progress progress;
    return judgeLogs(spec, {std::move(evidence)}, progress);
}

Texts assignmentsIn(const Verdict& verdict) {
    Texts assignments;
    for (const Fix& fix : verdict.fixes) {
        assignments.push_back(join(fix.assignments, " "));
    }
    return assignments;
}

}  // namespace

TEST_CASE("A game that plays by the rules agrees") {
    const blocks::Spec spec = specOf("srs-modern");
    const Verdict verdict =
        judged(spec, playedUnder(spec, caseOf(spec, "TZ", "1 cw; 20 left; 1 hard; 1 hold")));
    CHECK_FALSE(verdict.difference);
    CHECK(verdict.statesCompared == 23);
}

TEST_CASE("A short lock delay is found at its frame, and the case shrinks to one piece") {
    const blocks::Spec spec = specOf("srs-modern", {"level.start=20"});
    const Case played = caseOf(spec, "TZSO", "9 left; 1 hard; 3; 1 hard; 1 cw; 99");
    const Verdict verdict = judged(
        spec, playedUnder(specOf("srs-modern", {"level.start=20", "lock.delay=29"}), played));
    CHECK(verdict.difference.value().frame == 43);
    CHECK(assignmentsIn(verdict) == Texts{"lock.delay=29"});
    CHECK(verdict.explanations == Texts{"as if lock.delay were 29"});
    CHECK(verdict.shrunk.value().played.length() == 29);
    CHECK(verdict.shrunk.value().played.start.board.isEmpty());
}

TEST_CASE("A log of only the locks' boards is enough to name a flipped kick") {
    const blocks::Spec spec = specOf("srs-modern", {"level.start=20"});
    blocks::Spec theirs = spec;
    theirs.kickTables[0]
        .turns.of(blocks::Orientation::Spawn, blocks::Turn::Clockwise)[2]
        .offset.y *= -1;
    Evidence evidence = playedUnder(theirs, caseOf(spec, "T", "2; 1 cw; 1 hard"));
    evidence.log = {{.frame = 4, .board = evidence.log.back().board}};
    const Verdict verdict = judged(spec, evidence);
    CHECK(verdict.difference.value().keys.front().key == "board");
    CHECK_THAT(join(verdict.explanations, "\n"),
               contains("kick 3 of 0→R (table JLSTZ) has its y flipped"));
}

TEST_CASE("A game that tells only its locks shows a lock that comes late") {
    const blocks::Spec spec = specOf("srs-modern", {"level.start=20"});
    Evidence evidence = playedUnder(specOf("srs-modern", {"level.start=20", "lock.delay=31"}),
                                    caseOf(spec, "TZ", "40"));
    keepOnly({"board", "locked"}, evidence.log);
    std::erase_if(evidence.log, [](const Report& told) { return told.locked == false; });
    const Verdict verdict = judged(spec, evidence);
    CHECK(verdict.statesCompared == 1);
    CHECK(verdict.difference.value().frame == 30);
    CHECK_THAT(assignmentsIn(verdict), Catch::VectorContains(std::string("lock.delay=31")));
}

TEST_CASE("A log that counts frames or rows in another way is told so") {
    const blocks::Spec spec = specOf("canvas-classic");
    Evidence evidence = playedUnder(spec, caseOf(spec, "TZ", "1 left; 1 hard; 1 right"));
    std::string words;
    SECTION("frames") {
        std::ranges::for_each(evidence.log, [](Report& told) { --told.frame; });
        words = "one too low";
    }
    SECTION("rows") {
        std::ranges::for_each(evidence.log,
                              [](Report& told) { std::ranges::reverse(*told.board); });
        words = "listed from the floor";
    }
    CHECK_THAT(join(judged(spec, evidence).explanations, "\n"), contains(words));
}

TEST_CASE("Each fix, given to --set, makes the games agree; and the true one is among them") {
    const std::string slip =
        GENERATE("score.lines=[17,20,30,40]", "gravity.interval_ms=750", "drop.hard=sonic",
                 "pieces.I.spawn_offset=[0,-1]", "deal.previews=2");
    const blocks::Spec spec = specOf("canvas-classic", {"board.width=4"});
    const Evidence evidence = playedUnder(specOf("canvas-classic", {"board.width=4", slip}),
                                          caseOf(spec, "IIO", "1 hard; 130"));
    const Texts fixes = assignmentsIn(judged(spec, evidence));
    CHECK_THAT(fixes, Catch::VectorContains(slip));
    for (const std::string& fix : fixes) {
        Engine engine = Engine::of(specOf("canvas-classic", {"board.width=4", fix})).value();
        CHECK_FALSE(firstDifferingFrame(engine, evidence));
    }
}

TEST_CASE("Two faults have no single fix") {
    const blocks::Spec spec = specOf("srs-modern");
    const Verdict verdict =
        judged(spec, playedUnder(specOf("srs-modern", {"repeat.delay=8", "score.hard_drop=3"}),
                                 caseOf(spec, "T", "20 left; 1 hard")));
    CHECK(verdict.difference.value().frame == 9);
    CHECK(verdict.fixes.empty());
}

TEST_CASE("A log may have empty top rows, cells with no colour, and numbers with a point") {
    const blocks::Spec spec = specOf("srs-modern");
    const Log log = readLog(
        "\r\n{\"frame\": 1.0, \"board\": [\"..........\", \"...####...\"], \"mine\": 1, \"hold\": "
        "null}\r\n",
        "log", 1);
    CHECK_FALSE(judged(spec, {caseOf(spec, "I", "1 hard"), log}).difference);
}

TEST_CASE("A log may be one list, and tell any of a script's variables") {
    const blocks::Spec spec = specOf("combo-rush");
    const Case played = caseOf(spec, "I", "2");
    const auto differs = [&](const char* log) {
        Engine engine = Engine::of(spec).value();
        return firstDifferingFrame(engine, {played, readLog(log, "log", 2)});
    };
    CHECK_FALSE(differs("[\n{\"frame\": 1,\n\"variables\": {\"time_left\": 30}}]"));
    CHECK(differs(R"([{"frame": 1}, {"frame": 2, "variables": {"time_left": 29}}])") == 2);
}

TEST_CASE("A faulty log is refused with its line and the cause") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"", "holds no state"},
        {"{\"frame\": 1}\n{\"frame\": 2,", "log:2:"},
        {"[1]", "log, item 1: this must be a JSON object"},
        {"{\n\"frame\": 1}", "log:1:1: write each JSON object on one line"},
        {R"({"frame": 1, "variables": [1]})", "\"variables\" must be an object"},
        {R"({"score": 0})", "\"frame\" must be in every state"},
        {"{\"frame\": 2}\n{\"frame\": 2}", "log:2:1: frame 2 follows frame 2"},
        {R"({"frame": 10})", "past the inputs, which end at frame 9"},
        {R"({"frame": 1, "score": "5"})", "\"score\" must be a whole number"},
        {R"({"frame": 1, "piece": {"cells": [[1]]}})", "\"cells\" must be a list"},
    }));
    CHECK_THROWS_WITH(readLog(text, "log", 9), contains(message));
}

#ifdef __unix__
TEST_CASE("A program that ends, or answers with no states, is a fault and not a pass") {
    const blocks::Spec spec = specOf("srs-modern");
    Progress progress;
    const auto run = [&](const std::string& command) {
        Program program(command, progress);
        return judgeProgram(spec, {caseOf(spec, "T", "1")}, program, progress);
    };
    CHECK_THROWS_WITH(run("read -r line"), contains("ended before it had answered"));
    CHECK_THROWS_WITH(run("while read -r line; do echo; done"), contains("no state"));
    CHECK_THROWS_WITH(run("read -r line; echo hello; cat"),
                      contains("playing “test”: “hello” is not a state"));
    CHECK(run(R"(while read -r line; do echo '{"frame": 1, "lines": 0}'; echo; done)")
              .statesCompared == 1);
    progress.cancel();
    CHECK_THROWS_WITH(Program("sleep 100", progress).play(caseOf(spec, "T", "1")),
                      contains("cancelled"));
}

TEST_CASE("A program's last errors are kept as safe text, however much it prints") {
    // They are passed on too, which would flood the tests' own output.
    const int ourErrors = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    const Progress progress;
    Program program(R"(read -r line; printf '%70000s\n' '' >&2; printf 'a\033b\377\n' >&2; exit 3)",
                    progress, Process::Errors::Kept);
    CHECK_THROWS_WITH(program.tryOut(specOf("srs-modern")),
                      contains("exit status was 3") && contains("standard error:\na\\x1Bbÿ"));
    dup2(ourErrors, STDERR_FILENO);
    close(ourErrors);
    close(nowhere);
}
#endif

}  // namespace minolab::conform::test
