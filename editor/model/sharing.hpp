// Exports of what is open, to the clipboard or to a file, made in the background.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "io/exchange/exporting.hpp"
#include "model/dialogs.hpp"
#include "model/jobs.hpp"
#include "model/open_file.hpp"
#include "model/project.hpp"

namespace minolab::editor {

enum class ExportScope {
    Level,
    Pack,
    Game,  ///< The one on the timeline.
    Shown  ///< The game up to the cursor; or the level, before the first frame.
};

class Sharing {
public:
    using TakeText = std::function<void(const std::string&)>;

    Sharing(OpenFile& file, Jobs& jobs, Dialogs& dialogs)
        : file_(file), jobs_(jobs), dialogs_(dialogs) {}

    bool canExport(ExportScope scope, io::ExportFormat format) const;
    /// Hands the text to `toClipboard`, and says what the format could not carry.
    void copy(ExportScope scope, io::ExportFormat format, TakeText toClipboard);
    /// Asks for the file.
    void save(ExportScope scope, io::ExportFormat format);
    /// Every page of the file, in one PNG.
    void saveSheet();

    /// Asks for the file, and then makes it in the background.
    void saveAs(const std::string& title, const std::string& fileName,
                std::function<io::Exported(Progress&)> make);

private:
    /// It works on a copy, so it may be called later, on any thread.
    std::function<io::Exported(Progress&)> exporterOf(ExportScope scope, io::ExportFormat format);

    OpenFile& file_;
    Jobs& jobs_;
    Dialogs& dialogs_;
    Job copying_;
    std::vector<Job> saving_;
};

/// One note fits in the status bar; more need a box.
void tellWithNotes(Dialogs& dialogs, const std::string& done, const io::Notes& notes);

}  // namespace minolab::editor
