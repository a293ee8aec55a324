
#include "model/open_file.hpp"

#include <algorithm>
#include <functional>
#include <string>
#include <utility>
#include <variant>

#include "io/documents/reading.hpp"
#include "io/documents/rule_changes.hpp"
#include "model/history.hpp"
#include "model/project.hpp"
#include "model/session.hpp"

namespace minolab::editor {
namespace {

template <Playable G>
void showReplay(OpenFile& file, const io::Replay<G>& replay) {
    file.sandbox<G>().session.restoreGame({replay.recording});
}

template <Playable G>
void showGame(OpenFile& file, GameSnapshot<G> game) {
    Session<G>& session = file.sandbox<G>().session;
    session.restoreGame(std::move(game));
    if (session.isPlaying()) {
        session.setMode(Mode::Paused);
    }
}

/// The edited level, with the rules that it has not changed as they now are. Throws if not valid.
io::AnyDocument rebased(const io::AnyDocument& edited, const io::AnyDocument& saved,
                        const io::AnyDocument& reread) {
    return std::visit(
        [&](auto level) -> io::AnyDocument {
            using G = io::GameOf<decltype(level)>;
            level.spec = io::withChange<G>(io::expectGame<G>(reread, "").spec,
                                           io::expectGame<G>(saved, "").spec, level.spec);
            level.start = io::newGame(level, Seed{}).start;
            return level;
        },
        edited);
}

}  // namespace

OpenFile::OpenFile() {
    io::Source source = io::findSource(io::kDefaultPreset);
    const io::Content content = io::readContent(source).content;
    beginAfresh(projectOf(content), std::move(source));
}

void OpenFile::open(const io::Content& content, io::Source source) {
    constexpr std::size_t kMostSetAside = 10;
    if (hasOwnGame() || hasUnsavedEdits()) {
        setAside_.push_back({name(), snapshot(), saved_, source_, std::move(history_)});
        if (setAside_.size() > kMostSetAside) {
            setAside_.pop_front();
        }
    }
    beginAfresh(projectOf(content), std::move(source));
    if (const auto* replay = std::get_if<io::AnyReplay>(&content)) {
        // Saving writes a preset, which must not land on the replay.
        source_ = {.name = source_.name};
        std::visit([this](const auto& held) { showReplay(*this, held); }, *replay);
    }
}

void OpenFile::beginAfresh(Project project, io::Source source) {
    saved_ = project_ = std::move(project);
    source_ = std::move(source);
    history_ = {};
    ++timesOpened_;
    blocks_.playback.breakpoints.clear();
    fruit_.playback.breakpoints.clear();
    loadLevel();
}

void OpenFile::bringBack() {
    SetAside last = std::move(setAside_.back());
    setAside_.pop_back();
    if (hasOwnGame()) {
        setAside_.push_front({name(), snapshot(), saved_, source_, std::move(history_)});
    }
    beginAfresh(std::move(last.snapshot.project), std::move(last.source));
    saved_ = std::move(last.saved);
    ++changes_;
    history_ = std::move(last.history);
    std::visit([this](auto& game) { showGame(*this, std::move(game)); }, last.snapshot.game);
}

bool OpenFile::hasOwnGame() const {
    return visit([](const auto& sandbox) {
        const auto& timeline = sandbox.session.timeline();
        return !sandbox.session.isWatching() &&
               (timeline.lastFrame() > 0 || !timeline.recording().edits.empty());
    });
}

void OpenFile::reload(const io::Content& content, io::Source source) {
    Project reloaded = projectOf(content);
    reloaded.current = std::min(project_.current, reloaded.levels.size() - 1);
    for (std::size_t i = 0; i < std::min(reloaded.levels.size(), project_.levels.size()); ++i) {
        Level& level = reloaded.levels[i];
        if (level.draft->index() == project_.levels[i].draft->index()) {
            level.lineage = project_.levels[i].lineage;
        }
    }
    takeUp("Reload from the file", reloaded);
    markSaved(std::move(reloaded), std::move(source));
}

bool OpenFile::followBases(const io::Content& content) try {
    Project reread = projectOf(content);
    if (reread.levels.size() != saved_.levels.size()) {
        return false;
    }
    if (std::ranges::equal(reread.levels, saved_.levels,
                           [](const Level& a, const Level& b) { return *a.valid == *b.valid; })) {
        return true;
    }
    Project edited = project_;
    for (std::size_t i = 0; i < reread.levels.size(); ++i) {
        const Level& saved = saved_.levels[i];
        reread.levels[i].lineage = saved.lineage;
        const auto level = std::ranges::find(edited.levels, saved.lineage, &Level::lineage);
        if (level != edited.levels.end()) {
            level->replace(rebased(*level->draft, *saved.valid, *reread.levels[i].valid));
        }
    }
    takeUp("Reload the base", std::move(edited));
    markSaved(std::move(reread), source_);
    return true;
} catch (const InputError&) {
    return false;
}

void OpenFile::markSaved(Project saved, io::Source source) {
    saved_ = std::move(saved);
    ++changes_;
    source_ = std::move(source);
    for (const Level& level : saved_.levels) {
        level.lineage->saved = level.valid;
    }
}

bool OpenFile::hasUnsavedEdits() const {
    const std::array now{changes_, blocks_.session.revision(), fruit_.session.revision()};
    if (std::exchange(comparedAt_, now) != now) {
        differsFromSaved_ = !sameContent(project_, saved_);
    }
    return differsFromSaved_;
}

void OpenFile::markUnsaved() {
    saved_ = {};
    ++changes_;
}

std::string OpenFile::name() const {
    if (!project_.title().empty()) {
        return project_.title();
    }
    return source_.path ? io::toText(source_.path->stem()) : "Untitled";
}

void OpenFile::editProject(const std::string& label, const std::function<void(Project&)>& change) {
    Project edited = project_;
    change(edited);
    const bool keepsLevel = edited.level().draft == project_.level().draft;
    history_.remember(label, keepsLevel ? UndoScope::Document : UndoScope::Game,
                      [this] { return snapshot(); });
    project_ = std::move(edited);
    ++changes_;
    if (!keepsLevel) {
        loadLevel();
    }
}

void OpenFile::selectLevel(std::size_t index) {
    endGesture();
    if (hasOwnGame()) {
        history_.remember("Leave the game", UndoScope::Game, [this] { return snapshot(); });
        endGesture();
    }
    project_.current = std::min(index, project_.levels.size() - 1);
    loadLevel();
}

void OpenFile::undo() {
    if (history_.canUndo()) {
        restore(history_.undo(snapshot()));
    }
}

void OpenFile::redo() {
    if (history_.canRedo()) {
        restore(history_.redo(snapshot()));
    }
}

Snapshot OpenFile::snapshot() const {
    return visit([](auto& sandbox) { return sandbox.session.snapshot(); });
}

void OpenFile::loadLevel() {
    visit([](auto& sandbox) { sandbox.load(); });
}

void OpenFile::takeUp(const std::string& label, Project next) {
    const Level before = project_.level();
    endGesture();
    history_.remember(label, UndoScope::Document, [this] { return snapshot(); });
    project_ = std::move(next);
    followLevel(before);
}

void OpenFile::followLevel(const Level& before) {
    ++changes_;
    const Level& now = project_.level();
    if (now.lineage != before.lineage) {
        loadLevel();
    } else if (now.draft != before.draft) {
        visit([](auto& sandbox) { sandbox.session.follow(); });
    }
}

void OpenFile::restore(UndoStep step) {
    const Level before = project_.level();
    project_ = std::move(step.other.project);
    followLevel(before);
    if (step.scope == UndoScope::Game) {
        std::visit([this](auto& game) { showGame(*this, std::move(game)); }, step.other.game);
    }
}

}  // namespace minolab::editor
