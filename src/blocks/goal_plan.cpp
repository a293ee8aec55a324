#include "blocks/goal_plan.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "blocks/goals.hpp"

namespace minolab::blocks {
namespace {

/// By the lines cleared.
constexpr std::array<std::string_view, 5> kClearNames = {"zero", "single", "double", "triple",
                                                         "quad"};

constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kClearShorthand = {{
    {"tss", "T spin single"},
    {"tsd", "T spin double"},
    {"tst", "T spin triple"},
    {"tspin", "T spin"},
    {"tetris", "quad"},
    {"tetrise", "quad"},
    {"pc", "perfect"},
}};

std::string nameOfClear(const ClearGoal& goal) {
    std::string piece = goal.piece == PieceId::None ? "" : std::string(1, symbolOf(goal.piece));
    if (goal.spin != Spin::None) {
        piece += piece.empty() ? "spin" : "-spin";
    }
    std::string lines = goal.spin == Spin::None || goal.perfect ? "clear" : "";
    if (goal.lines) {
        lines = *goal.lines < std::ssize(kClearNames) ? std::string(kClearNames[*goal.lines])
                                                      : fmt::format("{}-line clear", *goal.lines);
    }
    std::vector<std::string> words = {goal.perfect ? "perfect" : "",
                                      goal.spin == Spin::Mini ? "mini" : "", piece, lines};
    std::erase(words, "");
    return join(words, " ");
}

/// Reads the words of one entry, in any order. Throws `InputError`.
class ClearReader {
public:
    explicit ClearReader(const Spec& spec) : spec_(spec) {}

    ClearGoal read(std::string text) && {
        std::ranges::replace(text, '-', ' ');
        const std::vector<std::string_view> words = splitWords(text);
        for (std::size_t i = 0; i < words.size(); ++i) {
            const bool countsLines = i + 1 < words.size() && singular(words[i + 1]) == "line";
            if (const std::optional<std::int64_t> number = parseWhole(words[i])) {
                takeNumber(*number, countsLines, i == 0);
                i += countsLines ? 1 : 0;
            } else {
                takeWord(words[i]);
            }
        }
        if (goal_.lines == 0 && (goal_.spin == Spin::None || goal_.perfect)) {
            throw InputError({}, "only a spin can clear zero lines");
        }
        goal_.name = nameOfClear(goal_);
        return goal_;
    }

private:
    static std::string singular(std::string_view word) {
        const bool isPlural = word.size() > 1 && word.ends_with('s');
        return lowerCase(word.substr(0, word.size() - (isPlural ? 1 : 0)));
    }

    void takeNumber(std::int64_t number, bool countsLines, bool isFirst) {
        const int most = countsLines ? kMaxBoardHeight : kMaxClearCount;
        if (number < 1 || number > most || (!countsLines && !isFirst)) {
            throw InputError({}, fmt::format("a count comes first, and is from 1 to {}", most));
        }
        if (countsLines) {
            setLines(static_cast<int>(number));
        } else {
            goal_.count = static_cast<int>(number);
        }
    }

    void setLines(int lines) {
        if (goal_.lines) {
            throw InputError({}, "it names two sizes of clear; part them with a comma");
        }
        goal_.lines = lines;
    }

    void takeWord(std::string_view written) {
        const std::string word = singular(written);
        for (const auto& [shorthand, meaning] : kClearShorthand) {
            if (shorthand == word || shorthand == lowerCase(written)) {
                std::ranges::for_each(splitWords(meaning), [&](auto part) { takeWord(part); });
                return;
            }
        }
        const auto* const size = std::ranges::find(kClearNames, word);
        if (size != kClearNames.end()) {
            setLines(static_cast<int>(size - kClearNames.begin()));
        } else if (word == "mini") {
            goal_.spin = Spin::Mini;
        } else if (word == "spin") {
            goal_.spin = goal_.spin == Spin::Mini ? Spin::Mini : Spin::Full;
        } else if (word == "perfect") {
            goal_.perfect = true;
        } else if (word != "clear") {
            goal_.piece = pieceCalled(written);
        }
    }

