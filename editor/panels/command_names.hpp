// The commands that other code looks up, such as for their keys. A command's label is also its
// identity: the preferences keep a rebound key under it.
#pragma once

#include <string>

#include "model/workspace.hpp"
#include "timeline/timeline.hpp"

namespace minolab::editor::command_name {

inline constexpr const char* kOpen = "Open…";
inline constexpr const char* kSave = "Save";
inline constexpr const char* kUndo = "Undo";
inline constexpr const char* kControls = "Controls and sound…";
inline constexpr const char* kPlayOrPause = "Play or pause";
inline constexpr const char* kNewGame = "New game";
inline constexpr const char* kEditOrPlay = "Edit the start, or play from it";
inline constexpr const char* kPlayOnly = "Play-only view";
inline constexpr const char* kToStart = "To the start";
inline constexpr const char* kToEnd = "To the end";
inline constexpr const char* kWatchSolution = "Watch the level's solution";
inline constexpr const char* kMirror = "Mirror";
inline constexpr const char* kKeepAsStart = "Keep this position as the start";
inline constexpr const char* kEditDiagram = "Edit as a fumen diagram";
inline constexpr const char* kPreviousPage = "Previous page";
inline constexpr const char* kNextPage = "Next page";
inline constexpr const char* kAddPage = "Add the next page";
inline constexpr const char* kRotatePagePiece = "Rotate the page's piece";
inline constexpr const char* kDropPagePiece = "Drop the page's piece";
inline constexpr const char* kPreviousLevel = "Previous level or page";
inline constexpr const char* kNextLevel = "Next level or page";
inline constexpr const char* kRunLab = "Run the Lab's play-test";
inline constexpr const char* kWatchPlayer = "Watch the Lab's player";
inline constexpr const char* kLetPlayerTakeOver = "Let the Lab's player take over";
inline constexpr const char* kLegalMoves = "Legal moves";
inline constexpr const char* kFruitHint = "Hint";
inline constexpr const char* kSolveStart = "Solve the start";
inline constexpr const char* kSolveFromHere = "Solve from here";

// What the Debug menu steps by, beside a game's own turns.
inline constexpr const char* kCollisionTest = "collision test";
inline constexpr const char* kFrame = "frame";
inline constexpr const char* kEvent = "event";
inline constexpr const char* kBreakpointHit = "breakpoint hit";

inline std::string workspace(Workspace workspace) {
    return std::string(kWorkspaceNames.at(indexOf(workspace))) + " workspace";
}

inline std::string step(Direction direction, const std::string& unit) {
    return (direction == Direction::Backward ? "Previous " : "Next ") + unit;
}

}  // namespace minolab::editor::command_name
