#include "model/rule_edits.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "blocks/gravity.hpp"

namespace minolab::editor {
namespace {

bool isTable(blocks::GravityCurve curve) {
    return curve == blocks::GravityCurve::FramesTable || curve == blocks::GravityCurve::SpeedTable;
}

}  // namespace

Steps gravityAsTable(const blocks::Settings& settings, blocks::GravityCurve table) {
    constexpr double kPartsOfARow = 256;
    constexpr double kPrecision = 1e4;
    const bool inFrames = table == blocks::GravityCurve::FramesTable;
    const Range range =
        findRule(blocks::ruleTable(), inFrames ? "gravity.frames_table" : "gravity.speed_table")
            ->range;
    const std::vector<blocks::DropRate> rates = blocks::dropRates(settings);
    Steps steps;
    for (int level = 0; level < std::ssize(rates) && steps.size() < kMaxListLength; ++level) {
        const double speed = rates[level].rowsAFrame();
        const double exact = inFrames ? 1 / std::max(speed, 1 / range.max) : speed * kPartsOfARow;
        const double value =
            std::clamp(std::round(exact * kPrecision) / kPrecision, range.min, range.max);
        if (steps.empty() || steps.back().value != value) {
            steps.push_back({level, value});
        }
    }
    return steps;
}

void setRule(blocks::Settings& settings, const Rule<blocks::Settings>& rule,
             const RuleValue& value) {
    const blocks::Settings before = settings;
    rule.set(settings, value);
    blocks::GravityRules& gravity = settings.gravity;
    if (gravity.curve == before.gravity.curve || !isTable(gravity.curve)) {
        return;
    }
    const auto table = gravity.curve == blocks::GravityCurve::FramesTable
                           ? &blocks::GravityRules::framesTable
                           : &blocks::GravityRules::speedTable;
    // Between the two tables, one that has been filled in is kept.
    if (!isTable(before.gravity.curve) || gravity.*table == blocks::GravityRules{}.*table) {
        gravity.*table = gravityAsTable(before, gravity.curve);
    }
}

void setRule(fruit::Settings& settings, const Rule<fruit::Settings>& rule, const RuleValue& value) {
    rule.set(settings, value);
}

}  // namespace minolab::editor
