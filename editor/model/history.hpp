// Undo and redo, by whole values: one step for each gesture.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "model/project.hpp"

namespace minolab::editor {

template <Playable G>
struct GameSnapshot {
    Recording<G> recording;
    Frame cursor = 0;
    std::optional<int> origin;  ///< Absent for a game that the session has not held before.
};

struct Snapshot {
    Project project;
    std::variant<GameSnapshot<blocks::Game>, GameSnapshot<fruit::Game>> game;
};

/// What undoing a step does to the game under way.
enum class UndoScope {
    Document,  ///< It goes on, and feels the old rules as a live edit.
    Game,      ///< It is put back as it was.
};

struct UndoStep {
    std::string label;
    UndoScope scope = UndoScope::Document;
    Snapshot other;  ///< The state before a step that is done, and after one that is undone.
};

class History {
public:
    /// Call before a change. Changes with one label make one step until `endGesture`.
    void remember(const std::string& label, UndoScope scope,
                  const std::function<Snapshot()>& before);
    void endGesture() { inGesture_ = false; }

    /// Oldest first. The first `done()` are in force, and the rest can be redone.
    const std::deque<UndoStep>& steps() const { return steps_; }
    std::size_t done() const { return done_; }
    bool canUndo() const { return done_ > 0; }
    bool canRedo() const { return done_ < steps_.size(); }

    /// These keep `now`, and return the step with the state to go to.
    UndoStep undo(Snapshot now) { return exchange(--done_, std::move(now)); }
    UndoStep redo(Snapshot now) { return exchange(done_++, std::move(now)); }

private:
    UndoStep exchange(std::size_t index, Snapshot now);

    std::deque<UndoStep> steps_;
    std::size_t done_ = 0;
    bool inGesture_ = false;
};

}  // namespace minolab::editor
