// Short ways to set up a game of Fruit Box.
#pragma once

#include "fruit/board_text.hpp"
#include "fruit/game.hpp"

namespace minolab::fruit::test {

/// Rows, top first, separated by '/'.
inline Grid gridOf(std::string_view rows) {
    return readBoard(rows, {"board"});
}

inline Rules rulesOf(const Settings& settings) {
    return *compile({settings}).orThrow();
}

struct Table {
    Rules rules;
    State state;

    /// The board decides the size.
    Table(const Grid& board, Settings settings) {
        settings.board.width = board.size().width;
        settings.board.height = board.size().height;
        rules = rulesOf(settings);
        state = begin(rules, {board}, Seed{1});
    }
    explicit Table(std::string_view rows, const Settings& settings = {})
        : Table(gridOf(rows), settings) {}

    void drag(Rect area) { tick(rules, state, Input::drag(area)); }
    /// Whether every one of the moves cleared.
    bool playAll(const std::vector<Rect>& moves) {
        const int before = state.clears;
        for (const Rect move : moves) {
            drag(move);
        }
        return state.clears - before == static_cast<int>(moves.size());
    }
};

}  // namespace minolab::fruit::test
