#include "search/bots/planning/payoffs.hpp"

#include <cmath>
#include <numeric>
#include <utility>

#include "blocks/moves.hpp"

namespace minolab::bots {
namespace {

using blocks::Spin;

/// A combo this long is what a narrow well can be counted on for.
constexpr int kUsualCombo = 9;
/// A perfect clear counts toward the worth of a line only this much, being so rare.
constexpr double kPerfectClearsALine = 0.02;
constexpr int kLinesForeseen = 40;
constexpr double kMostWorth = 200.0 * kLineWorth;

/// A lock to stage: the piece is set into solid rows, of which the lowest `lines` are full.
struct StagedLock {
    const blocks::Piece* piece = nullptr;
    blocks::Orientation orientation = blocks::Orientation::Spawn;
    int lines = 0;
    bool spun = false;
    std::optional<Point> openCorner;  ///< From the pivot.
    bool perfect = false;
    bool countsTowardLevel = false;
};

struct StagedResult {
    double merit = 0;
    int lines = 0;
    Spin spin = Spin::None;
    bool difficult = false;
    bool perfect = false;
};

/// Plays staged locks one after another, on a game that keeps its level and never ends.
class Stage {
public:
    Stage(const blocks::Rules& rules, const blocks::State& state, const Merit& merit)
        : rules_(rules), start_(state), merit_(merit) {
        start_.combo = 0;
        start_.tgmCombo = 1;
        start_.lastClearDifficult = false;
        start_.soft = {};
    }

    const blocks::State& state() const { return state_; }
    void restart() { state_ = start_; }

    std::optional<StagedResult> play(const StagedLock& lock) {
        const blocks::Shape& shape = lock.piece->body.shape(lock.orientation);
        const Point corner{(start_.board.width() - shape.width) / 2, lock.perfect ? 0 : 1};
        const blocks::Pose pose{corner - Point{shape.left, shape.bottom}, lock.orientation};
        state_.board = boardFor(lock, pose);
        state_.piece = {lock.piece->id, pose, lock.piece->body};
        state_.ending = blocks::Ending::None;
        state_.score = 0;
        state_.level = start_.level;
        state_.levelProgress = lock.countsTowardLevel ? state_.levelProgress : 0;
        const double before = merit_.of(state_);
        const int perfectClears = state_.perfectClears;
        const auto lastMove = lock.spun ? blocks::LastMove::Turn : blocks::LastMove::Other;
        if (!place(rules_, state_, {.arrival = {pose, lastMove}})) {
            return std::nullopt;
        }
        return StagedResult{merit_.of(state_) - before, state_.events.lines, state_.events.spin,
                            state_.lastClearDifficult, state_.perfectClears > perfectClears};
    }

private:
    blocks::Board boardFor(const StagedLock& lock, blocks::Pose pose) const {
        const blocks::Shape& shape = lock.piece->body.shape(lock.orientation);
        const int bottom = pose.origin.y + shape.bottom;
        const int top = bottom + shape.height + (lock.spun ? 1 : 0);
        blocks::Board board(start_.board.size());
        for (int y = 0; y < top; ++y) {
            const bool clears = y >= bottom && y < bottom + lock.lines;
            for (int x = board.width() - (clears ? 1 : 2); x >= 0; --x) {
                board.set({x, y}, blocks::Cell::grey());
            }
        }
        shape.forEachCell(pose.origin, [&](Point cell) { board.set(cell, {}); });
        if (lock.openCorner) {
            board.set(pose.origin + lock.piece->body.pivot.cell() + *lock.openCorner, {});
        }
        return board;
    }

    const blocks::Rules& rules_;
    blocks::State start_;
    const Merit& merit_;
    blocks::State state_;
};

/// As `Payoffs`, in merit, before the worth of a line is known.
struct Awards {
    struct Lock {
        double alone = 0;
        double repeated = 0;
        bool difficult = false;
        bool seen = false;
    };
    using ByLines = std::array<Lock, kMaxLinesAtOnce + 1>;
    using BySpin = std::array<ByLines, 3>;

