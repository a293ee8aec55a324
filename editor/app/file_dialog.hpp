// Chooses a file to open or to write.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "io/disk/files.hpp"
#include "model/action.hpp"
#include "model/dialogs.hpp"
#include "model/jobs.hpp"

namespace minolab::editor {

class FileDialog {
public:
    explicit FileDialog(const Dialogs& dialogs) : dialogs_(dialogs) {}

    /// Inside a modal window, while there is a request.
    void draw(bool appearing, Actions& actions);
    Action accept() {
        return [this](Dialogs& dialogs, Jobs& jobs) { accept(dialogs, jobs); };
    }

private:
    struct Entry {
        bool isFile = false;
        std::string name;

        auto operator<=>(const Entry&) const = default;
    };

    void begin(const FileRequest& request);
    void accept(Dialogs& dialogs, Jobs& jobs);
    void enter(const io::Path& folder);
    void makeFolder();
    /// Lists the folders, and the files of the wanted kinds, whose names hold what was typed.
    void filter();
    void drawPlaces();
    void drawEntries(Actions& actions);

    const Dialogs& dialogs_;
    io::Path folder_;
    std::map<FileUse, io::Path> lastFolders_;
    std::vector<Entry> entries_;
    std::vector<Entry> listed_;
    std::vector<std::string> extensions_;
    bool listsAllFiles_ = false;
    std::string name_;
    std::string typed_;
    std::string problem_;
    std::string shownProblem_;  ///< That of the request on show.
    bool focusName_ = false;
};

}  // namespace minolab::editor
