#include "search/solutions/question.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "blocks/dealer.hpp"
#include "blocks/tick.hpp"
#include "search/chance/chance.hpp"
#include "search/placements/piece_cells.hpp"
#include "search/solver/puzzle.hpp"
#include "search/solver/solver.hpp"

namespace minolab::search {
namespace {

/// For a level that has neither a queue nor a limit.
constexpr int kUsualPieces = 7;

int gapsInBottom(const blocks::Board& board, int lines) {
    int gaps = 0;
    for (int y = 0; y < lines; ++y) {
        gaps += board.width() - std::popcount(board.row(y));
    }
    return gaps;
}

/// The first pieces of a game, after the held one.
blocks::Queue firstDealt(const blocks::Rules& rules, const blocks::Start& start, Seed seed,
                         int count) {
    blocks::State state = begin(rules, start, seed);
    blocks::Queue queue;
    for (blocks::PieceId piece = state.piece ? state.piece->id : blocks::PieceId::None;
         piece != blocks::PieceId::None && std::ssize(queue) < count;
         piece = state.dealer.take(rules)) {
        queue.push_back(piece);
    }
    return queue;
}

int linesAsked(const blocks::Rules& rules, const blocks::Board& board, const Query& query) {
    if (query.lines > board.height()) {
        throw InputError({"lines"},
                         fmt::format("{} cannot be cleared; the board has rows for 1 to {}",
                                     query.lines, board.height()));
    }
    if (query.lines == 0 && hasWayToWin(rules)) {
        return 0;
    }
    if (const std::string mechanics = unmodelledMechanics(rules, Timing::Ignored);
        !mechanics.empty()) {
        throw InputError({"lines"},
                         fmt::format("the search for a clear of the bottom rows does not model {}; "
                                     "give the level a goal, and leave the lines out",
                                     mechanics));
    }
    if (query.lines > 0) {
        return query.lines;
    }
    return fewestLinesToClear(rules, board);
}

}  // namespace

int rowsNamedBy(const blocks::Settings& settings) {
    const blocks::GoalRules field{.lines = settings.goal.lines, .perfectClear = true};
    return settings.goal == field && settings.limit == blocks::LimitRules{} ? field.lines : 0;
}

Question ask(std::shared_ptr<const blocks::Rules> rules, const blocks::Start& start, Seed seed,
             const Query& query, const Progress& progress) {
    const blocks::Settings& settings = rules->settings();
    const blocks::Board board = start.board.resized(rules->spec.boardSize());
    const int lines = linesAsked(*rules, board, query);
    const bool hold = query.hold && (lines > 0 || settings.deal.hold);
    const bool isOwnQueue = query.pattern.empty();
    const std::string& text = isOwnQueue ? start.queue : query.pattern;
    blocks::Pattern pattern = parsePattern(text, *rules, isOwnQueue ? "queue" : "pattern");
    const int given = longestQueueOf(pattern);
    const bool startsWithHeld = isOwnQueue && hold && rules->has(start.held);
    const int held = startsWithHeld ? 1 : 0;

    int pieces = given > 0 ? given + held : kUsualPieces;
    if (lines > 0) {
        pieces = gapsInBottom(board, lines) / measurePieces(*rules).divisor;
    } else if (settings.limit.pieces > 0) {
        pieces = settings.limit.pieces;
    }
    if (query.pieces > 0) {
        pieces = lines == 0 && settings.limit.pieces == 0 ? query.pieces
                                                          : std::min(pieces, query.pieces);
    }
    pieces = std::min(pieces, kMostPlacedPieces);

    std::string deals = fmt::format("the queue {}", text);
    if (isOwnQueue && pattern.size() <= 1) {
        const blocks::Queue queue = firstDealt(*rules, start, seed, pieces + (hold ? 1 : 0) - held);
        if (std::ssize(queue) > given) {
            pattern = patternOf(queue);
            deals = fmt::format("the queue {}, as seed {} deals it", toText(queue),
                                static_cast<std::uint64_t>(seed));
        }
    }
    for (std::size_t i = 0; startsWithHeld && i < pattern.alternatives.size(); ++i) {
        pattern.alternatives[i].insert(pattern.alternatives[i].begin(),
                                       blocks::Pattern::Draw{{start.held}});
    }
    Queues queues(std::move(pattern), hold, pieces, progress);
    if (queues.size() > 1) {
        deals = fmt::format("the {} queues of {}", queues.size(), text);
    }
    std::string scope =
        fmt::format("{}, with up to {}{}{}", deals, counted(queues.mostPlayed(), "piece"),
                    hold ? "" : ", no hold", query.drop == Drop::Hard ? ", hard drops only" : "");
    return {std::move(rules), board,          std::move(queues), lines,
            query.drop,       startsWithHeld, std::move(scope)};
}

}  // namespace minolab::search
