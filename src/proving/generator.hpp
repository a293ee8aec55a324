// Makes puzzles that have exactly one solution.
#pragma once

#include "base/progress.hpp"
#include "base/threads.hpp"
#include "io/documents/content.hpp"

namespace minolab::proving {

inline constexpr int kMostPuzzlePieces = 10;
inline constexpr int kMostPuzzles = 500;

/// Three puzzles are made for each that is wanted; this picks the third to keep.
enum class Difficulty { Easy, Medium, Hard };

inline constexpr std::array<std::string_view, 3> kDifficultyNames = {"easy", "medium", "hard"};

struct GeneratorOptions {
    int pieces = 3;
    int levels = 10;
    Difficulty difficulty = Difficulty::Medium;
    Seed seed{};
    double seconds = 60;
    int threads = kAllCores;
};

/// Levels with the rules, goals and constraints of `model`, easiest first, each with its solution.
/// There are fewer than were asked for, or none, if the time runs out or it is cancelled. With
/// time enough, a seed gives the same levels on any number of threads. Throws `InputError` for
/// goals or rules under which one solution cannot be proved.
std::vector<io::BlocksDocument> generatePuzzles(const io::BlocksDocument& model,
                                                const GeneratorOptions& options,
                                                Progress& progress);

/// There is at least one level.
io::Pack packOf(std::vector<io::BlocksDocument> levels, const GeneratorOptions& options);

}  // namespace minolab::proving
