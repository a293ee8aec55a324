#include "io/fumen/diagram.hpp"

#include "base/painting.hpp"
#include "io/exchange/fumen_levels.hpp"
#include "io/fumen/editing.hpp"
#include "io/fumen/translator.hpp"

namespace minolab::io {
namespace {

/// Changes only what differs, so that marks and whatever else a page lacks are kept.
BlocksDocument withPage(BlocksDocument level, const fumen::Page& page) {
    const fumen::Page old = pageOf(level);
    Notes ignored;
    const BlocksDocument fresh = levelsOf({page}, level, ignored).front();
    for (const Point cell : cellsIn(boundsOf({fumen::kWidth, fumen::kHeight}))) {
        if (page.field.at(cell) != old.field.at(cell)) {
            level.start.board.set(cell, fresh.start.board.at(cell));
        }
    }
    level.fumenPage = fresh.fumenPage;
    if (page.comment != old.comment) {
        level.notes = fresh.notes;
        if (fumen::parseQuiz(page.comment) || fumen::parseQuiz(old.comment)) {
            level.start.queue = fresh.start.queue;
            level.start.held = fresh.start.held;
        }
    }
    return level;
}

/// The pages near one that is edited, as far as their queues and its own reach.
class NearbyPages {
public:
    NearbyPages(DiagramLevels levels, std::size_t index)
        : levels_(levels),
          index_(index),
          first_(index - std::min(index, fumen::kPagesLookedAhead)) {
        const std::size_t end = std::min(levels.size(), index + fumen::kPagesLookedAhead + 2);
        for (std::size_t at = first_; at < end; ++at) {
            before_.push_back(levels[at] != nullptr ? keptPage(*levels[at]) : fumen::Page{});
        }
        after_ = before_;
    }

    void replace(const BlocksDocument& level) { after_[index_ - first_] = keptPage(level); }
    void remove() { after_.erase(after_.begin() + static_cast<std::ptrdiff_t>(index_ - first_)); }
    void insert(BlocksDocument& level) {
        const std::size_t place = index_ + 1 - first_;
        after_.insert(after_.begin() + static_cast<std::ptrdiff_t>(place), keptPage(level));
        if (after_[place].comment.empty()) {
            level.start.queue = queueOf(level, fumen::placedFrom(after_, place));
        }
    }

    /// A queue that was just the pieces of the pages from its own on stays so.
    void updateQueues(DiagramEdit& edit) const {
        for (std::size_t at = first_; at < index_ + (edit.removes ? 0 : 1); ++at) {
            const std::size_t place = at - first_;
            const std::string was = fumen::placedFrom(before_, place);
            const std::string is = fumen::placedFrom(after_, place);
            const BlocksDocument* level = levels_[at];
            if (level == nullptr || !after_[place].comment.empty()) {
                continue;
            }
            const bool wasQuiz = !before_[place].comment.empty();
            if (wasQuiz || (was != is && level->start.queue == queueOf(*level, was))) {
                edit.changed.try_emplace(at, *level).first->second.start.queue =
                    queueOf(*level, is);
            }
        }
    }

private:
    static std::string queueOf(const BlocksDocument& level, const std::string& letters) {
        Notes ignored;
        const auto rules = blocks::compile(level.spec).orThrow();
        return toText(fumen::Translator(*rules, ignored).queueOf(letters));
    }

    DiagramLevels levels_;
    std::size_t index_;
    std::size_t first_;
    fumen::Pages before_;
    fumen::Pages after_;
};

void renumberPagesAfter(DiagramLevels levels, std::size_t index, DiagramEdit& edit) {
    for (std::size_t at = index + 1; at < levels.size(); ++at) {
        if (levels[at] != nullptr && levels[at]->title == pageTitle(at)) {
            edit.changed.try_emplace(at, *levels[at]).first->second.title =
                pageTitle(edit.removes ? at - 1 : at + 1);
        }
    }
}

}  // namespace

bool fitsPage(const BlocksDocument& level) {
    return level.spec.settings.board.width == fumen::kWidth &&
           level.start.board.stackHeight() <= fumen::kHeight;
}

fumen::Page pageOf(const BlocksDocument& level) {
    Notes ignored;
    const auto rules = blocks::compile(level.spec).orThrow();
    const fumen::Translator translator(*rules, ignored);
    fumen::Page page = keptPage(level);
    const fumen::Field::Row garbage = page.field.row(fumen::kGarbageRow);
    page.field = translator.fieldOf(level.start.board);
    page.field.row(fumen::kGarbageRow) = garbage;
    std::optional<fumen::Quiz> quiz;
    if (!page.comment.empty()) {
        Random random(level.seed.value_or(Seed{}));
        quiz = translator.quizOf(
            level.start.held,
            blocks::parsePattern(level.start.queue, *rules, "the queue").sample(random));
    }
    if (quiz && !level.notes.empty()) {
        quiz->tail = level.notes;
    }
    page.comment = quiz ? toText(*quiz) : level.notes;
    return page;
}

DiagramEdit replacePage(DiagramLevels levels, std::size_t index, const fumen::Page& page,
                        Carry carry) {
    DiagramEdit edit;
    const BlocksDocument& level = edit.changed[index] = withPage(*levels[index], page);
    NearbyPages nearby(levels, index);
    nearby.replace(level);
    nearby.updateQueues(edit);

    fumen::Page before = pageOf(*levels[index]);
    fumen::Page edited = page;
    for (std::size_t at = index + 1; carry == Carry::Forward && at < levels.size(); ++at) {
        if (levels[at] == nullptr || !fitsPage(*levels[at]) || !isPage(*levels[at])) {
            break;
        }
        const fumen::Page next = pageOf(*levels[at]);
        edited = fumen::carriedOver(before, edited, next);
        if (edited == next) {
            break;
        }
        edit.changed[at] = withPage(*levels[at], edited);
        before = next;
    }
    return edit;
}

DiagramEdit addPageAfter(DiagramLevels levels, std::size_t index) {
    Notes ignored;
    const BlocksDocument& level = *levels[index];
    DiagramEdit edit{.added = levelsOf({fumen::pageAfter(pageOf(level))}, level, ignored).front()};
    edit.added->title = pageTitle(index + 1);
    NearbyPages nearby(levels, index);
    nearby.insert(*edit.added);
    nearby.updateQueues(edit);
    renumberPagesAfter(levels, index, edit);
    return edit;
}

DiagramEdit removePage(DiagramLevels levels, std::size_t index) {
    DiagramEdit edit{.removes = true};
    NearbyPages nearby(levels, index);
    nearby.remove();
    nearby.updateQueues(edit);
    renumberPagesAfter(levels, index, edit);
    return edit;
}

}  // namespace minolab::io
