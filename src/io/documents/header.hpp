// The keys that every file starts with, and seeds, which several kinds of file hold.
#pragma once

#include "base/random.hpp"
#include "io/text/key_reader.hpp"

namespace minolab::io {

inline constexpr int kFormatVersion = 1;

enum class FileKind { Preset, Level, Pack, Replay };
enum class GameKind { Blocks, Fruit };

struct Header {
    GameKind game = GameKind::Blocks;
    FileKind kind = FileKind::Preset;

    /// As a game states it in `kName`.
    std::string_view gameName() const;
};

/// Throws at once for a newer format, whose other keys may mean anything.
Header readHeader(KeyReader& reader);
void readGame(KeyReader& reader, GameKind& game);
Table describeHeader(std::string_view game, FileKind kind);

void readSeed(KeyReader& reader, const Key& key, std::optional<Seed>& seed);
Value toValue(Seed seed);
std::optional<Seed> parseSeed(std::string_view text);
inline constexpr std::string_view kAllowedSeeds = "a whole number from 0 to 18446744073709551615";

}  // namespace minolab::io
