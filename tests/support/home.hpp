// Keeps tests out of the real data folder.
#pragma once

#include <cstdlib>
#include <random>

#include "io/disk/files.hpp"

namespace minolab::test {

/// An empty folder that is the user's data folder for as long as it lives.
class TemporaryHome {
public:
    TemporaryHome() {
        io::createFolders(path_);
#ifdef _WIN32
        _putenv_s("MINOLAB_HOME", path_.string().c_str());
#else
        setenv("MINOLAB_HOME", path_.c_str(), 1);
#endif
    }
    ~TemporaryHome() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    TemporaryHome(const TemporaryHome&) = delete;
    TemporaryHome& operator=(const TemporaryHome&) = delete;

    const io::Path& path() const {
        return path_;
    }
    io::Path write(const std::string& name, std::string_view bytes) const {
        io::writeAtomically(path_ / io::pathFrom(name), bytes);
        return path_ / io::pathFrom(name);
    }

private:
    io::Path path_ = std::filesystem::temp_directory_path() /
                     ("minolab-test-" + std::to_string(std::random_device()()));
};

}  // namespace minolab::test
