#include "lab/report/html.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "io/text/markup.hpp"

namespace minolab::lab {
namespace {

using io::escapedMarkup;

constexpr std::string_view kStyleSheet = R"(
:root { color-scheme: light dark; --dim: #7a8190; --line: #8884; --accent: #3b82d6; --bad: #d0504a; }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 76rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.4rem; } h2 { font-size: 1rem; margin: 0 0 .4rem; }
main { display: flex; flex-wrap: wrap; gap: 1.6rem 2.4rem; margin-top: 1.6rem; }
section { flex: 1 1 auto; min-width: min(100%, 32rem); overflow-x: auto; }
section.chart { flex: 1 1 32rem; max-width: 46rem; }
section p { contain: inline-size; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: .15rem .6rem; text-align: right; white-space: nowrap; border-bottom: 1px solid var(--line); }
th { font-weight: normal; } th:first-child { text-align: left; white-space: normal; }
thead th, .dim { color: var(--dim); } .strong { font-weight: bold; } .bad { color: var(--bad); }
.heat td { text-align: center; padding: .7rem; }
.bar { display: block; height: .7rem; background: var(--accent); }
svg { width: 100%; } svg text { font-size: 12px; fill: var(--dim); } svg line { stroke: var(--line); }
)";

constexpr std::array kSeriesColours = {"#3b82d6", "#e08a2e", "#3aa570",
                                       "#b064c8", "#d0504a", "#8a8f98"};
constexpr std::array kToneClasses = {"", "dim", "strong", "bad"};

std::string tableHtml(const Table& table) {
    std::string html = fmt::format("<section><h2>{}</h2><table class=\"{}\"><thead><tr><th>{}</th>",
                                   escapedMarkup(table.title), table.isHeatMap() ? "heat" : "",
                                   escapedMarkup(table.corner));
    for (const std::string& column : table.columns) {
        html += fmt::format("<th>{}</th>", escapedMarkup(column));
    }
    html += "</tr></thead>\n";
    for (const Row& row : table.rows) {
        html += fmt::format("<tr><th>{}</th>", escapedMarkup(row.label));
        for (const Cell& cell : row.cells) {
            const std::string shade =
                cell.heat ? fmt::format(" style=\"background:rgb(59 130 214/{:.2f})\"",
                                        0.05 + 0.75 * *cell.heat)
                          : "";
            html += fmt::format("<td class=\"{}\"{}>{}</td>",
                                kToneClasses.at(static_cast<std::size_t>(cell.tone)), shade,
                                escapedMarkup(cell.text));
        }
        if (row.bar) {
            html += fmt::format(
                R"(<td style="width:7rem"><span class="bar" style="width:{:.0f}%"></span></td>)",
                100 * *row.bar);
        }
        html += "</tr>\n";
    }
    return html +
           fmt::format("</table><p class=\"dim\">{}</p></section>\n", escapedMarkup(table.note));
}

class SvgChart {
public:
    explicit SvgChart(const Chart& chart) : chart_(chart) {}

    std::string draw() {
        drawAxes();
        std::string legend;
        for (std::size_t i = 0; i < chart_.series.size(); ++i) {
            const Series& series = chart_.series[i];
            const char* colour = kSeriesColours.at(series.colour % kSeriesColours.size());
            legend += fmt::format(" <span style=\"color:{}\">{}</span>", colour,
                                  escapedMarkup(series.name));
            svg_ += fmt::format(R"(<g fill="{0}" color="{0}">)", colour);
            if (chart_.style == Style::Line || chart_.style == Style::LineAndDots) {
                drawLine(series);
            }
            for (const ChartPoint& point : series.points) {
                drawPoint(i, point);
            }
            svg_ += "</g>\n";
        }
        return fmt::format(
            "<section class=\"chart\"><h2>{0}{1}</h2>"
            "<svg viewBox=\"0 0 600 240\" role=\"img\" aria-label=\"{0}\">\n{2}</svg></section>\n",
            escapedMarkup(chart_.title), legend, svg_);
    }

private:
    static constexpr double kLeft = 70;
    static constexpr double kRight = 580;
    static constexpr double kTop = 10;
    static constexpr double kBottom = 215;

