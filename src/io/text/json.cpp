#include "io/text/json.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "io/limits.hpp"

namespace minolab::io {
namespace {

/// The parser's own hook for this takes quadratic time on a long list.
void checkJsonSize(std::string_view text, const std::string& source) {
    constexpr int kMostKeys = 1000;
    std::vector<int> keys{0};
    std::size_t values = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        quoted = quoted != (c == '"');
        if (quoted) {
            at += c == '\\' ? 1 : 0;
        } else if (c == '[' || c == '{') {
            keys.push_back(0);
        } else if ((c == ']' || c == '}') && keys.size() > 1) {
            keys.pop_back();
        } else if (c == ':') {
            ++keys.back();
        } else if (c == ',') {
            ++values;
        }
        if (keys.size() > kMaxNesting || keys.back() > kMostKeys || values > kMaxJsonValues) {
            throw InputError({source},
                             fmt::format("it is nested too deeply, or too long; the limits are {} "
                                         "levels, {} keys in an object and {} values",
                                         kMaxNesting, kMostKeys, kMaxJsonValues));
        }
    }
}

}  // namespace

bool opensAsJsonObject(std::string_view text) {
    for (text = trim(text); text.starts_with("//");) {
        text = trim(text.substr(std::min(text.find('\n'), text.size())));
    }
    const std::size_t brace = text.find_first_not_of("[ \t\r\n");
    return brace != std::string_view::npos && text[brace] == '{' &&
           trim(text.substr(brace + 1)).starts_with('"') &&
           text.find(':') != std::string_view::npos;
}

Json parseJson(std::string_view text, const Place& origin) try {
    checkJsonSize(text, origin.source);
    return Json::parse(text, nullptr, true, true);
} catch (const Json::parse_error& error) {
    const std::string_view before = text.substr(0, std::max<std::size_t>(error.byte, 1) - 1);
    const auto line = static_cast<int>(std::ranges::count(before, '\n')) + std::max(origin.line, 1);
    const auto column = static_cast<int>(before.size() - (before.rfind('\n') + 1)) + 1;
    throw InputError({origin.source, line, column}, before.size() == text.size()
                                                        ? "it is not JSON, or it is cut off"
                                                        : "it is not JSON from here on");
} catch (const Json::out_of_range&) {
    throw InputError(origin, "a number in it is too large");
}

}  // namespace minolab::io
