// Rows of coloured squares, as they are pasted from a chat.
#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "io/boards/format.hpp"
#include "io/limits.hpp"

namespace minolab::io {
namespace {

// These stand in the text until the whole board shows what they mean.
constexpr char kBlackSquare = '\1';
constexpr char kWhiteSquare = '\2';
constexpr char kBlueSquare = '\3';

struct Square {
    std::string_view emoji;
    std::string_view shortcode;
    char symbol;
};

constexpr std::array<Square, 13> kSquares = {{
    {"⬛", ":black_large_square:", kBlackSquare},
    {"◼", ":black_medium_square:", kBlackSquare},
    {"⬜", ":white_large_square:", kWhiteSquare},
    {"◻", ":white_medium_square:", kWhiteSquare},
    {"🟦", ":blue_square:", kBlueSquare},
    {"🟥", ":red_square:", 'Z'},
    {"🟧", ":orange_square:", 'L'},
    {"🟨", ":yellow_square:", 'O'},
    {"🟩", ":green_square:", 'S'},
    {"🟪", ":purple_square:", 'T'},
    {"🟫", ":brown_square:", 'X'},
    {"🔲", ":black_square_button:", 'X'},
    {"🔳", ":white_square_button:", 'X'},
}};

/// With a symbol for each square. Nothing for words with a few squares among them.
std::optional<std::string> squaresIn(std::string_view line, const blocks::Rules* rules) {
    constexpr std::string_view kAsEmoji = "\uFE0F";
    std::string symbols;
    int squares = 0;
    while (!line.empty()) {
        const auto found = std::ranges::find_if(kSquares, [&](const Square& square) {
            return line.starts_with(square.emoji) || line.starts_with(square.shortcode);
        });
        if (found != kSquares.end()) {
            const bool isMissing = rules != nullptr && found->symbol > kBlueSquare &&
                                   !rules->has(blocks::pieceId(found->symbol));
            symbols += isMissing ? 'X' : found->symbol;
            line.remove_prefix(line.starts_with(':') ? found->shortcode.size()
                                                     : found->emoji.size());
            ++squares;
        } else if (line.starts_with(kAsEmoji)) {
            line.remove_prefix(kAsEmoji.size());
        } else {
            symbols += line.front() == ' ' ? "" : line.substr(0, 1);
            line.remove_prefix(1);
        }
    }
    const bool isAllCells = symbols.find_first_not_of("._XIJLOSTZ\1\2\3") == std::string::npos;
    return squares >= blocks::kMinBoardSide || (squares > 0 && isAllCells) ? std::optional(symbols)
                                                                           : std::nullopt;
}

using SquareRows = std::vector<std::string>;

/// How many cells would hang over an empty one.
int overhangsIf(const SquareRows& rows, char empty) {
    int count = 0;
    for (std::size_t y = 1; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < std::min(rows[y].size(), rows[y - 1].size()); ++x) {
            count += rows[y][x] == empty && rows[y - 1][x] != empty ? 1 : 0;
        }
    }
    return count;
}

/// Black in a dark chat, and white in a light one.
char emptySquareOf(const SquareRows& rows, Notes& notes) {
    const std::string all = join(rows, "");
    if (all.find_first_of("._") != std::string::npos) {
        return '.';
    }
    if (all.find(kBlackSquare) == std::string::npos) {
        return kWhiteSquare;
    }
    if (all.find(kWhiteSquare) == std::string::npos) {
        return kBlackSquare;
    }
    const bool isLight = overhangsIf(rows, kWhiteSquare) < overhangsIf(rows, kBlackSquare);
    notes.emplace_back(isLight ? "White squares were read as empty, and black ones as grey."
                               : "Black squares were read as empty, and white ones as grey.");
    return isLight ? kWhiteSquare : kBlackSquare;
}

/// There is one blue for two pieces: four in a line are an I, and the rest are J.
char pieceOfBlue(const SquareRows& rows, Point at) {
    const auto runFrom = [&](Point step) {
        int length = 0;
        for (Point p = at + step; length < 3 && p.y >= 0 && p.y < std::ssize(rows) && p.x >= 0 &&
                                  p.x < std::ssize(rows[p.y]) && rows[p.y][p.x] == kBlueSquare;
             p = p + step) {
            ++length;
        }
        return length;
    };
    return runFrom({1, 0}) + runFrom({-1, 0}) >= 3 || runFrom({0, 1}) + runFrom({0, -1}) >= 3 ? 'I'
                                                                                              : 'J';
}

std::string lettersOfRow(const SquareRows& rows, int y, char empty, const blocks::Rules& rules) {
    std::string letters = rows[y];
    for (int x = 0; x < std::ssize(letters); ++x) {
        if (letters[x] == kBlueSquare) {
            const char piece = pieceOfBlue(rows, {x, y});
            letters[x] = rules.has(blocks::pieceId(piece)) ? piece : 'X';
        } else if (letters[x] == kBlackSquare || letters[x] == kWhiteSquare) {
            letters[x] = letters[x] == empty ? '.' : 'X';
        }
    }
    return letters;
}

}  // namespace

std::optional<Imported> readEmojiBoard(const Source& source, const GivenRules& rules) {
    const std::vector<std::string_view> lines = splitLines(source.text);
    if (source.text.size() > kLongestCode || std::ranges::none_of(lines, [](std::string_view line) {
            return squaresIn(line, nullptr).has_value();
        })) {
        return std::nullopt;
    }
    BlocksDocument level = blankLevel<blocks::Game>(rules);
    const auto compiled = blocks::compile(level.spec).orThrow();
    SquareRows rows;
    std::vector<std::size_t> lineOfRow;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        if (std::optional<std::string> row = squaresIn(lines[line], compiled.get())) {
            rows.push_back(std::move(*row));
            lineOfRow.push_back(line);
        }
    }
    Notes notes;
    const char empty = emptySquareOf(rows, notes);
    std::vector<std::string> text(lines.begin(), lines.end());
    for (int y = 0; y < std::ssize(rows); ++y) {
        text[lineOfRow[y]] = lettersOfRow(rows, y, empty, *compiled);
    }
    const auto after = text.begin() + static_cast<std::ptrdiff_t>(lineOfRow.back()) + 1;
    const auto isWords = [](const std::string& line) {
        return line.find_first_not_of(" ._X`") != std::string::npos;
    };
    if (const auto words = std::find_if(after, text.end(), isWords); words != text.end()) {
        notes.push_back(
            fmt::format("The text from line {} on was passed over.", words - text.begin() + 1));
        text.erase(words, text.end());
    }
    blocks::TypedBoard typed =
        blocks::readBoardOfAnySize(join(text, "\n"), *compiled, {source.name});
    typed.notes.insert(typed.notes.end(), notes.begin(), notes.end());
    return importTypedBoard(source, typed, std::move(level));
}

}  // namespace minolab::io
