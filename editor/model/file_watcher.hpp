// Notices when another program changes or removes the open file, or one that it extends.
#pragma once

#include "model/file_actions.hpp"

namespace minolab::editor {

class FileWatcher {
public:
    FileWatcher(Workspace& workspace, Jobs& jobs, Dialogs& dialogs, const FileActions& files)
        : workspace_(workspace), jobs_(jobs), dialogs_(dialogs), files_(files) {}

    /// Call often, with the wall time since the last call.
    void update(double seconds);

private:
    struct Stamp {
        io::Path path;
        bool exists = false;
        std::filesystem::file_time_type time;
        std::uintmax_t size = 0;
        bool operator==(const Stamp&) const = default;
    };

    struct Reading {
        io::Source source;
        std::optional<io::Content> content;
        std::vector<io::Path> bases;
        std::string fault;
    };

    static Stamp stampOf(const io::Path& path);
    static Reading read(const io::Path& path);
    bool anyBaseChanged();
    void take(const Reading& reading, bool baseChanged);

    Workspace& workspace_;
    Jobs& jobs_;
    Dialogs& dialogs_;
    const FileActions& files_;
    Stamp last_;
    std::vector<Stamp> bases_;
    double sinceLastLook_ = 0;
    Job reading_;
};

}  // namespace minolab::editor
