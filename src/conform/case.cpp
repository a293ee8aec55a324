#include "conform/case.hpp"

namespace minolab::conform {
namespace {

blocks::LevelRules levelRulesOf(const Case& played, blocks::LevelRules usual) {
    usual.start = played.level.value_or(usual.start);
    usual.headStart = played.headStart.value_or(usual.headStart);
    return usual;
}

}  // namespace

std::vector<blocks::Input> framesOf(const InputLog<blocks::Input>& inputs) {
    std::vector<blocks::Input> frames;
    for (Frame frame = 1; frame <= inputs.length(); ++frame) {
        frames.push_back(inputs.at(frame));
    }
    return frames;
}

std::optional<Engine> Engine::of(const blocks::Spec& spec) {
    const auto rules = blocks::compile(spec).rules;
    return rules ? std::optional(Engine(*rules)) : std::nullopt;
}

blocks::State Engine::begin(const Case& played) {
    // Nothing that is compiled depends on the starting level or the head start.
    rules_.spec.settings.level = levelRulesOf(played, usual_);
    return blocks::begin(rules_, played.start, played.seed);
}

std::set<KickRow> kickRowsTried(Engine& engine, const Case& played, Frame frames) {
    const blocks::Rules& rules = engine.rules();
    std::set<KickRow> rows;
    blocks::State state = engine.begin(played);
    for (Frame frame = 0; frame < std::min(frames, played.length()) && !state.isOver(); ++frame) {
        const blocks::Orientation before =
            state.piece ? state.piece->pose.orientation : blocks::Orientation::Spawn;
        const blocks::Buttons heldBefore = state.buttons;
        tick(rules, state, played.inputs[frame]);
        const bool spawned = state.events.has(blocks::Event::Spawn);
        for (const blocks::GameEvent& event : state.events) {
            if ((event.kind != blocks::Event::Rotate && event.kind != blocks::Event::FailedTurn) ||
                !rules.has(event.piece)) {
                continue;
            }
            const int table = rules.piece(event.piece).kickTable;
            for (const blocks::Turn turn : blocks::kTurns) {
                if (spawned ? state.buttons.has(buttonFor(turn)) || heldBefore.has(buttonFor(turn))
                            : state.buttons.has(buttonFor(turn))) {
                    rows.insert({{table, before, turn},
                                 {table, spawned ? blocks::Orientation::Spawn : before, turn}});
                }
            }
        }
    }
    return rows;
}

Recording<blocks::Game> recordingOf(blocks::Spec spec, const Case& played) {
    spec.settings.level = levelRulesOf(played, spec.settings.level);
    return {blocks::compile(spec).orThrow(), played.start, played.seed,
            InputLog<blocks::Input>(played.inputs)};
}

}  // namespace minolab::conform
