#include "blocks/pattern.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>

#include "base/text.hpp"

namespace minolab::blocks {
namespace {

using Draws = std::vector<Pattern::Draw>;

class PatternParser {
public:
    PatternParser(std::string_view text, const Rules& rules, const std::string& source)
        : text_(text), rules_(rules), source_(source) {}

    Pattern parse() {
        Pattern pattern;
        std::optional<int> usualLength;
        for (; at_ < text_.size(); ++at_) {
            const std::size_t start = at_;
            Draws draws = alternative();
            if (draws.empty()) {
                continue;
            }
            // Otherwise the lines may be one long queue.
            if (start > 0 && text_[start - 1] != ';' && usualLength.value_or(length_) != length_) {
                at_ = start;
                fail(fmt::format(
                    "this line has {}, and the one before has {}; each line is a pattern of its "
                    "own, so make them as long, or end a line with ',' to join the next",
                    counted(length_, "piece"), usualLength.value_or(0)));
            }
            usualLength = length_;
            pattern.alternatives.push_back(std::move(draws));
        }
        return pattern;
    }

private:
    char peek(std::size_t ahead = 0) const {
        return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
    }

    bool peekIsAmong(std::string_view characters) const {
        return characters.find(peek()) != std::string_view::npos;
    }

    [[noreturn]] void fail(const std::string& message) const {
        const std::string_view before = text_.substr(0, at_);
        throw InputError({source_, static_cast<int>(std::ranges::count(before, '\n')) + 1,
                          static_cast<int>(at_ - (before.rfind('\n') + 1)) + 1},
                         message);
    }

    Draws alternative() {
        constexpr std::string_view kQuiz = "#Q=";
        Draws draws;
        length_ = 0;
        std::string_view separators = ", \t'\"";
        bool continued = false;
        while (at_ < text_.size() && peek() != ';' && (peek() != '\n' || continued)) {
            if (draws.empty() && text_.substr(at_).starts_with(kQuiz)) {
                // A fumen's quiz: [held](current)next, in that order.
                separators = ", \t'\"[]()";
                at_ += kQuiz.size();
            } else if (peek() == '#') {
                at_ = std::min(text_.find('\n', at_), text_.size());
            } else if (peekIsAmong(separators) || peek() == '\n') {
                continued = continued || peek() == ',';
                ++at_;
            } else {
                continued = false;
                addDraw(draws);
            }
        }
        return draws;
    }

    void addDraw(Draws& draws) {
        Pattern::Draw& draw = draws.emplace_back(Pattern::Draw{choices()});
        draw.count = suffix(static_cast<int>(draw.from.size()));
        length_ += draw.count;
        if (length_ > kMaxQueueLength) {
            fail(fmt::format("the queue is too long; it may hold {} pieces", kMaxQueueLength));
        }
    }

    std::vector<PieceId> choices() {
        if (const PieceId piece = named(); piece != PieceId::None) {
            return {piece};
        }
        if (peek() == '*') {
            ++at_;
            return allBut({});
        }
        if (peek() != '[') {
            return {symbol()};
        }
        const bool inverted = peek(1) == '^';
        at_ += inverted ? 2 : 1;
        std::vector<PieceId> listed;
        while (peek() != ']') {
            if (at_ >= text_.size()) {
                fail("a '[' is not closed; end its list of pieces with ']'");
            }
            if (peekIsAmong(", \t")) {
                ++at_;
            } else if (const PieceId piece = symbol(); std::ranges::count(listed, piece) == 0) {
                listed.push_back(piece);
            }
        }
        std::vector<PieceId> result = inverted ? allBut(listed) : listed;
        if (result.empty()) {
            fail("these brackets leave no piece to choose; they need at least one");
        }
        ++at_;
        return result;
    }

    /// A whole item between commas may be a piece's name.
    PieceId named() {
        const std::size_t before =
            at_ == 0 ? std::string_view::npos : text_.find_last_not_of(' ', at_ - 1);
        if (before != std::string_view::npos &&
            std::string_view(",;\n").find(text_[before]) == std::string_view::npos) {
            return PieceId::None;
        }
        const std::string_view item = text_.substr(at_, text_.find_first_of(",;\n", at_) - at_);
        if (trim(item).size() == 1 && rules_.has(pieceId(item[0]))) {
            return PieceId::None;
        }
        for (const PieceSpec& piece : rules_.spec.pieces) {
            if (piece.name == trim(item)) {
                at_ += item.size();
                return piece.id;
            }
        }
        return PieceId::None;
    }

