#include "io/exchange/fumen_levels.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "blocks/goals.hpp"
#include "io/documents/reading.hpp"
#include "io/fumen/codec.hpp"
#include "io/fumen/editing.hpp"
#include "io/fumen/translator.hpp"
#include "io/limits.hpp"

namespace minolab::io {
namespace {

constexpr std::string_view kPageTitle = "Page ";

bool isPageTitle(std::string_view title) {
    return title.starts_with(kPageTitle) && parseWhole(title.substr(kPageTitle.size()));
}

std::string whatLevelsLack(const fumen::Page& page) {
    fumen::Page kept = page;
    // An empty quiz records that the queue was one.
    kept.comment = fumen::parseQuiz(page.comment) ? toText(fumen::Quiz{}) : "";
    kept.field = {};
    kept.field.row(fumen::kGarbageRow) = page.field.row(fumen::kGarbageRow);
    return kept == fumen::Page{} ? "" : fumen::encode({kept});
}

void takeQuiz(BlocksDocument& level, const fumen::Quiz& quiz, const fumen::Translator& translator,
              Notes& notes) {
    level.notes = quiz.tail.value_or("");
    blocks::Queue queue = translator.queueOf(quiz.current + quiz.queue);
    if (const blocks::Queue held = translator.queueOf(quiz.held); !held.empty()) {
        level.start.held = held.front();
    }
    if (queue.size() > blocks::kMaxQueueLength) {
        queue.resize(blocks::kMaxQueueLength);
        noteOnce(notes, fmt::format("A quiz was cut to {} pieces.", queue.size()));
    }
    level.start.queue = toText(queue);
}

/// The title, the goal and the notes on one line.
std::string wordsOf(const BlocksDocument& level) {
    std::vector<std::string> parts;
    if (!isPageTitle(level.title)) {
        parts.push_back(level.title);
    }
    std::string task = blocks::describeGoals(level.spec.settings);
    const bool isToPlay = !task.empty() || (!isPage(level) && !level.start.queue.empty());
    if (isToPlay && !level.spec.settings.deal.hold) {
        task += task.empty() ? "Play without hold" : ", without hold";
    }
    parts.push_back(task);
    parts.push_back(level.notes);
    std::erase(parts, "");
    return join(parts, " - ");
}

blocks::Queue oneQueueOf(const BlocksDocument& level, const blocks::Rules& rules, Notes& notes) {
    const blocks::Pattern pattern = blocks::parsePattern(level.start.queue, rules, "the queue");
    if (pattern.size() > 1) {
        noteOnce(notes,
                 "A fumen cannot hold a queue pattern, so it has one of the pattern's queues.");
    }
    Random random(level.seed.value_or(Seed{}));
    return pattern.sample(random);
}

void noteWhatPagesLack(const BlocksDocument& level, const blocks::Spec& usual, Notes& notes) {
    const blocks::Settings& settings = level.spec.settings;
    if (settings.goal != usual.settings.goal || settings.limit != usual.settings.limit) {
        noteOnce(notes, "A fumen cannot check goals or limits; the comment states them in words.");
    }
    blocks::Settings aimless = settings;
    aimless.goal = usual.settings.goal;
    aimless.limit = usual.settings.limit;
    if (aimless != usual.settings || level.spec.pieces != usual.pieces ||
        level.spec.kickTables != usual.kickTables) {
        noteOnce(notes, "A fumen holds no rules: whoever opens it will take them to be SRS.");
    }
    if (level.seed) {
        noteOnce(notes, "A fumen holds no seed, so the pieces after the queue are left out.");
    }
    if (level.solution) {
        noteOnce(notes, "The solution is left out; it can be exported as a fumen of its own.");
    }
}

}  // namespace

std::string pageTitle(std::size_t index) {
    return fmt::format("{}{}", kPageTitle, index + 1);
}

bool isPage(const BlocksDocument& level) {
    return !level.fumenPage.empty() || isPageTitle(level.title);
}

std::vector<BlocksDocument> levelsOf(const fumen::Pages& pages, const BlocksDocument& base,
                                     Notes& notes) {
    const auto rules = blocks::compile(base.spec).orThrow();
    const fumen::Translator translator(*rules, notes);
    const std::size_t count = std::min<std::size_t>(pages.size(), kMaxLevels);
    if (count < pages.size()) {
        notes.push_back(
            fmt::format("Only the first {} of {} pages fit in a pack.", count, pages.size()));
    }
    std::vector<BlocksDocument> levels(count, {.extends = base.extends, .spec = base.spec});
    for (std::size_t index = 0; index < count; ++index) {
        const fumen::Page& page = pages[index];
        BlocksDocument& level = levels[index];
        level.title = pageTitle(index);
        level.start.board = translator.boardOf(page.field);
        level.fumenPage = whatLevelsLack(page);
        if (const std::optional<fumen::Quiz> quiz = fumen::parseQuiz(page.comment)) {
            takeQuiz(level, *quiz, translator, notes);
        } else {
            level.notes = page.comment;
            level.start.queue = toText(translator.queueOf(placedFrom(pages, index)));
        }
        if (page.field.row(fumen::kGarbageRow) != fumen::Field::Row{}) {
            noteOnce(notes, "A garbage row under the floor is kept, but does not rise in play.");
        }
    }
    return levels;
}

fumen::Pages pagesOf(const std::vector<BlocksDocument>& levels, Notes& notes) {
    fumen::Pages pages;
    std::ranges::transform(levels, std::back_inserter(pages), keptPage);
    const blocks::Spec usual = load<blocks::Game>(kFumenPreset).spec;
    RulesPtr<blocks::Game> rules;
    std::optional<fumen::Translator> translator;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const BlocksDocument& level = levels[index];
        if (!translator || rules->spec != level.spec) {
            rules = blocks::compile(level.spec).orThrow();
            translator.emplace(*rules, notes);
        }
        fumen::Page& page = pages[index];
        const fumen::Field::Row garbage = page.field.row(fumen::kGarbageRow);
        page.field = translator->fieldOf(level.start.board);
        page.field.row(fumen::kGarbageRow) = garbage;
        const bool wasQuiz = !page.comment.empty();
        page.comment = wordsOf(level);

        auto quiz = translator->quizOf(level.start.held, oneQueueOf(level, *rules, notes));
        const bool saysMore =
            quiz &&
            (!quiz->held.empty() ||
             (!quiz->current.empty() && quiz->current + quiz->queue != placedFrom(pages, index)));
        if (quiz && (wasQuiz || saysMore)) {
            quiz->tail = page.comment.empty() ? std::nullopt : std::optional(page.comment);
            page.comment = toText(*quiz);
        }
        if (fumen::escaped(page.comment).size() > fumen::kMaxCommentLength) {
            noteOnce(notes, "A comment was too long for a fumen, and was cut.");
        }
        noteWhatPagesLack(level, usual, notes);
    }
    return pages;
}

fumen::Page keptPage(const BlocksDocument& level) {
    return level.fumenPage.empty() ? fumen::Page{}
                                   : fumen::decode(level.fumenPage, {"fumen_page"}).front();
}

}  // namespace minolab::io
