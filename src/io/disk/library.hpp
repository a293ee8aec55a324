// The files that have names: those built into the program, and the user's own.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "io/disk/files.hpp"

namespace minolab::io {

inline constexpr std::string_view kDefaultPreset = "canvas-classic";
inline constexpr std::string_view kFileExtension = ".toml";

struct ShippedFile {
    std::string_view name;
    std::string_view text;
};

/// The folder presets/, which the build embeds.
std::span<const ShippedFile> shippedFiles();
const ShippedFile* findShipped(std::string_view name);

Path userLibraryFolder();
/// In order of name.
std::vector<Path> userLibraryFiles();

/// A text, and where it came from.
struct Source {
    std::string text;
    std::string name;          ///< For messages.
    std::optional<Path> path;  ///< Absent for a shipped file, or for the clipboard.
    TextStyle style;
};

Source readSource(const Path& path);
/// A shipped file, a user's file in the library, or a path from `folder`, tried in that order.
/// Throws `InputError`, which suggests the nearest name.
Source findSource(std::string_view nameOrPath, const Path& folder = {});

}  // namespace minolab::io
