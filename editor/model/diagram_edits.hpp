// Edits of the open file as the pages of a fumen. Each is a step of undo.
#pragma once

#include <string>

#include "io/fumen/diagram.hpp"
#include "model/open_file.hpp"

namespace minolab::editor {

/// The current level is of the block game, has no errors, and fits a page.
bool canEditAsPage(const OpenFile& file);
/// The current level came from a fumen, or has been edited as one.
bool isFumenPage(const OpenFile& file);

// These need `canEditAsPage`.
void editPage(OpenFile& file, const std::string& label, io::Carry carry,
              const std::function<void(io::fumen::Page&)>& change);
/// And turns to it.
void addNextPage(OpenFile& file);
/// There is another.
void removePage(OpenFile& file);

/// The paint tools' Mirror and Clear, in either game. On the whole start of a fumen's page, they
/// take its piece and garbage row along.
void mirrorPainting(OpenFile& file);
void clearPainting(OpenFile& file);

}  // namespace minolab::editor
