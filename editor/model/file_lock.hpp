#pragma once

#include <cstdio>
#include <memory>
#include <utility>

#include "io/disk/files.hpp"

namespace minolab::editor {

/// Held for as long as its owner lives, and let go by the system if the owner dies.
class FileLock {
public:
    /// Null if another holds it, or the file cannot be made.
    static std::unique_ptr<FileLock> tryTake(const io::Path& path);
    FileLock(io::Path path, std::FILE* file) : path_(std::move(path)), file_(file) {}
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

private:
    io::Path path_;
    std::FILE* file_;
};

}  // namespace minolab::editor
