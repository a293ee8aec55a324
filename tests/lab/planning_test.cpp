#include "blocks/tick.hpp"
#include "presets.hpp"
#include "search/bots/planning/planner.hpp"
#include "search/bots/planning/weights.hpp"
#include "search/bots/player.hpp"
#include "support/catch.hpp"

namespace minolab::playtest {
namespace {

using blocks::Event;
using test::championAt;

const std::vector<std::string> kNothingPays = {
    "level.advance=never", "score.lines=[0]",   "score.spin=[0]",    "score.mini_spin=[0]",
    "score.combo=0",       "score.soft_drop=0", "score.hard_drop=0", "score.perfect_clear=[0]"};

std::vector<std::string> onlyPaying(const std::string& change) {
    std::vector<std::string> changes = kNothingPays;
    changes.push_back(change);
    return changes;
}

/// What one game came to, lock by lock.
struct Account {
    blocks::State last;
    std::array<int, 8> linesBySize{};
    int spinClears = 0;
    int longestCombo = 0;
};

Account accountOf(const Trial& trial, std::uint64_t seed = 1) {
    Account account{begin(*trial.rules, trial.start, Seed{seed})};
    blocks::State& state = account.last;
    bots::Player player(*trial.rules, trial.player);
    player.sitDown(state, Seed{seed});
    while (!state.isOver() && state.piecesLocked < trial.cap.pieces) {
        const blocks::Input input = player.act(state);
        REQUIRE_FALSE(input.placement());
        tick(*trial.rules, state, input);
        account.linesBySize.at(std::min(state.events.lines, 7)) += state.events.lines;
        account.spinClears += state.events.has(Event::Spin) && state.events.lines > 0 ? 1 : 0;
        account.longestCombo = std::max(account.longestCombo, state.combo);
    }
    return account;
}

bots::Payoffs payoffsIn(const Trial& trial) {
    const blocks::State state = begin(*trial.rules, trial.start, Seed{});
    return surveyPayoffs(*trial.rules, state, bots::Merit(*trial.rules, bots::Aim::Score, state));
}

}  // namespace

TEST_CASE("Payoffs are what the engine awards") {
    const Trial trial = championAt("srs-modern");
    const bots::Payoffs payoffs = payoffsIn(trial);
    const auto& t = payoffs.pieces[trial.rules->place(blocks::pieceId('T'))];
    CHECK(t.of(blocks::Spin::Full, 2).alone == payoffs.worthOf(1200));
    CHECK(t.of(blocks::Spin::Full, 2).repeated == payoffs.worthOf(1800));
    CHECK(t.of(blocks::Spin::Mini, 1).alone == payoffs.worthOf(200));
    CHECK(payoffs.combo[3] == payoffs.worthOf(150));
    CHECK(payoffs.perfectClear[4] == payoffs.worthOf(2000));
    CHECK(payoffs.bestLines == 4);
    CHECK(payoffs.linesAtNextLevel == 10);
    CHECK_FALSE(payoffs.combosLead);
}

TEST_CASE("Slots come from the pieces and kicks: two for the T under SRS, none without spins") {
    const auto slotsIn = [](const std::string& preset) {
        const Trial trial = championAt(preset);
        return bots::findSlotShapes(*trial.rules, search::LandingFinder(*trial.rules));
    };
    const std::vector<bots::SlotShape> slots = slotsIn("srs-modern");
    REQUIRE(slots.size() == 2);
    CHECK(slots[0].piece == blocks::pieceId('T'));
    CHECK(slots[0].form == 2);
    CHECK(slotsIn("nes-ntsc").empty());
}

TEST_CASE("The estimate of a lock is what the engine makes of it, on any processor") {
    const Trial trial = championAt("srs-modern", {"level.advance=never"});
    const blocks::Rules& rules = *trial.rules;
    bots::Appraiser appraiser(rules, weightsFor(rules, trial.player));
    appraiser.setPayoffs(payoffsIn(trial));
    appraiser.setScene(0, {});
    bots::Planner planner(rules, trial.player.skill, weightsFor(rules, trial.player));
    blocks::State state = begin(rules, trial.start, Seed{3});
    std::vector<search::Landing> landings;
    std::vector<bots::Worth> totals;
    int spins = 0;
    while (state.piecesLocked < 100) {
        const bots::Position position = bots::Position::of(state);
        const blocks::PieceId piece = state.piece->id;
        appraiser.finder().find(position.field, piece, state.piece->pose, {}, landings);
        appraiser.rate(position, piece, landings, totals);
        for (std::size_t i = 0; i < landings.size(); ++i) {
            blocks::State played = state;
            REQUIRE(place(rules, played, {appraiser.finder().arrivalOf(piece, landings[i])}));
            bots::Position estimated = position;
            const bots::Worth gain = appraiser.play(estimated, piece, landings[i]);
            const bots::Worth paid =
                appraiser.payoffs().worthOf(double(played.score - state.score));
            REQUIRE(estimated == bots::Position::of(played));
            REQUIRE(std::abs(gain + appraiser.costOf(piece, landings[i], played.events.lines) -
                             paid) <= 2);
            REQUIRE(totals[i] == gain + appraiser.worthOf(estimated));
            spins += played.events.has(Event::Spin) ? 1 : 0;
        }
        bots::StackBatch batch{};
        for (int x = 0; x < position.field.width(); ++x) {
            batch.columns[x].fill(static_cast<bots::WindowColumn>(position.field.column(x) >> 32U));
        }
        REQUIRE(measureStacks(appraiser.outlook(), batch) ==
                measureStacksPortably(appraiser.outlook(), batch));
        REQUIRE(place(rules, state, planner.rank(state).front().placement));
    }
    CHECK(spins > 5);
}

TEST_CASE("Changing what a person cannot see never changes a move") {
    const auto [preset, change] = GENERATE(
        std::pair("srs-modern", "deal.previews=5"), std::pair("srs-modern", "deal.previews=0"),
        std::pair("nes-ntsc", "level.start=18"), std::pair("srs-modern", "garbage.interval=90"),
        std::pair("cheese-race", "player.aim=goal"));
    const Trial trial = championAt(preset, {change});
    const blocks::Rules& rules = *trial.rules;
    blocks::State state = begin(rules, trial.start, Seed{1});
    bots::Player player(rules, trial.player);
    player.sitDown(state, Seed{1});
    int changed = 0;
    while (!state.isOver() && state.piecesLocked < 30) {
        const std::span shown = previews(rules, state);
        blocks::State other = state;
        other.dealer = {rules, {shown.begin(), shown.end()}, Seed(state.frame)};
        other.garbage.random = Random(Seed(state.frame));
        changed += std::ranges::equal(other.dealer.coming(), state.dealer.coming()) ? 0 : 1;
        bots::Player twin = player;
        const blocks::Input input = player.act(state);
        CAPTURE(preset, change, state.frame);
        REQUIRE(twin.act(other) == input);
        tick(rules, state, input);
    }
    CHECK(changed > 30);
}

TEST_CASE("The champion's games are the same on any number of threads") {
    const Trial trial = championAt("srs-modern", {}, 40);
    CHECK(play(trial, {1, 4}, {.threads = 1}) == play(trial, {1, 4}, {.threads = 3}));
}

TEST_CASE("If only one size of clear pays, most lines are cleared in that size") {
    const int size = GENERATE(1, 2, 3, 4);
    std::string table = "0,0,0,0";
    table[2 * static_cast<std::size_t>(size - 1)] = '9';
    const Account account =
        accountOf(championAt("srs-modern", onlyPaying("score.lines=[" + table + "]")));
    CAPTURE(size);
    CHECK(account.last.lines > 60);
    CHECK(account.linesBySize.at(size) * 100 >= account.last.lines * 80);
}

TEST_CASE("It spins when spins pay, and builds long combos when they do") {
    const Account forSpins =
        accountOf(championAt("srs-modern", onlyPaying("score.spin=[0,8,12,16]")));
    const Account forCombos = accountOf(championAt("srs-modern", onlyPaying("score.combo=50")));
    const Account forQuads =
        accountOf(championAt("srs-modern", onlyPaying("score.lines=[0,0,0,9]")));
    CHECK(forSpins.spinClears >= 12);
    CHECK(forQuads.spinClears <= 2);
    CHECK(forCombos.longestCombo >= 8);
    CHECK(forQuads.longestCombo <= 4);
}

TEST_CASE("It learns what a script pays for") {
    const Account account = accountOf(
        championAt("srs-modern", onlyPaying("script.lua=function on_clear(e) if e.lines == 2 then "
                                            "game.score = game.score + 500 end end")));
    CHECK(account.last.score > 0);
    CHECK(account.linesBySize[2] * 100 >= account.last.lines * 75);
}

TEST_CASE("It copes untrained with other pieces, boards and mechanics") {
    const auto [preset, change] = GENERATE(
        std::pair("pentomino", "level.advance=never"), std::pair("srs-modern", "board.width=4"),
        std::pair("cascade", "level.advance=never"), std::pair("tgm1-exact", "level.start=0"),
        std::pair("srs-modern", "level.start=20"), std::pair("srs-modern", "board.height=44"));
    CAPTURE(preset, change);
    CHECK(accountOf(championAt(preset, {change}, 100)).last.piecesLocked == 100);
}

TEST_CASE("Where nothing is worth building for, it lasts about as long as a bot made to survive") {
    const Trial trial = championAt("research-10x10", {"player.effort=50"}, 1500);
    CHECK(std::ranges::count_if(play(trial, {1, 10}), &GameRow::isCapped) >= 6);
}

TEST_CASE("With the aim of the goal, it reaches the goal") {
    const auto [preset, change] = GENERATE(std::pair("cheese-race", "garbage.total=12"),
                                           std::pair("srs-modern", "goal.lines=20"),
                                           std::pair("srs-modern", "goal.spin=full"));
    CAPTURE(preset, change);
    CHECK(accountOf(championAt(preset, {change, "player.aim=goal"})).last.ending ==
          blocks::Ending::Won);
}

TEST_CASE("A player who plans taps no faster than it can, even one who would place at once") {
    Trial trial = championAt("nes-ntsc", {"level.start=18", "player.taps_per_second=10"}, 60);
    blocks::State state = begin(*trial.rules, trial.start, Seed{1});
    bots::Player player(*trial.rules, trial.player);
    player.sitDown(state, Seed{1});
    Frame lastTap = -6;
    while (state.piecesLocked < 60) {
        blocks::Buttons pressed = player.act(state).buttons();
        const blocks::Buttons before = state.buttons;
        tick(*trial.rules, state, pressed);
        pressed.set(blocks::Button::Soft, false);
        if (pressed.without(before).any()) {
            REQUIRE(state.frame - std::exchange(lastTap, state.frame) >= 6);
        }
        REQUIRE_FALSE(state.isOver());
    }
    trial.player = bots::findProfile("bcts");
    trial.player.skill.aim = bots::Aim::Score;
    CHECK(accountOf(trial).last.piecesLocked == 60);
}

}  // namespace minolab::playtest
