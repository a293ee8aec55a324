// All that the open file holds, as a value that is cheap to copy: undo keeps one for each step.
#pragma once

#include "io/documents/content.hpp"

namespace minolab::editor {

using DocumentPtr = std::shared_ptr<const io::AnyDocument>;

/// What all the versions of one level share, wherever in a pack it is moved.
struct Lineage {
    DocumentPtr opened;  ///< As it was opened or added.
    DocumentPtr saved;   ///< As it was opened, added or last saved.
};

struct Level {
    DocumentPtr draft;  ///< As the panels show it.
    DocumentPtr valid;  ///< The last draft that had no errors.
    std::shared_ptr<Lineage> lineage;

    Level() = default;
    /// The document is valid.
    explicit Level(io::AnyDocument document);

    /// Makes a valid document the next version of this level.
    void replace(io::AnyDocument document);
};

/// A preset or a single level is a project of one level that is not a pack.
struct Project {
    bool isPack = false;
    std::string packTitle;
    std::string packNotes;
    std::vector<Level> levels;  ///< At least one.
    std::size_t current = 0;

    const Level& level() const { return levels[current]; }
    const std::string& title() const { return isPack ? packTitle : io::titleOf(*level().draft); }
};

/// A replay gives the rules that it ends with.
Project projectOf(const io::Content& content);
/// From the last valid draft of each level.
io::Content contentOf(const Project& project);
/// Whether the two would make the same file.
bool sameContent(const Project& a, const Project& b);

}  // namespace minolab::editor
