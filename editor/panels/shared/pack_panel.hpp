// The levels of a pack, or the pages of a fumen: browsing, ordering, and playing them through.
#pragma once

#include <memory>
#include <optional>
#include <set>

#include "io/documents/content.hpp"
#include "model/action.hpp"
#include "model/dialogs.hpp"
#include "model/jobs.hpp"
#include "model/keys.hpp"
#include "model/layout.hpp"
#include "model/open_file.hpp"
#include "model/project.hpp"
#include "panels/command.hpp"
#include "panels/shared/pack_check_section.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

/// One serves both games, since a pack may mix them.
class PackPanel {
public:
    explicit PackPanel(const OpenFile& file) : file_(file) {}

    void draw(Actions& actions);
    void addCommands(Commands& commands) const;
    /// Notes wins, and shows this panel when a pack is opened.
    void update(Layout& layout);
    /// After a win, Enter goes on to the next level.
    bool onKey(KeyEvent event, Actions& actions) const;
    /// For the end screen: after a win, the way on.
    void drawNextLevelButton(Actions& actions) const;

private:
    void drawWords(Actions& actions);
    void drawButtons(Actions& actions);
    void drawLevels(Actions& actions);
    void drawLevel(std::size_t index, ImVec2 size, Actions& actions);
    void addFromClipboard(OpenFile& file, Jobs& jobs, Dialogs& dialogs);
    bool isWon(const Level& level) const { return won_.contains(level.valid); }

    const OpenFile& file_;
    PackCheckSection check_{file_};
    /// An edited level is another document, and so is no longer won.
    std::set<std::weak_ptr<const io::AnyDocument>, std::owner_less<>> won_;
    int opened_ = file_.timesOpened();
    std::optional<std::size_t> scrolledTo_;
    std::optional<std::size_t> dragged_;
    Job pasting_;
};

}  // namespace minolab::editor
