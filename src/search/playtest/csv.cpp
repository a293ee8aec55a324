#include "search/playtest/csv.hpp"

#include <fmt/format.h>

#include <iterator>

#include "base/text.hpp"

namespace minolab::playtest {
namespace {

constexpr std::string_view kGameColumns =
    "seed,ending,duration,frames,pieces,lines,score,level,drought\n";

std::string setupCells(const Setup& setup) {
    return fmt::format("{},{}", csvCell(setup.preset), csvCell(setup.player.name));
}

void appendGames(std::string& csv, std::string_view firstCells, const Rows& rows) {
    for (const GameRow& row : rows) {
        csv += fmt::format("{},{},{},{},{},{},{},{},{},{}\n", firstCells, row.seed,
                           nameOf(row.ending).key, row.seconds, row.frames, row.pieces, row.lines,
                           row.score, row.level, row.drought);
    }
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

std::string toCsv(std::span<const Results> all) {
    std::string csv = fmt::format("preset,player,{}", kGameColumns);
    for (const Results& results : all) {
        appendGames(csv, setupCells(results.setup), results.rows);
    }
    return csv;
}

std::string toCsv(const Setup& setup, const Dial& dial, const Samples& samples) {
    std::string csv = fmt::format("preset,player,{}{},{}", dial.rule().key(),
                                  dial.scalesTable() ? " factor" : "", kGameColumns);
    for (const Sample& sample : samples) {
        const RuleValue value =
            dial.scalesTable() ? sample.position : dial.valueAt(sample.position);
        appendGames(csv, fmt::format("{},{}", setupCells(setup), toText(value)), sample.rows);
    }
    return csv;
}

}  // namespace minolab::playtest
