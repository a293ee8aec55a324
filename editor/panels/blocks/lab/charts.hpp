// The Lab's plots.
#pragma once

#include "model/lab/answers.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

struct Series {
    const Batch* batch = nullptr;
    std::string name;  ///< Empty where there is only one.
    Colour colour;
};

/// Each series has games; the last is drawn on top.
void drawSurvival(std::span<const Series> all);
/// Gives the bin that was clicked.
std::optional<std::size_t> drawHistogram(const Batch& batch, playtest::Metric metric,
                                         std::optional<std::size_t> chosenBin);
/// Against the rule's value, with `present` marked. Gives the position that was clicked.
std::optional<double> drawResponse(const Exploration& exploration, const playtest::Target& shown,
                                   std::optional<double> present, std::optional<double> chosen);

}  // namespace minolab::editor
