#include "scene/announcements.hpp"

#include "scene/feedback.hpp"
#include "scene/games.hpp"
#include "scene/results.hpp"

namespace minolab::scene {
namespace {

using blocks::Button;

std::vector<std::string> wordsShown(const Feedback& feedback) {
    Scene scene;
    feedback.drawLabels(scene, {0, 0, 200, 400}, darkPalette(), 16);
    std::vector<std::string> words;
    std::ranges::transform(scene.texts, std::back_inserter(words), &Text::words);
    return words;
}

}  // namespace

TEST_CASE("A T-spin double is named, with its points, and heard") {
    BlocksPlay play("T", "XXXX......\nXXX...XXXX\nXXXX.XXXXX");
    play.press(Button::Clockwise);
    play.state.piece->pose = landingPose(*play.rules, play.state);
    play.press(Button::Clockwise);
    play.press(Button::Hard);
    CHECK(labelsOf(*play.rules, play.state) ==
          std::vector<Label>{{"T-spin double", 1200, Feat::Spin}});
    CHECK_THAT(cuesOf(*play.rules, play.state),
               Catch::UnorderedEquals<Cue>({{Sound::HardDrop}, {Sound::Clear}, {Sound::Spin}}));
}

TEST_CASE("The labels of a frame account for all its points, and fade") {
    std::string well;
    for (int row = 0; row < 8; ++row) {
        well += "XXXXX.XXXX\n";
    }
    BlocksPlay play("II", well);
    Score before = 0;
    for (int piece = 0; piece < 2; ++piece) {
        play.press(Button::Clockwise);
        play.feedback.letPass(1);
        before = play.state.score;
        play.press(Button::Hard);
    }
    const std::vector<Label> labels = labelsOf(*play.rules, play.state);
    REQUIRE(labels.size() == 4);
    CHECK(labels[0] == Label{"Quad", 800, Feat::Clear});
    Score paid = 0;
    for (const Label& label : labels) {
        paid += label.points;
    }
    CHECK(paid == play.state.score - before);
    CHECK_THAT(wordsShown(play.feedback),
               Catch::Contains<std::string>({"Back-to-back", "+400", "Combo 1", "Perfect clear"}));

    Scene flashes;
    play.feedback.drawFlashes(flashes, {{10, 20}, {0, 200}, 10}, darkPalette());
    CHECK(std::ranges::count(flashes.sprites, 100.0F,
                             [](const Sprite& s) { return s.box.width; }) == 4);
    SECTION("with time") {
        play.feedback.letPass(2);
    }
    SECTION("at a seek") {
        play.state.frame -= 3;
        play.feedback.follow(*play.rules, play.state);
    }
    CHECK_FALSE(play.feedback.isFading());
}

TEST_CASE("Every sound is audible, short, unclipped, and starts and ends in silence") {
    const int sound = GENERATE(range(0, static_cast<int>(Sound::GameOver) + 1));
    const std::vector<float> samples = synthesise({static_cast<Sound>(sound), GENERATE(0, 12)});
    REQUIRE_FALSE(samples.empty());
    CHECK(samples.size() <= kSampleRate * 3 / 2);
    const auto [lowest, highest] = std::ranges::minmax(samples);
    CHECK(std::max(-lowest, highest) > 0.05F);
    CHECK(std::max(-lowest, highest) < 1);
    CHECK(std::abs(samples.front()) + std::abs(samples.back()) < 0.001F);
}

TEST_CASE("A win beats any score, and a quicker win a slower") {
    CHECK(Result{{}, 200}.beats({{}, 100}));
    CHECK(Result{90.0, 0}.beats({{}, 100}));
    CHECK_FALSE(Result{{}, 100}.beats({90.0, 0}));
    CHECK(Result{60.0, 0}.beats({90.0, 500}));
    CHECK_FALSE(Result{60.0, 5}.beats({60.0, 5}));
    CHECK(Result{67.45, 0}.text() == "1:07.4");
}

}  // namespace minolab::scene
