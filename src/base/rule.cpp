#include "base/rule.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "base/overloaded.hpp"
#include "base/text.hpp"

namespace minolab {
namespace {

bool within(const Range& range, double value) {
    return value >= range.min && value <= range.max;
}

bool isValidTable(const RuleInfo& rule, const Steps& steps) {
    int previous = -1;
    for (const Step& step : steps) {
        if (step.from <= previous || step.from > kMaxStepPosition ||
            !within(rule.range, step.value) ||
            (rule.type == RuleType::Whole && step.value != std::trunc(step.value))) {
            return false;
        }
        previous = step.from;
    }
    return !steps.empty() && steps.size() <= kMaxListLength;
}

bool isAllowed(const RuleInfo& rule, const RuleValue& value) {
    const auto inRange = [&](double number) { return within(rule.range, number); };
    return std::visit(Overloaded{
                          [](bool) { return true; },
                          [&](int number) { return inRange(number); },
                          [&](double number) { return inRange(number); },
                          [&](const std::string& text) {
                              return rule.type == RuleType::Text ||
                                     std::ranges::count(rule.options, text, &RuleOption::key) > 0;
                          },
                          [&](const List& list) {
                              return !list.empty() && list.size() <= kMaxListLength &&
                                     std::ranges::all_of(list, inRange);
                          },
                          [&](const Steps& steps) { return isValidTable(rule, steps); },
                      },
                      value);
}

}  // namespace

double valueAt(const Steps& steps, int position) {
    double value = steps.front().value;
    for (const Step& step : steps) {
        if (step.from <= position) {
            value = step.value;
        }
    }
    return value;
}

bool isFoundBy(const RuleInfo& rule, std::string_view text) {
    const auto holdsText = [text](std::string_view words) {
        return containsIgnoringCase(words, text);
    };
    return holdsText(rule.label) || holdsText(rule.key()) || holdsText(rule.sectionLabel) ||
           holdsText(rule.help) || std::ranges::any_of(rule.aliases, holdsText);
}

RuleValue valueAtLevel(const RuleInfo& rule, const RuleValue& value, int level) {
    const Steps* curve = rule.variesByLevel ? std::get_if<Steps>(&value) : nullptr;
    if (curve == nullptr) {
        return value;
    }
    const double number = valueAt(*curve, level);
    if (rule.type == RuleType::Number) {
        return number;
    }
    return static_cast<int>(std::lround(std::clamp(number, rule.range.min, rule.range.max)));
}

std::string_view toText(Unit unit) {
    switch (unit) {
        case Unit::None: return "";
        case Unit::Cells: return "cells";
        case Unit::Rows: return "rows";
        case Unit::Lines: return "lines";
        case Unit::Pieces: return "pieces";
        case Unit::Points: return "points";
        case Unit::Percent: return "%";
        case Unit::Times: return "×";
        case Unit::Frames: return "frames";
        case Unit::Milliseconds: return "ms";
        case Unit::Seconds: return "s";
        case Unit::FramesASecond: return "frames/s";
        case Unit::RowsAFrame: return "G";
    }
    return "";
}

std::string allowedValues(const RuleInfo& rule) {
    const std::string span = fmt::format("from {} to {}", rule.range.min, rule.range.max);
    const char* orByLevel = rule.variesByLevel ? ", or pairs [level, value] in rising order" : "";
    std::vector<std::string> keys;
    switch (rule.type) {
        case RuleType::Flag: return "true or false";
        case RuleType::Whole: return "a whole number " + span + orByLevel;
        case RuleType::Number: return "a number " + span + orByLevel;
        case RuleType::Text: return "text";
        case RuleType::List:
            return fmt::format("a list of 1 to {} whole numbers, each {}", kMaxListLength, span);
        case RuleType::Steps:
            return fmt::format("1 to {} pairs [{}, value] in rising order, each value {}",
                               kMaxListLength, rule.index.noun, span);
        case RuleType::Choice: break;
    }
    for (const RuleOption& option : rule.options) {
        keys.emplace_back(option.key);
    }
    return "one of " + join(keys, ", ");
}

std::optional<std::string> faultIn(const RuleInfo& rule, const RuleValue& value) {
    if (isAllowed(rule, value)) {
        return std::nullopt;
    }
    return fmt::format("{} is {}; it must be {}", rule.key(), toText(value), allowedValues(rule));
}

std::string toText(const RuleValue& value) {
    return std::visit(
        Overloaded{
            [](const List& list) { return fmt::format("[{}]", fmt::join(list, ", ")); },
            [](const Steps& steps) {
                std::vector<std::string> rows;
                for (const Step& step : steps) {
                    rows.push_back(fmt::format("[{}, {}]", step.from, step.value));
                }
                return "[" + join(rows, ", ") + "]";
            },
            [](const auto& scalar) { return fmt::format("{}", scalar); },
        },
        value);
}

}  // namespace minolab
