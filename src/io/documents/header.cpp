#include "io/documents/header.hpp"

#include <fmt/format.h>

#include <charconv>
#include <limits>

#include "base/text.hpp"
#include "blocks/game.hpp"
#include "fruit/game.hpp"

namespace minolab::io {
namespace {

constexpr std::array<std::string_view, 4> kKindNames = {"preset", "level", "pack", "replay"};
constexpr std::array<std::string_view, 2> kGameNames = {blocks::Game::kName, fruit::Game::kName};

template <class Enum>
void readName(KeyReader& reader, const Key& key, Enum& into,
              std::span<const std::string_view> names) {
    const auto named = [names](const Value& value) {
        const auto found = std::ranges::find(names, textIn(value).value_or(""));
        return found == names.end() ? std::nullopt
                                    : std::optional(static_cast<Enum>(found - names.begin()));
    };
    reader.read(key, into, named, "one of " + join({names.begin(), names.end()}, ", "));
}

}  // namespace

std::string_view Header::gameName() const {
    return kGameNames.at(static_cast<std::size_t>(game));
}

Header readHeader(KeyReader& reader) {
    const Entry* format = reader.take({"format"});
    const int version = format != nullptr ? wholeIn(format->value).value_or(0) : 0;
    if (version > kFormatVersion) {
        reader.fail({"format"}, fmt::format("this file has format {}, from a newer Minolab; this "
                                            "one reads formats up to {}",
                                            version, kFormatVersion));
    } else if (version < 1) {
        reader.reject({"format"}, fmt::format("{}, at the top of the file", kFormatVersion));
    }
    reader.throwIfFailed();

    Header header;
    readGame(reader, header.game);
    readName(reader, {"kind"}, header.kind, kKindNames);
    reader.throwIfFailed();
    return header;
}

void readGame(KeyReader& reader, GameKind& game) {
    readName(reader, {"game"}, game, kGameNames);
}

Table describeHeader(std::string_view game, FileKind kind) {
    Table table;
    table.set({"format"}, kFormatVersion);
    table.set({"game"}, std::string(game));
    table.set({"kind"}, std::string(kKindNames.at(static_cast<std::size_t>(kind))));
    return table;
}

void readSeed(KeyReader& reader, const Key& key, std::optional<Seed>& seed) {
    const auto seedIn = [](const Value& value) {
        const auto* whole = value.as<std::int64_t>();
        return parseSeed(whole != nullptr ? std::to_string(*whole) : textIn(value).value_or(""));
    };
    reader.read(key, seed, seedIn, kAllowedSeeds);
}

// TOML's integers end at 2^63, so larger seeds are written as text.
Value toValue(Seed seed) {
    const auto number = static_cast<std::uint64_t>(seed);
    return number <= std::numeric_limits<std::int64_t>::max()
               ? Value(static_cast<std::int64_t>(number))
               : Value(std::to_string(number));
}

std::optional<Seed> parseSeed(std::string_view text) {
    text = trim(text);
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(Seed{number})
                                                                    : std::nullopt;
}

}  // namespace minolab::io
