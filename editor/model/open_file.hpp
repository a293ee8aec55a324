// The open file: its project, its history, and a session for whichever game its level is of.
#pragma once

#include <array>
#include <deque>
#include <functional>
#include <string>
#include <tuple>
#include <variant>

#include "io/disk/library.hpp"
#include "model/history.hpp"
#include "model/project.hpp"
#include "model/sandbox.hpp"

namespace minolab::editor {

class OpenFile {
public:
    /// With the default preset.
    OpenFile();
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;

    /// Starts afresh. `source` is the Minolab file that the content was read from, if any.
    void open(const io::Content& content, io::Source source = {});
    /// The name of the last file that `open` put aside with a game or unsaved edits, if any.
    const std::string* setAside() const {
        return setAside_.empty() ? nullptr : &setAside_.back().name;
    }
    /// Returns to that file as it was left, with its game and its undo steps.
    void bringBack();
    /// Takes up the file's new content as an edit, so that the game goes on.
    void reload(const io::Content& content, io::Source source);
    /// Takes up a change in the presets that the file extends, and keeps the unsaved edits on top.
    /// `content` is the file, read again. False, with nothing done, if the two do not go together.
    bool followBases(const io::Content& content);
    /// `saved` is the project as it was when the saving began.
    void markSaved(Project saved, io::Source source);
    /// For content that no file holds, such as recovered work.
    void markUnsaved();

    const Project& project() const { return project_; }
    const io::Source& source() const { return source_; }
    bool hasUnsavedEdits() const;
    /// The user has played or painted in the game on the timeline.
    bool hasOwnGame() const;
    /// Differs once other content has been opened.
    int timesOpened() const { return timesOpened_; }
    /// The title, or else the file's name.
    std::string name() const;

    /// For packs: adds, removes, reorders or retitles. It must leave a level, and `current` on one.
    void editProject(const std::string& label, const std::function<void(Project&)>& change);
    void selectLevel(std::size_t index);

    const History& history() const { return history_; }
    void endGesture() { history_.endGesture(); }
    void undo();
    void redo();

    /// Both exist always, but only that of the current level's game may be used.
    template <Playable G>
    Sandbox<G>& sandbox() {
        return std::get<Sandbox<G>&>(std::tie(blocks_, fruit_));
    }
    template <Playable G>
    const Sandbox<G>& sandbox() const {
        return std::get<const Sandbox<G>&>(std::tie(blocks_, fruit_));
    }
    template <Playable G>
    bool isOfGame() const {
        return std::holds_alternative<io::Document<G>>(*project_.level().draft);
    }
    /// Calls `use` with the current level's sandbox.
    template <class Use>
    decltype(auto) visit(Use use) {
        return isOfGame<blocks::Game>() ? use(blocks_) : use(fruit_);
    }
    template <class Use>
    decltype(auto) visit(Use use) const {
        return isOfGame<blocks::Game>() ? use(blocks_) : use(fruit_);
    }

private:
    struct SetAside {
        std::string name;
        Snapshot snapshot;
        Project saved;
        io::Source source;
        History history;
    };

    Snapshot snapshot() const;

    void beginAfresh(Project project, io::Source source);
    void loadLevel();
    /// Another version of the project, as one step of undo.
    void takeUp(const std::string& label, Project next);
    /// Takes up the current level, which was `before` until now.
    void followLevel(const Level& before);
    void restore(UndoStep step);

    Project project_;
    Project saved_;
    io::Source source_;
    History history_;
    int timesOpened_ = 0;
    std::deque<SetAside> setAside_;
    /// With the sessions' revisions, it says when the project must be compared with the file again.
    int changes_ = 0;
    mutable std::array<int, 3> comparedAt_{};
    mutable bool differsFromSaved_ = false;
    BlocksSandbox blocks_{project_, history_};
    FruitSandbox fruit_{project_, history_};
};

}  // namespace minolab::editor
