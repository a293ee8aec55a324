// Pasting, and the exports: their commands, and their buttons in the Level panel.
#pragma once

#include "model/action.hpp"
#include "model/open_file.hpp"
#include "model/sharing.hpp"
#include "panels/command.hpp"

namespace minolab::editor {

/// Throws `InputError` if it holds no text.
io::Source readClipboard();

class ShareSection {
public:
    ShareSection(const OpenFile& file, const Sharing& sharing) : file_(file), sharing_(sharing) {}

    void draw(Actions& actions) const;
    void addCommands(Commands& commands) const;

private:
    struct Export;

    const OpenFile& file_;
    const Sharing& sharing_;
};

}  // namespace minolab::editor
