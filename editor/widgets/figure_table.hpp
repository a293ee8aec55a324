#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/colour.hpp"

namespace minolab::editor {

struct Figure {
    std::string words;
    std::optional<Colour> colour;
};

/// Rows of a label and figures, which line up at their right ends. It sizes its columns to fit.
struct FigureTable {
    struct Row {
        std::string label;
        std::vector<Figure> figures;
        bool selected = false;
        std::string help;
    };

    std::string title;
    std::vector<std::string> columns;
    std::vector<Row> rows;

    /// Gives the row that was clicked.
    std::optional<std::size_t> draw() const;
};

}  // namespace minolab::editor
