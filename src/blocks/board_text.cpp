#include "blocks/board_text.hpp"

#include <fmt/format.h>

#include <cctype>

#include "base/text.hpp"
#include "blocks/text_rows.hpp"

namespace minolab::blocks {
namespace {

constexpr std::size_t kLongestBoardText = 1'000'000;

enum class BoardSizing { FromRules, FromText };

std::string textOf(const TextRow& row) {
    std::string text;
    for (const TextCell& cell : row.cells) {
        text += cell.text;
    }
    return std::string(trim(text));
}

/// A capital and two small letters, as no one types a row.
bool hasWord(std::string_view text) {
    const auto is = [&](int (*kind)(int), std::size_t at) {
        return at < text.size() && kind(static_cast<unsigned char>(text[at])) != 0;
    };
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (is(std::isupper, at) && is(std::islower, at + 1) && is(std::islower, at + 2)) {
            return true;
        }
    }
    return false;
}

/// Such as "XXX…XXXX", where an editor has joined three dots, or "XX__XX  # a remark".
bool startsAsRow(std::string_view text) {
    const std::string_view word = text.substr(0, text.find(' '));
    const auto marks = std::ranges::count_if(
        word, [](char c) { return std::string_view("._Xx#").find(c) != std::string_view::npos; });
    const bool isHeadingMark = word.find_first_not_of('#') == std::string_view::npos;
    const bool isPlain = word.find_first_of("123456789abcdefhkmnpqruvwy") == std::string_view::npos;
    return isPlain && !isHeadingMark && !hasWord(word) &&
           (marks >= kMinBoardSide - 1 || word.find("…") != std::string_view::npos);
}

/// The columns' numbers from 0 or 1, whole or by their last digits.
bool isRuler(const TextRow& row) {
    std::string digits = textOf(row);
    std::erase(digits, ' ');
    const int first = digits.starts_with('0') ? 0 : 1;
    std::string whole;
    std::string last;
    for (int number = first; number <= kMaxBoardWidth; ++number) {
        whole += std::to_string(number);
        last += whole.back();
    }
    return digits.size() >= kMinBoardSide &&
           (whole.starts_with(digits) || last.starts_with(digits));
}

void dropTrailingBlanks(TextRow& row, int keep) {
    while (std::ssize(row.cells) > keep && row.cells.back().isBlank()) {
        row.cells.pop_back();
    }
}

/// Takes a number and the blank beside it from one end of a row whose cells are no digits.
std::optional<std::int64_t> takeRowNumber(TextRow& row, bool atStart) {
    const std::string text = textOf(row);
    const std::size_t blank = atStart ? text.find(' ') : text.rfind(' ');
    if (blank == std::string::npos) {
        return std::nullopt;
    }
    const std::string number = atStart ? text.substr(0, blank) : text.substr(blank + 1);
    const std::string rest = atStart ? text.substr(blank) : text.substr(0, blank);
    if (number.size() > 2 || rest.find_first_of("0123456789") != std::string::npos) {
        return std::nullopt;
    }
    const auto isDigit = [](const TextCell& cell) { return parseWhole(cell.text).has_value(); };
    std::erase_if(row.cells, isDigit);
    return parseWhole(number);
}

void keepEveryOther(TextRow& row, std::size_t first) {
    std::vector<TextCell> kept;
    for (std::size_t at = first; at < row.cells.size(); at += 2) {
        kept.push_back(row.cells[at]);
    }
    row.cells = std::move(kept);
}

int indentOf(const TextRow& row) {
    return static_cast<int>(std::ranges::find_if_not(row.cells, &TextCell::isBlank) -
                            row.cells.begin());
}

class BlockBoardReader {
public:
    BlockBoardReader(std::string_view text, const Rules& rules, const Place& origin)
        : rules_(rules), origin_(origin), width_(rules.spec.boardSize().width) {
        if (text.size() > kLongestBoardText) {
            throw InputError(origin, "this is over 1 MB, far too long for a board");
        }
        rows_ = splitRows(text, rules, origin);
    }

