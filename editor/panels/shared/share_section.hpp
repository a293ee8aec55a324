// Pasting, and the exports: their commands, and their buttons in the Level tab.
#pragma once

#include "model/sharing.hpp"
#include "panels/command.hpp"
#include "panels/context.hpp"

namespace minolab::editor {

/// Throws `InputError` if it holds no text.
io::Source readClipboard();

class ShareSection {
public:
    explicit ShareSection(Context& context) : context_(context) {}

    /// Offered the clipboard's text first. True if it took it.
    std::function<bool(std::string_view)> pasteCells;

    void draw();
    void addCommands(Commands& commands);

private:
    struct Export;

    void paste();
    void run(const Export& what);

    Context& context_;
    Sharing sharing_{context_.workspace, context_.jobs, context_.dialogs};
};

}  // namespace minolab::editor
