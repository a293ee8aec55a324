// Draws the parts of a report. Each function gives the link that was clicked, if any.
#pragma once

#include <span>

#include "lab/report/report.hpp"

namespace minolab::editor {

lab::Link drawFindings(std::span<const lab::Finding> findings);
/// Where it is too wide for the pane, it leaves out its least telling columns. Rows and cells
/// whose link is `chosen` are lit.
lab::Link drawTable(const lab::Table& table, const lab::Link& chosen);
lab::Link drawChart(const lab::Chart& chart, float height, const lab::Link& chosen);

/// With all its columns.
float naturalWidthOf(const lab::Table& table);

}  // namespace minolab::editor
