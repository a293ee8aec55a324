#include "blocks/text_rows.hpp"

#include <span>

#include "base/text.hpp"

namespace minolab::blocks {
namespace {

using Characters = std::span<const TextCell>;

std::vector<TextCell> charactersOf(std::string_view line, int number, int column) {
    std::vector<TextCell> characters;
    while (!line.empty()) {
        std::size_t length = 1;
        while (length < line.size() && (static_cast<unsigned char>(line[length]) >> 6U) == 2) {
            ++length;
        }
        std::string_view text = line.substr(0, length);
        line.remove_prefix(length);
        if (text == "\u00A0" || text == "\u3000") {
            text = " ";
        } else if (text == "│" || text == "║") {
            text = "|";
        }
        if (text != "\uFEFF" && text != "\u200B" && text != "\uFE0F" && text != "\uFE0E") {
            characters.push_back({text, number, column++});
        }
    }
    return characters;
}

/// Numerical programs write 1 as "1.", "1.0" or "1e+00".
bool isDecimal(std::string_view text) {
    return text.find_first_of(".eE") == 1 && parseWhole(text.substr(0, 1)) &&
           parseNumber(text) == text[0] - '0';
}

class RowSplitter {
public:
    RowSplitter(const Rules& rules, std::string source)
        : rules_(rules), source_(std::move(source)) {}

    void addLine(Characters line) {
        line = withoutComment(line);
        if (isFrame(line)) {
            return;
        }
        for (const TextCell& character : line) {
            if (isMark(character, "[({")) {
                // What stands before a list, such as "const board =", is no part of it.
                endRun();
                ++depth_;
            } else if (isMark(character, "])}")) {
                endRun();
                depth_ = std::max(depth_ - 1, 0);
                afterList_ = true;
            } else if (!afterList_ || !isMark(character, ",; \t")) {
                afterList_ = false;
                run_.push_back(character);
            }
        }
        // A formatter may spread one inner list over many lines.
        if (depth_ < 2) {
            endRun();
        }
        afterList_ = false;
    }

    std::vector<TextRow> finish() {
        endRun();
        return std::move(rows_);
    }

private:
    bool isMark(const TextCell& character, std::string_view marks) const {
        return character.text.size() == 1 &&
               marks.find(character.text[0]) != std::string_view::npos &&
               !rules_.has(pieceId(character.text[0]));
    }

    std::ptrdiff_t count(Characters run, std::string_view marks) const {
        return std::ranges::count_if(run, [&](const TextCell& c) { return isMark(c, marks); });
    }

    Characters stripped(Characters run, std::string_view marks) const {
        while (!run.empty() && isMark(run.front(), marks)) {
            run = run.subspan(1);
        }
        while (!run.empty() && isMark(run.back(), marks)) {
            run = run.first(run.size() - 1);
        }
        return run;
    }

    Characters withoutComment(Characters line) const {
        const auto comment = std::ranges::adjacent_find(
            line, [&](const auto& a, const auto& b) { return isMark(a, "/") && isMark(b, "/"); });
        return line.first(static_cast<std::size_t>(comment - line.begin()));
    }

    /// Such as "+------+", the rule of a Markdown table, or a code fence.
    bool isFrame(Characters line) const {
        const auto isBoxDrawing = [](const TextCell& c) { return c.text >= "─" && c.text <= "╿"; };
        const auto drawn = count(line, "+-=:") + std::ranges::count_if(line, isBoxDrawing);
        return count(line, "`") >= 3 ||
               (drawn > 0 && drawn + count(line, "| \t") == std::ssize(line));
    }

    std::vector<Characters> splitAt(Characters run, std::string_view marks) const {
        std::vector<Characters> parts;
        std::size_t start = 0;
        for (std::size_t end = 0; end <= run.size(); ++end) {
            if (end == run.size() || isMark(run[end], marks)) {
                parts.push_back(run.subspan(start, end - start));
                start = end + 1;
            }
        }
        return parts;
    }

