// Content in the formats that other people and programs take.
#pragma once

#include "base/progress.hpp"
#include "io/documents/content.hpp"
#include "io/images/animation.hpp"
#include "io/notes.hpp"

namespace minolab::io {

/// The commonest formats. formats.hpp lists them all.
enum class ExportFormat { Minolab, Fumen, Text, Png, Gif };

struct ExportFormatName {
    ExportFormat format;
    std::string_view key;
    std::string_view extension;
};

/// In the order of the enumerators.
inline constexpr std::array<ExportFormatName, 5> kExportFormats = {{
    {ExportFormat::Minolab, "minolab", ".toml"},
    {ExportFormat::Fumen, "fumen", ".fumen"},
    {ExportFormat::Text, "text", ".txt"},
    {ExportFormat::Png, "png", ".png"},
    {ExportFormat::Gif, "gif", ".gif"},
}};

struct ExportOptions {
    /// A PNG takes the cell size too; a replay's PNG or text shows the frame `last`.
    AnimationOptions animation;
    /// Of a level's PNG. A replay's always shows the whole game.
    Framing framing = Framing::Board;
};

struct Exported {
    std::string bytes;  ///< Empty if it was cancelled.
    Notes notes;        ///< What the format cannot express.
};

/// Throws `InputError` if the content cannot take that format at all.
Exported exportContent(const Content& content, ExportFormat format, const ExportOptions& options,
                       Progress& progress);
Exported exportContent(const Content& content, ExportFormat format);

/// The level's solution as a game. Throws `InputError` if it has none.
AnyReplay solutionOf(const AnyDocument& level);

}  // namespace minolab::io
