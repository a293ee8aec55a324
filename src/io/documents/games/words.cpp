#include "io/documents/games/words.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace minolab::io {

Words::Words(std::string_view line, Place place)
    : line_(line), place_(std::move(place)), words_(splitWords(line)) {}

bool Words::accept(std::string_view word) {
    const bool matches = !atEnd() && lowerCase(words_[next_]) == word;
    next_ += matches ? 1 : 0;
    return matches;
}

std::string_view Words::take(std::string_view what) {
    if (atEnd()) {
        throw InputError(placeOf(line_.substr(line_.size())), fmt::format("{} is missing", what));
    }
    return words_[next_++];
}

int Words::takeWhole(std::string_view what, int min, int max) {
    const std::optional<std::int64_t> whole = parseWhole(take(what));
    if (!whole || *whole < min || *whole > max) {
        reject(what, fmt::format("a whole number from {} to {}", min, max));
    }
    return static_cast<int>(*whole);
}

void Words::expectEnd() {
    if (!atEnd()) {
        take("");
        reject("the next word", "the end of the line");
    }
}

void Words::reject(std::string_view what, std::string_view allowed) const {
    constexpr std::size_t kLongestWord = 40;
    const std::string_view word = words_[next_ - 1];
    throw InputError(placeOf(word), fmt::format("{} is '{}'; it must be {}", what,
                                                word.substr(0, kLongestWord), allowed));
}

Place Words::placeOf(std::string_view word) const {
    return {place_.source, place_.line,
            place_.column + static_cast<int>(word.data() - line_.data())};
}

}  // namespace minolab::io
