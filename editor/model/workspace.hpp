// A workspace is an arrangement of panels for one job.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

namespace minolab::editor {

enum class Workspace { Tune, Paint, Debug, Lab };
inline constexpr std::array kWorkspaceNames = {"Tune", "Paint", "Debug", "Lab"};

/// An empty pane takes no room.
enum class Pane { Left, LowerLeft, Centre, Bottom, Right, LowerRight, Hidden };
inline constexpr std::array kPaneNames = {"Left",  "Lower left",  "Centre", "Bottom",
                                          "Right", "Lower right", "Hidden"};

constexpr std::size_t indexOf(Workspace workspace) {
    return static_cast<std::size_t>(workspace);
}

constexpr std::size_t indexOf(Pane pane) {
    return static_cast<std::size_t>(pane);
}

struct Home {
    Workspace workspace;
    Pane pane;
};

struct PaneSizes {
    // In font heights.
    float left = 0;
    float right = 0;
    float bottom = 0;
    // The upper pane's share of its side.
    float leftSplit = 0.5F;
    float rightSplit = 0.5F;

    bool operator==(const PaneSizes&) const = default;
};

/// By `Workspace`.
inline constexpr std::array<PaneSizes, kWorkspaceNames.size()> kUsualPaneSizes = {{
    {26, 20, 2.4F, 0.5F, 0.72F},
    {15, 25, 2.4F, 0.46F, 0.5F},
    {21, 25, 9, 0.66F, 0.5F},
    {22, 16, 2.4F, 0.5F, 0.5F},
}};

/// How the user has changed one workspace. Panels go by their names.
struct Arrangement {
    std::map<std::string, Pane> moved;
    std::array<std::string, kPaneNames.size()> chosen;
    std::optional<PaneSizes> sizes;

    bool operator==(const Arrangement&) const = default;
};

/// The panels that other code brings to the front, or asks after.
namespace panel {
inline constexpr const char* kPlayfield = "Playfield";
inline constexpr const char* kRules = "Rules";
inline constexpr const char* kTools = "Tools";
inline constexpr const char* kLevel = "Level";
inline constexpr const char* kPack = "Pack";
inline constexpr const char* kSolver = "Solver";
inline constexpr const char* kTrace = "Trace";
inline constexpr const char* kPieces = "Pieces";
inline constexpr const char* kKicks = "Kicks";
inline constexpr const char* kLabResults = "Results";
inline constexpr const char* kLabFigures = "Lab figures";
inline constexpr const char* kLabGames = "Games";
}  // namespace panel

}  // namespace minolab::editor
