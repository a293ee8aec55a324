// A whole game on a board whose gaps stay, and the one way in which annealing changes it.
//
// There a move needs only that the other fruit in its rectangle have gone, in whatever order. So
// a new move can be forced into the middle of a plan, and most of what follows still stands.
#pragma once

#include "search/fruit/group_finder.hpp"
#include "search/fruit/line.hpp"

namespace minolab::fruit {

template <int Words>
class Plan {
public:
    using Set = CellSet<Words>;

    Plan(const Problem& problem, const FruitIndex<Words>& index, const Line& first, Random& random)
        : problem_(problem),
          index_(index),
          random_(random),
          finder_(index, problem.rules.target()),
          worthOfPoint_(1 / pointsPerFruit(problem, first)),
          urge_(index.count()),
          leftOver_(index.all()) {
        for (const Rect area : first.moves) {
            append(area);
        }
    }

    int length() const { return static_cast<int>(moves_.size()); }
    const Set& leftOver() const { return leftOver_; }
    Set boardBefore(int turn) const {
        Set board = leftOver_;
        for (int later = turn; later < length(); ++later) {
            board |= moves_[later].fruit;
        }
        return board;
    }
    Merit merit() const {
        Merit merit{problem_.start.score, 0};
        for (const Move& move : moves_) {
            merit = {merit.score + move.points, merit.fruitCleared + move.count};
        }
        return merit;
    }
    Line toLine() const {
        Line line{{}, merit()};
        for (const Move& move : moves_) {
            line.moves.push_back(move.area);
        }
        return line;
    }

    /// What clearing this fruit is worth beyond its points. Worth is in fruit of average pay.
    void setUrge(int cell, double urge) { urge_[cell] = urge; }

    /// Plays a move as late as the moves that wait for it allow.
    void postpone(int turn) {
        int next = turn + 1;
        while (next < length() && !moves_[next].needsGone.meets(moves_[turn].fruit)) {
            ++next;
        }
        std::rotate(moves_.begin() + turn, moves_.begin() + turn + 1, moves_.begin() + next);
    }
    /// Plays a move as soon as its rectangle is free.
    void advance(int turn) {
        int first = turn;
        while (first > 0 && !moves_[turn].needsGone.meets(moves_[first - 1].fruit)) {
            --first;
        }
        bringForward(turn, first);
    }

    /// Plays `area`, which is legal on `board`, at `turn`, and mends the rest of the plan. Keeps
    /// the result, and returns true, if it differs and loses no more worth than `tolerance`.
    bool tryMove(int turn, const Set& board, Rect area, double tolerance) {
        const Move forced = moveOn(board, area);
        draft_.board = board;
        draft_.spare = leftOver_;
        draft_.points = 0;
        draft_.played.clear();
        draft_.waiting.clear();
        draft_.added.clear();
        for (int later = turn; later < length(); ++later) {
            const Move& move = moves_[later];
            if (!move.fruit.meets(forced.fruit)) {
                draft_.waiting.push_back(later);
            } else if ((move.fruit - forced.fruit).any()) {
                release(move);
            } else {
                // Both reach the target, so this is the very same move.
                bringForward(later, turn);
                return false;
            }
        }
        add(forced);
        if (!mend(tolerance)) {
            return false;
        }
        keepDraft(turn);
        return true;
    }

private:
    /// Mending seldom wins back more worth than this, so a draft further behind is given up.
    static constexpr double kRecoverable = 4;
    static constexpr int kMostReleases = 20;

    struct Move {
        Set fruit;
        Set needsGone;
        Rect area;
        int count = 0;
        Score points = 0;
    };

    /// The plan from the forced move on, while it is mended.
    struct Draft {
        Set board;
        Set spare;                 ///< On the board, and part of no waiting move.
        Score points = 0;          ///< Compared with the plan, if every waiting move gets played.
        std::vector<int> played;   ///< Turns of the plan; from its length on, places in `added`.
        std::vector<int> waiting;  ///< Turns of the plan whose rectangle is not yet free.
        std::vector<Move> added;
    };

    Move moveOn(const Set& board, Rect area) const {
        const Set inside = index_.inside(area);
        const int count = index_.tally(inside & board).count;
        return {inside & board, inside - board, area, count, problem_.rules.points(count)};
    }

