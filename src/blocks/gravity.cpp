#include "blocks/gravity.hpp"

#include <algorithm>
#include <cmath>

namespace minolab::blocks {
namespace {

// Divisible by 256 and by a million: whole microframes and whole 1/256 G are both exact.
constexpr std::int64_t kTimerUnit = 4'000'000;

DropRate everyFrames(double frames) {
    const std::int64_t threshold = std::llround(frames * kTimerUnit);
    return {kTimerUnit, std::max(threshold, kTimerUnit / kMaxRowsAFrame)};
}

// std::pow may round differently on another platform; multiplication does not.
double raised(double base, int exponent) {
    double result = 1;
    for (; exponent > 0; exponent /= 2) {
        result *= exponent % 2 == 1 ? base : 1;
        base *= base;
    }
    return result;
}

DropRate rateAt(const Settings& settings, int level) {
    const GravityRules& gravity = settings.gravity;
    const double frameRate = settings.timing.frameRate;
    const int levelsUp = std::max(level - 1, 0);
    switch (gravity.curve) {
        case GravityCurve::Geometric:
            return everyFrames(gravity.intervalMs * raised(gravity.factor, levelsUp) * frameRate /
                               1000);
        case GravityCurve::Guideline:
            return everyFrames(raised(std::max(0.8 - 0.007 * levelsUp, 0.0), levelsUp) * frameRate);
        case GravityCurve::FramesTable: return everyFrames(valueAt(gravity.framesTable, level));
        case GravityCurve::SpeedTable: break;
    }
    return {std::llround(valueAt(gravity.speedTable, level) * kTimerUnit / 256), kTimerUnit};
}

}  // namespace

std::vector<DropRate> dropRates(const Settings& settings) {
    std::vector<DropRate> rates;
    for (int level = 0; level <= kMaxLevel; ++level) {
        rates.push_back(rateAt(settings, level));
    }
    // A held slider leaves one set of rules in the recording for each frame: keep them small.
    while (rates.size() > 1 && rates.back() == rates[rates.size() - 2]) {
        rates.pop_back();
    }
    rates.shrink_to_fit();
    return rates;
}

DropRate withSpeed(DropRate rate, double rowsAFrame) {
    const double step = std::ceil(static_cast<double>(rate.threshold) * rowsAFrame);
    return {static_cast<std::int64_t>(step), rate.threshold};
}

DropRate softDropRate(const Settings& settings, DropRate rate) {
    const DropRules& drop = settings.drop;
    double step = 0;
    if (drop.soft == SoftDrop::Multiply) {
        step = static_cast<double>(rate.step) * drop.softFactor;
    } else if (drop.soft == SoftDrop::Speed) {
        const bool mustExceed = settings.gravity.fires == TimerFires::Exceeds;
        step = static_cast<double>(rate.threshold) * drop.softSpeed + (mustExceed ? 1 : 0);
        step += drop.softAdds ? static_cast<double>(rate.step) : 0;
    }
    const auto wanted = static_cast<std::int64_t>(std::ceil(step));
    return {std::clamp(wanted, rate.step, rate.threshold * kMaxRowsAFrame), rate.threshold};
}

}  // namespace minolab::blocks
