#include "blocks/dealer.hpp"

#include <algorithm>

namespace minolab::blocks {
namespace {

/// A register of zero would never change, so it starts as the cartridge's does instead.
std::uint16_t firstRegister(Seed seed) {
    constexpr std::uint16_t kAtPowerOn = 0x8988;
    const auto bits = static_cast<std::uint16_t>(seed);
    return bits > 1 ? bits : static_cast<std::uint16_t>(kAtPowerOn + 2 * bits);
}

/// How many coming pieces are drawn ahead. The shift register draws each as late as it can.
int drawnAhead(const Rules& rules) {
    if (rules.settings().deal.method != DealMethod::ShiftRegister) {
        return kMaxPreviews;
    }
    int most = std::max(rules.settings().deal.previews, 1);
    for (const Settings& settings : rules.levelSettings) {
        most = std::max(most, settings.deal.previews);
    }
    return most;
}

}  // namespace

Randomizer::Randomizer(const Rules& rules, Seed seed)
    : random_(seed), register_(firstRegister(seed)) {
    const DealRules& deal = rules.settings().deal;
    std::size_t known = 0;
    for (const char symbol : deal.historyStart) {
        if (deal.method == DealMethod::History && known < history_.size() &&
            rules.has(pieceId(symbol))) {
            history_[known++] = pieceId(symbol);
        }
    }
}

void Randomizer::restart() {
    bag_ = {};
    bagSize_ = 0;
    sequencePlace_ = 0;
}

PieceId Randomizer::draw(const Rules& rules) {
    PieceId piece = PieceId::None;
    switch (rules.settings().deal.method) {
        case DealMethod::Uniform: piece = pickEvenly(rules); break;
        case DealMethod::Weighted: piece = pickByWeight(rules); break;
        case DealMethod::Bag: piece = pickFromBag(rules); break;
        case DealMethod::History: piece = pickByHistory(rules); break;
        case DealMethod::Reroll: piece = pickWithReroll(rules); break;
        case DealMethod::Sequence: piece = pickFromSequence(rules); break;
        case DealMethod::ShiftRegister: piece = pickByRegister(rules); break;
    }
    const auto older = history_;
    std::copy(older.begin(), older.end() - 1, history_.begin() + 1);
    history_[0] = piece;
    first_ = false;
    return piece;
}

template <class WeightOf>
PieceId Randomizer::pick(const Rules& rules, WeightOf weightOf) {
    const std::vector<PieceSpec>& pieces = rules.spec.pieces;
    std::string_view barred = first_ ? std::string_view(rules.settings().deal.neverFirst) : "";
    const auto chanceOf = [&](const PieceSpec& piece) {
        return barred.find(symbolOf(piece.id)) == std::string_view::npos ? weightOf(piece) : 0;
    };
    if (std::ranges::none_of(pieces, chanceOf)) {
        barred = "";
    }
    int total = 0;
    for (const PieceSpec& piece : pieces) {
        total += chanceOf(piece);
    }
    int roll = random_.below(total);
    for (const PieceSpec& piece : pieces) {
        roll -= chanceOf(piece);
        if (roll < 0) {
            return piece.id;
        }
    }
    return pieces.back().id;
}

PieceId Randomizer::pickFromDeck(const std::vector<PieceId>& deck) {
    return deck[random_.below(static_cast<int>(deck.size()))];
}

// Only the first piece can be barred. After it, a deck gives what `pick` would, with no search.
PieceId Randomizer::pickEvenly(const Rules& rules) {
    return first_ ? pick(rules, [](const PieceSpec& piece) { return std::min(piece.weight, 1); })
                  : pickFromDeck(rules.evenDeck);
}

PieceId Randomizer::pickByWeight(const Rules& rules) {
    return first_ ? pick(rules, [](const PieceSpec& piece) { return piece.weight; })
                  : pickFromDeck(rules.weightedDeck);
}

PieceId Randomizer::pickFromBag(const Rules& rules) {
    if (bagSize_ == 0) {
        for (const PieceSpec& piece : rules.spec.pieces) {
            const int copies = piece.weight * rules.settings().deal.bagCopies;
            bag_[indexOf(piece.id)] = static_cast<std::uint16_t>(copies);
            bagSize_ += copies;
        }
    }
    const PieceId piece = pick(rules, [this](const PieceSpec& p) { return leftInBag(p.id); });
    --bag_[indexOf(piece)];
    --bagSize_;
    return piece;
}

PieceId Randomizer::pickByHistory(const Rules& rules) {
    const DealRules& deal = rules.settings().deal;
    const auto recent = std::span(history_).first(deal.historySize);
    PieceId piece = pickByWeight(rules);
    for (int roll = 1; roll < deal.historyRolls && std::ranges::count(recent, piece) > 0; ++roll) {
        piece = pickByWeight(rules);
    }
    return piece;
}

PieceId Randomizer::pickWithReroll(const Rules& rules) {
    const bool spare = random_.below(static_cast<int>(rules.pieces.size()) + 1) == 0;
    const PieceId piece = pickByWeight(rules);
    return spare || piece == history_[0] ? pickByWeight(rules) : piece;
}

PieceId Randomizer::pickFromSequence(const Rules& rules) {
    const std::string& sequence = rules.settings().deal.sequence;
    const auto isPiece = [&](char symbol) { return rules.has(pieceId(symbol)); };
    const bool usable = std::ranges::any_of(sequence, isPiece);
    while (true) {
        const std::uint32_t place = sequencePlace_++;
        if (usable && isPiece(sequence[place % sequence.size()])) {
            return pieceId(sequence[place % sequence.size()]);
        }
        const PieceSpec& piece = rules.spec.pieces[place % rules.pieces.size()];
        if (!usable && piece.weight > 0) {
            return piece.id;
        }
    }
}

void Randomizer::stepRegister() {
    const unsigned bits = register_;
    register_ = static_cast<std::uint16_t>(bits >> 1U | ((bits >> 1U ^ bits >> 9U) & 1U) << 15U);
}

PieceId Randomizer::pickByRegister(const Rules& rules) {
    const std::vector<PieceId>& deck = rules.evenDeck;
    const auto highByte = [this] { return std::size_t{register_} >> 8U; };
    std::size_t index = (highByte() + ++registerDraws_) % (deck.size() + 1);
    if (index == deck.size() || deck[index] == history_[0]) {
        const List& offsets = rules.settings().deal.registerOffsets;
        const bool isListed = rules.has(history_[0]) && rules.place(history_[0]) < offsets.size();
        const std::size_t offset = isListed ? offsets[rules.place(history_[0])] : 0;
        stepRegister();
        index = (highByte() % (deck.size() + 1) + offset) % deck.size();
    }
    if (first_) {
        stepRegister();
    }
    return deck[index];
}

Dealer::Dealer(const Rules& rules, const Queue& opening, Seed seed)
    : randomizer_(rules, seed), openingLength_(static_cast<int>(opening.size())) {
    std::ranges::copy(opening, opening_.begin());
    fill(rules);
}

PieceId Dealer::take(const Rules& rules) {
    const PieceId piece = coming_[0];
    openingTaken_ = std::min(openingTaken_ + 1, openingLength_);
    // By way of a copy, which needs no call of `memmove`.
    std::array<PieceId, kMaxPreviews - 1> rest{};
    std::copy(coming_.begin() + 1, coming_.end(), rest.begin());
    std::ranges::copy(rest, coming_.begin());
    coming_.back() = PieceId::None;
    const int last = drawnAhead(rules) - 1;
    coming_[last] = produce(rules, last);
    return piece;
}

void Dealer::dealAgain(const Rules& rules) {
    const auto left = std::span(opening_).subspan(openingTaken_, openingLength_ - openingTaken_);
    const auto end =
        std::remove_if(left.begin(), left.end(), [&](PieceId piece) { return !rules.has(piece); });
    openingLength_ -= static_cast<int>(left.end() - end);
    randomizer_.restart();
    fill(rules);
}

PieceId Dealer::produce(const Rules& rules, int place) {
    if (openingTaken_ + place < openingLength_) {
        return opening_[openingTaken_ + place];
    }
    const bool queueIsAll = rules.settings().limit.queueOnly && openingLength_ > 0;
    return queueIsAll ? PieceId::None : randomizer_.draw(rules);
}

void Dealer::fill(const Rules& rules) {
    coming_ = {};
    for (int place = 0; place < drawnAhead(rules); ++place) {
        coming_[place] = produce(rules, place);
    }
}

}  // namespace minolab::blocks
