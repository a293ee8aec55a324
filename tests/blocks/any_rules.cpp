// Rules that nobody would choose, edited while the game runs, must still play.
#include "blocks/piece_design.hpp"
#include "play.hpp"

namespace minolab::blocks::test {
namespace {

RuleValue anyValue(const RuleInfo& rule, Random& random) {
    const Range& range = rule.range;
    const double small = std::min(range.min + random.below(12), range.max);
    const double number = random.percent(10) ? range.max : small;
    switch (rule.type) {
        case RuleType::Flag: return random.percent(50);
        case RuleType::Whole: return static_cast<int>(number);
        case RuleType::Number: return number;
        case RuleType::Text: return std::string("IT?O").substr(random.below(5));
        case RuleType::List: return List{static_cast<int>(number)};
        case RuleType::Steps: return Steps{{random.below(3), number}};
        case RuleType::Choice: break;
    }
    return std::string(rule.options[random.below(static_cast<int>(rule.options.size()))].key);
}

Spec anyEditOf(Spec spec, Random& random) {
    for (const Rule<Settings>& rule : ruleTable()) {
        if (rule.section != "goal" && rule.section != "limit" && random.percent(15)) {
            rule.set(spec.settings, anyValue(rule, random));
        }
    }
    const auto piece = spec.pieces.begin() + random.below(static_cast<int>(spec.pieces.size()));
    switch (random.below(4)) {
        case 0: *piece = mirrored(*piece); break;
        case 1: *piece = withTurning(*piece, Turning::Drawn); break;
        case 2: spec.pieces.erase(piece); break;
        default: spec = withPolyominoes(spec, random.between(1, 4));
    }
    return spec;
}

bool isSound(const Play& play) {
    const State& state = play.state;
    if (!state.piece) {
        return state.isOver() || state.delay.framesLeft > 0;
    }
    const int width = state.piece->shape().width;
    const bool inside = play.left() >= 0 && play.left() + width <= state.board.width();
    return state.score >= 0 && (inside || width > state.board.width()) &&
           play.bottom() >= -kMaxShapeSide;
}

}  // namespace

TEST_CASE("Under any rules and live edits, there is a piece between the walls or one on its way") {
    const Texts presets{"srs-plus", "nes-ntsc", "tgm1", "undertow", "pentomino", "slide-lock"};
    int locks = 0;
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        INFO("seed " << seed);
        Random random(Seed{seed});
        Play play(specOf(presets[seed % presets.size()]));
        bool sound = true;
        for (const Input input : mashing(Seed{seed}, 1200)) {
            if (random.below(100) == 0) {
                const Spec spec = anyEditOf(play.rules.spec, random);
                if (compile(spec).rules &&
                    (play.state.isOver() || Game::needsNewGame(play.rules.spec, spec))) {
                    play = Play(spec);
                } else if (compile(spec).rules) {
                    play.edit(spec);
                }
            }
            tick(play.rules, play.state, input);
            sound = sound && isSound(play);
            locks += play.state.events.has(Event::Lock) ? 1 : 0;
        }
        CHECK(sound);
    }
    CHECK(locks > 500);
}

}  // namespace minolab::blocks::test
