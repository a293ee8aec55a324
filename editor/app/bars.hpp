#pragma once

#include "panels/context.hpp"
#include "panels/desk.hpp"

namespace minolab::editor {

/// By `Menu`.
inline constexpr std::array kMenuNames = {"File", "Edit", "Paint", "View", "Play", "Debug", "Help"};

void drawMenuBar(Context& context, const Desk& desk, const std::vector<const Command*>& commands);
void drawStatusBar(Context& context);

}  // namespace minolab::editor
