// The description of one rule. Files, validation, panels, --set and the reference all read it.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace minolab {

/// One row of a table such as gravity by level: `value` holds from `from` until the next row.
struct Step {
    int from = 0;
    double value = 0;

    friend bool operator==(const Step&, const Step&) = default;
};

using Steps = std::vector<Step>;
using List = std::vector<int>;

/// The first row also covers all that comes before it. `steps` is not empty.
double valueAt(const Steps& steps, int position);

/// A choice is held as its option's key.
using RuleValue = std::variant<bool, int, double, std::string, List, Steps>;

enum class RuleType { Flag, Whole, Number, Choice, Text, List, Steps };

enum class Unit {
    None,
    Cells,
    Rows,
    Lines,
    Pieces,
    Points,
    Percent,
    Times,
    Frames,
    Milliseconds,
    Seconds,
    FramesASecond,
    RowsAFrame,
};

/// Such as "frames"; empty for `Unit::None`.
std::string_view toText(Unit unit);

/// For a list or a table, the range of each value.
struct Range {
    double min = 0;
    double max = 0;
    Unit unit = Unit::None;

    bool operator==(const Range&) const = default;
};

struct RuleOption {
    std::string_view key;
    std::string_view label;
};

/// What the entries of a list, or the rows of a table, are counted by.
struct RuleIndex {
    std::string_view noun;
    int first = 0;
};

inline constexpr int kMaxListLength = 100;
inline constexpr int kMaxStepPosition = 999;

struct RuleInfo {
    std::string section;       ///< "gravity"
    std::string sectionLabel;  ///< "Gravity"
    std::string name;          ///< "interval_ms"
    std::string label;         ///< "Drop interval"
    std::string help;
    RuleType type = RuleType::Flag;
    Range range;
    std::vector<RuleOption> options;
    RuleIndex index;
    std::vector<std::string> aliases;  ///< What players call it, such as "DAS".
    /// In place of its number it may hold `Steps` by level.
    bool variesByLevel = false;

    std::string key() const { return section + "." + name; }
};

/// The rules that vary by level, by key. Their own members hold the first row's value.
using LevelCurves = std::map<std::string, Steps, std::less<>>;

/// Whether a search for `text` finds the rule: by label, key, section, alias or help.
bool isFoundBy(const RuleInfo& rule, std::string_view text);
/// A rule's number, or its table's value at `level`, as a value of the rule's own type.
RuleValue valueAtLevel(const RuleInfo& rule, const RuleValue& value, int level);

/// Such as "a whole number from 4 to 32".
std::string allowedValues(const RuleInfo& rule);
/// Why `value`, which is of the rule's type or a table by level, is not allowed; nothing if it is.
std::optional<std::string> faultIn(const RuleInfo& rule, const RuleValue& value);
/// As a file spells it, but with no quotes around text.
std::string toText(const RuleValue& value);

}  // namespace minolab
