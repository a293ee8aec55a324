// Solutions as levels to watch, and in the formats that other tools read.
#pragma once

#include "io/documents/content.hpp"
#include "io/notes.hpp"
#include "search/solutions/solutions.hpp"

namespace minolab::proving {

/// The level as the question has it, with the first queue that the solution serves. It holds the
/// solution, unless the timing of the rules forbids it.
io::BlocksDocument levelOf(io::BlocksDocument level, const search::Question& question,
                           const search::DistinctSolution& solution);

/// Such as "ILT: 96 of 840 queues, 11.43%".
std::string describe(const search::Question& question, const search::DistinctSolution& solution);

enum class SolutionFormat { Fumen, Pack, Csv };

/// By the extension: .fumen or .txt, .toml, or .csv.
std::optional<SolutionFormat> solutionFormatOf(std::string_view file);

/// A page, a level or a row for each. Throws `InputError` if there is none.
std::string writeSolutions(const io::BlocksDocument& level, const search::Question& question,
                           std::span<const search::DistinctSolution> solutions,
                           SolutionFormat format, io::Notes& notes, Progress& progress);

}  // namespace minolab::proving
