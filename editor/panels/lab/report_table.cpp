#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <string>
#include <vector>

#include "panels/lab/report_view.hpp"
#include "widgets/controls.hpp"

namespace minolab::editor {
namespace {

/// In font heights. A longer label wraps, where there is no room for it.
constexpr float kWidestLabel = 15;

void drawWordsAt(ImVec2 at, const std::string& words, Colour colour) {
    ui().fonts.require(words);
    ImGui::GetWindowDrawList()->AddText({std::floor(at.x), std::floor(at.y)}, toU32(colour),
                                        words.c_str());
    mark(words, {at.x, at.y, textWidth(words) - 1, ImGui::GetTextLineHeight()});
}

Colour colourOfTone(lab::Tone tone) {
    const std::array colours = {palette().text, palette().dimText, palette().accent, palette().bad};
    return colours.at(static_cast<std::size_t>(tone));
}

std::string_view adviceOn(const lab::Link& link) {
    constexpr std::array<std::string_view, std::variant_size_v<lab::Link>> kAdvice = {
        "", "Click to open a game that shows this.", "Click to list these games.",
        "Click to plot this figure.", "Click to use this, or to list its games."};
    return kAdvice.at(link.index());
}

/// The widths of a table's parts. A column that is left out has none.
struct Measures {
    float label = 0;
    std::vector<float> columns;
    std::size_t fitting = columns.size();  ///< The columns from here on go in a table below.

    explicit Measures(const lab::Table& table)
        : label(textWidth(table.corner)), columns(table.columns.size()) {
        std::ranges::transform(table.columns, columns.begin(), textWidth);
        for (const lab::Row& row : table.rows) {
            label = std::max(label, std::min(textWidth(row.label) + 1, em(kWidestLabel)));
            for (std::size_t i = 0; i < row.cells.size(); ++i) {
                columns[i] = std::max(columns[i], textWidth(row.cells[i].text));
            }
        }
        for (float& width : columns) {
            width += em(0.9F);
        }
    }

    float total() const { return std::accumulate(columns.begin(), columns.end(), label); }

    void fitInto(const lab::Table& table, float room) {
        const auto isDim = [&](std::size_t column) {
            return std::ranges::all_of(table.rows, [&](const lab::Row& row) {
                return column >= row.cells.size() || row.cells[column].tone == lab::Tone::Dim;
            });
        };
        const auto isTooWide = [&] { return total() > room && !table.isHeatMap(); };
        for (std::size_t i = columns.size(); i > 1 && isTooWide(); --i) {
            columns[i - 1] = isDim(i - 1) ? 0 : columns[i - 1];
        }
        while (fitting > 1 && isTooWide()) {
            columns[--fitting] = 0;
        }
        const float spare = room - total();
        if (table.isHeatMap()) {
            std::ranges::fill(columns, (room - label) / static_cast<float>(columns.size()));
        } else {
            // Figures stay near their labels, unless those need the room.
            const float each =
                std::clamp(spare / static_cast<float>(columns.size() + 1), 0.0F, em(3));
            for (float& width : columns) {
                width += width > 0 ? each : 0;
            }
            label += room - total();
        }
    }
};

class TableView {
public:
    TableView(const lab::Table& table, const lab::Link& chosen)
        : table_(table), chosen_(chosen), measures_(table), isHeatMap_(table.isHeatMap()) {
        measures_.fitInto(table, ImGui::GetContentRegionAvail().x);
    }

    std::size_t fittingColumns() const { return measures_.fitting; }

    lab::Link draw() {
        lab::Row heads{table_.corner};
        for (const std::string& column : table_.columns) {
            heads.cells.push_back({column, lab::Tone::Dim});
        }
        if (!heads.cells.empty()) {
            drawRow(heads, palette().dimText, 0);
        }
        const float cellHeight =
            std::clamp(em(22) / static_cast<float>(table_.rows.size() + 1), em(1.4F), em(4));
        for (std::size_t i = 0; i < table_.rows.size(); ++i) {
            const IdScope id(i);
            drawRow(table_.rows[i], palette().text, isHeatMap_ ? cellHeight : 0);
        }
        return clicked_;
    }

private:
    void offer(const lab::Link& link, Box box) {
        if (link == lab::Link()) {
            return;
        }
        const ImVec2 least{box.x, box.y};
        const ImVec2 most{box.right(), box.bottom()};
        const bool isHovered = ImGui::IsItemHovered() && ImGui::IsMouseHoveringRect(least, most);
        if (isHovered || link == chosen_) {
            ImGui::GetWindowDrawList()->AddRect(
                least, most, toU32(link == chosen_ ? palette().accent : palette().dimText));
        }
        if (isHovered) {
            tooltip(adviceOn(link));
            clicked_ = wasClicked_ ? link : clicked_;
        }
    }

