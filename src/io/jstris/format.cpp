#include "io/jstris/format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "io/exchange/position.hpp"
#include "io/text/json.hpp"
#include "io/text/packing.hpp"

namespace minolab::io {
namespace {

constexpr std::size_t kJstrisBytes = 100;
constexpr std::string_view kJstrisCells = ".ZLOSIJTX";

/// 10 × 20 half bytes, top row first.
std::string jstrisCellsOf(std::string_view data, const std::string& source) {
    const std::string bytes = fromBase64(data, Base64::Standard).value_or("");
    if (bytes.size() != kJstrisBytes) {
        throw InputError(
            {source},
            "the Jstris map is damaged or cut off; its board is 136 characters of base64");
    }
    std::string cells;
    for (const int code : halfBytesOf(bytes)) {
        cells += kJstrisCells[std::min<std::size_t>(code, kJstrisCells.size() - 1)];
    }
    return cells;
}

std::string jstrisText(const Json& map, const char* key) {
    return map.contains(key) && map[key].is_string() ? map[key].get<std::string>() : "";
}

}  // namespace

std::optional<Imported> readJstris(const Source& source, const GivenRules& rules) {
    const std::string_view text = trim(source.text);
    if (text.ends_with("==") &&
        fromBase64(text, Base64::Standard).value_or("").size() == kJstrisBytes) {
        return importPositions(source, {{.cells = jstrisCellsOf(text, source.name)}}, rules);
    }
    const bool mayBeMap =
        opensAsJsonObject(text) && text.find("\"data\"") != std::string_view::npos;
    const Json map = mayBeMap ? parseJson(source.text, {source.name}) : Json();
    if (jstrisText(map, "data").empty()) {
        return std::nullopt;
    }
    Position position{.title = jstrisText(map, "name"),
                      .cells = jstrisCellsOf(jstrisText(map, "data"), source.name),
                      .queue = jstrisText(map, "queue")};
    std::erase_if(position.queue, [](char c) { return c == ' ' || c == ','; });
    std::ranges::transform(position.queue, position.queue.begin(),
                           [](unsigned char c) { return static_cast<char>(std::toupper(c)); });
    if (const std::size_t odd = position.queue.find_first_not_of("IJLOSTZ");
        odd != std::string::npos) {
        throw InputError({source.name},
                         fmt::format("the map's queue has '{}'; it may have the pieces IJLOSTZ",
                                     characterAt(position.queue, odd)));
    }
    const Json finish = map.value("finish", Json());
    Notes notes;
    if (finish == 0 || finish == "0") {
        position.cells = lowerCase(position.cells);
    } else if (finish == 1 || finish == "1") {
        position.perfectClear = true;
    } else {
        notes.emplace_back("The map's finish is neither 0 nor 1, so the level has no goal.");
    }
    return importPositions(source, {position}, rules, std::move(notes));
}

}  // namespace minolab::io
