#include "io/text/properties.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "io/text/encoding.hpp"

namespace minolab::io {
namespace {

std::string withoutEscapes(std::string_view text) {
    constexpr std::size_t kDigits = 4;
    if (text.find('\\') == std::string_view::npos) {
        return std::string(text);
    }
    std::u16string units;
    for (std::size_t at = text.find('\\'); at != std::string_view::npos && at + 1 < text.size();
         at = text.find('\\')) {
        units += toUtf16(text.substr(0, at));
        text.remove_prefix(at + 1);
        const char* digits = text.data() + 1;
        unsigned unit = 0;
        if (text[0] == 'u' && text.size() > kDigits &&
            std::from_chars(digits, digits + kDigits, unit, 16).ptr == digits + kDigits) {
            units += static_cast<char16_t>(unit);
            text.remove_prefix(kDigits + 1);
        } else if (text[0] == '\\') {
            units += u'\\';
            text.remove_prefix(1);
        }
    }
    return toUtf8(units + toUtf16(text));
}

bool isContinued(std::string_view line) {
    return (line.size() - (line.find_last_not_of('\\') + 1)) % 2 == 1;
}

}  // namespace

Properties readProperties(std::string_view text, const std::string& source) {
    Properties properties;
    const std::vector<std::string_view> lines = splitLines(text);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::string_view line = trim(lines[i]);
        if (line.empty() || line[0] == '#' || line[0] == '!') {
            continue;
        }
        const std::string_view key = line.substr(0, line.find_first_of("=: \t"));
        std::string_view rest = trim(line.substr(key.size()));
        if (rest.starts_with('=') || rest.starts_with(':')) {
            rest = trim(rest.substr(1));
        }
        const Place place{source, static_cast<int>(i) + 1,
                          static_cast<int>(rest.data() - lines[i].data()) + 1};
        std::string value(rest);
        for (std::string_view last = rest; isContinued(last) && i + 1 < lines.size();) {
            value.pop_back();
            last = trim(lines[++i]);
            value += last;
        }
        properties[std::string(key)] = {withoutEscapes(value), place};
    }
    return properties;
}

}  // namespace minolab::io
