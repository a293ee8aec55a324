// The current level and the game played on it. Every edit of either goes through here, and can be
// undone.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "model/history.hpp"
#include "model/level_draft.hpp"
#include "model/play/handling.hpp"
#include "model/project.hpp"
#include "timeline/timeline.hpp"

namespace minolab::editor {

enum class Mode {
    Paused,
    Playing,
    EditingStart,  ///< The playfield shows the starting board, and painting changes the level.
};

/// One frame of one version of one game.
struct Position {
    int game = 0;
    int revision = 0;
    Frame frame = 0;

    bool operator==(const Position&) const = default;
};

template <Playable G>
class Session {
public:
    using Document = io::Document<G>;
    using Input = typename G::Input;
    using State = typename G::State;

    /// Nothing else may be called until `load`.
    Session(Project& project, History& history) : project_(project), history_(history) {}

    /// The draft, which may have errors. References into it stay good until the next edit.
    const Document& document() const { return draft_.document(); }
    /// The last draft that had none, and its rules. Give these to background work.
    const Document& validDocument() const { return draft_.validDocument(); }
    const RulesPtr<G>& rules() const { return draft_.rules(); }
    /// The level as it was opened or last saved.
    const Document& original() const { return draft_.original(); }
    /// The draft's errors and warnings.
    const Diagnostics& faults() const { return draft_.faults(); }
    /// Differs whenever the document does: a result made at another revision is stale.
    int revision() const { return draft_.revision(); }

    /// New rules are felt from the next frame. A new start, seed or board size starts a new game.
    void edit(const std::string& label, const std::function<void(Document&)>& change);

    const Timeline<G>& timeline() const { return *timeline_; }
    /// What the playfield shows: the game at the cursor, or the start while that is edited.
    const State& state() const { return isEditingStart() ? opening_ : timeline_->state(); }
    const RulesPtr<G>& stateRules() const {
        return isEditingStart() ? rules() : timeline_->rules();
    }
    /// Differs whenever the timeline holds another game.
    int gameNumber() const { return gameNumber_; }
    /// Like `gameNumber`, but a game that undo brings back has the same as before.
    int gameOrigin() const { return gameOrigin_; }
    Position position() const { return {gameNumber_, timeline_->revision(), timeline_->frame()}; }

    /// The level has not been edited since it was opened or turned to.
    bool isJustLoaded() const { return revision() == loadedRevision_; }
    /// The game on the timeline is a solver's or a kept solution, and not the user's own.
    bool isWatching() const { return gameNumber_ == watchedGame_; }

    /// The game holds changes, such as painted cells, that the level does not.
    bool hasPaintedGame() const;

    Mode mode() const { return mode_; }
    bool isPlaying() const { return mode_ == Mode::Playing; }
    bool isEditingStart() const { return mode_ == Mode::EditingStart; }
    void setMode(Mode mode) { mode_ = mode; }

    /// The player's own DAS and ARR, for frames that are played from now on.
    void setHandling(std::optional<Handling> handling);
    /// Set if the next frame that is played will not follow the level's own.
    std::optional<Handling> handlingInForce() const {
        return playedRules_ != rules() ? handling_ : std::nullopt;
    }

    /// With that seed, the level's, or else a fresh one. Undo brings back a game that had begun.
    void newGame(std::optional<Seed> seed = {});
    /// Makes the changes with this label one step, whose undoing also puts the game back.
    void rememberGame(const std::string& label) { remember(label, UndoScope::Game); }
    /// Puts a finished recording on the timeline, at frame 0, such as a solver's answer.
    void watch(const std::string& label, Recording<G> recording);

    void seek(Frame frame) { timeline_->seek(frame); }
    /// Plays one new frame at the cursor. If that plays over a future, undo brings it back.
    void record(Input input);
    /// Drops all that follows the cursor, as a step of undo.
    void takeOver();
    /// The same, within a step that is remembered already.
    void dropFuture();
    /// Changes the game under way, and not the level.
    void apply(const std::string& label, const typename G::Change& change);
    /// The future is played again once, however many changes there are.
    void applyAll(const std::string& label, const std::vector<typename G::Change>& changes);
    void editInputs(Frame first, Frame last, const std::function<Input(Input)>& change);
    void setBookmarks(std::vector<Bookmark> bookmarks);

    // For the open file.

    /// Takes up the project's current level, with a new game.
    void load();
    /// Takes up a restored version of the same level.
    void follow();
    void restoreGame(GameSnapshot<G> game);
    Snapshot snapshot() const;

private:
    void remember(const std::string& label, UndoScope scope);
    void deal(Seed seed);
    void showOpening();
    void passRulesToGame();
    bool gameOutgrown(const typename G::Spec& spec) const;

    Project& project_;
    History& history_;
    LevelDraft<G> draft_;
    std::optional<Handling> handling_;
    RulesPtr<G> playedRules_;  ///< The level's, with that handling.
    State opening_;
    std::optional<Timeline<G>> timeline_;
    Mode mode_ = Mode::Paused;

    int loadedRevision_ = 0;
    int gameNumber_ = 0;
    int gameOrigin_ = 0;
    std::optional<int> watchedGame_;
};

using BlocksSession = Session<blocks::Game>;
using FruitSession = Session<fruit::Game>;

/// Short enough to read out or type. For the window's thread only.
Seed freshSeed();
/// Makes them repeat, for tests.
void drawFreshSeedsFrom(Seed seed);

}  // namespace minolab::editor
