// Runs a Minolab preset inside another program: embed [PRESET]
#include <iostream>

#include <minolab/minolab.hpp>

int main(int argc, char** argv) try {
    using namespace minolab;
    const auto preset = io::load<blocks::Game>(argc > 1 ? argv[1] : "srs-modern");
    const auto rules = blocks::compile(preset.spec).orThrow();
    blocks::State state = blocks::begin(*rules, preset.start, Seed{1});

    // A game calls this once a frame with the buttons that are held, and then draws the state.
    while (!state.isOver() && state.piecesLocked < 10) {
        blocks::tick(*rules, state, {blocks::Button::Soft});
    }

    for (const std::string& row : toRows(state.board)) {
        std::cout << row << '\n';
    }
    std::cout << state.piecesLocked << " pieces locked in " << state.frame << " frames\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