    double xOf(double value) const { return std::lerp(kLeft, kRight, chart_.x.shareAt(value)); }
    double yOf(double value) const { return std::lerp(kBottom, kTop, chart_.y.shareAt(value)); }
    std::string pointText(double x, double y) const {
        return fmt::format("{:.1f},{:.1f} ", xOf(x), yOf(y));
    }

    void drawText(double x, double y, std::string_view anchor, const std::string& words) {
        svg_ += fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" text-anchor=\"{}\">{}</text>\n", x, y,
                            anchor, escapedMarkup(words));
    }
    void drawLevel(double value, std::string_view style) {
        svg_ += fmt::format(R"(<line x1="{0}" x2="{1}" y1="{2:.1f}" y2="{2:.1f}" style="{3}"/>)",
                            kLeft, kRight, yOf(value), style);
    }

    void drawAxes() {
        for (const double tick : chart_.y.ticks()) {
            drawLevel(tick, "");
            drawText(kLeft - 6, yOf(tick) + 4, "end", chart_.y.text(tick));
        }
        for (const double tick : chart_.x.ticks()) {
            drawText(xOf(tick), kBottom + 17, "middle", chart_.x.text(tick));
        }
        if (chart_.target) {
            drawLevel(chart_.target->at, "stroke:#3aa570;stroke-dasharray:5");
            drawText(kLeft + 4, yOf(chart_.target->at) - 4, "start", chart_.target->label);
        }
    }

    void drawLine(const Series& series) {
        std::string line;
        std::string band;
        for (const ChartPoint& point : series.points) {
            line += pointText(point.x, point.y.value);
            if (point.y.hasInterval()) {
                band.insert(0, pointText(point.x, point.y.low));
                band += pointText(point.x, point.y.high);
            }
        }
        svg_ += fmt::format(
            R"(<polygon points="{}" opacity="0.2"/>)"
            R"(<polyline points="{}" fill="none" stroke="currentColor" stroke-width="2"/>)",
            band, line);
    }

    /// Each has its reading as a tooltip, so a line's points are there but unseen.
    void drawPoint(std::size_t series, const ChartPoint& point) {
        const std::string title = fmt::format(
            "<title>{}</title>", escapedMarkup(chart_.readingOf(chart_.series[series], point)));
        const double y = yOf(point.y.value);
        if (chart_.style == Style::Bars) {
            const playtest::Span bar = chart_.barAt(series, point.x);
            svg_ += fmt::format(
                "<rect x=\"{:.1f}\" y=\"{:.1f}\" width=\"{:.1f}\" height=\"{:.1f}\">{}</rect>\n",
                xOf(bar.from), y, std::max(xOf(bar.to) - xOf(bar.from) - 1, 1.0), kBottom - y,
                title);
            return;
        }
        if (chart_.style == Style::Dots) {
            svg_ += fmt::format(R"(<polyline points="{}{}" stroke="currentColor"/>)",
                                pointText(point.x, point.y.low), pointText(point.x, point.y.high));
        }
        svg_ +=
            fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"4\" opacity=\"{}\">{}</circle>\n",
                        xOf(point.x), y, chart_.style == Style::Line ? 0 : 1, title);
    }

    const Chart& chart_;
    std::string svg_;
};

}  // namespace

std::string toHtml(const Report& report, const playtest::Study& study) {
    std::string html = fmt::format(
        "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<title>{0}</title><style>{1}</style>\n<h1>{0}</h1>\n",
        escapedMarkup(report.title), kStyleSheet);
    for (const std::string& note : report.notes) {
        html += fmt::format("<p class=\"dim\">{}</p>\n", escapedMarkup(note));
    }
    html += "<ul>\n";
    for (const Finding& finding : report.findings) {
        html += fmt::format("<li>{} <span class=\"dim\">{}</span></li>\n",
                            escapedMarkup(finding.text), escapedMarkup(whereToSee(finding, study)));
    }
    html += "</ul>\n<main>\n";
    for (const Section& section : report.sections) {
        const auto* table = std::get_if<Table>(&section);
        html += table != nullptr ? tableHtml(*table) : SvgChart(std::get<Chart>(section)).draw();
    }
    return html + "</main></html>\n";
}

}  // namespace minolab::lab
