// What the editor remembers between runs.
#pragma once

#include <vector>

#include "blocks/input.hpp"
#include "io/disk/files.hpp"
#include "model/keys.hpp"
#include "model/tab_name.hpp"

namespace minolab::editor {

inline constexpr int kSmallestScale = 100;
inline constexpr int kLargestScale = 200;

/// By `blocks::Button`.
using GameKeys = std::array<Key, blocks::kButtons.size()>;
inline constexpr GameKeys kDefaultGameKeys = {Key::Left, Key::Right, Key::Down,  Key::Space,
                                              Key::Up,   keyOf('Z'), keyOf('A'), keyOf('C')};

/// In font heights.
struct PaneSizes {
    float left = 13.5F;
    float right = 28;
    float timeline = 8.6F;
    bool showsLeft = true;
    bool showsTimeline = true;
    bool operator==(const PaneSizes&) const = default;
};

struct Preferences {
    bool lightTheme = false;
    bool colourBlind = false;
    int scalePercent = kSmallestScale;
    bool welcomed = false;
    int windowWidth = 1280;
    int windowHeight = 720;
    PaneSizes panes;
    TabName tab = TabName::Rules;
    GameKeys gameKeys = kDefaultGameKeys;
    std::vector<std::string> recentFiles;  ///< Newest first.

    void addRecentFile(const io::Path& path);
    bool operator==(const Preferences&) const = default;
};

/// From the data folder. Whatever is missing or unreadable there keeps its default.
Preferences loadPreferences();
/// Throws `InputError`.
void savePreferences(const Preferences& preferences);

}  // namespace minolab::editor
