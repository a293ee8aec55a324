#include "panels/puzzle/queue_counts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "io/exchange/fumen_levels.hpp"
#include "panels/puzzle/query_fields.hpp"
#include "panels/shared/job_button.hpp"
#include "proving/setups.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

constexpr std::size_t kMostFailingShown = 10'000;
constexpr int kFailingRowsShown = 8;

enum class SetupSource { Board, EachLevel, Pages };

QueueCounts::Count countWinnable(const io::BlocksDocument& level, const search::Query& query,
                                 Progress& progress) {
    const Recording<blocks::Game> game = io::newGame(level);
    const search::Question question =
        search::ask(game.rules, game.start, game.seed, query, progress);
    const search::Winnable winnable = findWinnable(question, {}, progress);
    QueueCounts::Count count{.queues = std::ssize(question.queues),
                             .note = capitalised(question.scope) + "."};
    if (!winnable.doubt.empty()) {
        count.shares = {{"At least", winnable.solved.count()}};
        count.note += fmt::format(" The others are unknown: {}.", winnable.doubt);
        return count;
    }
    count.shares = {{"", winnable.solved.count()}};
    for (std::size_t i = 0; i < question.queues.size() && count.failing.size() < kMostFailingShown;
         ++i) {
        if (!winnable.solved.has(i)) {
            count.failing.push_back(
                toText(question.queues.at(i)).substr(question.startsWithHeld ? 1 : 0));
        }
    }
    return count;
}

QueueCounts::Count countCover(const Project& project, SetupSource source,
                              const search::Query& query, Progress& progress) {
    const auto& current = std::get<io::BlocksDocument>(*project.level().valid);
    const RulesPtr<blocks::Game> rules = io::newGame(current).rules;
    std::vector<io::BlocksDocument> levels;
    for (const Level& level : project.levels) {
        const auto* blocksLevel = std::get_if<io::BlocksDocument>(level.valid.get());
        if (blocksLevel != nullptr && (source != SetupSource::Board || blocksLevel == &current)) {
            levels.push_back(*blocksLevel);
        }
    }
    std::vector<proving::Setup> setups;
    if (io::Notes notes; source == SetupSource::Pages) {
        setups.push_back(proving::setupOf(io::pagesOf(levels, notes), *rules, "The pack"));
    }
    const auto nameOf = [&](std::size_t i) {
        return levels[i].title.empty() ? fmt::format("Level {}", i + 1) : levels[i].title;
    };
    for (std::size_t i = 0; source != SetupSource::Pages && i < levels.size(); ++i) {
        setups.push_back(proving::setupOf(levels[i].start.board.resized(rules->spec.boardSize()),
                                          *rules, nameOf(i)));
    }
    const proving::Cover cover =
        findCover(*rules, setups, parsePattern(query.pattern, *rules, "pattern"),
                  {query.hold, query.drop}, progress);
    QueueCounts::Count count{cover.queues, {{setups.size() > 1 ? "Any:" : "", cover.any}}};
    if (setups.size() > 1) {
        count.shares.push_back({"All:", cover.all});
        for (std::size_t i = 0; i < setups.size(); ++i) {
            count.shares.push_back({nameOf(i) + ":", cover.covered[i]});
        }
    }
    for (const blocks::Queue& queue : cover.failing) {
        count.failing.push_back(toText(queue));
    }
    return count;
}

}  // namespace

void QueueCounts::forget() {
    job_ = {};
    count_.reset();
}

void QueueCounts::start(const search::Query& query, std::function<Count(Progress&)> work,
                        Jobs& jobs) {
    count_.reset();
    asked_ = session_.validDocument();
    query_ = query;
    job_ = jobs.start(
        "Counting queues",
        [work = std::move(work)](Progress& progress) -> Count {
            try {
                return work(progress);
            } catch (const InputError& error) {
                return {.fault = error.what()};
            }
        },
        [this](Count count) { count_ = std::move(count); });
}

void QueueCounts::drawChance(const search::Query& query, Actions& actions) {
    if (jobButton("Count the queues", "Find the share that have a solution", job_,
                  {.emphasis = Emphasis::Primary})) {
        actions.add([this, query](Jobs& jobs) {
            start(
                query,
                [level = session_.validDocument(), query](Progress& progress) {
                    return countWinnable(level, query, progress);
                },
                jobs);
        });
    }
    drawCount(actions);
}

void QueueCounts::drawCover(const search::Query& query, Actions& actions) {
    const std::vector<std::string> sources{"This board", "Each level's board",
                                           "The pages of the fumen"};
    if (file_.project().isPack) {
        fieldLabel("Setup",
                   "A fumen's pages place the pieces of one setup, on its first page's field");
        setupSource_ = choice("Setup value", sources[setupSource_], sources).value_or(setupSource_);
    }
    const auto source =
        file_.project().isPack ? static_cast<SetupSource>(setupSource_) : SetupSource::Board;
    if (source != SetupSource::Pages) {
        dimText("Grey cells are there already. Cells in a piece's colour are to be built.");
    }
    if (jobButton("Count who can build it", "Find the share of queues that can place these pieces",
                  job_, {.emphasis = Emphasis::Primary})) {
        actions.add([this, query, source](Jobs& jobs) {
            start(
                query,
                [project = file_.project(), source, query](Progress& progress) {
                    return countCover(project, source, query, progress);
                },
                jobs);
        });
    }
    drawCount(actions);
}

void QueueCounts::drawCount(Actions& actions) const {
    if (!count_) {
        return;
    }
    if (!count_->fault.empty()) {
        text(count_->fault, palette().bad);
        return;
    }
    if (isOutdated(asked_, query_, session_)) {
        staleNotice();
    }
    for (const Share& share : count_->shares) {
        const double fraction =
            static_cast<double>(share.queues) / static_cast<double>(count_->queues);
        ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
        gauge(trim(fmt::format("{} {} of {}: {:.2f}%", share.label, share.queues,
                               counted(count_->queues, "queue"), 100 * fraction)),
              fraction);
    }
    if (!count_->note.empty()) {
        dimText(count_->note);
    }
    const int failing = static_cast<int>(count_->failing.size());
    if (failing == 0) {
        return;
    }
    dimText("These fail. Click one to make it the level's queue.");
    const auto rows = static_cast<float>(std::min(failing, kFailingRowsShown));
    ImGui::BeginChild("Failing queues", {0, rows * ImGui::GetFrameHeightWithSpacing()});
    drawVisibleRows(count_->failing.size(), [&](std::size_t i) {
        const IdScope id(i);
        const std::string& queue = count_->failing[i];
        if (listRow(queue, queue == session_.document().start.queue)) {
            actions.edit<blocks::Game>(
                "Queue", [queue](io::BlocksDocument& level) { level.start.queue = queue; });
        }
    });
    ImGui::EndChild();
}

}  // namespace minolab::editor
