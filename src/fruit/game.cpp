#include "fruit/game.hpp"

#include "base/text.hpp"

namespace minolab::fruit {

bool Game::needsNewGame(const Spec& before, const Spec& after) {
    DigitRules dealt = before.settings.digits;
    dealt.target = after.settings.digits.target;
    return before.boardSize() != after.boardSize() || dealt != after.settings.digits;
}

Hash Game::hash(const State& state) {
    Hasher hasher;
    hasher.add(state.score, state.isOver(), state.won);
    for (int y = 0; y < state.grid.size().height; ++y) {
        std::uint64_t row = 0;
        for (int x = 0; x < state.grid.size().width; ++x) {
            row = row * 11 + state.grid.at({x, y});
        }
        hasher.add(row);
    }
    return hasher.result();
}

std::vector<Fact> Game::facts(const State& state) {
    return {
        {"Board", join(toRows(state.grid), " ")},
        {"Score", std::to_string(state.score)},
        {"Fruit left", std::to_string(state.grid.tally().count)},
        {"Legal moves", std::to_string(state.legalMoves)},
        {"Result", std::string(describe(state.ending))},
    };
}

std::span<const EventKind> Game::eventKinds() {
    // In the order of `Event`.
    static constexpr std::array<EventKind, 4> kKinds = {{
        {"Clear", Colour::fromRgb(0x5BD68A)},
        {"Miss", Colour::fromRgb(0xFF7A59)},
        {"No move left", Colour::fromRgb(0xFFD166)},
        {"Game over", Colour::fromRgb(0xFF4D6D)},
    }};
    return kKinds;
}

std::span<const Probe<State>> Game::probes() {
    using Value = std::int64_t;
    static constexpr std::array<Probe<State>, 5> kProbes = {{
        {"Fruit in the drag", [](const State& s) -> Value { return s.lastDrag.fruit.count; }},
        {"Sum of the drag", [](const State& s) -> Value { return s.lastDrag.fruit.sum; }},
        {"Legal moves", [](const State& s) -> Value { return s.legalMoves; }},
        {"Fruit left", [](const State& s) -> Value { return s.grid.tally().count; }},
        {"Score", [](const State& s) -> Value { return s.score; }},
    }};
    return kProbes;
}

}  // namespace minolab::fruit
