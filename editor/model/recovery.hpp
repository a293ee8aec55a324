// Keeps a copy of unsaved work in the data folder, and finds the copies that a crash left behind.
#pragma once

#include <future>
#include <memory>

#include "model/dialogs.hpp"
#include "model/file_lock.hpp"
#include "model/open_file.hpp"
#include "model/project.hpp"

namespace minolab::editor {

/// Each editor has a file of its own, and holds a lock that tells the others it is alive.
class Recovery {
public:
    Recovery(OpenFile& file, Dialogs& dialogs);

    /// Asks about the newest work that a dead editor left, if there is any.
    void offer();
    /// Call often, with the wall time since the last call.
    void update(double seconds);
    /// Waits for the copy that is being written.
    void finishWriting();
    /// For when the user has saved the work, or given it up.
    void discard();

private:
    void recover(const io::Path& left);

    OpenFile& file_;
    Dialogs& dialogs_;
    io::Path path_;
    std::unique_ptr<FileLock> lock_;
    Project kept_;  ///< What the file holds.
    double sinceLastCheck_ = 0;
    std::future<void> writing_;
};

}  // namespace minolab::editor
