#include "search/playtest/csv.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "search/playtest/study_files.hpp"

namespace minolab::playtest {
namespace {

/// The columns that say which arm of the study a game is of.
std::string armColumns(const Study& study) {
    if (study.kind == StudyKind::Ranking) {
        return ",rule,value";
    }
    std::string columns;
    for (const Variation& variation : study.arms.front().variations) {
        columns +=
            "," + csvCell(variation.rule + (variation.scale == Scale::Factor ? " factor" : ""));
    }
    return columns;
}

std::string armCells(const Study& study, const Arm& arm) {
    const bool namesRule = study.kind == StudyKind::Ranking;
    std::string cells = namesRule && arm.variations.empty() ? ",," : "";
    for (const Variation& variation : arm.variations) {
        const RuleValue value =
            variation.scale == Scale::Factor ? variation.position : variation.value;
        cells +=
            fmt::format("{},{}", namesRule ? "," + csvCell(variation.rule) : "",
                        variation.scale == Scale::Options ? csvCell(toText(value)) : toText(value));
    }
    return cells;
}

/// Those beyond the basic ones, if any game has them.
std::vector<Metric> furtherColumns(const Study& study) {
    const auto hasTallies = [](const Arm& arm) {
        return std::ranges::any_of(arm.rows, &GameRow::hasTally);
    };
    std::vector<Metric> metrics;
    if (std::ranges::any_of(study.arms, hasTallies)) {
        metrics = metricsOf(study.setup);
        std::erase_if(metrics, isBasic);
    }
    return metrics;
}

std::string gameCells(const GameRow& row, const Setup& setup, std::span<const Metric> further) {
    std::string cells =
        fmt::format("{},{},{},{},{},{},{},{},{}", row.seed, keyOf(row.ending, setup), row.seconds,
                    row.frames, row.pieces, row.lines, row.score, row.level, row.drought);
    for (const Metric metric : further) {
        const std::optional<double> figure = figureOf(row, metric);
        cells += figure ? fmt::format(",{}", std::round(*figure * 1000) / 1000) : ",";
    }
    return cells;
}

}  // namespace

std::string csvCell(std::string_view text) {
    const bool isFormula = trim(text).find_first_of("=+-@") == 0 || text.find_first_of("\t\r") == 0;
    // Some spreadsheets split at semicolons or tabs, which would start a new cell mid-text.
    if (!isFormula && text.find_first_of(",;\t\"\r\n") == std::string_view::npos) {
        return std::string(text);
    }
    std::string cell = isFormula ? "\"'" : "\"";
    for (const char letter : text) {
        cell.append(letter == '"' ? 2 : 1, letter);
    }
    return cell + '"';
}

std::string toCsv(const Study& study, std::span<const std::string> names) {
    const std::vector<Metric> further = furtherColumns(study);
    std::string csv =
        fmt::format("preset,player{},seed,ending,duration,frames,pieces,lines,score,level,drought",
                    study.arms.empty() ? "" : armColumns(study));
    for (const Metric metric : further) {
        csv.append(",").append(nameOf(metric).key);
    }
    for (const Arm& arm : study.arms) {
        const std::string varied = armCells(study, arm);
        for (std::size_t i = 0; i < arm.rows.size(); ++i) {
            const std::string_view player =
                arm.isPeople() ? std::string_view(names[arm.people[i]]) : arm.setup.player.name;
            csv += fmt::format("\n{},{}{},{}", csvCell(arm.setup.preset), csvCell(player), varied,
                               gameCells(arm.rows[i], arm.setup, further));
        }
    }
    return csv += '\n';
}

std::string toCsv(std::span<const Results> all) {
    Study study;
    for (const Results& results : all) {
        study.setup = results.setup;
        study.arms.push_back({.setup = results.setup, .rows = results.rows});
    }
    return toCsv(study);
}

std::string toCsv(const Setup& setup, const Dial& dial, const Samples& samples) {
    return toCsv(studyOf(setup, dial, samples));
}

}  // namespace minolab::playtest
