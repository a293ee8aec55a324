#include "blocks/events.hpp"

#include <iterator>

namespace minolab::blocks {

void EventList::merge(Event kind, Award award, int count, Score points) {
    const auto alike = std::find_if(events_.rbegin(), events_.rend(), [&](const GameEvent& other) {
        return other.kind == kind && other.award == award;
    });
    if (alike == events_.rend()) {
        return;
    }
    const bool countIsAmount = kind == Event::Clear || kind == Event::Attack ||
                               kind == Event::Garbage || kind == Event::Move;
    alike->count = countIsAmount ? alike->count + count : count;
    alike->points += points;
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
