#include "fruit/rules.hpp"

#include <fmt/format.h>

#include <bitset>
#include <cmath>

#include "base/text.hpp"
#include "fruit/moves.hpp"

namespace minolab::fruit {
namespace {

/// Bit n is set if some choice of digits adds up to n.
using Sums = std::bitset<kMaxTarget + kMaxDigit + 1>;

int entryOrLast(const List& list, int position) {
    return list[std::min(static_cast<std::size_t>(position), list.size()) - 1];
}

std::vector<Digit> deckOf(const DigitRules& digits) {
    std::vector<Digit> deck;
    for (int digit = digits.lowest; digit <= digits.highest; ++digit) {
        deck.insert(deck.end(), static_cast<std::size_t>(entryOrLast(digits.weights, digit)),
                    static_cast<Digit>(digit));
    }
    return deck;
}

std::vector<Digit> distinctDigits(std::vector<Digit> deck) {
    deck.erase(std::unique(deck.begin(), deck.end()), deck.end());
    return deck;
}

Sums withOneMore(const Sums& sums, const std::vector<Digit>& digits) {
    Sums next;
    for (const Digit digit : digits) {
        next |= sums << digit;
    }
    return next;
}

bool fitsRectangle(int cells, Size board) {
    for (int width = 1; width <= board.width; ++width) {
        if (cells % width == 0 && cells / width <= board.height) {
            return true;
        }
    }
    return false;
}

/// A dealt board has no gaps, so its first move is a full rectangle.
bool canReachTarget(const std::vector<Digit>& digits, Size board, int target) {
    Sums sums(1);
    for (int count = 1; count <= target; ++count) {
        sums = withOneMore(sums, digits);
        if (sums[static_cast<std::size_t>(target)] && fitsRectangle(count, board)) {
            return true;
        }
    }
    return false;
}

bool canTotalAMultiple(const std::vector<Digit>& digits, Size board, int target) {
    const auto modulus = static_cast<std::size_t>(target);
    const Sums belowTarget = ~(~Sums() << modulus);
    Sums remainders(1);
    for (int cell = 0; cell < board.width * board.height; ++cell) {
        remainders = withOneMore(remainders, digits);
        while ((remainders >> modulus).any()) {
            remainders = (remainders & belowTarget) | (remainders >> modulus);
        }
    }
    return remainders[0];
}

std::optional<Diagnostic> faultInDigits(const Spec& spec) {
    const DigitRules& rules = spec.settings.digits;
    const auto fault = [](const char* key, std::string message) {
        return Diagnostic{.message = std::move(message), .key = key};
    };
    if (rules.lowest > rules.highest) {
        return fault("digits.lowest",
                     fmt::format("digits.lowest is {}; it must be at most digits.highest, {}",
                                 rules.lowest, rules.highest));
    }
    if (rules.weights.size() > kMaxDigit) {
        return fault("digits.weights",
                     fmt::format("digits.weights has {} entries; it takes at most one for each "
                                 "digit from 1 to 9",
                                 rules.weights.size()));
    }
    const std::vector<Digit> digits = distinctDigits(deckOf(rules));
    if (digits.empty()) {
        return fault("digits.weights",
                     fmt::format("no digit can be dealt; give one from {} to {} a weight above 0",
                                 rules.lowest, rules.highest));
    }
    std::vector<std::string> names(digits.size());
    std::ranges::transform(digits, names.begin(), [](int digit) { return std::to_string(digit); });
    const Size size = spec.boardSize();
    const std::string board =
        fmt::format("a {} × {} board of the digits {}", size.width, size.height, join(names, ", "));
    if (!canReachTarget(digits, size, rules.target)) {
        return fault("digits.target",
                     fmt::format("no rectangle on {} can add up to {}; change the target, the "
                                 "digits or the size",
                                 board, rules.target));
    }
    if (rules.evenTotal && !canTotalAMultiple(digits, size, rules.target)) {
        return fault("digits.even_total",
                     fmt::format("{} never totals a multiple of {}; switch digits.even_total off",
                                 board, rules.target));
    }
    return std::nullopt;
}

}  // namespace

Score Rules::bonus(int count) const {
    return entryOrLast(spec.settings.score.bonus, count);
}

Compiled<Rules> compile(const Spec& spec) {
    if (Diagnostics faults = checkRanges(ruleTable(), spec.settings); !faults.empty()) {
        return {nullptr, std::move(faults)};
    }
    if (const std::optional<Diagnostic> fault = faultInDigits(spec)) {
        return {nullptr, {*fault}};
    }
    if (spec.settings.goal.clearBoard && spec.settings.gaps.refill()) {
        return {nullptr,
                {{.message = "a board that refills is never cleared; switch goal.clear_board off, "
                             "or change gaps.after_clear",
                  .key = "goal.clear_board"}}};
    }
    const double seconds = spec.settings.time.seconds;
    const auto frames = static_cast<Frame>(std::lround(seconds * kFrameRate));
    return {std::make_shared<const Rules>(
                Rules{spec, deckOf(spec.settings.digits), seconds > 0 ? std::max(frames, 1) : 0}),
            {}};
}

Diagnostics check(const Rules& rules, const Start& start) {
    if (!start.board) {
        return {};
    }
    const auto fault = [](Severity severity, std::string message) {
        return Diagnostics{{{}, std::move(message), severity, "start.board"}};
    };
    const Size size = start.board->size();
    const Size allowed = rules.spec.boardSize();
    if (size.width > allowed.width || size.height > allowed.height) {
        return fault(Severity::Error,
                     fmt::format("the board is {} × {}, but board.width and board.height allow "
                                 "{} × {}",
                                 size.width, size.height, allowed.width, allowed.height));
    }
    if (legalMoves(*start.board, rules.target()).empty()) {
        return fault(Severity::Warning,
                     fmt::format("no rectangle on this board adds up to {}", rules.target()));
    }
    const int total = start.board->tally().sum;
    if (rules.settings().goal.clearBoard && total % rules.target() != 0) {
        return fault(
            Severity::Warning,
            fmt::format("this board cannot be cleared: its total, {}, is no multiple of {}", total,
                        rules.target()));
    }
    return {};
}

void fit(const Rules& rules, Start& start) {
    if (start.board) {
        start.board = start.board->resized(rules.spec.boardSize());
    }
}

}  // namespace minolab::fruit
