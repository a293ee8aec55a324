#include "io/nullpomino/format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "io/exchange/position.hpp"
#include "io/text/properties.hpp"

namespace minolab::io {
namespace {

constexpr std::string_view kVersusPrefix = "map.";
constexpr std::string_view kRowInfix = ".field.map.";
constexpr int kMapHeight = 20;
/// Grey, seven colours, and their gems, which are the cells to clear. The rest are special blocks.
constexpr std::string_view kMapCells = ".XZLOSIJTzlosijt";
constexpr std::string_view kBase36 = "0123456789abcdefghijklmnopqrstuvwxyz";

char mapCell(std::optional<std::int64_t> code, const Property& property) {
    if (!code || *code < 0 || *code >= std::ssize(kBase36)) {
        throw InputError(property.place,
                         "this map has a cell of no known kind; they go from 0 to 35");
    }
    return *code < std::ssize(kMapCells) ? kMapCells[*code] : 'X';
}

/// The floor first, with the last empty cells cut.
Position versusMap(const Property& property) {
    Position map;
    for (const char digit : lowerCase(trim(property.value))) {
        map.cells += mapCell(static_cast<std::int64_t>(kBase36.find(digit)), property);
    }
    map.cells.append((kUsualWidth - map.cells.size() % kUsualWidth) % kUsualWidth, '.');
    map.flipRows();
    return map;
}

void setMapRow(Position& map, std::int64_t row, const Property& property) {
    const std::vector<std::string_view> codes = split(property.value, ',');
    if (row < 0 || row >= kMapHeight || codes.size() != kUsualWidth) {
        throw InputError(property.place, fmt::format("a map has rows 0 to {}, each of {} cells",
                                                     kMapHeight - 1, kUsualWidth));
    }
    map.cells.resize(std::size_t{kUsualWidth} * kMapHeight, '.');
    std::ranges::transform(
        codes, map.cells.begin() + row * kUsualWidth,
        [&](std::string_view code) { return mapCell(parseWhole(code), property); });
}

bool isMapLine(std::string_view line) {
    const std::string_view key = trim(line.substr(0, line.find_first_of("=:")));
    return key.size() < trim(line).size() &&
           (key.starts_with(kVersusPrefix)
                ? parseWhole(key.substr(kVersusPrefix.size())).has_value()
                : key.find(kRowInfix) != std::string_view::npos);
}

}  // namespace

std::optional<Imported> readNullpoMinoMaps(const Source& source, const GivenRules& rules) {
    if (source.text.find(kVersusPrefix) == std::string::npos ||
        std::ranges::none_of(splitLines(source.text), isMapLine)) {
        return std::nullopt;
    }
    std::map<std::int64_t, Position> maps;
    std::vector<std::string> unused;
    for (const auto& [key, property] : readProperties(source.text, source.name)) {
        const std::size_t infix = std::min(key.find(kRowInfix), key.size());
        const auto versus = key.starts_with(kVersusPrefix)
                                ? parseWhole(key.substr(kVersusPrefix.size()))
                                : std::nullopt;
        if (versus) {
            maps[*versus] = versusMap(property);
        } else if (const auto number = parseWhole(key.substr(0, infix));
                   number && infix < key.size()) {
            setMapRow(maps[*number], parseWhole(key.substr(infix + kRowInfix.size())).value_or(-1),
                      property);
        } else if (key != "map.maxMapNumber") {
            unused.push_back(key);
        }
    }
    std::vector<Position> positions;
    for (auto& [number, map] : maps) {
        map.title = fmt::format("Map {}", number);
        positions.push_back(std::move(map));
    }
    Notes notes;
    if (!unused.empty()) {
        notes.push_back(fmt::format("Passed over: {} beside the maps, such as {}.",
                                    counted(std::ssize(unused), "key"), unused.front()));
    }
    return positions.empty()
               ? std::nullopt
               : std::optional(importPositions(source, positions, rules, std::move(notes)));
}

}  // namespace minolab::io
