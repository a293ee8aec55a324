// New, Open and Save, with the questions that keep them from losing work.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "io/documents/catalogue.hpp"
#include "io/documents/reading.hpp"
#include "model/dialogs.hpp"
#include "model/history.hpp"
#include "model/jobs.hpp"
#include "model/new_file.hpp"
#include "model/open_file.hpp"
#include "model/preferences.hpp"

namespace minolab::editor {

/// Shipped files, then the user's.
using Library = std::vector<io::CatalogueEntry>;

class Storage {
public:
    using Then = std::function<void()>;

    Storage(OpenFile& file, Jobs& jobs, Dialogs& dialogs, Preferences& preferences)
        : file_(file), jobs_(jobs), dialogs_(dialogs), preferences_(preferences) {}

    /// Runs `then` at once, or once the user has saved or given up the unsaved edits.
    void afterConfirming(Then then);

    void createNew(NewFile wanted);
    /// Returns to the last file that was left with a game or with unsaved edits.
    void bringBack();
    /// The one that was open when the editor last ran, if it can still be read.
    void reopenLast();
    void chooseAndOpen();
    /// By name or path, in the background. A fault leaves what is open as it was.
    void open(const std::string& address);
    /// The same for any other text, such as the clipboard's; `fetch` runs in the background too.
    void open(const std::string& label, std::function<io::Source()> fetch);

    /// To the file that it came from, or else as `saveAs`.
    void save(Then then = {});
    void saveAs(Then then = {});
    void saveReplay();

    const Library& library() const { return library_; }
    void refreshLibrary() { library_ = io::readCatalogue(); }
    bool isBusy() const { return opening_.running() || saving_.running(); }

private:
    struct Loaded;
    /// A replay's file, and how things stood when it was opened or last saved.
    struct OpenReplay {
        io::Path path;
        int opened = 0;
        int game = 0;
        Snapshot saved;
    };

    static Loaded load(io::Source source);
    void show(const Loaded& loaded);
    OpenReplay replayOnShow(const io::Path& path);
    bool replayIsEdited();
    bool refuseInvalidDraft();
    /// A copy of a shipped preset is named after its file, so that the two can be told apart.
    void retitleCopy(const std::string& name);
    void saveUnlessItLosesBase(const io::Path& path, const Then& then);
    void saveTo(const io::Path& path, Then then);
    /// Gives words on how to get back the game that it replaces, if there was one.
    std::string replaceFile(const io::Content& content, io::Source source);

    OpenFile& file_;
    Jobs& jobs_;
    Dialogs& dialogs_;
    Preferences& preferences_;
    Library library_ = io::readCatalogue();
    std::optional<OpenReplay> replay_;
    Job opening_;
    Job saving_;
    Job savingReplay_;
};

}  // namespace minolab::editor
