// The one way for a command to write a file. Declare it with `Command::output`.
#pragma once

#include <string>
#include <vector>

#include "io/documents/content.hpp"

namespace minolab::cli {

/// What a file holds. `Level` is a preset too; a `NewPack` is not the one that was read.
enum class Holds { Level, Pack, NewPack, Replay, Other };

Holds holdsOf(const io::Content& content);

/// It refuses to replace a pack by anything less, or a file that another argument names by one of
/// another kind. Every function throws `InputError`.
struct OutputFile {
    std::string path;  ///< Empty if none was asked for.
    std::string option;
    std::vector<std::string> otherArguments;

    explicit operator bool() const { return !path.empty(); }

    /// Saving checks too. Call it before long work, so that a slip in a name does not cost that.
    void check(Holds holds) const;
    /// These do nothing without a path. A file of ours that is there keeps its comments.
    void save(const io::Content& content) const;
    void write(std::string_view bytes, Holds holds = Holds::Other) const;
};

}  // namespace minolab::cli
