// What "New" can make.
#pragma once

#include "io/documents/content.hpp"

namespace minolab::editor {

enum class NewKind { Preset, Puzzle, FruitBoard };

struct NewFile {
    NewKind kind = NewKind::Preset;
    bool hasGravity = true;  ///< For a puzzle.
};

/// Untitled, and extending a shipped preset.
io::AnyDocument blankDocument(NewFile wanted);

}  // namespace minolab::editor
