// What testers send back, damaged in the ways that mail and people damage it; and what a page
// refuses to hold. tests/page takes the whole loop through a browser.
#include "io/page/sent_games.hpp"

#include <nlohmann/json.hpp>

#include "io/disk/files.hpp"
#include "io/documents/reading.hpp"
#include "io/page/page.hpp"
#include "io/text/packing.hpp"
#include "support/catch.hpp"

namespace minolab {
namespace {

/// Two games of a blind test, as Chromium saved them. Every later Minolab must read it.
std::string sentSample() {
    return io::readBytes(io::Path(MINOLAB_SOURCE_DIR) / "tests/formats/1/sent-games.txt");
}

std::string sentSampleWith(const std::function<void(nlohmann::json&)>& change) {
    const std::string text = sentSample();
    const std::size_t start = text.find('\n', text.find("BEGIN-"));
    auto json = nlohmann::json::parse(
        *io::unpackText(text.substr(start, text.find("END-") - start), 100'000));
    change(json);
    return "BEGIN-MINOLAB-GAMES " + io::packAsText(json.dump()) + " END-MINOLAB-GAMES";
}

Score sentScore(const io::SentGame& game) {
    return endOf(std::get<io::Replay<blocks::Game>>(game.replay).recording).state.score;
}

}  // namespace

TEST_CASE("A tester's message gives their games and answers") {
    const io::SentMessages sent = io::readSentGames(sentSample(), "sent");
    CHECK(sent.passedOver.empty());
    REQUIRE(sent.messages.size() == 1);
    const io::SentGames& message = sent.messages.front();
    CHECK(message.name == "Test driver 龍");
    CHECK(message.rating == 4);
    CHECK(message.comment == "Played by a script");
    REQUIRE(message.games.size() == 2);
    CHECK(message.games[0].ending == io::SentEnding::Finished);
    CHECK(message.games[1].ending == io::SentEnding::GaveUp);
    CHECK(sentScore(message.games[0]) == 144);
    CHECK(sentScore(message.games[1]) == 40);
    CHECK(message.games[0].variant != message.games[1].variant);
    CHECK(message.preferred == message.games[1].variant);
}

TEST_CASE("Messages are found in an e-mail, and one that is cut off is named") {
    const std::string whole = sentSample();
    std::string mail = "Hello!\r\n" + whole.substr(0, whole.size() / 2) + "\r\nOops, again:\r\n> ";
    for (const char letter : whole) {
        mail += letter == '\n' ? std::string(" \r\n> > ") : std::string(1, letter);
    }
    const io::SentMessages sent = io::readSentGames(mail, "mail");
    CHECK(sent.messages.size() == 1);
    CHECK_THAT(toText(sent.passedOver), test::contains("mail:3:1") && test::contains("cut off"));
}

TEST_CASE("A message with a digit changed is refused") {
    const std::string whole = sentSample();
    for (std::size_t at = whole.find("BEGIN-"); at < whole.find("END-"); at += 13) {
        std::string damaged = whole;
        damaged[at] = damaged[at] == 'A' ? 'B' : 'A';
        CHECK_THROWS_AS(io::readSentGames(damaged, "sent"), InputError);
    }
}

TEST_CASE("A game that does not play as recorded is passed over, and the others are kept") {
    using Json = nlohmann::json;
    const auto [key, value, reason] = GENERATE(table<std::string, Json, std::string>({
        {"inputs", "1 hard", "does not play as recorded"},
        {"seed", "12345", "does not play as recorded"},
        {"inputs", "1 jump", "jump"},
        {"inputs", "10000000", "at most 10000000 frames"},
        {"level", 9, "rules are missing"},
    }));
    const io::SentMessages sent = io::readSentGames(
        sentSampleWith([&key = key, &value = value](Json& json) { json["games"][1][key] = value; }),
        "sent");
    CHECK(sent.messages.at(0).games.size() == 1);
    CHECK_THAT(toText(sent.passedOver), test::contains("game 2") && test::contains(reason));
}

TEST_CASE("A message that no page wrote is refused with its cause") {
    using Json = nlohmann::json;
    const auto [path, value, reason] = GENERATE(table<std::string, Json, std::string>({
        {"/format", 2, "newer Minolab"},
        {"/rating", 6, "from 1 to 5"},
        {"/games", "none", "not as a page writes them"},
        {"/preferred", "a third", "not among its variants"},
        {"/levels/0/setup", R"([[["board","width"],1000]])", "rules are not valid"},
        {"/levels/0/setup", R"([[["extends"],"other.toml"]])", "rules are not valid"},
        {"/levels/0/setup", "[[[\"a\"]," + std::string(5000, '[') + std::string(5002, ']'),
         "too deeply"},
    }));
    const std::string text = sentSampleWith(
        [&path = path, &value = value](Json& json) { json[Json::json_pointer(path)] = value; });
    CHECK_THROWS_WITH(io::readSentGames(text, "sent"), test::contains(reason));
}

TEST_CASE("A blind test refuses variants that cannot be compared") {
    const auto variant = [](const std::string& name, const std::string& preset) {
        return io::PageVariant{name, io::readContent(io::findSource(preset)).content};
    };
    const io::PageVariant modern = variant("a", "srs-modern");
    CHECK_THROWS_WITH(io::writeBlindTest({modern}), test::contains("from 2 to 8"));
    CHECK_THROWS_WITH(io::writeBlindTest({modern, variant("b", "srs-modern")}),
                      test::contains("must differ"));
    CHECK_THROWS_WITH(io::writeBlindTest({modern, variant("a", "tgm1")}),
                      test::contains("its own"));
    CHECK_THROWS_WITH(io::writeBlindTest({modern, variant("b", "first-steps")}),
                      test::contains("as many"));
}

}  // namespace minolab
