// The files that `--save` and `--export` name.
#pragma once

#include "io/documents/content.hpp"

namespace minolab::cli {

// Call these two before the work, so that a slip in a file's name does not cost a long run.

/// Throws `InputError` unless `path` can name a new file.
void checkWritable(const std::string& option, const std::string& path);
/// Throws too if a level saved as `file` would replace a whole pack.
void checkLevelFile(const std::string& file);

/// A file that is already there keeps its comments.
void saveOver(const io::Content& content, const std::string& file);

}  // namespace minolab::cli
