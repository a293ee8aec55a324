#include "search/solutions/walkthrough.hpp"

#include <unordered_set>

#include "blocks/game.hpp"
#include "search/solver/performer.hpp"

namespace minolab::search {
namespace {

class Walkthrough {
public:
    Walkthrough(const blocks::Rules& rules, const blocks::State& start, const Arrangement& pieces)
        : puzzle_(rules), performer_(rules, puzzle_), start_(start), pieces_(pieces) {}

    std::optional<Presses> find() { return start_.isOver() ? std::nullopt : goOn(start_, {}, 0); }

private:
    /// Wins that the timing rules out, before it gives up.
    static constexpr int kMostTries = 20;

    std::optional<Presses> goOn(const blocks::State& state, const RowNumbers& rows,
                                std::uint64_t used) {
        if (state.isOver()) {
            const bool wins = blocks::Game::isWon(state) && plays_.size() == pieces_.size();
            tries_ += wins ? 1 : 0;
            return wins ? performer_.showWin(start_, plays_, {.stalls = true}) : std::nullopt;
        }
        if (!tried_.insert(static_cast<std::uint64_t>(puzzle_.key(state)) ^ used).second) {
            return std::nullopt;
        }
        for (Play& play : puzzle_.plays(state)) {
            blocks::State after = state;
            puzzle_.apply(after, play);
            const PlacedPiece placed = rows.lastLocked(puzzle_.rules(), after.events);
            if (tries_ >= kMostTries || !std::ranges::binary_search(pieces_, placed)) {
                continue;
            }
            RowNumbers rowsAfter = rows;
            rowsAfter.follow(after.events);
            plays_.push_back(play);
            if (auto inputs =
                    goOn(after, rowsAfter, used + static_cast<std::uint64_t>(placed.hash()))) {
                return inputs;
            }
            plays_.pop_back();
        }
        return std::nullopt;
    }

    Puzzle puzzle_;
    Performer performer_;
    const blocks::State& start_;
    const Arrangement& pieces_;
    std::vector<Play> plays_;
    std::unordered_set<std::uint64_t> tried_;
    int tries_ = 0;
};

}  // namespace

std::optional<Presses> playOut(const blocks::Rules& rules, const blocks::State& start,
                               const Arrangement& pieces) {
    return Walkthrough(rules, start, pieces).find();
}

std::vector<PlacedPiece> piecesOfWin(const Recording<blocks::Game>& game) {
    std::vector<PlacedPiece> pieces;
    RowNumbers rows;
    const Playhead<blocks::Game> end = playThrough(game, [&](const Playhead<blocks::Game>& now) {
        if (now.state.events.has(blocks::Event::Lock)) {
            pieces.push_back(rows.lastLocked(*now.rules, now.state.events));
        }
        rows.follow(now.state.events);
    });
    return blocks::Game::isWon(end.state) ? pieces : std::vector<PlacedPiece>{};
}

}  // namespace minolab::search
