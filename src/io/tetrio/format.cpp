#include "io/tetrio/format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "io/exchange/position.hpp"

namespace minolab::io {
namespace {

constexpr int kTetrioHeight = 40;
constexpr std::size_t kUsualTetrioCells = std::size_t{kUsualWidth} * kTetrioHeight;
constexpr std::string_view kTetrioPieces = "IJLOSTZijlostz";
constexpr std::string_view kTetrioCells = "_#@IJLOSTZijlostz";

/// `part` lies within the source's text.
std::string tetrioLetters(std::string_view part, std::string_view allowed, const Source& source) {
    std::string letters;
    for (const char& c : part) {
        if (allowed.find(c) != std::string_view::npos) {
            letters +=
                c == '_' ? '.' : (c == '#' || c == '@' ? 'X' : static_cast<char>(std::toupper(c)));
        } else if (c != '\n' && (allowed == kTetrioCells || (c != ',' && c != ' '))) {
            const std::string_view before(source.text.data(), &c);
            throw InputError({source.name, static_cast<int>(std::ranges::count(before, '\n')) + 1,
                              static_cast<int>(before.size() - before.rfind('\n'))},
                             fmt::format("'{}' cannot be here in a TETR.IO map; use one of {}",
                                         characterAt(source.text, before.size()), allowed));
        }
    }
    return letters;
}

/// The string does not store it.
int tetrioWidth(std::size_t cells, const Source& source, const GivenRules& rules, Notes& notes) {
    if (cells == kUsualTetrioCells) {
        return kUsualWidth;
    }
    const int width = rules ? blankLevel<blocks::Game>(rules).spec.boardSize().width : 0;
    if (width == 0 || cells % width != 0) {
        throw InputError({source.name},
                         fmt::format("this TETR.IO map has {} cells, not the usual 10 × 40, and "
                                     "does not say how wide it is; "
                                     "set the board's width first, or give convert --width",
                                     cells));
    }
    notes.push_back(fmt::format(
        "The map does not say how wide it is, so it has the rules' {} columns.", width));
    return width;
}

}  // namespace

std::optional<Imported> readTetrio(const Source& source, const GivenRules& rules) {
    const std::string_view text = trim(source.text);
    // No typed row is as long.
    if (std::min(text.find_first_not_of(kTetrioCells), text.size()) <= blocks::kMaxBoardWidth ||
        text.find('_') == std::string_view::npos) {
        return std::nullopt;
    }
    // A mail may wrap a map, but never after all of its cells.
    if (const std::size_t lineEnd = text.find('\n');
        lineEnd != std::string_view::npos && lineEnd >= kUsualTetrioCells) {
        throw InputError({source.name},
                         "there is more after the TETR.IO map; give one map, and nothing else");
    }
    std::vector<std::string_view> parts = split(text, '?');
    const std::size_t count = parts.size();
    parts.resize(3);
    Position position{.cells = tetrioLetters(parts[0], kTetrioCells, source),
                      .queue = tetrioLetters(parts[1], kTetrioPieces, source),
                      .held = tetrioLetters(parts[2], kTetrioPieces, source)};
    if (count > 3 || position.held.size() > 1) {
        throw InputError({source.name},
                         "a TETR.IO map is CELLS?QUEUE?HOLD, with one piece at most in hold");
    }
    Notes notes;
    position.width = tetrioWidth(position.cells.size(), source, rules, notes);
    return importPositions(source, {position}, rules, std::move(notes));
}

Exported writeTetrio(const Content& content, const ExportOptions& options, Progress& /*progress*/) {
    Notes notes;
    Position position = positionOf(shownLevel(content, options, notes), notes);
    position.resize({position.width, kTetrioHeight}, notes);
    if (position.width != kUsualWidth) {
        notes.push_back(
            fmt::format("The map does not store its size: set the board to {} × {} in the game.",
                        position.width, kTetrioHeight));
    }
    std::string text = lowerCase(position.cells);
    std::ranges::replace(text, '.', '_');
    std::ranges::replace(text, 'x', '#');
    if (!position.queue.empty() || !position.held.empty()) {
        text += '?' + lowerCase(position.queue);
    }
    if (!position.held.empty()) {
        text += '?' + lowerCase(position.held);
    }
    return {std::move(text), std::move(notes)};
}

}  // namespace minolab::io
