// Saves Minolab's own files.
#pragma once

#include "io/disk/library.hpp"
#include "io/documents/content.hpp"

namespace minolab::io {

/// The text of a file that is to lie at `path`, from where `extends` is looked up. Given the text
/// that the content was read from, it changes only the lines of the values that changed.
/// Throws `InputError` if the content is not valid, since that file would never open.
std::string writeContent(const Content& content, const std::optional<Path>& path = {},
                         std::string_view previousText = {}, const BaseLookup& lookup = kOnDisk);

/// Atomically, and in the encoding of `previous`. Returns the file as it now is.
Source saveContent(const Content& content, const Path& path, const Source& previous = {});

}  // namespace minolab::io
