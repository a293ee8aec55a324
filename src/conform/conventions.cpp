#include "conform/conventions.hpp"

namespace minolab::conform {
namespace {

struct Convention {
    std::string words;
    std::function<void(Report&)> toOurs;
};

void flipPiece(Report& told, int rows) {
    if (told.piece && told.piece->cells) {
        for (Point& cell : *told.piece->cells) {
            cell.y = rows - 1 - cell.y;
        }
        std::ranges::sort(*told.piece->cells);
    }
}

void flipBoard(Report& told) {
    if (told.board) {
        std::ranges::reverse(*told.board);
        dropEmptyTopRows(*told.board);
    }
}

std::vector<Convention> conventionsFor(const blocks::BoardRules& board) {
    const std::string yDown = "your cells count y down from the top; count it up from the floor";
    return {
        {"your frames are numbered one too low; the first that is played is frame 1",
         [](Report& told) { ++told.frame; }},
        {"your states are taken before each frame; take them after it",
         [](Report& told) { --told.frame; }},
        {yDown, [rows = board.height](Report& told) { flipPiece(told, rows); }},
        {yDown, [rows = board.height + board.hiddenRows](Report& told) { flipPiece(told, rows); }},
        {"your board's rows are listed from the floor; list them from the top", flipBoard}};
}

}  // namespace

std::optional<std::string> findOtherConvention(Engine& engine, std::span<const Evidence> evidence) {
    for (const Convention& convention : conventionsFor(engine.rules().settings().board)) {
        const auto agrees = [&](Evidence translated) {
            std::ranges::for_each(translated.log, convention.toOurs);
            return !firstDifferingFrame(engine, translated);
        };
        if (std::ranges::all_of(evidence, agrees)) {
            return convention.words;
        }
    }
    return std::nullopt;
}

}  // namespace minolab::conform
