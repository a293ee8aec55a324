#pragma once

#include "model/workspace.hpp"

namespace minolab::editor {

/// Whether the Fruit Box level of that revision is still the one being edited. The session's
/// revision alone does not change when a level of the other game is opened.
inline bool isCurrentFruitLevel(Workspace& workspace, int revision) {
    return std::holds_alternative<io::FruitDocument>(*workspace.project().level().draft) &&
           workspace.sandbox<fruit::Game>().session.revision() == revision;
}

}  // namespace minolab::editor
