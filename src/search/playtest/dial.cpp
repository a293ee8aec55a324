#include "search/playtest/dial.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/text.hpp"
#include "blocks/editing.hpp"

namespace minolab::playtest {
namespace {

constexpr Span kTableFactors{0.05, 20};

double toThreeFigures(double value) {
    // By way of text, so that the result is the very number that a file would spell.
    return *parseNumber(fmt::format("{:.3g}", value));
}

template <class Settings>
void addDials(const RuleTable<Settings>& table, const Settings& settings,
              std::vector<const RuleInfo*>& dials) {
    for (const Rule<Settings>& rule : table) {
        if (rule.type != RuleType::Text && rule.applies(settings)) {
            dials.push_back(&rule);
        }
    }
}

}  // namespace

std::vector<const RuleInfo*> dialsOf(const Trial& trial) {
    std::vector<const RuleInfo*> dials;
    addDials(blocks::ruleTable(), trial.rules->settings(), dials);
    addDials(bots::skillTable(), trial.player, dials);
    return dials;
}

std::vector<const RuleInfo*> usualDialsOf(const Trial& trial) {
    std::vector<std::string_view> keys = {"board.height", "board.width", "garbage.interval"};
    if (!trial.player.placesAtOnce) {
        keys.insert(keys.begin(),
                    {"gravity.interval_ms", "gravity.frames_table", "gravity.speed_table",
                     "level.every", "level.start", "gravity.factor", "lock.delay"});
    }
    const std::vector<const RuleInfo*> dials = dialsOf(trial);
    std::vector<const RuleInfo*> usual;
    for (const std::string_view key : keys) {
        if (const auto found = std::ranges::find(dials, key, &RuleInfo::key);
            found != dials.end()) {
            usual.push_back(*found);
        }
    }
    return usual;
}

Dial::Dial(Trial trial, std::string_view key, const Place& place)
    : trial_(std::move(trial)),
      setting_(findRule(blocks::ruleTable(), key)),
      trait_(findRule(bots::skillTable(), key)),
      rule_(setting_ != nullptr ? static_cast<const RuleInfo*>(setting_) : trait_) {
    const std::vector<const RuleInfo*> dials = dialsOf(trial_);
    if (std::ranges::count(dials, rule_) > 0) {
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
    if (belongsToPlayer()) {
        throw InputError(place, fmt::format("{} places at once, so {} has no effect; choose a "
                                            "player who presses buttons",
                                            trial_.player.name, key));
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
    return rule_->type == RuleType::List || rule_->type == RuleType::Steps;
}

RuleValue Dial::valueIn(const Trial& trial) const {
    return belongsToPlayer() ? trait_->get(trial.player) : setting_->get(trial.rules->settings());
}

double Dial::positionIn(const Trial& trial) const {
    const RuleValue value = valueIn(trial);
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
    const double floor = rule_->type == RuleType::Whole ? 10 : 0;
    return {snapped(now / 4), snapped(std::max({2 * now, least, floor}))};
}

double Dial::snapped(double position) const {
    const Span all = limits();
    const double inside = std::clamp(position, all.from, all.to);
    if (hasOptions() || rule_->type == RuleType::Whole || inside >= 1000) {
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
    RuleValue value = valueIn(trial_);
    switch (rule_->type) {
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
                    position == 1 ? step.value : std::round(scaled(step.value) * 100) / 100;
            }
            return value;
        default: return position;
    }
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
    return std::string(trim(fmt::format("{} {}", position, toText(rule_->range.unit))));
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
               (rule_->type != RuleType::Whole || *number == std::round(*number))) {
        return *number;
    }
    const std::string allowed =
        scalesTable() ? fmt::format("a factor for the whole table, from {} to {}", all.from, all.to)
                      : allowedValues(*rule_);
    throw InputError(place,
                     fmt::format("{} cannot be '{}'; it must be {}", rule_->key(), text, allowed));
}

Trial Dial::trialAt(double position) const {
    Trial trial = trial_;
    if (belongsToPlayer()) {
        trait_->set(trial.player, valueAt(position));
        return trial;
    }
    blocks::Spec spec = trial.rules->spec;
    setting_->set(spec.settings, valueAt(position));
    trial.rules = blocks::compile(spec).orThrow();
    blocks::fit(*trial.rules, trial.start);
    if (Diagnostics faults = blocks::check(*trial.rules, trial.start); hasErrors(faults)) {
        throw InputError(std::move(faults));
    }
    return trial;
}

}  // namespace minolab::playtest