    TypedBoard read(BoardSizing sizing) {
        dropRowNumbers(true);
        dropRowNumbers(false);
        dropRulers();
        takeClearLines();
        blanksAreCells_ = std::ranges::none_of(
            rows_, [&](const TextRow& row) { return isAllCells(row) && spellsEmpty(row); });
        if (!blanksAreCells_) {
            std::erase_if(rows_, [](const TextRow& row) { return textOf(row).empty(); });
        }
        if (sizing == BoardSizing::FromText && !blanksAreCells_) {
            width_ = widthOfLastRow();
        }
        takeTitle(sizing);
        if (blanksAreCells_) {
            lineUpBlanks(sizing);
        } else {
            std::ranges::for_each(rows_, dropLayoutBlanks);
        }
        fill(sizing);
        return result_;
    }

private:
    std::optional<Cell> cellFor(const TextCell& cell) const {
        const std::string_view text = cell.text;
        if (text.size() > 1) {
            if (text == "■" || text == "█") {
                return Cell::grey();
            }
            return text == "□" || text == "·" ? std::optional(Cell{}) : std::nullopt;
        }
        if (const PieceId piece = rules_.findSymbol(text[0]); piece != PieceId::None) {
            return Cell(piece);
        }
        if (text.find_first_of(" ._0") == 0) {
            return Cell{};
        }
        // Tutorials number their colours, each in its own order.
        return text.find_first_of("XxGg#123456789") == 0 ? std::optional(Cell::grey())
                                                         : std::nullopt;
    }

    bool isAllCells(const TextRow& row) const {
        return std::ranges::all_of(row.cells, [&](const TextCell& cell) { return isCell(cell); });
    }

    bool isCell(const TextCell& cell) const { return cellFor(cell).has_value(); }

    bool spellsEmpty(const TextRow& row) const {
        return std::ranges::any_of(row.cells, [&](const TextCell& cell) {
            return !cell.isBlank() && cellFor(cell) == Cell{};
        });
    }

    /// Where empty cells are spelled out, blanks only lay the text out.
    static void dropLayoutBlanks(TextRow& row) {
        dropTrailingBlanks(row, 0);
        row.cells.erase(row.cells.begin(), row.cells.begin() + indentOf(row));
        if (!row.separated) {
            std::erase_if(row.cells, [](const TextCell& cell) { return cell.isBlank(); });
        }
    }

    static int spelledWidth(TextRow row) {
        dropLayoutBlanks(row);
        return static_cast<int>(row.cells.size());
    }

    int widthOfLastRow() const {
        const auto last = std::find_if(rows_.rbegin(), rows_.rend(), [&](const TextRow& row) {
            return isAllCells(row) && spellsEmpty(row);
        });
        const bool someRowFits = std::ranges::any_of(rows_, [&](const TextRow& row) {
            return isAllCells(row) && spellsEmpty(row) && spelledWidth(row) == width_;
        });
        return someRowFits ? width_ : spelledWidth(*last);
    }

    void passOver(const TextRow& row, std::string_view reason) {
        constexpr std::size_t kMostNotes = 10;
        if (result_.notes.size() < kMostNotes) {
            result_.notes.push_back(
                fmt::format("Line {} was passed over{}.", row.cells.front().line, reason));
        } else {
            result_.notes.back() =
                fmt::format("More lines were passed over, up to line {}.", row.cells.front().line);
        }
    }

    /// Among rows of numbered colours, one may count up by chance; but no colour is 9.
    void dropRulers() {
        const bool hasColourNumbers = std::ranges::any_of(rows_, [&](const TextRow& row) {
            const std::string text = textOf(row);
            return text.size() > 2 && !isRuler(row) && isAllCells(row) &&
                   text.find_first_of("23456789") != std::string::npos;
        });
        const auto dropped = [&](const TextRow& row) {
            const bool drop =
                isRuler(row) && (!hasColourNumbers || textOf(row).find('9') != std::string::npos);
            if (drop) {
                passOver(row, ", as the numbers of the columns");
            }
            return drop;
        };
        if (!std::ranges::all_of(rows_, isRuler)) {
            std::erase_if(rows_, dropped);
        }
    }

