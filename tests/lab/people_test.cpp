// Bots stand in for the people here.
#include <nlohmann/json.hpp>

#include "io/documents/document_keys.hpp"
#include "io/documents/games/inputs.hpp"
#include "io/documents/reading.hpp"
#include "io/documents/writing.hpp"
#include "io/page/setup_json.hpp"
#include "io/text/packing.hpp"
#include "lab/people/people_report.hpp"
#include "lab/player_files.hpp"
#include "support/catch.hpp"
#include "support/home.hpp"

namespace minolab::lab {
namespace {

using playtest::Metric;
using playtest::Subject;
using BlocksGame = Recording<blocks::Game>;

Subject botAt(const char* preset, int pieces = 20) {
    return subjectOf(io::loadDocument(preset), {.cap = {.pieces = pieces}});
}

BlocksGame gameAt(const char* preset, std::uint64_t seed, int pieces = 20) {
    return std::get<BlocksGame>(botAt(preset, pieces).record(seed));
}

std::string replayText(const BlocksGame& game) {
    return io::writeContent(io::AnyReplay(io::makeReplay("Game", game)));
}

struct Sent {
    BlocksGame game;
    std::string variant;
    int started = 1;
};

/// As a page writes it.
std::string messageText(const std::string& tester, int sent, const char* preferred,
                        const std::vector<Sent>& games) {
    nlohmann::json json = {{"format", 1},  {"title", "Test"},       {"tester", tester},
                           {"sent", sent}, {"name", "=Bot"},        {"comment", "<b>"},
                           {"rating", 4},  {"preferred", preferred}};
    json["variants"] = {{{"name", "modern"}, {"shownAs", "Version A"}},
                        {{"name", "classic"}, {"shownAs", "Version B"}}};
    for (const auto& [game, variant, started] : games) {
        json["games"].push_back({{"level", json["levels"].size()},
                                 {"gaveUp", true},
                                 {"started", started},
                                 {"controls", "keyboard"},
                                 {"seed", std::to_string(static_cast<std::uint64_t>(game.seed))},
                                 {"inputs", io::writeInputs(game.inputs)},
                                 {"hash", takeCheckpoints(game).back().hash}});
        json["levels"].push_back(
            {{"title", "Test"},
             {"game", "blocks"},
             {"variant", variant},
             {"number", 0},
             {"setup",
              io::toSetupJson(
                  io::describeSetup<blocks::Game>(game.rules->spec, {}, game.start).needed())}});
    }
    return "BEGIN-MINOLAB-GAMES\n" + io::packAsText(json.dump()) + "\nEND-MINOLAB-GAMES\n";
}

People peopleLike(const Subject& hidden, int games) {
    People people{.persons = {{"Bot"}}};
    for (int seed = 500; seed < 500 + games; ++seed) {
        const playtest::AnyRecording game = hidden.record(seed);
        people.games.push_back({game, playtest::rowOf(game)});
    }
    return people;
}

Subject withTraits(Subject subject, const std::vector<std::pair<const char*, double>>& traits) {
    for (const auto& [key, value] : traits) {
        subject = playtest::Dial(subject, key).subjectAt(value);
    }
    return subject;
}

double traitOf(const Subject& subject, const char* key) {
    return playtest::Dial(subject, key).position();
}

}  // namespace

TEST_CASE("People's files") {
    const test::TemporaryHome home;
    const auto put = [&](const std::string& name, const std::string& text) {
        io::createFolders((home.path() / name).parent_path());
        io::writeAtomically(home.path() / name, text);
    };
    const auto read = [&](const std::optional<io::Content>& rules = {}) {
        return readPeople(std::array{home.path()}, rules);
    };

    SECTION("count once each, and those that are damaged or foreign are named") {
        const BlocksGame first = gameAt("srs-modern", 1);
        put("a/1.toml", replayText(first));
        put("a/copy.toml", replayText(first));
        put("b/2.toml", replayText(gameAt("srs-modern", 2)));
        put("b/cut.toml", replayText(first).substr(0, 300));
        put("b/nes.toml", replayText(gameAt("nes-ntsc", 2)));
        put("b/notes.txt", "hello");
        io::Replay<blocks::Game> forged = io::makeReplay("Game", first);
        forged.checkpoints.back().hash ^= 1U;
        put("b/forged.toml", io::writeContent(io::AnyReplay(forged)));

        const People people = read();
        REQUIRE(people.games.size() == 2);
        CHECK(people.games[0].row.score == endOf(first).state.score);
        CHECK(people.persons.at(1).name == "b");
        CHECK(people.duplicates == 1);
        CHECK(people.passedOver.size() == 4);
        CHECK_THAT(toText(people.passedOver), test::contains("cut.toml") &&
                                                  test::contains("notes.txt") &&
                                                  test::contains("is not as recorded") &&
                                                  test::contains("1 game under other rules"));
        CHECK(read(io::loadDocument("nes-ntsc")).games.size() == 1);
    }
    SECTION("of a blind test keep the longer game and the later answer") {
        const Sent modern{gameAt("srs-modern", 1), "modern", 1};
        const Sent classic{gameAt("nes-ntsc", 1), "classic", 2};
        put("later.txt", messageText("x", 9, "classic", {modern, classic}));
        put("sooner.txt",
            messageText("x", 5, "modern", {{gameAt("srs-modern", 1, 5), "modern", 1}}));
        put("other.txt", messageText("y", 5, "classic", {modern}));

        const People people = read(io::loadDocument("srs-modern"));
        REQUIRE(people.passedOver.empty());
        const Answer answer = answerOn(people, {.games = 2});
        const auto json = nlohmann::json::parse(toJson(answer, playtest::JsonDetail::report(0)));
        CHECK(json["games"] == 3);
        CHECK(json["pieces"] == 60);
        CHECK(json["preferences"] == nlohmann::json{{"classic", 2}});
        CHECK(json["variants"].size() == 2);
        CHECK(json["bots"].size() == 2);
        CHECK(json["levels"][1]["give_ups"] == 2);
        CHECK_THAT(answer.report.findings.at(0).text,
                   test::contains("chose classic") && test::contains("may be luck"));
        CHECK_THAT(exportText(answer, ExportFormat::Csv), test::contains("modern,\"'=Bot 2\",1,"));
        CHECK_THAT(exportText(answer, ExportFormat::Html), test::contains("&lt;b&gt;"));
    }
}

TEST_CASE("Intervals count people, so more games by the same few do not narrow them") {
    const auto intervalOf = [](int gamesEach, int heads) {
        playtest::Rows rows;
        std::vector<int> people;
        for (int game = 0; game < gamesEach * heads; ++game) {
            people.push_back(game % heads);
            rows.push_back({.score = Score{100} * (1 + people.back())});
        }
        return distributionOf(rows, Metric::Score, people).mean;
    };
    CHECK(intervalOf(1, 3).high == Approx(playtest::meanOf(std::array{100.0, 200.0, 300.0}).high));
    CHECK(intervalOf(50, 3).high == Approx(intervalOf(1, 3).high));
    CHECK_FALSE(intervalOf(50, 1).hasInterval());
}

TEST_CASE("A fit recovers the hidden traits of a bot", "[long]") {
    const auto [base, reaction, taps, errors] = GENERATE(table<const char*, double, double, double>(
        {{"casual", 700, 6, 15}, {"novice", 400, 3.5, 10}}));
    const Subject hidden =
        withTraits(subjectOf(io::loadDocument("srs-modern"), {bots::findProfile(base)}),
                   {{"player.reaction_ms", reaction},
                    {"player.taps_per_second", taps},
                    {"player.error_rate", errors}});
    const Fit fit = fitPlayer(peopleLike(hidden, 16));
    CHECK(traitOf(fit.player, "player.reaction_ms") == Approx(reaction).epsilon(0.1));
    CHECK(traitOf(fit.player, "player.taps_per_second") == Approx(taps).epsilon(0.1));
    CHECK(traitOf(fit.player, "player.error_rate") == Approx(errors).epsilon(0.35));
    CHECK(traitOf(fit.player, "player.look_ahead") == traitOf(hidden, "player.look_ahead"));
    CHECK(fit.heldOutGames == 8);
    const auto pace = std::ranges::find(fit.predictions, Metric::Pace, &Prediction::metric);
    CHECK(pace->error() < 0.05);
}

TEST_CASE("A fit recovers a Fruit Box player, and its file reads back", "[long]") {
    const Subject hidden = withTraits(botAt("fruit-box", 1000),
                                      {{"player.drag_ms", 1100}, {"player.fruit_per_second", 10}});
    const Fit fit = fitPlayer(peopleLike(hidden, 24));
    CHECK(traitOf(fit.player, "player.drag_ms") == Approx(1100).epsilon(0.1));
    CHECK(traitOf(fit.player, "player.fruit_per_second") == Approx(10).epsilon(0.3));
    CHECK(readFruitPlayer(playerFileOf(fit.player), "") ==
          std::get<playtest::FruitTrial>(fit.player.trial()).player);
    CHECK_THROWS_WITH(fitPlayer(peopleLike(hidden, 1)), test::contains("too little play"));
}

}  // namespace minolab::lab
