#include "blocks/tally.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace minolab::blocks {
namespace {

PointSource kindOfClear(Spin spin, int lines) {
    const auto after = [](PointSource first, int steps) {
        return static_cast<PointSource>(static_cast<int>(first) + steps);
    };
    switch (spin) {
        case Spin::Mini: return PointSource::MiniSpin;
        case Spin::Full: return after(PointSource::SpinNoLines, std::min(lines, 3));
        case Spin::None: break;
    }
    return after(PointSource::Single, std::clamp(lines - 1, 0, 4));
}

PointSource sourceOfPoints(const GameEvent& event) {
    switch (event.award) {
        case Award::Clear: return kindOfClear(event.spin, event.count);
        case Award::BackToBack: return PointSource::BackToBack;
        case Award::Combo: return PointSource::Combo;
        case Award::PerfectClear: return PointSource::PerfectClear;
        case Award::SoftDrop:
        case Award::HardDrop: return PointSource::Drop;
        default: return PointSource::Script;
    }
}

}  // namespace

std::string spinWordOf(const Rules& rules) {
    const bool onlyT = std::ranges::all_of(rules.spec.pieces, [](const PieceSpec& piece) {
        return piece.spins == (piece.name == "T");
    });
    return onlyT ? "T-spin" : "spin";
}

std::string labelOf(PointSource source, std::string_view spinWord) {
    return fmt::format(fmt::runtime(kPointSources[static_cast<std::size_t>(source)].label),
                       spinWord);
}

void Scorekeeper::countKeys(Buttons held) {
    const Buttons pressed = held.without(held_);
    for (const ButtonName& name : kButtons) {
        tally_.keys += pressed.has(name.button) ? 1 : 0;
    }
    held_ = held;
}

void Scorekeeper::countEvents(const State& state) {
    if (state.events.has(Event::Lock)) {
        const int height = state.board.stackHeight();
        const auto locks = std::ranges::count(state.events, Event::Lock, &GameEvent::kind);
        tally_.heightSum += height * static_cast<int>(locks);
        tally_.peakHeight = std::max(tally_.peakHeight, height);
    }
    // Every other event that counts comes with one of these.
    constexpr EventMask kRare =
        maskOf(Event::Clear) | maskOf(Event::Spin) | maskOf(Event::Hold) | maskOf(Event::Points);
    if ((state.events.mask & kRare) == 0) {
        return;
    }
    for (const GameEvent& event : state.events) {
        switch (event.kind) {
            case Event::Clear:
                tally_.counts[kindOfClear(Spin::None, event.count)] +=
                    event.spin == Spin::None ? 1 : 0;
                break;
            case Event::Spin: ++tally_.counts[kindOfClear(event.spin, event.count)]; break;
            case Event::Combo:
                ++tally_.counts[PointSource::Combo];
                tally_.longestCombo = std::max(tally_.longestCombo, event.count);
                break;
            case Event::BackToBack: ++tally_.counts[PointSource::BackToBack]; break;
            case Event::PerfectClear: ++tally_.counts[PointSource::PerfectClear]; break;
            case Event::Hold: ++tally_.holds; break;
            case Event::Attack: tally_.attack += event.count; break;
            case Event::Points: tally_.points[sourceOfPoints(event)] += event.points; break;
            default: break;
        }
    }
}

}  // namespace minolab::blocks
