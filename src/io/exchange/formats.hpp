// Every format that Minolab reads or writes. Each has a folder under io/, and a row in formats.cpp.
#pragma once

#include "io/exchange/exporting.hpp"
#include "io/exchange/importing.hpp"

namespace minolab::io {

/// The rules that are asked for, for a format that has none of its own.
using GivenRules = std::optional<AnyDocument>;

/// Gives nothing if the text is in another format. Throws `InputError` if it is in this one, and
/// faulty.
using FormatReader = std::optional<Imported>(const Source& source, const GivenRules& rules);
/// Throws `InputError` if the content cannot take this format at all.
using FormatWriter = Exported(const Content& content, const ExportOptions& options,
                              Progress& progress);

struct Format {
    std::string_view key;    ///< As `convert --to` takes it.
    std::string_view label;  ///< For menus and messages.
    std::string_view extension;
    FormatReader* read = nullptr;
    FormatWriter* write = nullptr;
    bool needsFile = false;  ///< It is of no use on a terminal or the clipboard.
};

/// In the order in which they are tried on a text.
std::span<const Format> formats();
/// Throws `InputError` unless a format of that key can be written.
const Format& writableFormat(std::string_view key);

// For the formats' own use.

/// An empty level under the given rules if they are of game `G`, or else under srs-modern or
/// fruit-box.
template <Playable G>
Document<G> blankLevel(const GivenRules& rules);
/// Gives the level that board, and its width; and its height too if the stack would not fit.
void setBoard(BlocksDocument& level, const blocks::Board& board, Notes& notes);
/// The file's name without its extension.
std::string titleFor(const Source& source, std::string_view otherwise);
/// One level as itself, and several as a pack.
Content levelOrPack(std::vector<BlocksDocument> levels, std::string packTitle);
/// Of a pack, its first level, with a note; of a replay, its position at the frame `options` name.
AnyDocument shownLevel(const Content& content, const ExportOptions& options, Notes& notes);

}  // namespace minolab::io
