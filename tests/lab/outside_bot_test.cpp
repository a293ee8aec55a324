#include "search/bots/outside/outside_bot.hpp"

#include "blocks/tick.hpp"
#include "presets.hpp"
#include "support/catch.hpp"

namespace minolab::bots {
namespace {

/// A shell script that does `onSuggest` when it is asked for a move. It counts the moves played in
/// `n`, and refuses to be started twice.
std::string botThat(const std::string& onSuggest) {
    return R"(n=0; echo '{"type":"info","features":null}'; while read -r line; do case "$line" in
        *'"rules"'*) echo '{"type":"unheard of"}'; echo '{"type":"ready"}';;
        *'"play"'*) n=$((n+1));;
        *'"stop"'*) exit;;
        *'"suggest"'*) )" +
           onSuggest + ";; esac; done";
}

std::string suggesting(const std::string& type, const std::string& x, const std::string& y) {
    return R"(echo '{"type":"suggestion","moves":[{"spin":"none","location":{"type":")" + type +
           R"(","orientation":"north","x":')" + x + R"(',"y":')" + y + "'}}]}'";
}

playtest::Trial squaresFor(const std::string& command) {
    playtest::Trial trial =
        test::championAt("srs-modern", {"deal.method=sequence", "deal.sequence=O"}, 10);
    trial.player = outsideBot(command);
    return trial;
}

}  // namespace

TEST_CASE("An outside bot's moves are played on the buttons, and it is told of each") {
    const playtest::Rows rows =
        play(squaresFor(botThat(suggesting("O", "$((n%5*2))", "0"))), {1, 1});
    CHECK(rows.at(0).pieces == 10);
    CHECK(rows.at(0).lines == 4);
}

TEST_CASE("An outside bot that fails gets a clear message") {
    const auto [command, message] =
        GENERATE(std::pair(botThat(suggesting("O", "0", "5")), "illegal move"),
                 std::pair(botThat(suggesting("T", "4", "0")), "neither the active piece"),
                 std::pair(botThat(suggesting("O", "1e99", "0")), "its location must have"),
                 std::pair(botThat("exit 3"), "it ended before it had answered"),
                 std::pair(botThat("echo thinking"), "the bot wrote 'thinking'"),
                 std::pair(botThat(R"(echo '{"type":"error","reason":"unsupported_rules"}')"),
                           "unsupported_rules"));
    CHECK_THROWS_WITH(play(squaresFor(command), {1, 2}), Catch::Contains(message));
}

TEST_CASE("An outside bot that stalls is given up on") {
    const playtest::Trial trial = squaresFor("");
    const auto ask = [&] {
        OutsideBot(*trial.rules, botThat("true"), 0, 0.3)
            .rank(begin(*trial.rules, trial.start, Seed{}));
    };
    CHECK_THROWS_WITH(ask(), Catch::Contains("did not answer within 0.3 s"));
}

TEST_CASE("Rules that the protocol cannot describe are refused") {
    playtest::Trial trial = test::championAt("pentomino");
    trial.player = outsideBot("true");
    CHECK_THROWS_WITH(play(trial, {1, 1}), Catch::Contains("knows only the tetrominoes"));
}

}  // namespace minolab::bots
