// Where pieces come from: first the starting queue, then the randomizer.
#pragma once

#include <span>

#include "blocks/pattern.hpp"

namespace minolab::blocks {

class Randomizer {
public:
    Randomizer() = default;
    Randomizer(const Rules& rules, Seed seed);

    PieceId draw(const Rules& rules);
    /// Forgets the bag and the place in the sequence.
    void restart();
    /// Once a frame, for `DealMethod::ShiftRegister`.
    void stepRegister();
    int leftInBag(PieceId piece) const { return bag_[indexOf(piece)]; }

    bool operator==(const Randomizer&) const = default;

private:
    template <class WeightOf>
    PieceId pick(const Rules& rules, WeightOf weightOf);
    PieceId pickFromDeck(const std::vector<PieceId>& deck);
    PieceId pickEvenly(const Rules& rules);
    PieceId pickByWeight(const Rules& rules);
    PieceId pickFromBag(const Rules& rules);
    PieceId pickByHistory(const Rules& rules);
    PieceId pickWithReroll(const Rules& rules);
    PieceId pickFromSequence(const Rules& rules);
    PieceId pickByRegister(const Rules& rules);

    Random random_;
    std::array<std::uint16_t, kPieceIdCount> bag_{};
    int bagSize_ = 0;
    std::array<PieceId, kMaxHistory> history_{};  ///< Newest first.
    std::uint32_t sequencePlace_ = 0;
    bool first_ = true;
    std::uint8_t registerDraws_ = 0;
    std::uint16_t register_ = 0;
};

class Dealer {
public:
    Dealer() = default;
    Dealer(const Rules& rules, const Queue& opening, Seed seed);

    /// The coming pieces, shown or not, so that the number of previews never changes the order.
    /// `PieceId::None` stands past the end of a game that has only its queue, and for the pieces
    /// that a shift register has yet to draw.
    std::span<const PieceId, kMaxPreviews> coming() const { return coming_; }
    /// What has not yet been taken of the starting queue.
    std::span<const PieceId> restOfOpening() const {
        return std::span(opening_).subspan(openingTaken_, openingLength_ - openingTaken_);
    }
    PieceId take(const Rules& rules);
    /// `place` counts from 0. Nothing is put where no piece is coming.
    void replace(int place, PieceId piece) {
        coming_[place] = coming_[place] != PieceId::None ? piece : PieceId::None;
    }
    /// After an edit of the pieces or the randomizer. What is left of the starting queue stays.
    void dealAgain(const Rules& rules);

    void stepRegister() { randomizer_.stepRegister(); }

    const Randomizer& randomizer() const { return randomizer_; }
    bool operator==(const Dealer&) const = default;

private:
    PieceId produce(const Rules& rules, int place);
    void fill(const Rules& rules);

    Randomizer randomizer_;
    std::array<PieceId, kMaxPreviews> coming_{};
    int openingTaken_ = 0;
    int openingLength_ = 0;
    std::array<PieceId, kMaxQueueLength> opening_{};
};

}  // namespace minolab::blocks
