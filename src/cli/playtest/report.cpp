#include "cli/playtest/report.hpp"

#include <algorithm>
#include <cmath>

#include "cli/output.hpp"
#include "io/text/encoding.hpp"

namespace minolab::cli {
namespace {

std::string barOf(double share) {
    constexpr int kFullBar = 24;
    std::string bar;
    return bar.append(static_cast<std::size_t>(std::ceil(std::clamp(share, 0.0, 1.0) * kFullBar)),
                      '#');
}

void printTable(const lab::Table& table) {
    std::vector<std::vector<std::string>> lines = {{table.corner}};
    lines[0].insert(lines[0].end(), table.columns.begin(), table.columns.end());
    for (const lab::Row& row : table.rows) {
        lines.push_back({row.label});
        for (const lab::Cell& cell : row.cells) {
            lines.back().push_back(cell.text);
        }
    }
    std::vector<std::size_t> widths(lines[0].size());
    for (std::vector<std::string>& line : lines) {
        line.resize(widths.size());
        for (std::size_t i = 0; i < line.size(); ++i) {
            line[i] = printable(line[i]);
            const auto letters = std::ranges::count_if(line[i], io::startsCharacter);
            widths[i] = std::max(widths[i], static_cast<std::size_t>(letters));
        }
    }
    print("\n{}\n", table.title);
    const bool isHeaded = !std::ranges::all_of(lines[0], &std::string::empty);
    for (std::size_t n = isHeaded ? 0 : 1; n < lines.size(); ++n) {
        std::string line = fmt::format("  {:<{}}", lines[n][0], widths[0]);
        for (std::size_t i = 1; i < widths.size(); ++i) {
            line += fmt::format("  {:>{}}", lines[n][i], widths[i]);
        }
        line += "  " + barOf(n > 0 ? table.rows[n - 1].bar.value_or(0) : 0);
        printLines(line.erase(line.find_last_not_of(' ') + 1) + "\n");
    }
    if (!table.note.empty()) {
        print("  {}\n", table.note);
    }
}

/// Each bar of a chart, or a line at about ten places. Several series are for the page.
lab::Table tableOf(const lab::Chart& chart) {
    const std::vector<lab::ChartPoint>& points = chart.series.front().points;
    const std::size_t stride =
        chart.style == lab::Style::Bars ? 1 : std::max<std::size_t>(points.size() / 10, 1);
    lab::Table table{.title = chart.title, .columns = {chart.series.front().name}};
    for (std::size_t i = 0; i < points.size(); i += stride) {
        table.rows.push_back({.label = points[i].label,
                              .cells = {{chart.y.text(points[i].y.value)}},
                              .bar = chart.y.shareAt(points[i].y.value)});
    }
    return table;
}

}  // namespace

void printReport(const lab::Report& report, const playtest::Study& study) {
    print("{}\n", report.title);
    for (const std::string& note : report.notes) {
        print("{}\n", note);
    }
    print("\n");
    for (const lab::Finding& finding : report.findings) {
        const std::string where = whereToSee(finding, study);
        print("- {}{}{}\n", finding.text, where.empty() ? "" : " ", where);
    }
    for (const lab::Section& section : report.sections) {
        if (const auto* table = std::get_if<lab::Table>(&section)) {
            printTable(*table);
        } else if (const auto& chart = std::get<lab::Chart>(section);
                   !chart.isAlsoATable && chart.series.size() == 1) {
            printTable(tableOf(chart));
        }
    }
}

}  // namespace minolab::cli