    PieceId pieceCalled(std::string_view word) const {
        for (const std::string& symbol : {std::string(word), capitalised(word)}) {
            if (symbol.size() == 1 &&
                std::ranges::count(spec_.pieces, pieceId(symbol[0]), &PieceSpec::id) > 0) {
                return pieceId(symbol[0]);
            }
        }
        throw InputError(
            {},
            fmt::format("'{}' is no piece's symbol and no kind of clear; use a count and single, "
                        "double, triple, quad, 5-line, clear, spin, mini or perfect, as in "
                        "'2 T-spin doubles, quad'",
                        word));
    }

    const Spec& spec_;
    ClearGoal goal_;
};

std::vector<ClearGoal> readClearGoals(const Spec& spec, Diagnostics& faults) {
    std::vector<ClearGoal> goals;
    for (const std::string_view entry : split(spec.settings.goal.clears, ',')) {
        try {
            if (goals.size() == kMaxClearGoals && !trim(entry).empty()) {
                throw InputError({},
                                 fmt::format("there may be at most {} entries", kMaxClearGoals));
            }
            if (!trim(entry).empty()) {
                goals.push_back(ClearReader(spec).read(std::string(entry)));
            }
        } catch (const InputError& error) {
            faults.push_back({.message = fmt::format("in '{}', {}", trim(entry),
                                                     error.diagnostics().front().message),
                              .key = "goal.clears"});
            break;
        }
    }
    return goals;
}

std::vector<ShapeGoalRow> readShapeGoal(const Spec& spec, Diagnostics& faults) {
    std::string text = spec.settings.goal.shape;
    std::ranges::replace(text, '/', ' ');
    const std::vector<std::string_view> rows = splitWords(text);
    const Size size = spec.boardSize();
    const auto fail = [&](std::string message, Severity severity) {
        faults.push_back({{}, std::move(message), severity, "goal.shape"});
    };
    if (const auto bad = text.find_first_not_of(std::string(kPieceSymbols) + "X.* \t\r\n");
        bad != std::string::npos) {
        fail(fmt::format(
                 "'{}' is no cell of a shape; use X or a piece's symbol for a filled cell, . "
                 "for an empty one and * for either",
                 characterAt(text, bad)),
             Severity::Error);
        return {};
    }
    // Only a warning, so that a board can be resized.
    if (std::ssize(rows) > size.height ||
        std::ranges::any_of(rows, [&](auto row) { return std::ssize(row) != size.width; })) {
        fail(fmt::format("the shape needs at most {} rows of {} cells; cells beyond are left out, "
                         "and those missing may be anything",
                         size.height, size.width),
             Severity::Warning);
    }
    std::vector<ShapeGoalRow> shape;
    for (auto row = rows.rbegin(); row != rows.rend() && std::ssize(shape) < size.height; ++row) {
        ShapeGoalRow& wanted = shape.emplace_back();
        for (int x = 0; x < std::min<std::ptrdiff_t>(std::ssize(*row), size.width); ++x) {
            const char symbol = (*row)[x];
            if (symbol == '.') {
                wanted.empty |= RowBits{1} << x;
            } else if (symbol != '*') {
                wanted.filled |= RowBits{1} << x;
                wanted.colours[x] = symbol == 'X' ? PieceId::None : pieceId(symbol);
            }
        }
    }
    return shape;
}

}  // namespace

bool ClearGoal::isMetBy(const FrameEvents& lock) const {
    return (piece == PieceId::None || piece == lock.piece) &&
           (spin == Spin::None || spin == lock.spin) &&
           (lines ? *lines == lock.lines : lock.lines >= fewestLines()) &&
           (!perfect || lock.has(Event::PerfectClear));
}

GoalPlan planGoals(const Spec& spec, Diagnostics& faults) {
    return {readClearGoals(spec, faults), readShapeGoal(spec, faults), hasGoals(spec.settings)};
}

std::string shapeText(const Board& board, bool withColours) {
    std::string text = join(toRows(board), " ");
    for (char& symbol : text) {
        symbol = symbol == '.' || symbol == ' ' || (withColours && symbol != '/') ? symbol : 'X';
    }
    return text;
}

}  // namespace minolab::blocks
