// Rule files of other tools. Each holds only part of a game, and takes the rest from a base.
#pragma once

#include "blocks/spec.hpp"

namespace minolab::io {

/// The preset that Open and `convert` take as the base.
inline constexpr std::string_view kImportBase = "srs-modern";

struct ImportedRules {
    std::string title;  ///< Empty if the file names none.
    blocks::Spec spec;
    Diagnostics notes;  ///< A warning for each setting that was clamped or not carried over.
};

bool looksLikeRul(std::string_view text);
/// A NullpoMino .rul file. `base` plays the part of NullpoMino's game mode: it gives the gravity,
/// scores, levels and the delays that the file may clamp. Throws `InputError`.
ImportedRules importRul(std::string_view text, const std::string& source, blocks::Spec base);

bool looksLikeKickFile(std::string_view text);
/// A solution-finder kick file. `base` gives all but the kicks, and has the SRS shapes.
/// Throws `InputError`.
ImportedRules importKickFile(std::string_view text, const std::string& source, blocks::Spec base);

}  // namespace minolab::io
