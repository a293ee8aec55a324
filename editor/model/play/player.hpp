// What the editor remembers of the person who plays: their keys, handling, volume and best results.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "blocks/input.hpp"
#include "io/text/table.hpp"
#include "model/keys.hpp"
#include "model/play/handling.hpp"
#include "scene/results.hpp"

namespace minolab::editor {

/// For each `blocks::Button`, the keys and gamepad buttons that press it.
using GameKeys = std::array<std::vector<Key>, blocks::kButtons.size()>;
GameKeys defaultGameKeys();

inline constexpr int kFullVolume = 100;

struct PlayerPreferences {
    GameKeys keys = defaultGameKeys();
    bool usesOwnHandling = false;
    Handling handling;
    int volume = 60;
    /// By a digest of the level's rules and start. The newest is last.
    std::vector<std::pair<std::string, scene::Result>> bests;

    const std::vector<Key>& keysOf(blocks::Button button) const {
        return keys.at(static_cast<std::size_t>(button));
    }
    std::optional<blocks::Button> buttonOf(Key key) const;
    /// Takes the key from any button that has it.
    void bind(Key key, blocks::Button button);
    void unbind(Key key);

    const scene::Result* bestOn(const std::string& level) const;
    /// True if the result is the new best.
    bool offerResult(const std::string& level, const scene::Result& result);

    bool operator==(const PlayerPreferences&) const = default;
};

/// Whatever is missing or unreadable keeps its default.
PlayerPreferences readPlayer(const io::Table& table);
void writePlayer(const PlayerPreferences& player, io::Table& table);

}  // namespace minolab::editor