    PieceId symbol() {
        const PieceId piece = rules_.findSymbol(peek());
        if (piece == PieceId::None) {
            fail(fmt::format("'{}' is not a piece; the pieces are {}", characterAt(text_, at_),
                             toText(allBut({}))));
        }
        ++at_;
        return piece;
    }

    int suffix(int available) {
        if (peek() == '!') {
            ++at_;
            return available;
        }
        if ((peek() != 'p' && peek() != 'P') || peek(1) < '0' || peek(1) > '9') {
            return 1;
        }
        const std::string_view digits =
            text_.substr(at_ + 1, text_.find_first_not_of("0123456789", at_ + 1) - at_ - 1);
        const std::int64_t count = parseWhole(digits).value_or(0);
        if (count < 1 || count > available) {
            fail(fmt::format("p{} cannot be drawn from {}; use p1 to p{}", digits,
                             counted(available, "piece"), available));
        }
        at_ += digits.size() + 1;
        return static_cast<int>(count);
    }

    std::vector<PieceId> allBut(const std::vector<PieceId>& excluded) const {
        std::vector<PieceId> pieces;
        for (const Piece& piece : rules_.pieces) {
            if (std::ranges::count(excluded, piece.id) == 0) {
                pieces.push_back(piece.id);
            }
        }
        return pieces;
    }

    std::string_view text_;
    const Rules& rules_;
    const std::string& source_;
    std::size_t at_ = 0;
    int length_ = 0;  ///< Of the alternative being read.
};

double waysOf(const Draws& draws) {
    double ways = 1;
    for (const Pattern::Draw& draw : draws) {
        for (int drawn = 0; drawn < draw.count; ++drawn) {
            ways *= static_cast<double>(draw.from.size()) - drawn;
        }
    }
    return ways;
}

bool canDraw(const Draws& draws, std::span<const PieceId> queue) {
    for (const Pattern::Draw& draw : draws) {
        if (std::ssize(queue) < draw.count) {
            return false;
        }
        const std::span drawn = queue.first(draw.count);
        for (const PieceId piece : drawn) {
            if (std::ranges::count(drawn, piece) > std::ranges::count(draw.from, piece)) {
                return false;
            }
        }
        queue = queue.subspan(draw.count);
    }
    return queue.empty();
}

}  // namespace

double Pattern::size() const {
    double total = 0;
    for (const Draws& draws : alternatives) {
        total += waysOf(draws);
    }
    return total;
}

Queue Pattern::queueAt(std::int64_t index) const {
    Queue queue;
    for (const Draws& draws : alternatives) {
        auto ways = static_cast<std::int64_t>(waysOf(draws));
        if (index >= ways) {
            index -= ways;
            continue;
        }
        for (const Draw& draw : draws) {
            // The pieces still to choose from wait behind the drawn ones, in their order.
            const auto first = std::ssize(queue);
            queue.insert(queue.end(), draw.from.begin(), draw.from.end());
            for (int drawn = 0; drawn < draw.count; ++drawn) {
                ways /= std::ssize(draw.from) - drawn;
                const auto place = queue.begin() + first + drawn;
                std::rotate(place, place + index / ways, place + index / ways + 1);
                index %= ways;
            }
            queue.erase(queue.begin() + first + draw.count, queue.end());
        }
        break;
    }
    return queue;
}

bool Pattern::isRepeat(std::int64_t index) const {
    const Queue queue = queueAt(index);
    for (const Draws& draws : alternatives) {
        index -= static_cast<std::int64_t>(waysOf(draws));
        if (index < 0) {
            break;
        }
        if (canDraw(draws, queue)) {
            return true;
        }
    }
    return false;
}

Queue Pattern::sample(Random& random) const {
    Queue queue;
    if (alternatives.empty()) {
        return queue;
    }
    for (Draw draw : alternatives[random.below(static_cast<int>(alternatives.size()))]) {
        for (int drawn = 0; drawn < draw.count; ++drawn) {
            const auto chosen =
                draw.from.begin() + random.below(static_cast<int>(draw.from.size()));
            queue.push_back(*chosen);
            draw.from.erase(chosen);
        }
    }
    return queue;
}

Pattern parsePattern(std::string_view text, const Rules& rules, const std::string& source) {
    const std::vector<std::string_view> lines = splitLines(text);
    return PatternParser(join({lines.begin(), lines.end()}, "\n"), rules, source).parse();
}

std::string toText(const Queue& queue) {
    std::string text;
    for (const PieceId piece : queue) {
        text += symbolOf(piece);
    }
    return text;
}

}  // namespace minolab::blocks
