// Walks the table of rules: each changes some game, and none does while it is shown as idle.
#include "io/disk/files.hpp"
#include "io/documents/reference.hpp"
#include "play.hpp"

namespace minolab::blocks::test {
namespace {

struct Scene {
    Spec spec;
    Start start;
    std::vector<Input> inputs;
    Hash outcome{};
};

/// Of all that the player sees in each frame. Nothing if the settings are not valid.
std::optional<Hash> outcomeOf(const Scene& scene, const Settings& settings) {
    Spec spec = scene.spec;
    spec.settings = settings;
    const auto rules = compile(spec).rules;
    if (!rules) {
        return std::nullopt;
    }
    State state = begin(*rules, scene.start, Seed{1});
    Hasher hasher;
    for (std::size_t i = 0; i < scene.inputs.size() && !state.isOver(); ++i) {
        tick(*rules, state, scene.inputs[i]);
        hasher.add(Game::hash(state), previews(*rules, state).size(),
                   ghost(*rules, state).has_value(), state.attack,
                   static_cast<int>(100 * visibility(*rules, state, {})));
    }
    return hasher.result();
}

Scene sceneOf(const Spec& spec, const std::vector<Input>& inputs, const std::string& queue = "",
              const std::string& board = "") {
    Scene scene{spec, {Play(spec, "", board).state.board, queue}, inputs};
    scene.outcome = outcomeOf(scene, spec.settings).value();
    return scene;
}

/// With the finer rules of handling switched on, so that each can be switched off.
Spec fussySpec(const Texts& changes) {
    Texts all{"timing.entry_delay=9", "timing.clear_delay=9",
              "timing.lock_flash=3",  "repeat.first_shift=when-uncharged",
              "repeat.delay=5",       "turn.at_spawn=true",
              "lock.count=on-ground", "lock.delay=12",
              "lock.reset_limit=3",   "drop.soft=speed",
              "drop.soft_locks=held", "game_over.enabled=false",
              "spawn.row=top"};
    all.insert(all.end(), changes.begin(), changes.end());
    return specOf("srs-plus", all);
}

std::vector<Scene> scenes() {
    const std::vector<Input> random = mashing(Seed{5}, 1500);
    std::string drops;
    for (int piece = 0; piece < 24; ++piece) {
        drops += "1 hard; 3;";
    }
    const std::vector<Input> bars = inputsOf(drops);
    const Texts narrow{"board.width=4", "deal.method=sequence", "deal.sequence=I"};
    const std::string well = "X........./" + rowsOf("XXXXX.XXXX", 8);
    const Texts attacking{"level.start=19", "attack.enabled=true"};
    const std::string loose = "XX......../XXX....XXX/..XXXXXXXX";
    return {
        sceneOf(fussySpec({"level.start=13"}), random),
        sceneOf(
            fussySpec({"level.start=19", "drop.hard=off", "drop.soft=off", "repeat.interval=0"}),
            random),
        sceneOf(fussySpec({"level.start=11", "board.width=5", "drop.hard=sonic",
                           "drop.soft_locks=never", "lock.reset=step"}),
                random),
        sceneOf(fussySpec({"board.width=4", "deal.method=sequence", "deal.sequence=O"}), random),
        sceneOf(fussySpec({}), inputsOf("1 hard; 20 hard")),
        sceneOf(fussySpec({"timing.clear_delay=3", "timing.entry_delay=4"}),
                inputsOf("1 hard; 9 left"), "IO", "X........./XXX....XXX"),
        sceneOf(specOf("nes-exact", {"level.start=18"}),
                inputsOf("1; 45 soft; 1; 60 soft; 1; 60 soft; 1; 60 soft")),
        sceneOf(specOf("nes-exact", {"level.start=29", "game_over.enabled=false"}),
                inputsOf("600")),
        sceneOf(specOf("nes-ntsc", {"level.start=29", "timing.clear_delay_align=7"}),
                inputsOf("190"), "I", "XXX....XXX/" + rowsOf(".XXXXXXXXX", 3)),
        sceneOf(fussySpec({"repeat.delay=9", "repeat.in_flash=paused"}),
                inputsOf("1 hard; 20 left")),
        sceneOf(fussySpec({"repeat.delay=9", "repeat.in_delay=paused"}),
                inputsOf("1 hard; 30 left"), "IO", "XXX....XXX"),
        sceneOf(fussySpec({"repeat.delay=9", "repeat.in_delay=paused"}),
                inputsOf("1 hard; 30 left")),
        sceneOf(fussySpec({"repeat.swap_keeps_charge=true"}),
                inputsOf("1 hard; 6 left; 1; 9 left")),
        sceneOf(specOf("tgm1", {"level.start=500"}), random),
        sceneOf(specOf("tgm1", {"pieces.J.spawn_offset=[0,-17]"}), inputsOf("1 cw"), "J",
                "....X...../........../...X....../.........."),
        sceneOf(specOf("cheese-race", {"board.fade_after=9", "garbage.total=0"}), bars),
        sceneOf(specOf("cascade"), inputsOf("1 hard; 40"), "I", loose),
        sceneOf(specOf("cascade"), inputsOf("1 hard; 40"), "I", "SSZ......./XXX....XXX/..XXXXXXXX"),
        sceneOf(specOf("srs-modern", {"board.width=4", "attack.enabled=true"}), bars, "IIII"),
        sceneOf(specOf("srs-modern", attacking), inputsOf("1 cw; 1 hard; 1 cw; 1 hard"), "II",
                well),
        sceneOf(specOf("srs-modern", attacking), inputsOf("1 cw; 1; 1 cw; 1 hard"), "T",
                "XXXX....../XXX...XXXX/XXXX.XXXXX"),
        sceneOf(specOf("srs-modern", attacking), inputsOf("20 left; 1 cw; 1 hard"), "T",
                ".XXXXXXXXX"),
        sceneOf(specOf("srs-plus",
                       {"level.start=12", "timing.entry_delay=12", "deal.hold_at_spawn=true"}),
                random),
        sceneOf(specOf("nes-ntsc", {"level.start=18"}), random),
        sceneOf(specOf("tgm1", {"level.start=240"}), random),
        sceneOf(specOf("canvas-classic", {"level.start=9"}), random),
        sceneOf(specOf("undertow", {"garbage.interval=30", "game_over.lock_out=never",
                                    "game_over.blocked_spawn=false"}),
                random),
        sceneOf(specOf("slide-lock", {"drop.hard=lock"}), bars, "O"),
        sceneOf(specOf("srs-modern", {"spawn.row=top", "game_over.lock_out=never"}), bars),
        sceneOf(specOf("srs-modern", {"game_over.blocked_spawn=false"}), bars),
        sceneOf(specOf("srs-modern", narrow), bars),
        sceneOf(specOf("srs-modern", {"board.width=4", "level.max=2", "timing.clear_delay=1"}),
                bars, std::string(24, 'I')),
        sceneOf(specOf("srs-modern"), inputsOf("1 cw; 1 hard; 1 cw; 1 hard"), "II", well),
        sceneOf(specOf("srs-modern", {"level.start=19", "goal.spin=any"}),
                inputsOf("1 cw; 1; 1 cw; 1 hard"), "T", "XXXX....../XXX...XXXX/XXXX.XXXXX"),
        sceneOf(specOf("srs-modern", {"level.start=19"}), inputsOf("20 left; 1 cw; 1 hard"), "T",
                ".XXXXXXXXX"),
        sceneOf(specOf("srs-modern", {"level.start=19", "goal.spin=full"}),
                inputsOf("20 left; 1 cw; 1 hard"), "T", ".XXXXXXXXX"),
        sceneOf(specOf("srs-modern"), inputsOf("1 cw; 20 left; 1 right cw; 1; 20 left; 1 left ccw"),
                "I"),
        sceneOf(specOf("nes-ntsc"), inputsOf("1 cw; 50 left; 1 right cw"), "I"),
        sceneOf(specOf("nes-ntsc"), inputsOf("1 left; 1; 1 left; 45 soft; 30 left"), "O",
                "..XX....../" + rowsOf("...X......", 17)),
        sceneOf(specOf("srs-modern", {"timing.entry_delay=5"}), inputsOf("1 hard; 10 hold")),
        sceneOf(specOf("srs-modern", {"goal.clears=single, quad"}),
                inputsOf("1 cw; 1 hard; 1; 1 cw; 1 hard"), "II",
                "X........./" + rowsOf("XXXXX.XXXX", 5)),
        sceneOf(specOf("srs-modern", {"goal.clears=double"}), bars, "I", "XXX....XXX"),
        sceneOf(specOf("srs-modern"), bars, "O", rowsOf("....X.....", 19)),
    };
}

std::vector<RuleValue> otherValues(const RuleInfo& rule, const RuleValue& value) {
    std::vector<RuleValue> values;
    const double low = rule.range.min;
    const double high = rule.range.max;
    switch (rule.type) {
        case RuleType::Flag: return {!std::get<bool>(value)};
        case RuleType::Whole:
            return {static_cast<int>(low), static_cast<int>(low) + 1, static_cast<int>(high)};
        case RuleType::Number: return {low, low + 0.5, high};
        case RuleType::Text:
            return {std::string("**********"), std::string("IJLT"),
                    std::string("function on_lock() award(1) end"), std::string("OSZ"),
                    std::string("clear")};
        case RuleType::List: return {List{7}};
        case RuleType::Steps: return {Steps{{0, 7}}};
        case RuleType::Choice: break;
    }
    for (const RuleOption& option : rule.options) {
        values.emplace_back(std::string(option.key));
    }
    return values;
}

Hash outcomeWith(const Scene& scene, const Rule<Settings>& rule, const RuleValue& value) {
    Settings settings = scene.spec.settings;
    rule.set(settings, value);
    return settings == scene.spec.settings ? scene.outcome
                                           : outcomeOf(scene, settings).value_or(scene.outcome);
}

bool changesOutcome(const Scene& scene, const Rule<Settings>& rule, const RuleValue& value) {
    return outcomeWith(scene, rule, value) != scene.outcome;
}

}  // namespace

TEST_CASE("Every rule changes the outcome of some input") {
    const std::vector<Scene> all = scenes();
    for (const Rule<Settings>& rule : ruleTable()) {
        if (rule.key() == "repeat.player_may_change") {
            continue;  // It speaks to front ends.
        }
        INFO(rule.key());
        CHECK(std::ranges::any_of(all, [&](const Scene& scene) {
            return std::ranges::any_of(
                otherValues(rule, rule.get(scene.spec.settings)),
                [&](const RuleValue& value) { return changesOutcome(scene, rule, value); });
        }));
    }
}

TEST_CASE("No two options of a choice play alike") {
    const std::vector<Scene> all = scenes();
    for (const Rule<Settings>& rule : ruleTable()) {
        for (std::size_t first = 0; first < rule.options.size(); ++first) {
            for (std::size_t second = 0; second < first; ++second) {
                INFO(rule.key() << ": " << rule.options[first].key << ", "
                                << rule.options[second].key);
                CHECK(std::ranges::any_of(all, [&](const Scene& scene) {
                    return outcomeWith(scene, rule, std::string(rule.options[first].key)) !=
                           outcomeWith(scene, rule, std::string(rule.options[second].key));
                }));
            }
        }
    }
}

TEST_CASE("A rule that is shown as idle changes nothing") {
    for (const Scene& scene : scenes()) {
        for (const Rule<Settings>& rule : ruleTable()) {
            if (!rule.applies(scene.spec.settings)) {
                INFO(rule.key());
                CHECK_FALSE(changesOutcome(
                    scene, rule, otherValues(rule, rule.get(scene.spec.settings)).back()));
            }
        }
    }
}

TEST_CASE("docs/rules.md is up to date") {
    INFO("To mend it: minolab-cli rules > docs/rules.md");
    const bool same =
        io::readText(io::pathFrom(MINOLAB_SOURCE_DIR "/docs/rules.md")).text == io::ruleReference();
    CHECK(same);
}

}  // namespace minolab::blocks::test
