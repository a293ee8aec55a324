#include "fruit/board_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "base/text.hpp"

namespace minolab::fruit {
namespace {

constexpr std::size_t kLongestBoardText = 1'000'000;
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
constexpr std::string_view kCellCharacters = "0123456789._";

struct TypedLine {
    std::string_view text;
    int number = 0;
    int column = 0;
};

struct DigitRow {
    std::vector<Digit> digits;
    Place start;
};

bool isOneOf(char letter, std::string_view letters) {
    return letters.find(letter) != std::string_view::npos;
}

Digit digitOf(char cell) {
    return isOneOf(cell, "._") ? kGap : static_cast<Digit>(cell - '0');
}

/// Words, rather than a row with a slip in it.
bool isTitle(std::string_view line) {
    const auto count = [line](char first, char last) {
        return std::ranges::count_if(line, [=](char c) { return c >= first && c <= last; });
    };
    const auto small = count('a', 'z');
    const auto foreign =
        std::ranges::count_if(line, [](unsigned char byte) { return byte > 0xC2 && byte != 0xEF; });
    return small + foreign >= 2 && small + foreign + count('A', 'Z') > 2 * count('0', '9') &&
           count('.', '.') <= 1;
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

/// Such as "board = np.array(" before a list, and its "dtype=" after it.
void dropProgramWords(TypedLine& line) {
    const std::string_view before = trim(line.text.substr(0, line.text.find('[')));
    if (line.text.find('[') != std::string_view::npos && !before.empty() &&
        isOneOf(before.back(), "=(:")) {
        line.column += static_cast<int>(line.text.find('['));
        line.text.remove_prefix(line.text.find('['));
    }
    line.text = line.text.substr(0, line.text.find("dtype="));
}

/// Those that hold cells.
std::vector<TypedLine> linesOf(std::string_view text, const Place& origin,
                               std::vector<std::string>& notes) {
    std::vector<TypedLine> lines;
    std::vector<std::string> headings;
    TypedLine line{{}, origin.line, origin.column};
    for (const std::string_view whole : splitLines(text)) {
        line.text = withoutComment(whole);
        dropProgramWords(line);
        if (lines.empty() && isTitle(line.text) && !trim(whole).starts_with("```")) {
            headings.push_back(std::to_string(line.number));
        } else if (line.text.find_first_not_of(' ') != std::string_view::npos &&
                   !trim(whole).starts_with("```")) {
            lines.push_back(line);
        }
        line = {{}, line.number + 1, 1};
    }
    if (!headings.empty()) {
        notes.push_back(headings.size() == 1
                            ? fmt::format("Line {} was passed over, as a title.", headings.front())
                            : fmt::format("Lines {} to {} were passed over, as a title.",
                                          headings.front(), headings.back()));
    }
    return lines;
}

/// A digit as numerical programs print it: "7.", "7.0" or "7.000e+00". Returns its length, or 0.
std::size_t decimalAt(std::string_view text) {
    const std::string_view number = text.substr(0, text.find_first_of(" \t,;])"));
    const bool isDigit =
        number.size() > 1 && isOneOf(number[1], ".eE") && parseNumber(number) == number[0] - '0';
    return isDigit ? number.size() : 0;
}

/// Only if every cell is one and they stand apart, since "7." is also a fruit and a gap.
bool holdsDecimals(const std::vector<TypedLine>& lines) {
    bool apart = false;
    for (const TypedLine& line : lines) {
        int count = 0;
        for (std::size_t at = 0;
             (at = line.text.find_first_of(kCellCharacters, at)) != std::string_view::npos;
             ++count) {
            const std::size_t length = decimalAt(line.text.substr(at));
            if (length == 0) {
                return false;
            }
            at += length;
        }
        apart = apart || count > 1 || line.text.find(',') != std::string_view::npos;
    }
    return apart;
}

using Fields = std::vector<std::string_view>;

/// Nothing unless each field is empty or one cell.
std::optional<std::vector<Fields>> fieldsOf(const std::vector<TypedLine>& lines, char separator) {
    std::vector<Fields> rows;
    for (const TypedLine& line : lines) {
        Fields& fields = rows.emplace_back(split(line.text, separator));
        for (std::string_view& field : fields) {
            field = trim(field);
            if (field.size() >= 2 && field.front() == '"' && field.back() == '"') {
                field = trim(field.substr(1, field.size() - 2));
            }
            std::string number(field);
            std::ranges::replace(number, ',', '.');  // A decimal comma.
            const bool isCell = field.size() == 1
                                    ? isOneOf(field[0], kCellCharacters)
                                    : decimalAt(number) == field.size() && !field.ends_with(',');
            if (!isCell || fields.size() == 1) {
                return std::nullopt;
            }
        }
    }
    return rows;
}

/// A spreadsheet's cells go by their place, and an empty one is a gap. Margins are left out.
std::vector<DigitRow> spreadsheetRows(const std::vector<Fields>& table,
                                      const std::vector<TypedLine>& lines,
                                      const std::string& source) {
    const auto isFilled = [](std::string_view field) { return !field.empty(); };
    std::ptrdiff_t left = kLongestBoardText;
    std::ptrdiff_t right = 0;
    std::size_t bottom = 0;
    for (std::size_t y = 0; y < table.size(); ++y) {
        const Fields& fields = table[y];
        if (std::ranges::any_of(fields, isFilled)) {
            left = std::min(left, std::ranges::find_if(fields, isFilled) - fields.begin());
            right = std::max(
                right, fields.rend() - std::find_if(fields.rbegin(), fields.rend(), isFilled));
            bottom = y + 1;
        }
    }
    std::vector<DigitRow> rows;
    for (std::size_t y = 0; y < bottom; ++y) {
        if (rows.empty() && std::ranges::none_of(table[y], isFilled)) {
            continue;
        }
        DigitRow& row = rows.emplace_back(DigitRow{{}, {source, lines[y].number, lines[y].column}});
        for (std::ptrdiff_t x = left; x < std::min(right, std::ssize(table[y])); ++x) {
            row.digits.push_back(table[y][x].empty() ? kGap : digitOf(table[y][x][0]));
        }
    }
    return rows;
}

/// Rows of digits, bare or as a program's nested lists.
class RowReader {
public:
    explicit RowReader(std::string source) : place_{std::move(source)} {}

    std::vector<DigitRow> read(const std::vector<TypedLine>& lines) {
        decimals_ = holdsDecimals(lines);
        for (const TypedLine& line : lines) {
            place_.line = line.number;
            place_.column = line.column;
            readLine(line.text);
        }
        endRow();
        return std::move(rows_);
    }

private:
    void readLine(std::string_view line) {
        while (!line.empty()) {
            const std::size_t cells =
                std::min(line.find_first_not_of(kCellCharacters), line.size());
            if (cells > 0) {
                const std::size_t length = decimals_ ? decimalAt(line) : cells;
                readCells(line.substr(0, decimals_ ? 1 : cells), line.substr(length));
                line.remove_prefix(length);
                place_.column += static_cast<int>(length);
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
        const bool inList = rowHasCommas_ || loneCells_ >= 2 ||
                            (rest.starts_with(',') && !trim(rest.substr(1)).empty());
        if (cells.size() > 1 && inList && !quoted) {
            throw InputError(place_,
                             fmt::format("{} is not a digit; between separators, each cell is "
                                         "1 to 9, or 0 for a gap",
                                         cells.substr(0, kMaxSide)));
        }
        for (const char letter : cells) {
            addCell(digitOf(letter));
        }
        loneCells_ += cells.size() == 1 ? 1 : 0;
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
        if (afterComma_) {
            addCell(kGap);
        }
        afterComma_ = !row_.digits.empty();
        rowHasCommas_ = afterComma_;
    }

    void addCell(Digit digit) {
        if (row_.digits.empty()) {
            row_.start = place_;
        }
        row_.digits.push_back(digit);
    }

    void endRow() {
        afterComma_ = false;
        rowHasCommas_ = false;
        loneCells_ = 0;
        if (!row_.digits.empty()) {
            rows_.push_back(std::exchange(row_, {}));
        }
    }

    Place place_;
    std::vector<DigitRow> rows_;
    DigitRow row_;
    int depth_ = 0;      ///< Of brackets.
    int loneCells_ = 0;  ///< In this row, between blanks.
    bool decimals_ = false;
    bool afterComma_ = false;
    bool rowHasCommas_ = false;
};

std::vector<DigitRow> rowsOf(const std::vector<TypedLine>& lines, const std::string& source) {
    for (const char separator : {'\t', ',', ';'}) {
        if (const auto table = fieldsOf(lines, separator)) {
            return spreadsheetRows(*table, lines, source);
        }
    }
    return RowReader(source).read(lines);
}

Grid gridFrom(const std::vector<DigitRow>& rows) {
    const std::size_t width = rows.front().digits.size();
    for (std::size_t y = 0; y < rows.size(); ++y) {
        Place place = rows[y].start;
        const std::size_t cells = rows[y].digits.size();
        if (cells > kMaxSide || y == kMaxSide) {
            place.column += cells > kMaxSide ? kMaxSide : 0;
            throw InputError(place,
                             fmt::format("the board is too {}; it can be up to {} × {}",
                                         cells > kMaxSide ? "wide" : "tall", kMaxSide, kMaxSide));
        }
        if (cells != width) {
            throw InputError(place,
                             fmt::format("row {} has {}, but the first has {}; every row must be "
                                         "as long, with '.' for a gap",
                                         y + 1, counted(static_cast<int>(cells), "cell"), width));
        }
    }
    Grid grid({static_cast<int>(width), static_cast<int>(rows.size())});
    forEachCell(grid.bounds(), [&](Point cell) {
        grid.set(cell, rows[grid.size().height - 1 - cell.y].digits[cell.x]);
    });
    return grid;
}

/// They can also be a row that starts with a gap, so neither reading is safe. Above a column of row
/// numbers, they start one cell in.
void rejectColumnNumbers(const DigitRow& row, std::string_view line) {
    const auto zero = std::ranges::find(row.digits, 1) - row.digits.begin() - 1;
    bool countsUp = (zero == 0 || zero == 1) && std::ssize(row.digits) - zero >= 4 &&
                    line.substr(0, line.find('1')).find('0') != std::string_view::npos;
    for (auto x = zero; countsUp && x < std::ssize(row.digits); ++x) {
        countsUp = row.digits[x] == (x - zero) % 10;
    }
    if (countsUp) {
        throw InputError(row.start,
                         "these look like the numbers of the columns; delete them, or write '.' "
                         "for the gap if they are fruit");
    }
}

}  // namespace

Grid readBoard(std::string_view text, const Place& origin, std::vector<std::string>& notes) {
    const Place start{origin.source, std::max(origin.line, 1), std::max(origin.column, 1)};
    if (text.size() > kLongestBoardText) {
        throw InputError(start, "this is over 1 MB, far too long for a board");
    }
    text.remove_prefix(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
    const std::vector<TypedLine> lines = linesOf(text, start, notes);
    const std::vector<DigitRow> rows = rowsOf(lines, origin.source);
    if (rows.empty()) {
        throw InputError(start, "there is no board here; write rows of digits such as 1937");
    }
    rejectColumnNumbers(rows.front(), lines.front().text);
    return gridFrom(rows);
}

Grid readBoard(std::string_view text, const Place& origin) {
    std::vector<std::string> notes;
    return readBoard(text, origin, notes);
}

}  // namespace minolab::fruit
