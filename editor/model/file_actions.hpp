// New, Open and Save, with the questions that keep them from losing work.
#pragma once

#include "io/documents/catalogue.hpp"
#include "io/documents/reading.hpp"
#include "model/dialogs.hpp"
#include "model/jobs.hpp"
#include "model/preferences.hpp"
#include "model/workspace.hpp"

namespace minolab::editor {

class FileActions {
public:
    using Then = std::function<void()>;

    FileActions(Workspace& workspace, Jobs& jobs, Dialogs& dialogs, Preferences& preferences)
        : workspace_(workspace), jobs_(jobs), dialogs_(dialogs), preferences_(preferences) {}

    /// Runs `then` at once, or once the user has saved or given up the unsaved edits.
    void afterConfirming(Then then);

    /// An untitled preset that extends the default one.
    void createNew();
    void chooseAndOpen();
    /// By name or path, in the background. A fault leaves what is open as it was.
    void open(const std::string& address);
    /// The same for any other text, such as the clipboard's; `fetch` runs in the background too.
    void open(const std::string& label, std::function<io::Source()> fetch);

    /// To the file that it came from, or else as `saveAs`.
    void save(Then then = {});
    void saveAs(Then then = {});
    void saveReplay();

    /// Shipped files, then the user's.
    const std::vector<io::CatalogueEntry>& library() const { return library_; }
    void refreshLibrary() { library_ = io::readCatalogue(); }
    bool isBusy() const { return opening_.running() || saving_.running(); }

private:
    struct Loaded;
    /// A replay's file, and how things stood when it was opened or last saved.
    struct OpenReplay {
        io::Path path;
        int opened = 0;
        int game = 0;
        std::size_t steps = 0;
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

    Workspace& workspace_;
    Jobs& jobs_;
    Dialogs& dialogs_;
    Preferences& preferences_;
    std::vector<io::CatalogueEntry> library_ = io::readCatalogue();
    std::optional<OpenReplay> replay_;
    Job opening_;
    Job saving_;
    Job savingReplay_;
};

}  // namespace minolab::editor
