#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <numeric>

namespace minolab {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

template <class Number>
std::from_chars_result readNumber(const char* first, const char* last, Number& value) {
    return std::from_chars(first, last, value);
}

#ifndef __cpp_lib_to_chars
/// The web page's C++ library has no `from_chars` for fractions, and no locale to mislead `strtod`.
std::from_chars_result readNumber(const char* first, const char* last, double& value) {
    const std::string text(first, last);
    char* end = nullptr;
    value = std::strtod(text.c_str(), &end);
    return {first + (end - text.c_str()), text.empty() ? std::errc::invalid_argument : std::errc{}};
}
#endif

template <class Number>
std::optional<Number> parseAll(std::string_view text) {
    text = trim(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    Number value{};
    const char* end = text.data() + text.size();
    const auto result = readNumber(text.data(), end, value);
    if (result.ec != std::errc{} || result.ptr != end) {
        return std::nullopt;
    }
    return value;
}

}  // namespace

std::string_view trim(std::string_view text) {
    const std::size_t first = text.find_first_not_of(kBlanks);
    if (first == std::string_view::npos) {
        return text.substr(0, 0);
    }
    return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos;
         end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::vector<std::string_view> splitWords(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
        words.push_back(text.substr(0, text.find_first_of(kBlanks)));
    }
    return words;
}

std::vector<std::string_view> splitLines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find_first_of("\r\n")));
        text.remove_prefix(lines.back().size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    }
    return lines;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != &parts.front()) {
            text += separator;
        }
        text += part;
    }
    return text;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::string capitalised(std::string_view text) {
    std::string result(text);
    if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') {
        result[0] = static_cast<char>(result[0] - 'a' + 'A');
    }
    return result;
}

bool matchesSearch(std::string_view text, std::string_view search) {
    return std::ranges::all_of(splitWords(search), [text](std::string_view word) {
        return containsIgnoringCase(text, word);
    });
}

bool containsIgnoringCase(std::string_view text, std::string_view part) {
    return lowerCase(text).find(lowerCase(part)) != std::string::npos;
}

std::optional<std::int64_t> parseWhole(std::string_view text) {
    return parseAll<std::int64_t>(text);
}

std::optional<double> parseNumber(std::string_view text) {
    const std::optional<double> number = parseAll<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string characterAt(std::string_view text, std::size_t offset) {
    const auto byte = [text](std::size_t at) { return static_cast<unsigned char>(text[at]); };
    std::size_t end = offset + 1;
    while (byte(offset) >= 0xC0 && end < text.size() && (byte(end) & 0xC0U) == 0x80) {
        ++end;
    }
    if (end == offset + 1 && (byte(offset) < ' ' || byte(offset) > '~')) {
        return fmt::format("\\x{:02X}", byte(offset));
    }
    return std::string(text.substr(offset, end - offset));
}

std::string nearest(std::string_view word, const std::vector<std::string>& candidates) {
    constexpr std::size_t kLongestCompared = 100;
    const std::string wanted = lowerCase(word.substr(0, kLongestCompared));
    std::string best;
    std::size_t bestCost = std::numeric_limits<std::size_t>::max();
    for (const std::string& candidate : candidates) {
        // "interval" should find "gravity.interval_ms", though many edits lie between them.
        const std::size_t discount = containsIgnoringCase(candidate, wanted) ? 1 : 6;
        const std::size_t cost = editDistance(wanted, lowerCase(candidate)) * discount;
        if (cost < bestCost) {
            bestCost = cost;
            best = candidate;
        }
    }
    return best;
}

}  // namespace minolab
