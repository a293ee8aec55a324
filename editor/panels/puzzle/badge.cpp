#include "panels/puzzle/badge.hpp"

#include <fmt/format.h>

#include <vector>

#include "base/text.hpp"
#include "search/solutions/difficulty.hpp"
#include "search/solver/solver.hpp"
#include "widgets/controls.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

constexpr double kBadgeSeconds = 2;
constexpr double kFirstLookSeconds = 0.06;
constexpr std::int64_t kMostBadgeSolutions = 1000;

Colour colourOfBadge(const proving::Soundness& soundness) {
    if (!soundness.doubt.empty() || soundness.solutions > 1) {
        return palette().warning;
    }
    return soundness.solutions == 1 ? palette().good : palette().bad;
}

std::vector<std::string> figuresOf(const proving::Soundness& soundness) {
    std::vector<std::string> figures;
    if (soundness.solutions > 0) {
        figures.push_back(fmt::format("Fewest pieces: {}", soundness.fewestPieces));
    }
    if (soundness.queues > 1 && soundness.solutions > 0) {
        figures.push_back(fmt::format("{}{} of {} deals",
                                      soundness.doubt.empty() ? "" : "At least ", soundness.solved,
                                      soundness.queues));
    }
    if (soundness.difficulty) {
        figures.push_back(fmt::format("Difficulty: {:.1f} bits", *soundness.difficulty));
    }
    return figures;
}

/// The figures; or, where there is no count, why not.
std::vector<std::string> linesUnderHeadline(const proving::Soundness& soundness, float width) {
    if (soundness.solutions > 0 || soundness.doubt.empty()) {
        return figuresOf(soundness);
    }
    const FontScope small(Font::Small);
    const std::string reason = wrappedAtBlanks(capitalised(soundness.doubt), width);
    const std::vector<std::string_view> lines = splitLines(reason);
    return {lines.begin(), lines.end()};
}

auto countOf(const Level& level, double seconds) {
    return [document = level.valid, seconds](Progress& progress) -> proving::Soundness {
        try {
            return proving::assess(std::get<io::BlocksDocument>(*document),
                                   {.seconds = seconds, .most = kMostBadgeSolutions, .threads = 1},
                                   progress);
        } catch (const InputError& error) {
            return {.doubt = error.what()};
        }
    };
}

bool asksTheSame(const Level& before, const io::BlocksDocument& now) {
    const auto* level =
        before.valid ? std::get_if<io::BlocksDocument>(before.valid.get()) : nullptr;
    return level != nullptr && level->start == now.start && level->seed == now.seed &&
           level->spec == now.spec;
}

}  // namespace

bool SolutionBadge::isWanted() const {
    return layout_.workspace() == Workspace::Paint || layout_.isShown(panel::kSolver);
}

void SolutionBadge::update(Jobs& jobs) {
    const Level& level = file_.project().level();
    if (level.valid == seen_.valid || !isWanted()) {
        return;
    }
    const Level before = std::exchange(seen_, level);
    if (asksTheSame(before, session_.validDocument())) {
        return;
    }
    job_ = {};
    firstLook_ = {};
    const bool hasGoal = search::hasWayToWin(*session_.rules());
    if (!hasGoal || before.lineage != level.lineage) {
        soundness_.reset();
    }
    if (!hasGoal) {
        return;
    }
    job_ = jobs.start("", countOf(level, kBadgeSeconds),
                      [this](proving::Soundness soundness) { soundness_ = std::move(soundness); });
    firstLook_ = jobs.start("", countOf(level, kFirstLookSeconds), [this](proving::Soundness part) {
        if (job_.running() && !part.doubt.empty()) {
            part.doubt = "the count goes on";
            soundness_ = part.solutions > 0 ? std::optional(std::move(part)) : std::nullopt;
        }
    });
}

void SolutionBadge::drawOn(FieldView& field) const {
    const bool showsStart = session_.isEditingStart() || session_.timeline().frame() == 0;
    if (!isWanted() || !showsStart || (!soundness_ && !job_.running())) {
        return;
    }
    const Box board = field.grid.bounds();
    const float room = std::min(board.width, board.x - field.canvas.area().x) - em();
    const std::vector<std::string> figures =
        soundness_ ? linesUnderHeadline(*soundness_, std::max(room, em(5)))
                   : std::vector<std::string>{};
    const int visibleRows = std::min(field.rules.settings().board.height, field.grid.size.height);
    float y = field.grid.boxOf(Point{0, visibleRows - 1}).bottom() + field.grid.cell;
    // Where the stack is in its way, it stands beside the floor.
    const float height = em(1.3F + static_cast<float>(figures.size()));
    const bool isInside =
        y + height < field.grid.boxOf(Point{0, field.state.board.stackHeight()}).bottom();
    const float x = isInside ? board.centre().x : board.x - em(0.7F);
    const Anchor anchor{isInside ? 0.5F : 1, 0};
    y = isInside ? y : board.bottom() - height;
    const Colour colour = job_.running() ? palette().dimText : colourOfBadge(*soundness_);
    field.canvas.text({x, y}, soundness_ ? headlineOf(*soundness_) : "Counting solutions…", colour,
                      Font::Normal, anchor);
    y += em(0.3F);
    for (const std::string& figure : figures) {
        y += em(1);
        field.canvas.text({x, y}, figure, palette().dimText, Font::Small, anchor);
    }
}

void SolutionBadge::draw() const {
    if (!soundness_ || !section("At a glance")) {
        return;
    }
    text(headlineOf(*soundness_), job_.running() ? palette().dimText : colourOfBadge(*soundness_));
    for (const std::string& figure : figuresOf(*soundness_)) {
        text(figure);
    }
    if (soundness_->difficulty) {
        tooltip(search::kDifficultyMethod);
    }
    if (!soundness_->scope.empty()) {
        dimText(fmt::format("For {}. Time is ignored.", soundness_->scope));
    }
    if (!soundness_->doubt.empty()) {
        dimText(capitalised(soundness_->doubt) + ".");
    }
}

}  // namespace minolab::editor
