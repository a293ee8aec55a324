// The windows that take the whole keyboard: questions, the file chooser, and sheets.
#pragma once

#include "app/file_dialog.hpp"

namespace minolab::editor {

/// A modal window with any content, such as the command palette.
struct Sheet {
    std::string title;
    float width = 30;  ///< In font heights.
    std::function<void(bool appearing)> draw;
    std::function<void(KeyEvent)> onKey;  ///< All but Escape, which closes it.
};

class Modals {
public:
    explicit Modals(Context& context) : context_(context), fileDialog_(context) {}

    void show(Sheet sheet) { sheet_ = std::move(sheet); }
    void closeSheet() { sheet_.reset(); }
    bool anyOpen() const { return context_.dialogs.anyOpen() || sheet_; }

    void onKey(KeyEvent event);
    void draw();

private:
    /// The one that is on top.
    std::optional<Sheet> top();
    void drawQuestion();
    void answer(std::size_t index);

    Context& context_;
    FileDialog fileDialog_;
    std::optional<Sheet> sheet_;
    std::string shownTitle_;
};

}  // namespace minolab::editor
