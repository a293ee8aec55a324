#include "search/playtest/dial.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/text.hpp"
#include "search/playtest/subject.hpp"

namespace minolab::playtest {
namespace {

constexpr Span kTableFactors{0.05, 100};

double toThreeFigures(double value) {
    // By way of text, so that the result is the very number that a file would spell.
    return *parseNumber(fmt::format("{:.3g}", value));
}

}  // namespace

std::vector<const RuleInfo*> dialsOf(const Trial& trial) {
    return Subject(trial).dials();
}

std::vector<const RuleInfo*> usualDialsOf(const Trial& trial) {
    return Subject(trial).usualDials();
}

Dial::Dial(Trial trial, std::string_view key, const Place& place)
    : Dial(Subject(std::move(trial)), key, place) {}

Dial::Dial(const Subject& subject, std::string_view key, const Place& place)
    : subject_(std::make_shared<const Subject>(subject)), rule_(subject.findRule(key)) {
    const std::vector<const RuleInfo*> dials = subject.dials();
    if (std::ranges::count(dials, rule_) > 0) {
        value_ = subject.valueOf(*rule_);
        return;
    }
    std::vector<std::string> keys;
    for (const RuleInfo* dial : dials) {
        if (rule_ == nullptr || dial->section == rule_->section) {
            keys.push_back(dial->key());
        }
    }
    if (rule_ == nullptr) {
        throw InputError(place, fmt::format("there is no rule '{}'; did you mean '{}'?", key,
                                            nearest(key, keys)));
    }
    if (belongsToPlayer() && subject.placesAtOnce()) {
        throw InputError(place, fmt::format("{} places at once, so {} has no effect; choose a "
                                            "player who presses buttons",
                                            subject.playerName(), key));
    }
    throw InputError(
        place, fmt::format("{} {}; of its group, these can be varied: {}", key,
                           rule_->type == RuleType::Text ? "is text"
                                                         : "has no effect under the other rules",
                           join(keys, ", ")));
}

bool Dial::hasOptions() const {
    return rule_->type == RuleType::Flag || rule_->type == RuleType::Choice;
}

bool Dial::scalesTable() const {
    return std::holds_alternative<List>(value_) || std::holds_alternative<Steps>(value_);
}

RuleValue Dial::valueIn(const Trial& trial) const {
    return Subject(trial).valueOf(*rule_);
}

double Dial::positionIn(const Trial& trial) const {
    return positionOf(valueIn(trial));
}

double Dial::positionOf(const RuleValue& value) const {
    if (std::holds_alternative<List>(value) || std::holds_alternative<Steps>(value)) {
        return 1;
    }
    switch (rule_->type) {
        case RuleType::Flag: return std::get<bool>(value) ? 1 : 0;
        case RuleType::Whole: return std::get<int>(value);
        case RuleType::Number: return std::get<double>(value);
        case RuleType::Choice:
            return static_cast<double>(
                std::ranges::find(rule_->options, std::get<std::string>(value), &RuleOption::key) -
                rule_->options.begin());
        default: return 1;
    }
}

Span Dial::limits() const {
    if (hasOptions()) {
        return {0, rule_->options.empty() ? 1 : static_cast<double>(rule_->options.size() - 1)};
    }
    return scalesTable() ? kTableFactors : Span{rule_->range.min, rule_->range.max};
}

Span Dial::neighbourhood() const {
    const Span all = limits();
    const double now = position();
    if (all.to - all.from <= 30 && !scalesTable()) {
        return all;
    }
    const double least = now > 0 ? 0 : (all.to - all.from) / 20;
    const double floor = isWhole() ? 10 : 0;
    return {snapped(now / 4), snapped(std::max({2 * now, least, floor}))};
}

double Dial::snapped(double position) const {
    const Span all = limits();
    const double inside = std::clamp(position, all.from, all.to);
    if (hasOptions() || isWhole() || inside >= 1000) {
        return std::round(inside);
    }
    return std::clamp(toThreeFigures(inside), all.from, all.to);
}

std::vector<double> Dial::positions(Span span, int count) const {
    if (hasOptions()) {
        span = limits();
        count = static_cast<int>(span.to) + 1;
    }
    std::vector<double> all;
    for (int i = 0; i < count; ++i) {
        const double along = count > 1 ? static_cast<double>(i) / (count - 1) : 0;
        all.push_back(snapped(std::lerp(span.from, span.to, along)));
    }
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

RuleValue Dial::valueAt(double position) const {
    const auto scaled = [&](double value) {
        return std::clamp(value * position, rule_->range.min, rule_->range.max);
    };
    const double parts = rule_->type == RuleType::Whole ? 1 : 100;
    RuleValue value = value_;
    switch (std::holds_alternative<Steps>(value) ? RuleType::Steps : rule_->type) {
        case RuleType::Flag: return position != 0;
        case RuleType::Whole: return static_cast<int>(position);
        case RuleType::Choice:
            return std::string(rule_->options.at(static_cast<std::size_t>(position)).key);
        case RuleType::List:
            for (int& entry : std::get<List>(value)) {
                entry = static_cast<int>(std::lround(scaled(entry)));
            }
            return value;
        case RuleType::Steps:
            for (Step& step : std::get<Steps>(value)) {
                step.value =
                    position == 1 ? step.value : std::round(scaled(step.value) * parts) / parts;
            }
            return value;
        default: return position;
    }
}

std::string fullLabelOf(const RuleInfo& rule) {
    return fmt::format("{}: {}", rule.sectionLabel, rule.label);
}

std::string Dial::textAt(double position) const {
    if (rule_->type == RuleType::Flag) {
        return position != 0 ? "On" : "Off";
    }
    if (rule_->type == RuleType::Choice) {
        return std::string(rule_->options.at(static_cast<std::size_t>(position)).label);
    }
    if (scalesTable() || rule_->range.unit == Unit::Times) {
        return fmt::format("× {}", position);
    }
    std::string unit(toText(rule_->range.unit));
    constexpr std::array kPlurals = {Unit::Cells,  Unit::Rows,   Unit::Lines,
                                     Unit::Pieces, Unit::Points, Unit::Frames};
    if (position == 1 && std::ranges::count(kPlurals, rule_->range.unit) > 0) {
        unit.pop_back();
    }
    return std::string(trim(fmt::format("{} {}", position, unit)));
}

double Dial::parse(std::string_view text, const Place& place) const {
    const Span all = limits();
    if (hasOptions()) {
        for (const double option : positions(all, 0)) {
            if (toText(valueAt(option)) == lowerCase(trim(text))) {
                return option;
            }
        }
    } else if (const std::optional<double> number = parseNumber(text);
               number && *number >= all.from && *number <= all.to &&
               (!isWhole() || *number == std::round(*number))) {
        return *number;
    }
    const std::string allowed =
        scalesTable() ? fmt::format("a factor for the whole table, from {} to {}", all.from, all.to)
                      : allowedValues(*rule_);
    throw InputError(place,
                     fmt::format("{} cannot be '{}'; it must be {}", rule_->key(), text, allowed));
}

Trial Dial::trialAt(double position) const {
    return *subjectAt(position).blocksTrial();
}

Subject Dial::subjectAt(double position) const {
    return subject_->with(*rule_, valueAt(position));
}

}  // namespace minolab::playtest
