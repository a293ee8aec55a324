// Runs a Minolab preset inside another program: embed [PRESET]
#include <iostream>
#include <minolab/minolab.hpp>

int main(int argc, char** argv) try {
    using namespace minolab;
    const char* name = argc > 1 ? argv[1] : "srs-modern";
    auto preset = io::load<blocks::Game>(name);
    io::applyAssignments(preset, {"lock.delay=20"}, "my game");
    const auto rules = blocks::compile(preset.spec).orThrow();
    blocks::State state = blocks::begin(*rules, preset.start, Seed{1});

    const blocks::PieceMoves moves(*rules, state);
    const blocks::RotationTry rotation = moves.rotate(state.piece->pose, blocks::Turn::Clockwise);
    const blocks::Pose from = rotation.arrival ? rotation.arrival->pose : state.piece->pose;
    blocks::State future = state;
    blocks::place(*rules, future, {.arrival = {moves.landing(from)}});
    std::cout << "Rotated, the first piece stands " << future.board.stackHeight() << " high\n";

    // A game calls tick once a frame with the buttons that are held, and then draws the state.
    int locks = 0;
    while (!state.isOver() && locks < 10) {
        blocks::tick(*rules, state, {blocks::Button::Soft});
        for (const blocks::GameEvent& event : state.events) {
            locks += event.kind == blocks::Event::Lock ? 1 : 0;
        }
    }
    for (const std::string& row : toRows(state.board)) {
        std::cout << row << '\n';
    }
    std::cout << locks << " pieces locked in " << state.frame << " frames\n";

    const playtest::Trial trial{rules, preset.start, bots::findProfile("casual"), {.seconds = 60}};
    const playtest::Rows games = playtest::play(trial, {.count = 4});
    std::cout << "In a minute, a casual player cleared " << games.front().lines << " lines\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
