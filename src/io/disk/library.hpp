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

/// How the reader and the writer of a text reach the presets that it extends.
struct BaseLookup {
    /// Throws `InputError`.
    Source (*find)(std::string_view name, const Source& extender);
    /// Equal for two sources that are one file.
    std::string (*identify)(const Source& source);
};

/// As `findSource`, from the folder of the file; and for a link, from that of the real file.
extern const BaseLookup kOnDisk;
extern const BaseLookup kShippedOnly;

}  // namespace minolab::io
