#pragma once

#include "app/modals.hpp"
#include "model/open_file.hpp"
#include "model/storage.hpp"

namespace minolab::editor {

/// Saves what is open as a web page, alone or in a blind test against other rules.
Modal webPageDialog(Modals& modals, const OpenFile& file, const Library& library);

}  // namespace minolab::editor
