// Notices when another program changes or removes the open file, or one that it extends.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "model/dialogs.hpp"
#include "model/jobs.hpp"
#include "model/open_file.hpp"
#include "model/storage.hpp"

namespace minolab::editor {

class FileWatcher {
public:
    FileWatcher(OpenFile& file, Jobs& jobs, Dialogs& dialogs, const Storage& storage)
        : file_(file), jobs_(jobs), dialogs_(dialogs), storage_(storage) {}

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
    void take(const Reading& reading);

    OpenFile& file_;
    Jobs& jobs_;
    Dialogs& dialogs_;
    const Storage& storage_;
    Stamp last_;
    std::vector<Stamp> bases_;
    bool baseChanged_ = false;  ///< Until a reading has been taken up, and not merely begun.
    double sinceLastLook_ = 0;
    Job reading_;
};

}  // namespace minolab::editor
