// What the user has asked of the Lab.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "search/playtest/study.hpp"

namespace minolab::editor {

enum class LabMode { Measure, Compare, Sweep, Tune, Rank, Curve, People };
inline constexpr std::size_t kLabModeCount = static_cast<std::size_t>(LabMode::People) + 1;

/// A rule to vary.
struct RuleRange {
    std::string rule;
    std::optional<playtest::Span> span;  ///< Absent for the usual one.

    bool operator==(const RuleRange&) const = default;
};

/// What the panel's fields edit. An absent value is the usual one for the rules and the player.
struct LabChoices {
    LabMode mode = LabMode::Measure;
    std::string player = "casual";  ///< A key of `Players`.
    std::string botCommand;
    bool seeksGoals = true;

    std::uint64_t firstSeed = playtest::Seeds{}.first;
    std::optional<int> games;
    double capSeconds = playtest::Cap{}.seconds;
    std::optional<int> capPieces;
    blocks::PieceId droughtPiece = blocks::PieceId::None;
    bool anyDeal = false;
    bool followsEdits = true;

    RuleRange swept;
    RuleRange alsoSwept;  ///< With a rule, the sweep is a heat map.
    std::optional<int> steps;
    RuleRange tuned;

    /// The figure that is plotted, ranked by or tuned for.
    std::optional<playtest::Metric> metric;
    playtest::Statistic statistic = playtest::Statistic::Median;
    std::map<playtest::Metric, double> targets;

    bool operator==(const LabChoices&) const = default;
};

}  // namespace minolab::editor
