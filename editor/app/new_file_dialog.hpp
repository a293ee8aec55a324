#pragma once

#include "app/modals.hpp"

namespace minolab::editor {

/// Asks what to make.
Modal newFileDialog(Modals& modals);

}  // namespace minolab::editor
