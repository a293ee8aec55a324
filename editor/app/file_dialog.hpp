// Chooses a file to open or to write.
#pragma once

#include <map>

#include "panels/context.hpp"

namespace minolab::editor {

class FileDialog {
public:
    explicit FileDialog(Context& context) : context_(context) {}

    /// Inside a modal window, while there is a request.
    void draw(bool appearing);
    void accept();
    void cancel() { context_.dialogs.fileRequest.reset(); }

private:
    struct Entry {
        bool isFile = false;
        std::string name;
        auto operator<=>(const Entry&) const = default;
    };

    void begin(const FileRequest& request);
    void enter(const io::Path& folder);
    void drawPlaces();
    void drawEntries();

    Context& context_;
    io::Path folder_;
    std::map<FileUse, io::Path> lastFolders_;
    std::vector<Entry> entries_;
    std::string name_;
    std::string problem_;
    bool focusName_ = false;
};

}  // namespace minolab::editor
