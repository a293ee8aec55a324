// The workspaces, as the file of preferences holds them.
#pragma once

#include "io/text/table.hpp"
#include "model/preferences.hpp"

namespace minolab::editor {

/// It also takes what it can from a file that was written before there were workspaces.
void readWorkspaces(const io::Table& table, Preferences& preferences);
void writeWorkspaces(const Preferences& preferences, io::Table& table);

}  // namespace minolab::editor
