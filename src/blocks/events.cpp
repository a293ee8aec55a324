#include "blocks/events.hpp"

#include <iterator>

namespace minolab::blocks {

void EventList::merge(const GameEvent& event) {
    const auto alike = std::find_if(events_.rbegin(), events_.rend(), [&](const GameEvent& other) {
        return other.kind == event.kind && other.award == event.award;
    });
    if (alike == events_.rend()) {
        return;
    }
    const bool countIsAmount = event.kind == Event::Clear || event.kind == Event::Attack ||
                               event.kind == Event::Garbage || event.kind == Event::Move;
    alike->count = countIsAmount ? alike->count + event.count : event.count;
    alike->points += event.points;
}

std::string_view keyOf(Event event) {
    constexpr std::array kKeys = {"blocked_move",  "kick",      "failed_rotation",
                                  "lock",          "clear",     "spin",
                                  "level_up",      "game_over", "hold",
                                  "garbage",       "spawn",     "points",
                                  "move",          "rotate",    "land",
                                  "hard_drop",     "combo",     "back_to_back",
                                  "perfect_clear", "attack",    "label"};
    return kKeys.at(static_cast<std::size_t>(event));
}

std::string_view keyOf(Award award) {
    constexpr std::array kKeys = {"none",          "clear",     "back_to_back", "combo",
                                  "perfect_clear", "soft_drop", "hard_drop",    "script"};
    return kKeys.at(static_cast<std::size_t>(award));
}

std::string_view keyOf(Spin spin) {
    return std::array{"none", "mini", "full"}.at(static_cast<std::size_t>(spin));
}

}  // namespace minolab::blocks
