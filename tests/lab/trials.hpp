// Small games for the play-test lab's tests, apart from the shipped presets and their edits.
#pragma once

#include "search/playtest/batch.hpp"

namespace minolab::test {

/// The seven tetrominoes on the default board, with both quarter turns and no kicks.
inline blocks::Spec tetrominoes() {
    blocks::Spec spec;
    spec.settings.turn.anticlockwise = true;
    spec.settings.board.hiddenRows = 2;
    const std::string symbols = "OTISZJL";
    const std::array drawings = {"##/##",       ".#./###/...", "..../####/..../....", ".##/##./...",
                                 "##./.##/...", "#../###/...", "..#/###/..."};
    for (std::size_t i = 0; i < symbols.size(); ++i) {
        spec.pieces.push_back({.id = blocks::pieceId(symbols[i]),
                               .name = {symbols[i]},
                               .drawings = {*blocks::parseDrawing(drawings.at(i))}});
    }
    return spec;
}

inline playtest::Trial trialOf(const blocks::Spec& spec, std::string_view player) {
    playtest::Trial trial{.rules = blocks::compile(spec).orThrow(),
                          .player = bots::findProfile(player)};
    blocks::fit(*trial.rules, trial.start);
    return trial;
}

/// It speeds up quickly, so that people's models lose within a few minutes.
inline blocks::Spec quickening() {
    blocks::Spec spec = tetrominoes();
    spec.settings.gravity.intervalMs = 300;
    spec.settings.gravity.factor = 0.8;
    spec.settings.level.advance = blocks::LevelAdvance::Lines;
    spec.settings.level.every = 4;
    return spec;
}

}  // namespace minolab::test
