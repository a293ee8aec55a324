// Drags that the solver or the generator found: printing them, and saving them as a level.
#pragma once

#include "cli/output.hpp"
#include "io/documents/content.hpp"

namespace minolab::cli {

/// Each as [left, bottom, right, top].
Json dragsJson(const std::vector<Rect>& drags);
/// As `run --inputs` reads them, each line after `prefix`.
void printDrags(const std::vector<Rect>& drags, std::string_view prefix);

/// The document's game with its own seed, played with these drags at a pace fit to watch.
Recording<fruit::Game> playDrags(const io::FruitDocument& document, const std::vector<Rect>& drags);
/// Saves that game's board with the drags as its solution. If they do not meet a goal of the
/// document's, their score becomes the goal.
void saveFruitLevel(io::FruitDocument document, const std::vector<Rect>& drags,
                    const std::string& file);

}  // namespace minolab::cli
