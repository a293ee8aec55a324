// What the editor remembers between runs.
#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "io/disk/files.hpp"
#include "model/keys.hpp"
#include "model/play/player.hpp"
#include "model/workspace.hpp"

namespace minolab::editor {

inline constexpr int kSmallestScale = 100;
inline constexpr int kLargestScale = 200;

struct Preferences {
    bool lightTheme = false;
    bool colourBlind = false;
    int scalePercent = kSmallestScale;
    bool welcomed = false;
    int windowWidth = 1280;
    int windowHeight = 720;
    Workspace workspace = Workspace::Tune;
    std::array<Arrangement, kWorkspaceNames.size()> arrangements;
    /// By the command's label, for those that the user has rebound.
    std::map<std::string, Shortcut> shortcuts;
    PlayerPreferences player;
    std::vector<std::string> recentFiles;  ///< Newest first.
    std::string lastFile;  ///< A path or a shipped name, which the next launch opens.

    void addRecentFile(const io::Path& path);
    bool operator==(const Preferences&) const = default;
};

/// From the data folder. Whatever is missing or unreadable there keeps its default.
Preferences loadPreferences();
/// Throws `InputError`.
void savePreferences(const Preferences& preferences);

}  // namespace minolab::editor
