#include "model/file_lock.hpp"

#include <filesystem>

#ifdef _WIN32
#include <share.h>
#else
#include <sys/file.h>
#endif

namespace minolab::editor {

std::unique_ptr<FileLock> FileLock::tryTake(const io::Path& path) {
#ifdef _WIN32
    std::FILE* file = _wfsopen(path.c_str(), L"a", _SH_DENYRW);
#else
    std::FILE* file = std::fopen(path.c_str(), "a");
    if (file != nullptr && flock(fileno(file), LOCK_EX | LOCK_NB) != 0) {
        std::fclose(std::exchange(file, nullptr));
    }
#endif
    return file != nullptr ? std::make_unique<FileLock>(path, file) : nullptr;
}

FileLock::~FileLock() {
    std::fclose(file_);
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
}

}  // namespace minolab::editor
