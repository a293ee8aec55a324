#include "panels/puzzle/gallery.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/painting.hpp"
#include "base/text.hpp"
#include "model/playback.hpp"
#include "model/sharing.hpp"
#include "panels/puzzle/query_fields.hpp"
#include "panels/shared/job_button.hpp"
#include "proving/soundness.hpp"
#include "scene/blocks_scene.hpp"
#include "widgets/canvas.hpp"
#include "widgets/controls.hpp"

namespace minolab::editor {
namespace {

constexpr std::size_t kMostShownWhileSearching = 5000;
constexpr double kSmallestSetSeconds = 10;

struct SolutionExport {
    const char* label;
    const char* extension;
    proving::SolutionFormat format;
};

constexpr std::array<SolutionExport, 3> kSolutionExports = {{
    {"Save fumen…", ".fumen", proving::SolutionFormat::Fumen},
    {"Save pack…", ".toml", proving::SolutionFormat::Pack},
    {"Save CSV…", ".csv", proving::SolutionFormat::Csv},
}};

void drawSolution(Scene& scene, Box area, const search::Question& question,
                  const search::Arrangement& pieces) {
    constexpr int kLeastRows = 4;
    const int rows = std::max(pictureOf(question.board, pieces).stackHeight(), kLeastRows);
    const GridView grid = GridView::fitted({question.board.width(), rows}, area);
    scene.fill(grid.bounds(), palette().board);
    for (const Point at : cellsIn(boundsOf(grid.size))) {
        if (!question.board.at(at).isEmpty()) {
            scene.fill(grid.boxOf(at), {palette().shown(blocks::kGrey), 0.5F});
        }
    }
    for (const search::PlacedPiece& placed : pieces) {
        for (const Point at : placed.cells()) {
            scene.fill(grid.boxOf(at),
                       palette().shown(question.rules->pieceSpec(placed.piece()).colour));
        }
    }
    // Outlines part two pieces of one colour.
    for (const search::PlacedPiece& placed : pieces) {
        if (std::ranges::count(pieces, placed.piece(), &search::PlacedPiece::piece) > 1) {
            drawSilhouette(scene, grid, placed.cells(), palette().board);
        }
    }
}

}  // namespace

void Gallery::Search::fill(Progress& progress) {
    const auto show = [this](const search::DistinctSolution& solution) {
        const std::scoped_lock lock(mutex);
        ++found.count;
        if (found.list.size() < kMostShownWhileSearching) {
            found.list.push_back(solution);
        }
    };
    try {
        const Recording<blocks::Game> game = io::newGame(level);
        search::Question asked = search::ask(game.rules, game.start, game.seed, query, progress);
        search::Arrangement own = proving::authorsSolutionOf(level);
        std::unique_lock lock(mutex);
        const search::Question& shared = question.emplace(std::move(asked));
        authors = std::move(own);
        lock.unlock();
        search::Solutions all = findSolutions(shared, {.onFound = show}, progress);
        lock.lock();
        found = std::move(all);
    } catch (const InputError& error) {
        const std::scoped_lock lock(mutex);
        fault = error.what();
    }
}

void Gallery::forget() {
    searching_ = {};
    covering_ = {};
    watching_ = {};
    search_.reset();
    cover_.reset();
    onlySmallest_ = false;
    picked_.clear();
}

void Gallery::start(const search::Query& query, Jobs& jobs) {
    forget();
    search_ = std::make_shared<Search>();
    search_->level = session_.validDocument();
    search_->query = query;
    searching_ = jobs.start(
        "Finding all solutions",
        [state = search_](Progress& progress) {
            state->fill(progress);
            return true;
        },
        [](bool /*isDone*/) {});
}

void Gallery::draw(const search::Query& query, Actions& actions) {
    if (jobButton("Find all solutions",
                  "Those that place the same pieces on the same cells are one", searching_,
                  {.emphasis = Emphasis::Primary})) {
        actions.add([this, query](Jobs& jobs) { start(query, jobs); });
    }
    if (!search_) {
        return;
    }
    const std::scoped_lock lock(search_->mutex);
    if (!search_->fault.empty()) {
        text(search_->fault, palette().bad);
        return;
    }
    if (!search_->question) {
        return;
    }
    drawSummary();
    if (!searching_.running() && !search_->found.list.empty()) {
        drawSmallestSet(actions);
        drawExport(actions);
        drawRepairs(actions);
    }
    drawPictures(actions);
}

void Gallery::drawSummary() const {
    const search::Solutions& found = search_->found;
    if (isOutdated(search_->level, search_->query, session_)) {
        staleNotice();
    }
    if (searching_.running()) {
        text(counted(found.count, "solution") + " so far");
        return;
    }
    const std::string headline =
        proving::headlineOf({.solutions = found.count, .doubt = found.doubt});
    const std::int64_t queues = std::ssize(search_->question->queues);
    text(queues > 1 && found.count > 0
             ? fmt::format("{}, for {} of {} queues", headline, found.solved.count(), queues)
             : headline);
    tooltip(fmt::format("For {}. Time is ignored.", search_->question->scope));
    if (!found.isComplete()) {
        dimText(capitalised(found.doubt) + ".");
    }
}

void Gallery::drawSmallestSet(Actions& actions) {
    if (search_->question->queues.size() == 1) {
        return;
    }
    std::string label = "Only the smallest set";
    if (cover_) {
        const bool isProved = cover_->isProved && search_->found.isComplete() &&
                              std::ssize(search_->found.list) == search_->found.count;
        label += fmt::format(": {}{}", isProved ? "" : "at most ", cover_->chosen.size());
    }
    if (covering_.running()) {
        jobButton(label, {}, covering_);
    } else if (checkbox(label, onlySmallest_,
                        "The fewest solutions that serve every solved queue") &&
               !cover_) {
        actions.add([this](Jobs& jobs) {
            covering_ = jobs.start(
                "Finding the smallest set",
                [state = search_](Progress& progress) {
                    return proving::findSmallestCover(state->found.list, kSmallestSetSeconds,
                                                      progress);
                },
                [this](proving::SmallestCover cover) { cover_ = std::move(cover); },
                OnCancel::Deliver);
        });
    }
}

void Gallery::drawExport(Actions& actions) {
    const float width = shareOfLine(static_cast<int>(kSolutionExports.size()));
    for (const SolutionExport& kind : kSolutionExports) {
        if (&kind != kSolutionExports.data()) {
            ImGui::SameLine();
        }
        if (button(kind.label, "Export the solutions on show", {.width = width})) {
            actions.add([name = io::fileNameFor(file_.name() + " solutions") + kind.extension,
                         make = exporter(kind.format)](Sharing& sharing) {
                sharing.saveAs("Export the solutions", name, make);
            });
        }
    }
}

std::function<io::Exported(Progress&)> Gallery::exporter(proving::SolutionFormat format) const {
    std::vector<search::DistinctSolution> chosen;
    for (std::size_t i = 0; showsCover() && i < cover_->chosen.size(); ++i) {
        chosen.push_back(search_->found.list[cover_->chosen[i]]);
    }
    return [state = search_, chosen, format](Progress& progress) {
        io::Exported exported;
        exported.bytes = proving::writeSolutions(state->level, *state->question,
                                                 chosen.empty() ? state->found.list : chosen,
                                                 format, exported.notes, progress);
        return exported;
    };
}

void Gallery::drawRepairs(Actions& actions) {
    const std::vector<search::DistinctSolution>& list = search_->found.list;
    if (list.size() < 2 || search_->query != search::Query{} ||
        isOutdated(search_->level, search_->query, session_)) {
        return;
    }
    const auto meant = std::ranges::find(list, picked_.empty() ? search_->authors : picked_,
                                         &search::DistinctSolution::pieces);
    if (meant == list.end()) {
        dimText("Click one to watch it, or to remove the others.");
    } else if (repairs_.draw(meant->pieces, fmt::format("#{}", meant - list.begin() + 1),
                             actions)) {
        actions.add([this](Jobs& jobs) { start({}, jobs); });
    }
}

void Gallery::drawPictures(Actions& actions) {
    const std::size_t count = showsCover() ? cover_->chosen.size() : search_->found.list.size();
    ImGui::BeginChild("Gallery", {0, std::max(ImGui::GetContentRegionAvail().y, em(8))});
    drawVisibleTiles(count, em(5), [&](std::size_t index, ImVec2 size) {
        drawPicture(showsCover() ? cover_->chosen[index] : index, size, actions);
    });
    ImGui::EndChild();
}

void Gallery::drawPicture(std::size_t place, ImVec2 size, Actions& actions) {
    const search::Question& question = *search_->question;
    const search::DistinctSolution& solution = search_->found.list[place];
    Canvas canvas(fmt::format("Solution {}", place + 1), size);
    const Box area = canvas.area().inset(em(0.25F));
    Box picture = area;
    picture.height -= em(1.1F);
    drawSolution(canvas.scene(), picture, question, solution.pieces);
    if (solution.pieces == picked_ || canvas.hovered()) {
        canvas.scene().outline(canvas.area().inset(1),
                               solution.pieces == picked_ ? palette().text : palette().dimText, 1);
    }
    const bool isAuthors = solution.pieces == search_->authors;
    const std::string share =
        question.queues.size() > 1
            ? fmt::format("{:.1f}%", 100.0 * static_cast<double>(solution.queues.count()) /
                                         static_cast<double>(question.queues.size()))
            : counted(std::ssize(solution.pieces), "piece");
    canvas.text({area.centre().x, area.bottom()},
                fmt::format("#{}   {}{}", place + 1, share, isAuthors ? ", kept" : ""),
                isAuthors ? palette().good : palette().dimText, Font::Small, {0.5F, 1});
    if (canvas.hovered()) {
        tooltip(proving::describe(question, solution) + "\nClick to watch it.");
    }
    if (canvas.pressed()) {
        picked_ = solution.pieces;
        watch(solution, actions);
    }
}

void Gallery::watch(const search::DistinctSolution& solution, Actions& actions) {
    actions.add([this, state = search_, solution](Jobs& jobs, BlocksPlayback& playback,
                                                  Dialogs& dialogs) {
        watching_ = jobs.start(
            "",
            [state, solution](Progress&) {
                return proving::levelOf(state->level, *state->question, solution);
            },
            [this, &playback, &dialogs](const io::BlocksDocument& solved) {
                if (!solved.solution) {
                    dialogs.say("No buttons were found for that solution: the timing rules it out");
                } else if (file_.isOfGame<blocks::Game>()) {
                    playback.watch("Watch a solution", io::solutionGame(solved));
                }
            });
    });
}

}  // namespace minolab::editor
