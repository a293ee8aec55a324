// Opens whatever people paste, drop or name. The format is recognised from the content.
#pragma once

#include "io/documents/reading.hpp"
#include "io/notes.hpp"

namespace minolab::io {

enum class ImportFormat { Minolab, Fumen, BlockBoard, FruitBoard, ForeignRules, BoardCode };

struct Imported {
    Content content;
    Notes notes;  ///< What was changed, or could not be carried over.
    Diagnostics warnings;
    ImportFormat format = ImportFormat::Minolab;
};

bool isMinolabFile(const Source& source);

/// A format with no rules of its own takes those of `rules`, if they are of its game; or else
/// srs-modern or fruit-box. A fumen of several pages is a pack. Throws `InputError`.
Imported importContent(const Source& source, const std::optional<AnyDocument>& rules = {});

/// For the editor: a typed board takes the rules in use, less their goals, if it can be read under
/// them. A fumen is always under srs-modern.
Imported importBeside(const Source& source, AnyDocument inUse);

/// A fumen or a link to one, rather than the name of a file.
bool isFumenArgument(const std::string& argument);
/// What `findSource` finds, or the argument itself if it is a fumen.
Source findSourceOrFumen(const std::string& argument);

/// The first level in a text of any format, with a board that fits `rules`.
BlocksDocument importStart(const Source& source, const blocks::Rules& rules, Notes& notes);
fruit::Grid importGrid(const Source& source, const fruit::Spec& spec, Notes& notes);
/// The board of `importStart`.
blocks::Board importBoard(const Source& source, const blocks::Rules& rules, Notes& notes);

/// A document with nothing but the rules of a preset, which it extends.
AnyDocument basedOn(const std::string& preset);

}  // namespace minolab::io
