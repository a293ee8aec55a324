// The bars above and below the panes.
#pragma once

#include <array>
#include <string>

#include "model/action.hpp"
#include "model/jobs.hpp"
#include "model/open_file.hpp"
#include "model/preferences.hpp"
#include "panels/game_ui.hpp"

namespace minolab::editor {

/// By `Menu`.
inline constexpr std::array kMenuNames = {"File", "Edit", "Paint", "View", "Play", "Debug", "Help"};

void drawMenuBar(const GameUi& game, const OpenFile& file, const Preferences& preferences,
                 Actions& actions);
void drawStatusBar(const Jobs& jobs, const std::string& status, Actions& actions);

}  // namespace minolab::editor
