// What the sections that search in the background share.
#pragma once

#include "model/jobs.hpp"
#include "widgets/controls.hpp"

namespace minolab::editor {

/// A button across the pane, which gives way to a gauge and "Cancel LABEL" while the job runs.
/// True when it is clicked.
bool jobButton(const std::string& label, std::string_view help, Job& job, ButtonStyle style = {});

/// Goes above a result that was made before the last edit.
void staleNotice();

}  // namespace minolab::editor