    /// A column of numbers that counts up or down by one.
    void dropRowNumbers(bool atStart) {
        std::vector<TextRow> rows = rows_;
        std::vector<std::int64_t> numbers;
        for (TextRow& row : rows) {
            if (!isAllCells(row) || isRuler(row)) {
                continue;
            }
            const std::optional<std::int64_t> number = takeRowNumber(row, atStart);
            if (!number || (!numbers.empty() && std::abs(*number - numbers.back()) != 1) ||
                std::ranges::count(numbers, *number) > 0) {
                return;
            }
            numbers.push_back(*number);
        }
        // Where blanks are the empty cells, the one beside a number may be a cell too.
        const auto spellsGaps = [&](const TextRow& row) {
            return isAllCells(row) && !isRuler(row) && spellsEmpty(row);
        };
        if (numbers.size() > 1 && std::ranges::any_of(rows, spellsGaps)) {
            rows_ = std::move(rows);
            result_.notes.emplace_back("The numbers beside the rows were passed over.");
        }
    }

    /// solution-finder's fields start with the number of lines to clear.
    void takeClearLines() {
        const auto first =
            std::ranges::find_if(rows_, [&](const TextRow& row) { return isAllCells(row); });
        if (first == rows_.end() || first + 1 == rows_.end() || first->enclosed) {
            return;
        }
        const std::string text = textOf(*first);
        const auto number = parseWhole(text);
        if (number && text.size() <= 2 && !parseWhole(textOf(rows_.back()).substr(0, 1))) {
            result_.clearLines = static_cast<int>(*number);
            rows_.erase(first);
        }
    }

    /// Whether a whole row stands in the line, beside a remark.
    bool holdsRow(const TextRow& row) const {
        int run = 0;
        bool hasGap = false;
        for (const TextCell& cell : row.cells) {
            const bool goesOn = isCell(cell) && !cell.isBlank() && !parseWhole(cell.text);
            run = goesOn ? run + 1 : 0;
            hasGap = goesOn && (hasGap || cellFor(cell) == Cell{});
            if (run >= width_ && hasGap) {
                return true;
            }
        }
        return false;
    }

    /// A line that is nearly a row is a mistyped row, and is reported rather than skipped.
    bool isTitle(const TextRow& row) const {
        const std::string text = textOf(row);
        const int size = spelledWidth(row);
        const auto strange = std::ranges::count_if(row.cells, [&](auto& c) { return !isCell(c); });
        const auto rowMarks = std::ranges::count_if(
            text, [](char c) { return std::string_view("._Xx#0").find(c) != std::string::npos; });
        if (strange > 0) {
            if (startsAsRow(text) || holdsRow(row)) {
                return false;
            }
            const bool asLongAsRow =
                std::abs(size - width_) <= 1 || (blanksAreCells_ && rowMarks * 2 > size);
            return strange * 4 > size || !asLongAsRow || (hasWord(text) && rowMarks < 2);
        }
        return size != width_ &&
               ((hasWord(text) && rowMarks < 2) ||
                (!blanksAreCells_ && rowMarks == 0 && std::abs(size - width_) > 1) ||
                (!blanksAreCells_ && text.starts_with("# ") && !spellsEmpty(row)));
    }

    void takeTitle(BoardSizing sizing) {
        const auto first =
            std::ranges::find_if_not(rows_, [&](const TextRow& row) { return isTitle(row); });
        if (first == rows_.begin() || first == rows_.end()) {
            return;
        }
        const std::string title = textOf(rows_.front());
        if (!title.ends_with('=')) {
            result_.title =
                trim(title.substr(std::min(title.find_first_not_of('#'), title.size())));
        }
        for (auto row = rows_.begin(); row != first; ++row) {
            if (row != rows_.begin()) {
                passOver(*row, ", since it is no row");
            } else if (sizing == BoardSizing::FromRules || isAllCells(*row)) {
                passOver(*row, ", as a title");
            }
        }
        rows_.erase(rows_.begin(), first);
    }

    int longestRow() const {
        std::size_t longest = 0;
        for (const TextRow& row : rows_) {
            longest = std::max(longest, row.cells.size());
        }
        return static_cast<int>(longest);
    }