    void drawRow(const lab::Row& row, Colour ink, float leastHeight) {
        const std::string label = textWidth(row.label) > measures_.label
                                      ? wrappedAtBlanks(row.label, measures_.label)
                                      : row.label;
        const float textHeight =
            std::max(ImGui::CalcTextSize(label.c_str()).y, ImGui::GetTextLineHeight());
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const Box whole{corner.x, corner.y, std::max(measures_.total(), 1.0F),
                        std::max(textHeight + em(0.25F), leastHeight)};
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, 0});
        wasClicked_ = ImGui::InvisibleButton("row", {whole.width, whole.height});
        ImGui::PopStyleVar();
        if (!ImGui::IsItemVisible() && !ui().landmarks.recording) {
            return;
        }
        ImDrawList& list = *ImGui::GetWindowDrawList();
        if (row.bar) {
            list.AddRectFilled(
                {whole.x, whole.y + 1},
                {whole.x + static_cast<float>(*row.bar) * whole.width, whole.bottom() - 1},
                toU32({palette().accent, 0.22F}));
        }
        offer(row.link, whole);
        const float top = whole.y + (whole.height - textHeight) / 2;
        drawWordsAt({whole.x, top}, label, ink);
        Box box{whole.x + measures_.label, whole.y, 0, whole.height};
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            box = {box.right(), box.y, measures_.columns[i], box.height};
            if (box.width > 0) {
                drawCell(row.cells[i], box, top);
            }
        }
    }

    void drawCell(const lab::Cell& cell, Box box, float top) {
        if (cell.heat) {
            ImGui::GetWindowDrawList()->AddRectFilled(
                {box.x + 1, box.y + 1}, {box.right() - 1, box.bottom() - 1},
                toU32({palette().accent, 0.06F + 0.64F * static_cast<float>(*cell.heat)}));
        }
        offer(cell.link, box);
        const std::string words = ellipsised(cell.text, box.width);
        const float spare = box.width - textWidth(words);
        drawWordsAt({box.x + (isHeatMap_ ? spare / 2 : spare - 2), top}, words,
                    colourOfTone(cell.tone));
    }

    const lab::Table& table_;
    const lab::Link& chosen_;
    Measures measures_;
    bool isHeatMap_;
    bool wasClicked_ = false;
    lab::Link clicked_;
};

lab::Table withoutFirstColumns(lab::Table table, std::size_t count) {
    const auto drop = [count](auto& items) {
        items.erase(items.begin(), items.begin() + std::min(count, items.size()));
    };
    drop(table.columns);
    for (lab::Row& row : table.rows) {
        drop(row.cells);
    }
    return table;
}

/// Columns that do not fit go on beneath, with the labels again.
lab::Link drawInBlocks(const lab::Table& table, const lab::Link& chosen) {
    TableView view(table, chosen);
    const lab::Link clicked = view.draw();
    ImGui::Spacing();
    if (view.fittingColumns() == table.columns.size()) {
        return clicked;
    }
    const IdScope id("more");
    const lab::Link below = drawInBlocks(withoutFirstColumns(table, view.fittingColumns()), chosen);
    return below != lab::Link() ? below : clicked;
}

}  // namespace

float naturalWidthOf(const lab::Table& table) {
    return Measures(table).total();
}

lab::Link drawTable(const lab::Table& table, const lab::Link& chosen) {
    const IdScope id(table.title);
    if (!table.title.empty()) {
        heading(table.title);
    }
    const lab::Link clicked = drawInBlocks(table, chosen);
    if (!table.note.empty()) {
        dimText(table.note);
    }
    return clicked;
}

lab::Link drawFindings(std::span<const lab::Finding> findings) {
    lab::Table table;
    for (const lab::Finding& finding : findings) {
        table.rows.push_back({.label = "• " + finding.text,
                              .link = finding.game ? lab::Link(*finding.game) : lab::Link()});
    }
    return drawTable(table, {});
}

}  // namespace minolab::editor
