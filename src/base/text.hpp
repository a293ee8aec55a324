// Small string helpers. All text is UTF-8; letter case means ASCII letters.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace minolab {

std::string_view trim(std::string_view text);
/// Keeps empty parts.
std::vector<std::string_view> split(std::string_view text, char separator);
/// Splits at runs of white space.
std::vector<std::string_view> splitWords(std::string_view text);
/// Splits at LF, CRLF or CR. A final line end starts no further line.
std::vector<std::string_view> splitLines(std::string_view text);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string lowerCase(std::string_view text);
/// With its first letter in upper case.
std::string capitalised(std::string_view text);
bool containsIgnoringCase(std::string_view text, std::string_view part);
/// Whether each word of `search` is somewhere in the text, in either case.
bool matchesSearch(std::string_view text, std::string_view search);

/// The whole text must be the number, but for blanks around it.
std::optional<std::int64_t> parseWhole(std::string_view text);
std::optional<double> parseNumber(std::string_view text);

/// "1 line", "2 lines".
std::string counted(std::int64_t count, std::string_view noun);
/// The whole character that starts at `offset`, fit to quote in a message.
std::string characterAt(std::string_view text, std::size_t offset);
/// The candidate most like `word`, or "" when there are none.
std::string nearest(std::string_view word, const std::vector<std::string>& candidates);

}  // namespace minolab
