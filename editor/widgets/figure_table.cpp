#include "widgets/figure_table.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "widgets/controls.hpp"

namespace minolab::editor {

std::optional<std::size_t> FigureTable::draw() const {
    const auto widthOfText = [](const std::string& words) {
        return ImGui::CalcTextSize(words.c_str()).x;
    };
    const float width = ImGui::GetContentRegionAvail().x;
    float labelWidth = widthOfText(title);
    std::vector<float> widths(columns.size());
    std::ranges::transform(columns, widths.begin(), widthOfText);
    for (const Row& row : rows) {
        labelWidth = std::max(labelWidth, widthOfText(row.label));
        for (std::size_t i = 0; i < row.figures.size(); ++i) {
            widths[i] = std::max(widths[i], widthOfText(row.figures[i].words));
        }
    }
    // What is left over is shared out; what is lacking is taken from every column alike.
    const auto count = static_cast<float>(widths.size());
    const float wanted = std::accumulate(widths.begin(), widths.end(), labelWidth);
    const float gap = std::max((width - wanted) / count, em(0.4F));
    const float scale = std::min(1.0F, (width - gap * count) / wanted) + 0.001F;

    const auto drawRow = [&](ImVec2 corner, const Figure& head, std::span<const Figure> figures) {
        const auto drawCell = [&](const Figure& figure, float room, bool atRight) {
            const std::string words = ellipsised(figure.words, room);
            ui().fonts.require(words);
            const float x = corner.x + (atRight ? room - widthOfText(words) : 0);
            ImGui::GetWindowDrawList()->AddText({std::floor(x), corner.y},
                                                toU32(figure.colour.value_or(palette().text)),
                                                words.c_str());
            mark(figure.words, {x, corner.y, widthOfText(words) - 1, ImGui::GetTextLineHeight()});
            corner.x += room + gap;
        };
        drawCell(head, labelWidth * scale, false);
        for (std::size_t i = 0; i < figures.size(); ++i) {
            drawCell(figures[i], widths[i] * scale, true);
        }
    };

    std::vector<Figure> heads;
    for (const std::string& column : columns) {
        heads.push_back({column, palette().dimText});
    }
    drawRow(ImGui::GetCursorScreenPos(), {title, palette().dimText}, heads);
    ImGui::Dummy({1, ImGui::GetTextLineHeight()});
    const IdScope table(title + columns.front());
    std::optional<std::size_t> clicked;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const IdScope id(i);
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        clicked = ImGui::Selectable("##row", rows[i].selected) ? i : clicked;
        tooltip(rows[i].help);
        drawRow(corner, {rows[i].label}, rows[i].figures);
    }
    return clicked;
}

}  // namespace minolab::editor
