// A study as a file.
#pragma once

#include "lab/report/report.hpp"
#include "search/playtest/study_files.hpp"

namespace minolab::lab {

enum class ExportFormat { Csv, Json, Html };

/// In the order of the enumerators.
inline constexpr std::array<std::string_view, 3> kExportExtensions = {".csv", ".json", ".html"};

/// A study with all that is said of it.
struct Answer {
    playtest::Study study;
    Report report;
    std::vector<std::string> people;  ///< The names of those who played.
    std::string moreJson;             ///< An object whose keys join the study's; may be empty.
};

Answer answerOf(playtest::Study study, const playtest::Study* earlier = nullptr);

/// The study's own JSON, and its findings.
std::string toJson(const Answer& answer, playtest::JsonDetail detail);
std::string exportText(const Answer& answer, ExportFormat format);

}  // namespace minolab::lab
