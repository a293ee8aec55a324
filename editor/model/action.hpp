// Drawing never changes the model. It lists actions, which the app applies after the frame.
#pragma once

#include <functional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "base/observation.hpp"
#include "io/documents/content.hpp"
#include "model/debugger.hpp"
#include "model/dialogs.hpp"
#include "model/layout.hpp"
#include "model/model.hpp"
#include "model/session.hpp"
#include "model/storage.hpp"
#include "timeline/game.hpp"

namespace minolab::editor {

/// A function whose parameters are the parts of the model that it needs, as in
/// `[frame](Debugger<G>& debugger) { debugger.seek(frame); }`. It runs later, so it captures by
/// value. An `InputError` from it is reported to the user.
class Action {
public:
    template <class Change>
    requires requires {
        &Change::operator();
    } &&(!std::is_same_v<Change, Action>)Action(Change change)
        : run_([change = std::move(change)](Model& model) {
              call(change, &Change::operator(), model);
          }) {
    }

    void operator()(Model& model) const { run_(model); }

private:
    template <class Change, class Result, class... Parts>
    static void call(const Change& change, Result (Change::* /*signature*/)(Parts&...) const,
                     [[maybe_unused]] Model& model) {
        change(model.part<std::remove_const_t<Parts>>()...);
    }

    std::function<void(Model&)> run_;
};

class Actions {
public:
    void add(Action action) { list_.push_back(std::move(action)); }
    bool empty() const { return list_.empty(); }
    std::vector<Action> take() { return std::exchange(list_, {}); }

    /// Changes the level, as a step of undo with that label.
    template <Playable G>
    void edit(std::string label, std::function<void(io::Document<G>&)> change) {
        add([label = std::move(label), change = std::move(change)](Session<G>& session) {
            session.edit(label, change);
        });
    }
    /// Changes the game under way, and not the level.
    template <Playable G>
    void changeGame(std::string label, typename G::Change change) {
        add([label = std::move(label), change](Session<G>& session) {
            session.apply(label, change);
        });
    }
    template <Playable G>
    void seek(Frame frame) {
        add([frame](Debugger<G>& debugger) { debugger.seek(frame); });
    }
    /// In the status bar.
    void say(std::string message) {
        add([message = std::move(message)](Dialogs& dialogs) { dialogs.say(message); });
    }
    void show(std::string panel) {
        add([panel = std::move(panel)](Layout& layout) { layout.show(panel); });
    }
    /// A path, or a shipped name.
    void open(std::string address) {
        add([address = std::move(address)](Storage& storage) { storage.open(address); });
    }

private:
    std::vector<Action> list_;
};

}  // namespace minolab::editor