    void endRun() {
        addRun(run_);
        run_.clear();
    }

    /// A separator parts cells if no part is longer than a cell, and rows otherwise.
    void addRun(Characters run) {
        if (count(run, " \t") == std::ssize(run)) {
            return;
        }
        if (count(run, "|") > 2 && count(run, ",;") == 0) {
            run = withoutBorders(run);
        }
        for (const std::string_view separator : {"/", ";", ",", "|", "\t"}) {
            const std::vector<Characters> parts = splitAt(run, separator);
            if (parts.size() == 1 || (separator == "|" && parts.size() <= 3)) {
                continue;
            }
            if (std::ranges::all_of(parts, [&](Characters part) { return isOneCell(part); })) {
                addFields(parts, run.front());
            } else {
                rejectOddField(parts);
                std::ranges::for_each(parts, [&](Characters part) { addRun(part); });
            }
            return;
        }
        std::vector<Characters> words = splitAt(run, " ");
        std::erase_if(words, [](Characters word) { return word.empty(); });
        if (std::ssize(words) >= kMinBoardSide &&
            std::ranges::all_of(words, [&](Characters word) { return isDecimal(textIn(word)); })) {
            addFields(words, run.front());
            return;
        }
        const Characters inner = withoutBorders(run);
        rows_.push_back({{inner.begin(), inner.end()}, false, inner.size() != run.size()});
    }

    std::string textIn(Characters part) const {
        std::string text;
        for (const TextCell& character : stripped(part, " \t\"'")) {
            text += character.text;
        }
        return text;
    }

    bool isOneCell(Characters part) const {
        return stripped(part, " \t\"'").size() <= 1 || isDecimal(textIn(part));
    }

    /// Among many single cells, one long part is a faulty cell rather than a row.
    void rejectOddField(const std::vector<Characters>& parts) const {
        const auto single = std::ranges::count_if(
            parts, [&](Characters part) { return isOneCell(part) && !textIn(part).empty(); });
        if (single >= kMinBoardSide - 1 && single * 2 > std::ssize(parts)) {
            const Characters odd =
                *std::ranges::find_if_not(parts, [&](Characters part) { return isOneCell(part); });
            throw InputError({source_, odd.front().line, odd.front().column},
                             "this is not a cell; between separators, each is one character");
        }
    }

    void addFields(const std::vector<Characters>& fields, TextCell place) {
        TextRow& row = rows_.emplace_back(TextRow{.separated = true});
        for (const Characters field : fields) {
            const Characters cell = stripped(field, " \t\"'");
            place = cell.empty() ? TextCell{" ", place.line, place.column + 1} : cell.front();
            row.cells.push_back(place);
        }
    }

    /// Row numbers may stand outside the borders.
    Characters withoutBorders(Characters run) const {
        for (const std::string_view border : {"|", "\"", "'"}) {
            const Characters inner = stripped(run, " \t0123456789");
            if (inner.size() >= 2 && isMark(inner.front(), border) &&
                isMark(inner.back(), border)) {
                return inner.subspan(1, inner.size() - 2);
            }
        }
        return run;
    }

    const Rules& rules_;
    std::string source_;
    std::vector<TextRow> rows_;
    std::vector<TextCell> run_;
    int depth_ = 0;  ///< Of brackets.
    bool afterList_ = false;
};

}  // namespace

std::vector<TextRow> splitRows(std::string_view text, const Rules& rules, const Place& origin) {
    RowSplitter splitter(rules, origin.source);
    int number = std::max(origin.line, 1);
    int column = std::max(origin.column, 1);
    for (const std::string_view line : splitLines(text)) {
        splitter.addLine(charactersOf(line, number++, column));
        column = 1;
    }
    std::vector<TextRow> rows = splitter.finish();
    std::erase_if(rows, [](const TextRow& row) { return row.cells.empty(); });
    return rows;
}

}  // namespace minolab::blocks
