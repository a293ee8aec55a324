#include "search/chance/chance.hpp"

#include <fmt/format.h>

#include <mutex>
#include <numeric>

#include "base/text.hpp"
#include "search/chance/cell_set.hpp"
#include "search/chance/clear_search.hpp"
#include "search/chance/orders.hpp"
#include "search/solutions/queues.hpp"

namespace minolab::search {
namespace {

/// For the tables of all threads together.
constexpr std::size_t kMostTableBytes = std::size_t{128} << 20U;
constexpr std::int64_t kQueuesAtATime = 24;

/// What the threads share.
class Survey {
public:
    Survey(const Pit& pit, const blocks::Pattern& pattern, const ChanceOptions& options,
           Progress& progress)
        : pit_(pit),
          pattern_(pattern),
          options_(options),
          progress_(progress),
          queues_(static_cast<std::int64_t>(pattern.size())) {}

    template <class Cells>
    std::vector<std::uint32_t> findFailing() {
        const Filling<Cells> filling(pit_);
        const int threads = resolveThreads(options_.threads);
        // A small pit is done before a large table could even be emptied.
        const int pieces = std::min(pit_.gaps / pit_.pieceCells.most, 12);
        const std::size_t tableBytes =
            std::min(std::size_t{128} << (2 * pieces), kMostTableBytes / threads);
        runOnThreads(threads, [&](int) {
            ClearSearch<Cells> search(filling, options_.hold, tableBytes, progress_);
            work(search);
        });
        std::ranges::sort(failing_);
        return std::move(failing_);
    }

private:
    template <class Search>
    void work(Search& search) {
        for (std::int64_t first = 0;
             (first = next_.fetch_add(kQueuesAtATime)) < queues_ && !progress_.cancelled();) {
            for (std::int64_t i = first; i < std::min(first + kQueuesAtATime, queues_); ++i) {
                blocks::Queue queue = pattern_.queueAt(i);
                queue.resize(std::min(queue.size(), piecesThatCount()));
                std::unique_lock lock(mutex_);
                if (orders_.serve(queue, options_.hold)) {
                    continue;
                }
                lock.unlock();
                const std::optional<blocks::Queue> order = search.solve(queue);
                lock.lock();
                if (order) {
                    orders_.add(*order);
                } else {
                    failing_.push_back(static_cast<std::uint32_t>(i));
                }
            }
            progress_.report(static_cast<double>(first) / static_cast<double>(queues_));
        }
    }

    /// As many as the gaps can take, and one to hold.
    std::size_t piecesThatCount() const { return pit_.gaps / pit_.pieceCells.divisor + 1U; }

    const Pit& pit_;
    const blocks::Pattern& pattern_;
    const ChanceOptions& options_;
    Progress& progress_;
    std::int64_t queues_;
    std::atomic<std::int64_t> next_ = 0;
    std::mutex mutex_;
    WinningOrders orders_;
    std::vector<std::uint32_t> failing_;
};

/// Empty unless counting cells rules every queue out.
std::string countingFault(const blocks::Rules& rules, const Pit& pit,
                          const blocks::Pattern& pattern) {
    if (!rules.settings().board.clearLines) {
        return "These rules clear no rows.";
    }
    if (pit.gaps % pit.pieceCells.divisor != 0) {
        return fmt::format("The rows have {}, and pieces fill them {} at a time.",
                           counted(pit.gaps, "empty cell"), pit.pieceCells.divisor);
    }
    const int longest = longestQueueOf(pattern);
    if (longest * pit.pieceCells.most < pit.gaps) {
        return fmt::format("The rows have {}, too many for {}.", counted(pit.gaps, "empty cell"),
                           counted(longest, "piece"));
    }
    return "";
}

/// A queue that several alternatives give counts once.
void dropRepeats(Chance& chance, const blocks::Pattern& pattern, const Progress& progress) {
    if (pattern.alternatives.size() < 2) {
        return;
    }
    std::vector<bool> repeats(static_cast<std::size_t>(chance.queues));
    for (std::size_t i = 0; i < repeats.size() && !progress.cancelled(); ++i) {
        repeats[i] = pattern.isRepeat(static_cast<std::int64_t>(i));
    }
    chance.queues -= std::count(repeats.begin(), repeats.end(), true);
    std::erase_if(chance.failing, [&](std::uint32_t index) { return repeats[index]; });
}

}  // namespace

void checkChanceQuestion(const blocks::Rules& rules, const blocks::Pattern& pattern, int lines) {
    const int height = rules.spec.boardSize().height;
    if (lines < 1 || lines > height) {
        throw InputError(
            {"lines"},
            fmt::format("{} cannot be cleared; the board has rows for 1 to {}", lines, height));
    }
    if (pattern.size() < 1) {
        throw InputError({"pattern"}, "it has no pieces; give some, such as *p7 or I,*p4");
    }
    if (pattern.size() > kMostChanceQueues) {
        throw InputError({"pattern"},
                         fmt::format("it stands for {:.0f} queues; at most {} can be tried",
                                     pattern.size(), kMostChanceQueues));
    }
}

std::optional<Chance> perfectClearChance(const blocks::Rules& rules, const blocks::Board& board,
                                         const blocks::Pattern& pattern,
                                         const ChanceOptions& options, Progress& progress) {
    checkChanceQuestion(rules, pattern, options.lines);
    const Pit pit(rules, board, options.lines);
    Chance chance{.queues = static_cast<std::int64_t>(pattern.size()),
                  .note = countingFault(rules, pit, pattern)};
    Survey survey(pit, pattern, options, progress);
    using Largest = CellSet<blocks::kMaxBoardWidth>;
    const int cells = pit.size.width * pit.size.height;
    if (!chance.note.empty()) {
        chance.failing.resize(static_cast<std::size_t>(chance.queues));
        std::iota(chance.failing.begin(), chance.failing.end(), 0U);
    } else if (cells > CellSet<2>::kCells) {
        chance.failing = survey.findFailing<Largest>();
    } else if (cells > CellSet<1>::kCells) {
        chance.failing = survey.findFailing<CellSet<2>>();
    } else if (cells > 0) {
        chance.failing = survey.findFailing<CellSet<1>>();
    }
    dropRepeats(chance, pattern, progress);
    return progress.cancelled() ? std::nullopt : std::optional(std::move(chance));
}

blocks::Pattern patternOf(const blocks::Rules& rules, const blocks::Start& start) {
    blocks::Pattern pattern = parsePattern(start.queue, rules, "queue");
    if (rules.has(start.held)) {
        for (std::vector<blocks::Pattern::Draw>& draws : pattern.alternatives) {
            draws.insert(draws.begin(), blocks::Pattern::Draw{{start.held}});
        }
    }
    return pattern;
}

int fewestLinesToClear(const blocks::Rules& rules, const blocks::Board& board) {
    const int divisor = measurePieces(rules).divisor;
    const int stack = std::max(board.stackHeight(), 1);
    const int filled = Field(board).filledCells();
    const Size size = rules.spec.boardSize();
    for (int lines = stack; lines < stack + divisor && lines <= size.height; ++lines) {
        if ((lines * size.width - filled) % divisor == 0) {
            return lines;
        }
    }
    return stack;
}

}  // namespace minolab::search
