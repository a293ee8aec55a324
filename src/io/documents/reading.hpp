// Opens Minolab's own files. Every function here throws `InputError`.
#pragma once

#include "io/disk/library.hpp"
#include "io/documents/content.hpp"

namespace minolab::io {

struct Opened {
    Content content;
    Diagnostics warnings;
    std::vector<Path> bases;  ///< The files that it extends, directly or not.
};

/// With `kShippedOnly`, it never touches the disk.
Opened readContent(const Source& source, const BaseLookup& lookup = kOnDisk);

/// A preset or level, or what a replay begins with. A pack is refused.
AnyDocument documentIn(const Content& content, const std::string& source);

/// By the name of a shipped or user preset, or by a file's path.
AnyDocument loadDocument(std::string_view nameOrPath);

/// The document, if it is of game `G`.
template <Playable G>
Document<G> expectGame(AnyDocument document, std::string_view source) {
    if (auto* wanted = std::get_if<Document<G>>(&document)) {
        return std::move(*wanted);
    }
    throw InputError(
        {std::string(source)},
        std::string("it is for another game; this needs a ").append(G::kName).append(" preset"));
}

template <Playable G>
Document<G> load(std::string_view nameOrPath) {
    return expectGame<G>(loadDocument(nameOrPath), nameOrPath);
}

}  // namespace minolab::io
