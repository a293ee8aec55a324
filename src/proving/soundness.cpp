#include "proving/soundness.hpp"

#include <fmt/format.h>

#include <set>

#include "base/text.hpp"
#include "search/solutions/difficulty.hpp"
#include "search/solutions/walkthrough.hpp"
#include "search/solver/alarm.hpp"

namespace minolab::proving {
namespace {

/// With more, the level is easy, and the figure would take long.
constexpr std::int64_t kMostSolutionsRated = 2000;

void addQueueChanges(const blocks::Rules& rules, const blocks::Start& start,
                     std::vector<Repair>& changes) {
    const blocks::Pattern pattern = parsePattern(start.queue, rules, "queue");
    if (pattern.size() != 1) {
        return;
    }
    const std::string queue = toText(pattern.queueAt(0));
    std::set<std::string> known{queue, ""};
    const auto add = [&](const std::string& changed, const std::string& how) {
        if (known.insert(changed).second) {
            changes.push_back({fmt::format("{}: queue {}", how, changed), start});
            changes.back().start.queue = changed;
        }
    };
    for (std::size_t i = 0; i < queue.size() && i < search::kMostPlacedPieces; ++i) {
        add(std::string(queue).erase(i, 1), fmt::format("Drop {}", queue[i]));
        for (std::size_t other = 0; other < i; ++other) {
            std::string swapped = queue;
            std::swap(swapped[other], swapped[i]);
            add(swapped, fmt::format("Swap {} and {}", queue[other], queue[i]));
        }
        for (const blocks::Piece& piece : rules.pieces) {
            add(std::string(queue).replace(i, 1, 1, symbolOf(piece.id)),
                fmt::format("Change {} to {}", queue[i], symbolOf(piece.id)));
        }
    }
}

void addCellChanges(const blocks::Start& start, const search::Arrangement& meant,
                    std::vector<Repair>& changes) {
    const blocks::Board finished = pictureOf(start.board, meant);
    const int rows = std::min(finished.stackHeight() + 1, start.board.height());
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < start.board.width(); ++x) {
            const blocks::Cell cell = start.board.at({x, y});
            if (cell == finished.at({x, y}) && !cell.isMarked()) {
                changes.push_back(
                    {fmt::format("{} cell ({},{})", cell.isEmpty() ? "Fill" : "Empty", x, y),
                     start});
                changes.back().start.board.set(
                    {x, y}, cell.isEmpty() ? blocks::Cell::grey() : blocks::Cell{});
            }
        }
    }
}

}  // namespace

std::string headlineOf(const Soundness& soundness) {
    if (!soundness.doubt.empty()) {
        return soundness.solutions == 0 ? "Unknown"
                                        : "At least " + counted(soundness.solutions, "solution");
    }
    if (soundness.solutions > 1) {
        return counted(soundness.solutions, "solution");
    }
    return soundness.solutions == 0 ? "No solution" : "Exactly one solution";
}

Soundness assess(const io::BlocksDocument& level, const search::SolutionsOptions& options,
                 Progress& progress) {
    const Recording<blocks::Game> game = io::newGame(level);
    const search::Question question = search::ask(game.rules, game.start, game.seed, {}, progress);
    search::Solutions found = findSolutions(question, options, progress);
    const blocks::LimitRules& limit = game.rules->settings().limit;
    const int tried = question.queues.mostPlayed();
    const bool endsWithQueue =
        limit.queueOnly && !game.start.queue.empty() && tried < search::kMostPlacedPieces;
    if (found.isComplete() && !endsWithQueue && (limit.pieces == 0 || limit.pieces > tried)) {
        found.doubt = fmt::format(
            "the level allows more than the {} tried; give it a piece limit, "
            "or deal only its queue",
            counted(tried, "piece"));
    }
    const bool isRated = found.isComplete() && found.count <= kMostSolutionsRated;
    return {
        .solutions = found.count,
        .fewestPieces = found.list.empty() ? 0 : static_cast<int>(found.list.front().pieces.size()),
        .solved = found.solved.count(),
        .queues = std::ssize(question.queues),
        .difficulty = isRated ? difficultyOf(question, found.list, progress) : std::nullopt,
        .scope = question.scope,
        .doubt = found.doubt};
}

search::Arrangement authorsSolutionOf(const io::BlocksDocument& level) {
    if (!level.solution) {
        return {};
    }
    search::Arrangement pieces = search::piecesOfWin(io::solutionGame(level));
    std::ranges::sort(pieces);
    return pieces;
}

void Repair::applyTo(io::BlocksDocument& level) const {
    level.start = start;
    level.solution = solution;
    if (turnsHoldOff) {
        level.spec.settings.deal.hold = false;
    }
}

bool findRepairs(const io::BlocksDocument& level, const search::Arrangement& meant, double seconds,
                 const std::function<void(Repair)>& onFound, Progress& progress) {
    const Recording<blocks::Game> game = io::newGame(level);
    std::vector<Repair> changes;
    blocks::Spec holdless = level.spec;
    holdless.settings.deal.hold = false;
    const RulesPtr<blocks::Game> rulesWithoutHold = blocks::compile(holdless).rules;
    if (level.spec.settings.deal.hold && rulesWithoutHold) {
        changes.push_back({.change = "Turn hold off", .start = game.start, .turnsHoldOff = true});
        changes.back().start.held = blocks::PieceId::None;
    }
    addQueueChanges(*game.rules, game.start, changes);
    addCellChanges(game.start, meant, changes);
    Progress work(&progress);
    const search::Alarm alarm(work, seconds);
    bool isDecided = true;
    for (std::size_t i = 0; i < changes.size() && !work.cancelled(); ++i) {
        progress.report(static_cast<double>(i) / static_cast<double>(changes.size()));
        Progress trial(&work);
        const RulesPtr<blocks::Game>& rules =
            changes[i].turnsHoldOff ? rulesWithoutHold : game.rules;
        const search::Question question =
            search::ask(rules, changes[i].start, game.seed, {}, trial);
        if (!search::isSolution(question, meant)) {
            continue;
        }
        const search::Solutions found = findSolutions(question, {.most = 2, .threads = 1}, trial);
        isDecided = isDecided && (found.isComplete() || found.count > 1);
        if (found.isComplete() && found.count == 1 && found.list.front().pieces == meant) {
            const auto inputs =
                search::playOut(*rules, begin(*rules, changes[i].start, game.seed), meant);
            changes[i].solution = level.solution;
            if (inputs) {
                changes[i].solution = {game.seed, InputLog<blocks::Input>(*inputs)};
            }
            onFound(std::move(changes[i]));
        }
    }
    return isDecided && !work.cancelled();
}

}  // namespace minolab::proving
