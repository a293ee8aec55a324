// Breakpoints are data: an event, conditions on the state, and a cell to watch.
#pragma once

#include "timeline/timeline.hpp"

namespace minolab {

enum class Comparison { Equal, NotEqual, AtLeast, AtMost };

struct Condition {
    std::size_t probe = 0;  ///< An index into the game's probes.
    Comparison comparison = Comparison::Equal;
    std::int64_t value = 0;

    bool holdsFor(std::int64_t actual) const {
        switch (comparison) {
            case Comparison::Equal: return actual == value;
            case Comparison::NotEqual: return actual != value;
            case Comparison::AtLeast: return actual >= value;
            case Comparison::AtMost: break;
        }
        return actual <= value;
    }

    bool operator==(const Condition&) const = default;
};

/// With neither event nor cell, it is hit when its conditions become true.
struct Breakpoint {
    EventMask events = 0;
    std::vector<Condition> conditions;
    std::optional<Point> watchedCell;
    bool enabled = true;

    bool operator==(const Breakpoint&) const = default;
};

template <Playable G>
bool isHit(const Breakpoint& breakpoint, const typename G::State& before,
           const typename G::State& after) {
    const auto conditionsHold = [&](const typename G::State& state) {
        return std::ranges::all_of(breakpoint.conditions, [&](const Condition& condition) {
            return condition.holdsFor(G::probes()[condition.probe].read(state));
        });
    };
    const std::optional<Point> cell = breakpoint.watchedCell;
    if (!breakpoint.enabled ||
        (cell && G::cellValue(before, *cell) == G::cellValue(after, *cell))) {
        return false;
    }
    if (breakpoint.events != 0) {
        return (G::events(after) & breakpoint.events) != 0 && conditionsHold(after);
    }
    return conditionsHold(after) && (cell || !conditionsHold(before));
}

template <Playable G>
bool anyIsHit(std::span<const Breakpoint> breakpoints, const typename G::State& before,
              const typename G::State& after) {
    return std::ranges::any_of(breakpoints, [&](const Breakpoint& breakpoint) {
        return isHit<G>(breakpoint, before, after);
    });
}

/// The frames from `first` to `last` that hit a breakpoint.
template <Playable G>
std::vector<Frame> hitsBetween(const Timeline<G>& timeline, std::span<const Breakpoint> breakpoints,
                               Frame first, Frame last) {
    const auto mayHit = [&](Frame frame) {
        const EventMask events = timeline.events()[static_cast<std::size_t>(frame)];
        return std::ranges::any_of(breakpoints, [events](const Breakpoint& breakpoint) {
            return breakpoint.events == 0 || (breakpoint.events & events) != 0;
        });
    };
    std::vector<Frame> hits;
    Playhead<G> playhead = timeline.at(first - 1);
    for (Frame frame = first; frame <= last; ++frame) {
        // Copying a state costs more than a tick.
        if (!mayHit(frame)) {
            playhead.advance(timeline.recording());
            continue;
        }
        const typename G::State before = playhead.state;
        playhead.advance(timeline.recording());
        if (anyIsHit<G>(breakpoints, before, playhead.state)) {
            hits.push_back(frame);
        }
    }
    return hits;
}

/// The nearest hit on that side of the cursor.
template <Playable G>
std::optional<Frame> findHit(const Timeline<G>& timeline, std::span<const Breakpoint> breakpoints,
                             Direction direction) {
    constexpr Frame kStretch = 4096;
    const bool forward = direction == Direction::Forward;
    const int step = static_cast<int>(direction);
    for (Frame near = timeline.frame() + step; near >= 1 && near <= timeline.lastFrame();
         near += step * kStretch) {
        const Frame far = std::clamp(near + step * (kStretch - 1), 1, timeline.lastFrame());
        const auto hits =
            hitsBetween(timeline, breakpoints, std::min(near, far), std::max(near, far));
        if (!hits.empty()) {
            return forward ? hits.front() : hits.back();
        }
    }
    return std::nullopt;
}

}  // namespace minolab