    /// Blanks are the empty cells, so the end of a row may be unseen, and its start an indent.
    void lineUpBlanks(BoardSizing sizing) {
        const bool edgesShow = std::ranges::all_of(
            rows_, [](const TextRow& row) { return row.enclosed || row.separated; });
        if (!edgesShow || sizing == BoardSizing::FromRules) {
            std::ranges::for_each(rows_, [&](TextRow& row) { dropTrailingBlanks(row, width_); });
        }
        int indent = longestRow();
        for (const TextRow& row : rows_) {
            indent = std::min(indent, indentOf(row));
        }
        if (longestRow() > width_ && isSpacedOut(indent % 2)) {
            for (TextRow& row : rows_) {
                keepEveryOther(row, indent % 2);
            }
        } else if (!edgesShow && longestRow() - indent == width_) {
            for (TextRow& row : rows_) {
                row.cells.erase(row.cells.begin(), row.cells.begin() + indent);
            }
        }
        if (sizing == BoardSizing::FromText && !rows_.empty()) {
            width_ = edgesShow ? longestRow() : std::max(width_, longestRow());
        }
    }

    /// Such as "X X     X X".
    bool isSpacedOut(int firstColumn) const {
        return std::ranges::all_of(rows_, [&](const TextRow& row) {
            for (std::size_t at = 1 - firstColumn; at < row.cells.size(); at += 2) {
                if (!row.cells[at].isBlank()) {
                    return false;
                }
            }
            return !row.separated;
        });
    }

    [[noreturn]] void fail(const TextCell& at, std::string message) const {
        throw InputError({origin_.source, at.line, at.column}, std::move(message));
    }

    void checkRow(const TextRow& row) const {
        for (const TextCell& cell : row.cells) {
            if (cell.text == "…") {
                fail(cell,
                     "'…' is not a cell; an editor may have made it of three dots, so write ... or "
                     "___");
            }
            if (!isCell(cell)) {
                std::string symbols;
                for (const Piece& piece : rules_.pieces) {
                    symbols += symbolOf(piece.id);
                }
                fail(cell, fmt::format("'{}' is not a cell; use '.' for empty, 'X' for grey, or "
                                       "one of the pieces {}",
                                       characterAt(cell.text, 0), symbols));
            }
        }
        const auto size = static_cast<int>(row.cells.size());
        if (size > width_ || (size < width_ && !blanksAreCells_)) {
            fail(row.cells.front(),
                 fmt::format("this row has {}, but the board is {} wide; write every cell of "
                             "every row, with '.' for empty",
                             counted(size, "cell"), width_));
        }
    }

    void fill(BoardSizing sizing) {
        std::ranges::for_each(rows_, [&](const TextRow& row) { checkRow(row); });
        Size size = rules_.spec.boardSize();
        if (sizing == BoardSizing::FromText) {
            if (rows_.empty()) {
                throw InputError(origin_, "there is no board here; write rows such as XXXX..XXXX");
            }
            if (width_ < kMinBoardSide || width_ > kMaxBoardWidth) {
                fail(rows_.back().cells.front(),
                     fmt::format("this row has {}; a board is from {} to {} wide",
                                 counted(width_, "cell"), kMinBoardSide, kMaxBoardWidth));
            }
            size = {width_, std::min(static_cast<int>(rows_.size()), kMaxBoardHeight)};
        }
        result_.board = Board(size);
        auto y = static_cast<int>(rows_.size());
        for (const TextRow& row : rows_) {
            --y;
            for (int x = 0; x < std::ssize(row.cells); ++x) {
                const Cell cell = cellFor(row.cells[x]).value_or(Cell{});
                if (y >= size.height && !cell.isEmpty()) {
                    fail(row.cells[x],
                         fmt::format("this cell is {} rows up, but the board is {} tall", y + 1,
                                     size.height));
                }
                result_.board.set({x, y}, cell);
            }
        }
    }

    const Rules& rules_;
    Place origin_;
    int width_;
    std::vector<TextRow> rows_;
    bool blanksAreCells_ = false;
    TypedBoard result_;
};

}  // namespace

Board readBoard(std::string_view text, const Rules& rules, const Place& origin) {
    return readTypedBoard(text, rules, origin).board;
}

TypedBoard readTypedBoard(std::string_view text, const Rules& rules, const Place& origin) {
    return BlockBoardReader(text, rules, origin).read(BoardSizing::FromRules);
}

TypedBoard readBoardOfAnySize(std::string_view text, const Rules& rules, const Place& origin) {
    return BlockBoardReader(text, rules, origin).read(BoardSizing::FromText);
}

}  // namespace minolab::blocks
