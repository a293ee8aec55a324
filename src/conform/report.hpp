// What another game says of its states, and where that differs from ours.
#pragma once

#include <map>

#include "conform/case.hpp"

namespace minolab::conform {

/// Stands in a reported board for a filled cell of any colour.
inline constexpr char kAnyCell = '#';

struct ReportedPiece {
    bool exists = false;
    std::optional<std::string> name;
    std::optional<std::vector<Point>> cells;  ///< Sorted.
    std::optional<int> orientation;
};

/// By name. A flag is 0 or 1.
using Variables = std::map<std::string, double>;

/// One state, as far as a game tells it. What it leaves out is not compared.
struct Report {
    Frame frame = 0;
    std::optional<std::vector<std::string>> board;  ///< From the highest row that has a cell.
    std::optional<ReportedPiece> piece;
    std::optional<Score> score;
    std::optional<Score> level;
    std::optional<Score> lines;
    std::optional<Score> attack;
    std::optional<bool> over;
    std::optional<std::string> hold;  ///< Empty for no piece.
    std::optional<std::vector<std::string>> queue;
    std::optional<std::vector<std::string>> events;  ///< Their kinds, in order.
    std::optional<bool> locked;                      ///< Whether a piece locked in this frame.
    std::optional<Variables> variables;              ///< Any of a script's.
};

/// Calls `visit(key, member)` for each key of a state but its frame.
template <class Visit>
void forEachKey(Visit visit) {
    visit("board", &Report::board);
    visit("piece", &Report::piece);
    visit("score", &Report::score);
    visit("level", &Report::level);
    visit("lines", &Report::lines);
    visit("attack", &Report::attack);
    visit("over", &Report::over);
    visit("hold", &Report::hold);
    visit("queue", &Report::queue);
    visit("events", &Report::events);
    visit("locked", &Report::locked);
    visit("variables", &Report::variables);
}

void dropEmptyTopRows(std::vector<std::string>& rows);

/// In order of frame.
using Log = std::vector<Report>;

/// A case, and what their game made of it.
struct Evidence {
    Case played;
    Log log;
};

/// All that can be told of one of our states.
Report reportOf(const blocks::Rules& rules, const blocks::State& state);
/// Our game of the case, at every frame.
Log logOf(Engine& engine, const Case& played);

using Keys = std::set<std::string>;
Keys keysToldIn(std::span<const Evidence> evidence);
void keepOnly(const Keys& keys, Log& log);
/// For a game that tells every lock: says of each frame that is left out that nothing locked in it.
void fillFramesWithoutLocks(Evidence& evidence);

/// One key of a state, in words.
struct Disagreement {
    std::string key;
    std::string ours;
    std::string theirs;
};

struct Difference {
    Frame frame = 0;
    std::vector<Disagreement> keys;
    Report ours;
    Report theirs;
};

/// The first frame at which the log is not what the engine plays.
std::optional<Frame> firstDifferingFrame(Engine& engine, const Evidence& evidence);
std::optional<Difference> findDifference(Engine& engine, const Evidence& evidence);

}  // namespace minolab::conform
