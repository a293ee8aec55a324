#include "io/resolved/layout.hpp"

#include <utility>

namespace minolab::io {
namespace {

void layOut(const Json& json, std::size_t indent, std::string& text) {
    constexpr std::size_t kShort = 90;
    const std::string flat = oneLineOf(json);
    if (!json.is_structured() || flat.size() <= kShort) {
        text += flat;
        return;
    }
    text += flat.front();
    const char* separator = "\n";
    for (const auto& item : json.items()) {
        text.append(std::exchange(separator, ",\n")).append(indent + 2, ' ');
        text += json.is_object() ? Json(item.key()).dump() + ": " : "";
        layOut(item.value(), indent + 2, text);
    }
    text.append("\n").append(indent, ' ') += flat.back();
}

}  // namespace

std::string laidOut(const Json& json) {
    std::string text;
    layOut(json, 0, text);
    return text + '\n';
}

}  // namespace minolab::io
