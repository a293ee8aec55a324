// The arguments that most commands share: a preset, and changes to it.
#pragma once

#include "cli/command.hpp"
#include "io/exchange/importing.hpp"

namespace minolab::cli {

struct Setup {
    std::string preset;
    std::vector<std::string> assignments;
    int level = 0;  ///< In a pack, from 1.
    std::string boardFile;
    std::string queue;
    std::optional<Seed> seed;
    /// For a search: a solution-finder field's lines and pattern serve a preset that has no goal.
    bool boardBringsAims = false;

    /// PRESET, --level and --set.
    void addRules(Command& command);
    void addBoard(Command& command);
    /// --board, --queue and --seed.
    void addStart(Command& command);

    /// The document with all of those applied. Throws `InputError`.
    io::AnyDocument load() const;
    /// The same, for a caller that has read PRESET already.
    io::AnyDocument loadFrom(const io::Imported& imported, const std::string& source) const;

    template <Playable G>
    io::Document<G> load() const {
        return io::expectGame<G>(load(), preset);
    }
};

/// A pack's level, from 1; or the one document, for which `level` may be 0.
io::AnyDocument chooseLevel(const io::Content& content, int level, const std::string& source);

/// A file's text, or standard input's for "-".
io::Source readArgument(const std::string& path);
/// The same, or the argument itself if it is a fumen.
io::Source readArgumentOrFumen(const std::string& argument, const std::string& option);

}  // namespace minolab::cli
