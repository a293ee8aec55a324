// A player's own DAS and ARR. They go into the rules of the game, and so into its replay, but never
// into the level.
#pragma once

#include <optional>

#include "blocks/game.hpp"
#include "fruit/game.hpp"
#include "timeline/recording.hpp"

namespace minolab::editor {

inline constexpr int kSlowestHandling = 30;

/// In frames.
struct Handling {
    int das = 8;
    int arr = 1;

    bool operator==(const Handling&) const = default;
};

/// The same rules if there is no handling, or they forbid it.
RulesPtr<blocks::Game> withHandling(const RulesPtr<blocks::Game>& rules,
                                    std::optional<Handling> handling);

inline RulesPtr<fruit::Game> withHandling(const RulesPtr<fruit::Game>& rules,
                                          std::optional<Handling> /*handling*/) {
    return rules;
}

}  // namespace minolab::editor
