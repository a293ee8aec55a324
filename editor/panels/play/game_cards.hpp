// What the cards over the playfield say: before a game, its goal and keys; after it, its
// statistics.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/observation.hpp"
#include "model/play/player.hpp"
#include "model/sandbox.hpp"

namespace minolab::editor {

template <Playable G>
class GameCards {
public:
    GameCards(const Sandbox<G>& sandbox, const PlayerPreferences& player)
        : sandbox_(sandbox), player_(player) {}

    void drawStart(const std::string& title) const;
    void drawEnd();

private:
    const Sandbox<G>& sandbox_;
    const PlayerPreferences& player_;
    std::optional<Position> counted_;
    std::vector<Fact> statistics_;  ///< Of the game at `counted_`.
};

}  // namespace minolab::editor
