// One set-up to be measured, and what one game of it comes to.
#pragma once

#include <variant>

#include "base/hash.hpp"
#include "blocks/state.hpp"
#include "blocks/tally.hpp"
#include "search/bots/profile.hpp"

namespace minolab::playtest {

inline constexpr double kMaxCapSeconds = 36'000;
inline constexpr int kMaxCapPieces = 10'000'000;

/// A game that reaches either is stopped, and counted as such.
struct Cap {
    double seconds = 3600;  ///< Of game time.
    int pieces = 100'000;

    bool operator==(const Cap&) const = default;
};

/// With a seed, this decides a game.
struct Trial {
    std::shared_ptr<const blocks::Rules> rules;
    blocks::Start start;  ///< It has passed `check`.
    bots::Profile player;
    Cap cap;
    /// Whose droughts are counted. If the rules lack it, the longest piece's.
    blocks::PieceId droughtPiece = blocks::PieceId::None;
    /// For a level that is always dealt alike: games then differ only in the player's errors.
    std::optional<Seed> fixedDeal;

    Seed dealSeed(std::uint64_t gameSeed) const { return fixedDeal.value_or(Seed{gameSeed}); }
};

bool isLeftOut(const RuleInfo& rule, std::string_view leftOut);
blocks::PieceId droughtPieceOf(const Trial& trial);
/// Differs between any two trials whose games may differ, but for the rules `leftOut`, whose keys
/// are separated by blanks.
Hash fingerprint(const Trial& trial, std::string_view leftOut = {});

/// What a game of Fruit Box came to.
struct FruitTally {
    int clears = 0;
    int misses = 0;  ///< Drags that cleared nothing.
    int fruitCleared = 0;
    int fruitLeft = 0;
    Score bonusPoints = 0;

    bool operator==(const FruitTally&) const = default;
};

/// How full the board was through a game: the stack's height, or the fruit left. It keeps a fixed
/// number of readings, and spaces them wider as the game goes on.
struct Trend {
    static constexpr int kMostReadings = 32;

    Frame stride = 1;  ///< Reading n is of frame n × stride.
    int count = 0;
    std::array<std::uint16_t, kMostReadings> readings{};

    bool isDue(Frame frame) const { return frame >= count * stride; }
    void add(int reading);
    /// The last reading up to that frame. There is at least one.
    int at(Frame frame) const { return readings[std::min(frame / stride, count - 1)]; }
    bool operator==(const Trend&) const = default;
};

/// A game of Fruit Box has no pieces, lines, level or drought, and one of four endings: `Won`,
/// `TimeLimit`, `OutOfPieces` for no move left, and `PieceLimit` for no drag left.
struct GameRow {
    std::uint64_t seed = 0;
    double seconds = 0;  ///< Game time, to the millisecond.
    Score score = 0;
    Frame frames = 0;
    int pieces = 0;
    int lines = 0;
    int level = 0;
    int drought = 0;  ///< The most pieces dealt in a row without the drought piece.
    blocks::Ending ending = blocks::Ending::None;
    /// A part that was exported without them has neither.
    std::variant<std::monostate, blocks::Tally, FruitTally> tally;
    Trend trend;

    bool isCapped() const { return ending == blocks::Ending::None; }
    bool isWon() const {
        return ending == blocks::Ending::Won || ending == blocks::Ending::LastLevel;
    }
    bool isLost() const { return !isCapped() && !isWon(); }
    bool hasTally() const { return tally.index() != 0; }
    bool operator==(const GameRow&) const = default;
};

using Rows = std::vector<GameRow>;

}  // namespace minolab::playtest
