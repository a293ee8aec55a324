#include "blocks/goals.hpp"

#include "play.hpp"

namespace minolab::blocks::test {
namespace {

Play aiming(const Texts& changes, const std::string& queue = "IIIIIIII",
            const std::string& board = "") {
    return Play(specOf("srs-modern", changes), queue, board);
}

Ending afterClears(const Texts& changes, std::initializer_list<int> clears) {
    Play play = aiming(changes);
    for (const int lines : clears) {
        play.clear(lines);
    }
    return play.state.ending;
}

Diagnostics faultsOf(const std::string& clears, const std::string& shape = "") {
    Spec spec = specOf("srs-modern");
    spec.settings.goal = {.clears = clears, .shape = shape};
    Diagnostics faults;
    planGoals(spec, faults);
    return faults;
}

}  // namespace

TEST_CASE("Kinds of clear are read in the words that players use") {
    Texts names;
    for (const ClearGoal& clear : aiming({"goal.clears=2 TSDs, tetris, T-spin mini single, PC, 3 "
                                          "5-line clears, tss, spin zero, I double,"})
                                      .rules.goalPlan.clears) {
        names.push_back(std::to_string(clear.count) + " " + clear.name);
    }
    CHECK(names == Texts{"2 T-spin double", "1 quad", "1 mini T-spin single", "1 perfect clear",
                         "3 5-line clear", "1 T-spin single", "1 spin zero", "1 I double"});
    for (const std::string bad :
         {"2 dobles", "single double", "0 quads", "quad 2", "zero", "Q spin"}) {
        INFO(bad);
        CHECK(hasErrors(faultsOf(bad)));
    }
    CHECK_THAT(faultsOf("quad, 2 dobles").front().message,
               contains("in '2 dobles', 'dobles' is no"));
    CHECK(hasErrors(faultsOf("", "XX#XXXXXXX")));
    CHECK(faultsOf("", "XXX").front().severity == Severity::Warning);
}

TEST_CASE("Listed clears are counted, in order if the goal says so") {
    CHECK(afterClears({"goal.clears=2 singles, quad"}, {4, 1, 2}) == Ending::None);
    CHECK(afterClears({"goal.clears=2 singles, quad"}, {4, 1, 2, 1}) == Ending::Won);
    const Texts ordered{"goal.clears=single, quad", "goal.in_order=true"};
    CHECK(afterClears(ordered, {4, 1}) == Ending::None);
    CHECK(afterClears(ordered, {4, 1, 2, 4}) == Ending::Won);
    CHECK(afterClears({"goal.clears=quad", "limit.only_listed_clears=true"}, {2}) ==
          Ending::WrongClear);

    const std::string slot = "XXXX....../XXX...XXXX/XXXX.XXXXX";
    const auto afterSpin = [&](const std::string& clears) {
        return aiming({"level.start=19", "goal.clears=" + clears}, "T", slot)
            .run("1 cw; 1; 1 cw; 1 hard")
            .state.ending;
    };
    CHECK(afterSpin("T-spin double, double") == Ending::Won);
    CHECK(afterSpin("mini spin double") == Ending::None);
    CHECK(afterSpin("S double") == Ending::None);
}

TEST_CASE("A combo, a back-to-back chain and an attack are goals") {
    CHECK(afterClears({"goal.combo=2"}, {1, 1}) == Ending::None);
    CHECK(afterClears({"goal.combo=2"}, {1, 1, 1}) == Ending::Won);
    CHECK(afterClears({"goal.back_to_back=1"}, {4, 1, 4}) == Ending::None);
    CHECK(afterClears({"goal.back_to_back=1"}, {4, 4}) == Ending::Won);
    CHECK(afterClears({"goal.attack=4", "attack.enabled=true"}, {3}) == Ending::None);
    CHECK(afterClears({"goal.attack=4", "attack.enabled=true"}, {4}) == Ending::Won);
}

TEST_CASE("A shape is built when its rows match, in colour where it gives one") {
    const auto afterDrop = [](const std::string& shape) {
        return aiming({"goal.shape=" + shape}, "I", "X.........").run("1 hard").state.ending;
    };
    CHECK(afterDrop("X..XXXX...") == Ending::Won);
    CHECK(afterDrop("........../*..IIII***") == Ending::Won);
    CHECK(afterDrop("...XXXX...") == Ending::None);
    CHECK(afterDrop("X..LLLL...") == Ending::None);
    CHECK(shapeText(aiming({}, "I", "T........./TTX.......").state.board, false) ==
          "X......... XXX.......");
}

TEST_CASE("A constraint loses the game, even with the lock that would win it") {
    CHECK(aiming({"limit.must_clear=true"}).run("1 hard").state.ending == Ending::NoClear);
    CHECK(afterClears({"limit.must_clear=true"}, {1, 2}) == Ending::None);
    Play play =
        aiming({"goal.lines=1", "limit.stack_height=1"}, "I", "X........./X........./XXX....XXX");
    CHECK(play.run("1 hard").state.ending == Ending::TooHigh);
    CHECK(describeGoals(
              aiming({"goal.clears=quad, TSD", "goal.in_order=true", "limit.must_clear=true"})
                  .rules.settings()) == "Make quad, then TSD, with a clear by every piece");
}

}  // namespace minolab::blocks::test
