// The library, as a list to choose from.
#pragma once

#include "io/disk/library.hpp"
#include "io/documents/header.hpp"

namespace minolab::io {

struct CatalogueEntry {
    std::string name;
    std::optional<Path> path;  ///< Absent for a shipped file.
    std::string title;         ///< The name, if the file has none or cannot be read.
    std::string notes;
    Header header;
    bool sharesTitle = false;  ///< With another entry, so that only its name tells it apart.

    /// What `findSource` takes.
    std::string address() const { return path ? toText(*path) : name; }
};

/// The shipped files, then the user's. It reads only the top of each, and throws nothing.
std::vector<CatalogueEntry> readCatalogue();

}  // namespace minolab::io
