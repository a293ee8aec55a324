#include "fruit/board_text.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace minolab::fruit {
namespace {

constexpr std::size_t kLongestBoardText = 1'000'000;
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

bool isOneOf(char letter, std::string_view letters) {
    return letters.find(letter) != std::string_view::npos;
}

/// Words, rather than a row with a slip in it.
bool isTitle(std::string_view line) {
    const auto count = [line](char first, char last) {
        return std::ranges::count_if(line, [=](char c) { return c >= first && c <= last; });
    };
    const auto small = count('a', 'z');
    return small >= 2 && small + count('A', 'Z') > 2 * count('0', '9') && count('.', '.') <= 1;
}

/// A spreadsheet's error, such as #N/A, is no comment: the cells after it would be lost.
std::string_view withoutComment(std::string_view line) {
    const std::size_t start = std::min(line.find('#'), line.size());
    for (const std::string_view error :
         {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!"}) {
        if (line.substr(start).starts_with(error)) {
            return line;
        }
    }
    return line.substr(0, start);
}

class BoardReader {
public:
    explicit BoardReader(const Place& origin) : place_(origin) {
        place_.line = std::max(origin.line, 1);
        place_.column = std::max(origin.column, 1);
    }

    Grid read(std::string_view text) {
        const Place start = place_;
        if (text.size() > kLongestBoardText) {
            throw InputError(start, "this is over 1 MB, far too long for a board");
        }
        text.remove_prefix(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
        for (const std::string_view line : splitLines(text)) {
            const bool isHeading = rows_.empty() && row_.empty() && isTitle(line);
            if (!isHeading && !trim(line).starts_with("```")) {
                readLine(withoutComment(line));
            }
            ++place_.line;
            place_.column = 1;
        }
        endRow();
        if (rows_.empty()) {
            throw InputError(start, "there is no board here; write rows of digits such as 1937");
        }
        Grid grid({static_cast<int>(rows_.front().size()), static_cast<int>(rows_.size())});
        forEachCell(grid.bounds(), [&](Point cell) {
            grid.set(cell, rows_[grid.size().height - 1 - cell.y][cell.x]);
        });
        return grid;
    }

private:
    void readLine(std::string_view line) {
        while (!line.empty()) {
            const std::size_t cells = std::min(line.find_first_not_of("0123456789._"), line.size());
            if (cells > 0) {
                readCells(line.substr(0, cells), line.substr(cells));
                line.remove_prefix(cells);
            } else {
                line.remove_prefix(readMark(line));
                ++place_.column;
            }
        }
        // A formatter may spread one inner list over many lines.
        if (depth_ < 2) {
            endRow();
        }
    }

    void readCells(std::string_view cells, std::string_view rest) {
        const bool quoted = !rest.empty() && isOneOf(rest.front(), "\"'");
        const bool inList =
            rowHasCommas_ || (rest.starts_with(',') && !trim(rest.substr(1)).empty());
        if (cells.size() > 1 && inList && !quoted) {
            throw InputError(place_, fmt::format("{} is not a digit; between commas, each cell is "
                                                 "1 to 9, or 0 for a gap",
                                                 cells.substr(0, kMaxSide)));
        }
        for (const char letter : cells) {
            addCell(isOneOf(letter, "._") ? kGap : static_cast<Digit>(letter - '0'));
            ++place_.column;
        }
        afterComma_ = false;
        if (quoted && cells.size() > 1) {
            endRow();
        }
    }

    /// Returns how many bytes the mark took.
    std::size_t readMark(std::string_view text) {
        const char mark = text.front();
        if (text.starts_with(kNoBreakSpace)) {
            return kNoBreakSpace.size();
        }
        if (isOneOf(mark, "[({")) {
            ++depth_;
        } else if (isOneOf(mark, "])}")) {
            depth_ = std::max(depth_ - 1, 0);
            endRow();
        } else if (mark == '/' || (mark == ';' && depth_ > 0)) {
            endRow();
        } else if (isOneOf(mark, ",;")) {
            readComma();
        } else if (!isOneOf(mark, " \t|\"'")) {
            throw InputError(place_, fmt::format("'{}' is not a fruit; use the digits 1 to 9, and "
                                                 "'.' for a gap",
                                                 characterAt(text, 0)));
        }
        return 1;
    }

    void readComma() {
        // A spreadsheet writes a gap as an empty field.
        if (afterComma_) {
            addCell(kGap);
        }
        afterComma_ = !row_.empty();
        rowHasCommas_ = afterComma_;
    }

    void addCell(Digit digit) {
        if (row_.empty()) {
            rowStart_ = place_;
        }
        if (row_.size() == kMaxSide || rows_.size() == kMaxSide) {
            throw InputError(place_,
                             fmt::format("the board is too {}; it can be up to {} × {}",
                                         row_.empty() ? "tall" : "wide", kMaxSide, kMaxSide));
        }
        row_.push_back(digit);
    }

    void endRow() {
        afterComma_ = false;
        rowHasCommas_ = false;
        if (row_.empty()) {
            return;
        }
        if (!rows_.empty() && row_.size() != rows_.front().size()) {
            throw InputError(
                rowStart_,
                fmt::format("row {} has {}, but the first has {}; every row must be "
                            "as long, with '.' for a gap",
                            rows_.size() + 1, counted(static_cast<int>(row_.size()), "cell"),
                            rows_.front().size()));
        }
        rows_.push_back(row_);
        row_.clear();
    }

    Place place_;
    Place rowStart_;
    std::vector<std::vector<Digit>> rows_;
    std::vector<Digit> row_;
    int depth_ = 0;  ///< Of brackets.
    bool afterComma_ = false;
    bool rowHasCommas_ = false;
};

}  // namespace

Grid readBoard(std::string_view text, const Place& origin) {
    return BoardReader(origin).read(text);
}

}  // namespace minolab::fruit
