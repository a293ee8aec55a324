#include "blocks/script/source_text.hpp"

#include <algorithm>

namespace minolab::blocks {
namespace {

/// Of the [[…]] or [==[…]==] that the text opens with; 0 if it does not.
std::size_t longBracketLength(std::string_view text) {
    const std::size_t second = text.find_first_not_of('=', 1);
    if (!text.starts_with('[') || second == std::string_view::npos || text[second] != '[') {
        return 0;
    }
    std::string closing(second + 1, '=');
    closing.front() = closing.back() = ']';
    const std::size_t end = text.find(closing, second);
    return end == std::string_view::npos ? text.size() : end + closing.size();
}

/// Of the string or comment that the text opens with; 0 if it opens with code.
std::size_t proseLength(std::string_view text) {
    if (text.starts_with("--")) {
        const std::size_t block = longBracketLength(text.substr(2));
        return block > 0 ? block + 2 : std::min(text.find_first_of("\r\n"), text.size());
    }
    if (!text.starts_with('"') && !text.starts_with('\'')) {
        return longBracketLength(text);
    }
    std::size_t end = 1;
    while (end < text.size() && text[end] != text.front()) {
        end += text[end] == '\\' ? 2 : 1;
    }
    return std::min(end + 1, text.size());
}

/// With spaces in place of strings and comments.
std::string codeAlone(std::string_view source) {
    std::string code(source);
    for (std::size_t at = 0; at < source.size();) {
        const std::size_t length = proseLength(source.substr(at));
        code.replace(at, length, length, ' ');
        at += std::max<std::size_t>(length, 1);
    }
    return code;
}

}  // namespace

bool namesInCode(std::string_view source, std::string_view name) {
    constexpr std::string_view kOfNames =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    const std::string code = codeAlone(source);
    for (std::size_t at = code.find_first_of(kOfNames); at != std::string::npos;) {
        const std::size_t end = code.find_first_not_of(kOfNames, at);
        if (code.compare(at, end - at, name) == 0) {
            return true;
        }
        at = code.find_first_of(kOfNames, end);
    }
    return false;
}

std::string replacedInCode(std::string_view source, char symbol, std::string_view replacement) {
    const std::string code = codeAlone(source);
    std::string replaced;
    for (std::size_t at = 0; at < source.size(); ++at) {
        replaced += code[at] == symbol ? replacement : source.substr(at, 1);
    }
    return replaced;
}

}  // namespace minolab::blocks
