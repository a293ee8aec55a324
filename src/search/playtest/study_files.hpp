// Any study as JSON and CSV. docs/lab.md lists the keys and columns.
#pragma once

#include "search/playtest/json.hpp"
#include "search/playtest/study.hpp"

namespace minolab::playtest {

inline constexpr int kResultsFormat = 1;

/// In the order of the enumerators.
inline constexpr std::array<std::string_view, 8> kStudyKindKeys = {
    "playtest", "compare", "sweep", "tune", "heat-map", "ranking", "curve", "people"};
inline constexpr std::array<std::string_view, 4> kScaleKeys = {"number", "whole", "options",
                                                               "factor"};

/// A count of a tally under its name in a file.
template <class Tally>
struct TallyField {
    const char* key;
    int Tally::*member;
};

inline constexpr std::array<TallyField<blocks::Tally>, 6> kBlocksFields = {{
    {"keys", &blocks::Tally::keys},
    {"holds", &blocks::Tally::holds},
    {"attack", &blocks::Tally::attack},
    {"longest_combo", &blocks::Tally::longestCombo},
    {"peak_height", &blocks::Tally::peakHeight},
    {"height_sum", &blocks::Tally::heightSum},
}};
inline constexpr std::array<TallyField<FruitTally>, 4> kFruitFields = {{
    {"clears", &FruitTally::clears},
    {"misses", &FruitTally::misses},
    {"fruit_cleared", &FruitTally::fruitCleared},
    {"fruit_left", &FruitTally::fruitLeft},
}};

/// `moreKeys` is a JSON object whose keys are added, or empty.
std::string toJson(const Study& study, JsonDetail detail, std::string_view moreKeys = {});
/// `names` are those of the people that the arms' rows refer to.
std::string toCsv(const Study& study, std::span<const std::string> names = {});

/// Reads an export, to merge it. Throws `InputError`.
Study parseStudy(std::string_view text, const std::string& source);

}  // namespace minolab::playtest
