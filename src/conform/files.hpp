// Files of one JSON object a line: a game's states, or whole cases with theirs.
#pragma once

#include "conform/report.hpp"

namespace minolab::conform {

/// Of frames, in all the cases of one file.
inline constexpr Frame kMaxFramesInCases = 1'000'000;

/// A case that a program is to play needs no states of its own.
enum class States { Required, Optional };

/// These throw `InputError`. The first adds one line to a log; `last` is the inputs' length.
void readReport(std::string_view line, const Place& place, Frame last, Log& log);
Log readLog(std::string_view text, const std::string& source, Frame inputsLength);
std::vector<Evidence> readCases(std::string_view text, const std::string& source,
                                const blocks::Rules& rules, States states = States::Required);
/// Whether the text is a file of cases, rather than a log.
bool holdsCases(std::string_view text);

/// A line for each, with "changes": for each frame in which keys of our state change, those keys.
std::string writeCases(const blocks::Spec& spec, const std::vector<Case>& cases);

}  // namespace minolab::conform
