// The windows that take the whole keyboard: questions, the file chooser, and other dialogs.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "app/file_dialog.hpp"
#include "model/action.hpp"
#include "model/dialogs.hpp"
#include "model/keys.hpp"

namespace minolab::editor {

struct Modal {
    std::string title;
    float width = 30;  ///< In font heights.
    std::function<void(bool appearing, Actions&)> draw;
    std::function<void(KeyEvent, Actions&)> onKey;  ///< All but Escape, which closes it.
};

class Modals {
public:
    explicit Modals(const Dialogs& dialogs) : dialogs_(dialogs), fileDialog_(dialogs) {}

    void show(Modal modal) { modal_ = std::move(modal); }
    Action close() {
        return [this] { modal_.reset(); };
    }
    bool anyOpen() const { return dialogs_.anyOpen() || modal_; }

    void onKey(KeyEvent event, Actions& actions);
    void draw(Actions& actions);

private:
    /// The one that is on top.
    std::optional<Modal> top();
    void drawQuestion(Actions& actions) const;

    const Dialogs& dialogs_;
    FileDialog fileDialog_;
    std::optional<Modal> modal_;
    std::string shownTitle_;
};

}  // namespace minolab::editor