    void append(Rect area) {
        moves_.push_back(moveOn(leftOver_, area));
        leftOver_ -= moves_.back().fruit;
    }

    void bringForward(int from, int to) {
        std::rotate(moves_.begin() + to, moves_.begin() + from, moves_.begin() + from + 1);
    }

    double urgeOf(const Set& cells) const {
        double total = 0;
        cells.forEach([&](int cell) { total += urge_[cell]; });
        return total;
    }

    double draftLoss() const {
        return urgeOf(draft_.spare - leftOver_) - urgeOf(leftOver_ - draft_.spare) -
               static_cast<double>(draft_.points) * worthOfPoint_;
    }

    void release(const Move& move) {
        draft_.spare |= move.fruit;
        draft_.points -= move.points;
    }

    /// Plays a new move, and then each waiting move whose rectangle is free.
    void add(const Move& move) {
        draft_.played.push_back(length() + static_cast<int>(draft_.added.size()));
        draft_.added.push_back(move);
        draft_.points += move.points;
        draft_.spare -= move.fruit;
        Set board = draft_.board - move.fruit;
        std::size_t stillWaiting = 0;
        for (const int turn : draft_.waiting) {
            if (moves_[turn].needsGone.meets(board)) {
                draft_.waiting[stillWaiting++] = turn;
            } else {
                draft_.played.push_back(turn);
                board -= moves_[turn].fruit;
            }
        }
        draft_.waiting.resize(stillWaiting);
        draft_.board = board;
    }

    /// Finds new moves for fruit that lost theirs. When there is none, the first waiting move is
    /// blocked for good, and its fruit need new moves in turn.
    bool mend(double tolerance) {
        Set seeds = draft_.spare - leftOver_;
        for (int releases = 0; releases <= kMostReleases;) {
            const std::vector<Rect>& found = finder_.find(draft_.board, draft_.spare, seeds);
            if (!found.empty()) {
                add(choose(found));
                seeds = draft_.spare - leftOver_;
            } else if (draft_.waiting.empty()) {
                return draftLoss() <= tolerance;
            } else if (draftLoss() > tolerance + kRecoverable) {
                return false;
            } else {
                const Move& blocked = moves_[draft_.waiting.front()];
                draft_.waiting.erase(draft_.waiting.begin());
                release(blocked);
                seeds = blocked.fruit;
                ++releases;
            }
        }
        return false;
    }

    /// Leans towards the most worth for each fruit spent.
    Move choose(const std::vector<Rect>& areas) {
        Move best = moveOn(draft_.board, areas.front());
        if (areas.size() == 1) {
            return best;
        }
        const auto appeal = [&](const Move& move) {
            const double worth = static_cast<double>(move.points) * worthOfPoint_;
            return (worth + urgeOf(move.fruit)) / move.count + random_.unit();
        };
        double bestAppeal = appeal(best);
        for (std::size_t other = 1; other < areas.size(); ++other) {
            const Move move = moveOn(draft_.board, areas[other]);
            if (const double rival = appeal(move); rival > bestAppeal) {
                best = move;
                bestAppeal = rival;
            }
        }
        return best;
    }

    void keepDraft(int turn) {
        tail_.clear();
        for (const int played : draft_.played) {
            tail_.push_back(played < length() ? moves_[played] : draft_.added[played - length()]);
        }
        moves_.resize(turn);
        moves_.insert(moves_.end(), tail_.begin(), tail_.end());

        // A fruit that is newly cleared may have stood between others that were left over.
        const bool opened = (leftOver_ - draft_.board).any();
        leftOver_ = draft_.board;
        while (opened) {
            const std::vector<Rect>& found = finder_.find(leftOver_, leftOver_, leftOver_);
            if (found.empty()) {
                break;
            }
            append(found.front());
        }
    }

    const Problem& problem_;
    const FruitIndex<Words>& index_;
    Random& random_;
    GroupFinder<Words> finder_;
    double worthOfPoint_;
    std::vector<double> urge_;
    std::vector<Move> moves_;
    Set leftOver_;
    Draft draft_;
    std::vector<Move> tail_;
};

}  // namespace minolab::fruit
