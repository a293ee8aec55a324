// What happens in a frame, in order. Statistics, labels, sound and scripts all read this.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/observation.hpp"
#include "blocks/board.hpp"
#include "blocks/orientation.hpp"

namespace minolab::blocks {

enum class Spin : std::uint8_t { None, Mini, Full };

/// Each comment gives the fields of `GameEvent` that the kind sets, besides `piece`.
enum class Event : std::uint8_t {
    BlockedMove,
    Kick,  ///< After a `Rotate` that its first test did not allow. `count`: as there.
    FailedTurn,
    Lock,     ///< `spin`. The place is `FrameEvents::lockedAt`.
    Clear,    ///< `count` lines, `rows`, `spin`.
    Spin,     ///< `spin`, `count` lines.
    LevelUp,  ///< `count`: the new level.
    GameOver,
    Hold,     ///< The piece is the one put away.
    Garbage,  ///< `count` rows.
    Spawn,
    Points,        ///< `points` as the score rose, `award`, and a clear's `count` lines and `spin`.
    Move,          ///< `count` columns, negative to the left.
    Rotate,        ///< `count`: the kick test that fitted, from 1.
    Land,          ///< The piece fell on to the stack or the floor.
    HardDrop,      ///< `count` rows.
    Combo,         ///< `count`: 1 for the second clear in a row.
    BackToBack,    ///< `count`: 1 for the second difficult clear in a row.
    PerfectClear,  ///< `count` lines.
    Attack,        ///< `count` rows sent.
    Label,         ///< A script shows `State::script.label`.
};

/// What points were paid for. `BackToBack` is the part of a clear's points that the bonus added.
enum class Award : std::uint8_t {
    None,
    Clear,
    BackToBack,
    Combo,
    PerfectClear,
    SoftDrop,
    HardDrop,
    Script,
};

constexpr EventMask maskOf(Event event) {
    return EventMask{1} << static_cast<unsigned>(event);
}

struct GameEvent {
    Event kind = Event::Spawn;
    PieceId piece = PieceId::None;
    Spin spin = Spin::None;
    Award award = Award::None;
    int count = 0;
    RowSet rows = 0;  ///< Numbered as they were before they cleared.
    Score points = 0;

    bool operator==(const GameEvent&) const = default;
};

/// A list with room of its own, so that a frame allocates nothing.
class EventList {
public:
    static constexpr int kCapacity = 32;

    /// Once the list is full, an event adds its amounts to the last one of its kind.
    [[gnu::always_inline]] void add(const GameEvent& event) {
        if (size_ == kCapacity) [[unlikely]] {
            merge(event.kind, event.award, event.count, event.points);
            return;
        }
        // Field by field: a copy of a whole event that was just built stalls the processor.
        GameEvent& added = events_[size_++];
        added.kind = event.kind;
        added.piece = event.piece;
        added.spin = event.spin;
        added.award = event.award;
        added.count = event.count;
        added.rows = event.rows;
        added.points = event.points;
    }
    void clear() { size_ = 0; }

    const GameEvent* begin() const { return events_.data(); }
    const GameEvent* end() const { return events_.data() + size_; }
    bool operator==(const EventList& other) const { return std::ranges::equal(*this, other); }

private:
    void merge(Event kind, Award award, int count, Score points);

    int size_ = 0;
    std::array<GameEvent, kCapacity> events_;
};

/// What happened in the last frame: `for (const GameEvent& event : state.events)`.
/// The other members sum the list up.
struct FrameEvents {
    EventMask mask = 0;
    PieceId piece = PieceId::None;  ///< The piece that acted.
    int kickTest = 0;               ///< The test, from 1, by which a rotation succeeded.
    int lines = 0;
    Spin spin = Spin::None;
    Pose lockedAt;  ///< With `Event::Lock`.
    EventList list;

    /// Empties it for a frame that begins with this piece in play.
    void restart(PieceId active) {
        mask = 0;
        piece = active;
        kickTest = 0;
        lines = 0;
        spin = Spin::None;
        lockedAt = {};
        list.clear();
    }
    [[gnu::always_inline]] void add(const GameEvent& event) {
        mask |= maskOf(event.kind);
        list.add(event);
    }

    bool has(Event event) const { return (mask & maskOf(event)) != 0; }
    int size() const { return static_cast<int>(end() - begin()); }
    const GameEvent* begin() const { return list.begin(); }
    const GameEvent* end() const { return list.end(); }
    bool operator==(const FrameEvents&) const = default;
};

/// As JSON and scripts name them, such as "hard_drop".
std::string_view keyOf(Event event);
std::string_view keyOf(Award award);
std::string_view keyOf(Spin spin);

}  // namespace minolab::blocks
