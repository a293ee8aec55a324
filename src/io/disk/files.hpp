// Reading files, and writing them so that a failure never leaves half of one.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "io/text/encoding.hpp"

namespace minolab::io {

using Path = std::filesystem::path;

/// Paths and UTF-8, whatever the system's own encoding.
Path pathFrom(std::string_view utf8);
std::string toText(const Path& path);

/// These throw `InputError`, with the path and the system's reason.
std::string readBytes(const Path& path);
DecodedText readText(const Path& path);
/// Unless `path` is free, or an ordinary file that may be written.
void checkReplaceable(const Path& path);
/// Writes a new file beside `path`, flushes it to the disk, and renames it over the old one, whose
/// owner and permissions it takes.
void writeAtomically(const Path& path, std::string_view bytes);
void createFolders(const Path& folder);

/// MINOLAB_HOME if that is set, or else "minolab" in the system's folder for users' data.
Path dataFolder();

/// A title as a file's name: never a path, never hidden, never empty.
std::string fileNameFor(std::string_view title);

}  // namespace minolab::io