    std::vector<BySpin> pieces;
    std::array<double, kMaxLinesAtOnce + 1> perfectClear{};
    std::array<double, kLongestCombo> combo{};
};

const Awards::ByLines& locksOf(const Awards::BySpin& piece, Spin spin) {
    return piece[static_cast<std::size_t>(spin)];
}

void measureLock(Stage& stage, const StagedLock& lock, Awards::BySpin& awards) {
    stage.restart();
    const std::optional<StagedResult> first = stage.play(lock);
    if (!first || first->lines > kMaxLinesAtOnce) {
        return;
    }
    Awards::Lock& award = awards[static_cast<std::size_t>(first->spin)][first->lines];
    if (award.seen) {
        return;
    }
    award = {first->merit, first->merit, first->difficult, true};
    if (first->lines > 0) {
        stage.play({lock.piece, lock.orientation});  // It breaks the combo.
        award.repeated = std::max(stage.play(lock).value_or(*first).merit, first->merit);
    }
}

blocks::Orientation tallestOrientation(const blocks::Rules& rules, const blocks::Piece& piece) {
    if (!rules.allows(blocks::Turn::Clockwise) && !rules.allows(blocks::Turn::Anticlockwise)) {
        return blocks::Orientation::Spawn;
    }
    return std::ranges::max(blocks::kOrientations, {}, [&](blocks::Orientation orientation) {
        return piece.body.shape(orientation).height;
    });
}

Awards::BySpin measurePiece(const blocks::Rules& rules, Stage& stage, const blocks::Piece& piece) {
    Awards::BySpin awards{};
    const blocks::Orientation tallest = tallestOrientation(rules, piece);
    for (int lines = 0; lines <= piece.body.shape(tallest).height; ++lines) {
        measureLock(stage, {&piece, tallest, lines}, awards);
    }
    if (!blocks::PieceMoves(rules, blocks::Board(), piece.id).canSpin()) {
        return awards;
    }
    for (const blocks::Orientation orientation : blocks::kOrientations) {
        for (int lines = 0; lines <= piece.body.shape(orientation).height; ++lines) {
            measureLock(stage, {&piece, orientation, lines, true}, awards);
            measureLock(stage, {&piece, orientation, lines, true, Point{1, 1}}, awards);
        }
    }
    return awards;
}

void measurePerfectClears(const blocks::Rules& rules, Stage& stage, Awards& awards) {
    std::array<bool, kMaxLinesAtOnce + 1> measured{};
    for (std::size_t i = 0; i < rules.pieces.size(); ++i) {
        for (const blocks::Orientation orientation : blocks::kOrientations) {
            const int lines = rules.pieces[i].body.shape(orientation).height;
            const Awards::Lock& plain = locksOf(awards.pieces[i], Spin::None)[lines];
            if (!plain.seen || std::exchange(measured[lines], true)) {
                continue;
            }
            stage.restart();
            const auto clear = stage.play({.piece = &rules.pieces[i],
                                           .orientation = orientation,
                                           .lines = lines,
                                           .perfect = true});
            awards.perfectClear[lines] = clear && clear->perfect ? clear->merit - plain.alone : 0;
        }
    }
}

void measureCombos(const blocks::Rules& rules, Stage& stage, Awards& awards) {
    const blocks::Piece& piece = rules.pieces.front();
    const double first = locksOf(awards.pieces.front(), Spin::None)[1].repeated;
    stage.restart();
    for (double& bonus : awards.combo) {
        const auto clear = stage.play({&piece, tallestOrientation(rules, piece), 1});
        bonus = clear ? std::max(clear->merit - first, 0.0) : 0;
    }
}

std::optional<int> findLinesAtNextLevel(const blocks::Rules& rules, Stage& stage) {
    const blocks::Piece& piece = rules.pieces.front();
    const StagedLock single{.piece = &piece,
                            .orientation = tallestOrientation(rules, piece),
                            .lines = 1,
                            .countsTowardLevel = true};
    stage.restart();
    const int level = stage.state().level;
    const bool byLines = rules.settings().level.advance == blocks::LevelAdvance::Lines;
    for (int lines = 0; byLines && lines < kLinesForeseen && stage.play(single); ++lines) {
        if (stage.state().level != level) {
            return stage.state().lines;
        }
    }
    return std::nullopt;
}

double plainRateOf(const Awards::BySpin& piece, int lines) {
    const Awards::ByLines& locks = locksOf(piece, Spin::None);
    return locks[lines].seen ? (locks[lines].repeated - locks[0].alone) / lines : 0;
}

double spinSurplusOf(const Awards::BySpin& piece, double plainRate) {
    double surplus = 0;
    for (const Spin spin : {Spin::Mini, Spin::Full}) {
        // Deeper slots than these are too hard to build for their pay to set the going rate.
        for (int lines = 0; lines <= 2; ++lines) {
            const Awards::Lock& lock = locksOf(piece, spin)[lines];
            const double above = lock.repeated - locksOf(piece, Spin::None)[0].alone;
            surplus = std::max(surplus, lock.seen ? above - plainRate * lines : 0);
        }
    }
    return surplus;
}

/// The going rates, in merit for each line.
struct Rates {
    int bestLines = 1;
    double plain = 0;
    double singles = 0;
    double spins = 0;  ///< On top of `plain`, if every piece that can spin does.
    double combos = 0;
};

Rates ratesOf(const blocks::Rules& rules, const Awards& awards) {
    Rates rates;
    for (int lines = 1; lines <= kMaxLinesAtOnce; ++lines) {
        for (const blocks::PieceId id : rules.evenDeck) {
            const double rate = plainRateOf(awards.pieces[rules.place(id)], lines);
            if (rate > rates.plain * 1.01) {
                rates.plain = rate;
                rates.bestLines = lines;
            }
        }
        rates.singles = lines == 1 ? rates.plain : rates.singles;
    }
    double surplus = 0;
    double bestSurplus = 0;
    double linesDealt = 0;
    for (const blocks::PieceId id : rules.weightedDeck) {
        const double each = spinSurplusOf(awards.pieces[rules.place(id)], rates.plain);
        const auto cells = static_cast<double>(rules.piece(id).body.shapes[0].cells().size());
        surplus += each;
        bestSurplus = std::max(bestSurplus, each);
        linesDealt += cells / rules.settings().board.width;
    }
    rates.spins = std::min(surplus / linesDealt, bestSurplus / 2);
    const auto* const links = awards.combo.data();
    rates.combos = rates.singles + std::accumulate(links, links + kUsualCombo, 0.0) / kUsualCombo;
    return rates;
}

PiecePayoffs payoffsOf(const Awards::BySpin& awards, const Rates& rates, Payoffs& payoffs) {
    PiecePayoffs piece{
        .fillsWell = rates.bestLines > 1 && plainRateOf(awards, rates.bestLines) >= rates.plain,
        .spinSurplus = payoffs.worthOf(spinSurplusOf(awards, rates.plain))};
    for (std::size_t spin = 0; spin < awards.size(); ++spin) {
        for (int lines = 0; lines <= kMaxLinesAtOnce; ++lines) {
            const Awards::Lock& lock = awards[awards[spin][lines].seen ? spin : 0][lines];
            const Payoff payoff{payoffs.worthOf(lock.alone), payoffs.worthOf(lock.repeated),
                                lock.difficult};
            piece.locks[spin][lines] = payoff;
            if (lines <= 2 || spin == 0) {
                payoffs.backToBack = std::max(payoffs.backToBack, payoff.repeated - payoff.alone);
            }
        }
    }
    return piece;
}

}  // namespace

Worth Payoffs::worthOf(double merit) const {
    return static_cast<Worth>(
        std::lround(std::clamp(merit / lineMerit * kLineWorth, -kMostWorth, kMostWorth)));
}

Payoffs surveyPayoffs(const blocks::Rules& rules, const blocks::State& state, const Merit& merit,
                      double modesty) {
    Stage stage(rules, state, merit);
    Awards awards;
    for (const blocks::Piece& piece : rules.pieces) {
        awards.pieces.push_back(measurePiece(rules, stage, piece));
    }
    measurePerfectClears(rules, stage, awards);
    measureCombos(rules, stage, awards);

    const Rates rates = ratesOf(rules, awards);
    Payoffs payoffs{.combosLead =
                        rates.combos > std::max(rates.plain + rates.spins, rates.singles)};
    const double lineMerit =
        std::max({rates.plain + rates.spins, rates.combos,
                  std::ranges::max(awards.perfectClear) * kPerfectClearsALine});
    payoffs.lineMerit = lineMerit > 0 ? lineMerit * modesty : 1;
    for (const Awards::BySpin& piece : awards.pieces) {
        payoffs.pieces.push_back(payoffsOf(piece, rates, payoffs));
    }
    const auto worthOf = [&](double award) { return payoffs.worthOf(award); };
    std::ranges::transform(awards.perfectClear, payoffs.perfectClear.begin(), worthOf);
    std::ranges::transform(awards.combo, payoffs.combo.begin(), worthOf);
    payoffs.linesAtNextLevel = findLinesAtNextLevel(rules, stage);
    payoffs.bestLines = rates.bestLines;
    payoffs.plainRate = worthOf(rates.plain);
    payoffs.wellGain = worthOf(rates.plain - rates.singles);
    return payoffs;
}

}  // namespace minolab::bots
