#include "io/disk/files.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <random>
#include <tuple>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "io/limits.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace minolab::io {
namespace {

namespace fs = std::filesystem;

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

OpenFile openFile(const Path& path, std::string_view mode) {
#ifdef _WIN32
    return OpenFile(_wfopen(path.c_str(), std::wstring(mode.begin(), mode.end()).c_str()));
#else
    return OpenFile(std::fopen(path.c_str(), std::string(mode).c_str()));
#endif
}

bool flushToDisk(std::FILE* file) {
#ifdef _WIN32
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
#else
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
#endif
}

std::error_code lastSystemError() {
    return {errno, std::generic_category()};
}

[[noreturn]] void failOn(const Path& path, std::string_view action, std::error_code cause) {
    throw InputError({toText(path)}, fmt::format("cannot {}: {}", action, cause.message()));
}

constexpr std::string_view kDraftPrefix = ".minolab-";
constexpr std::string_view kDraftSuffix = ".tmp";

/// The file that a link stands for, which need not be there yet.
Path endOfLinks(Path path) {
    constexpr int kMostLinks = 40;
    std::error_code ignored;
    for (int links = 0; links < kMostLinks && fs::is_symlink(path, ignored); ++links) {
        path = path.parent_path() / fs::read_symlink(path, ignored);
    }
    return path;
}

#ifdef _WIN32

/// It needs no lock, since Windows removes no file that is open.
OpenFile createDraft(const Path& draft, const Path& /*target*/) {
    return openFile(draft, "wb");  // Microsoft's library may refuse "x".
}

bool isBeingWritten(const Path& /*draft*/) {
    return false;
}

void syncFolder(const Path& /*folder*/) {}

#else

/// Locked while it is open, and with the owner and the permissions of `target`.
OpenFile createDraft(const Path& draft, const Path& target) {
    OpenFile file = openFile(draft, "wbx");
    if (!file) {
        return file;
    }
    const int descriptor = fileno(file.get());
    flock(descriptor, LOCK_EX);
    if (struct stat old{}; stat(target.c_str(), &old) == 0) {
        // Only root may give a file away; others may still keep its group.
        if (fchown(descriptor, old.st_uid, old.st_gid) != 0) {
            std::ignore = fchown(descriptor, static_cast<uid_t>(-1), old.st_gid);
        }
        fchmod(descriptor, old.st_mode);
    }
    return file;
}

bool isBeingWritten(const Path& draft) {
    const OpenFile file = openFile(draft, "rb");
    return !file || flock(fileno(file.get()), LOCK_EX | LOCK_NB) != 0;
}

void syncFolder(const Path& folder) {
    if (const OpenFile opened = openFile(folder, "rb")) {
        fsync(fileno(opened.get()));
    }
}

#endif

std::error_code writeDraft(const Path& draft, const Path& target, std::string_view bytes) {
    const OpenFile file = createDraft(draft, target);
    const bool written = file &&
                         std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                         flushToDisk(file.get());
    return written ? std::error_code() : lastSystemError();
}

/// Those of saves that were killed. A recent one may be just before or after its lock.
void removeAbandonedDrafts(const Path& folder) {
    const auto recent = fs::file_time_type::clock::now() - std::chrono::seconds(10);
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        const std::string name = toText(entry.path().filename());
        if (name.starts_with(kDraftPrefix) && name.ends_with(kDraftSuffix) &&
            entry.is_regular_file(ignored) && entry.last_write_time(ignored) < recent &&
            !isBeingWritten(entry.path())) {
            fs::remove(entry.path(), ignored);
        }
    }
}

Path folderFromEnvironment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? Path(value) : Path();
}

}  // namespace

Path pathFrom(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string toText(const Path& path) {
    const std::u8string utf8 = path.u8string();
    return {utf8.begin(), utf8.end()};
}

std::string readBytes(const Path& path) {
    const OpenFile file = openFile(path, "rb");
    if (!file) {
        failOn(path, "open this file", lastSystemError());
    }
    std::string bytes;
    std::array<char, 65536> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        bytes.append(block.data(), count);
        if (bytes.size() > kMaxFileBytes) {
            throw InputError(
                {toText(path)},
                fmt::format("the file is too large; the limit is {} MB", kMaxFileBytes >> 20U));
        }
    }
    if (std::ferror(file.get()) != 0) {
        failOn(path, "read this file", lastSystemError());
    }
    return bytes;
}

DecodedText readText(const Path& path) {
    return decodeText(readBytes(path));
}

void checkReplaceable(const Path& path) {
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        throw InputError({toText(path)}, "cannot save: this is not an ordinary file");
    }
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
        throw InputError({toText(path)}, "cannot save: the file is read-only");
    }
}

void writeAtomically(const Path& path, std::string_view bytes) {
    checkReplaceable(path);
    const Path target = endOfLinks(path);
    const Path folder = target.has_parent_path() ? target.parent_path() : ".";
    const Path draft =
        folder / fmt::format("{}{:08x}{}", kDraftPrefix, std::random_device()(), kDraftSuffix);
    std::error_code fault = writeDraft(draft, target, bytes);
    if (!fault) {
        fs::rename(draft, target, fault);
    }
    if (fault) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        failOn(path, "save", fault);
    }
    removeAbandonedDrafts(folder);
    syncFolder(folder);
}

void createFolders(const Path& folder) {
    std::error_code fault;
    fs::create_directories(folder, fault);
    if (fault) {
        failOn(folder, "create this folder", fault);
    }
}

Path dataFolder() {
    if (Path chosen = folderFromEnvironment("MINOLAB_HOME"); !chosen.empty()) {
        return chosen;
    }
#if defined(_WIN32)
    return folderFromEnvironment("APPDATA") / "minolab";
#elif defined(__APPLE__)
    return folderFromEnvironment("HOME") / "Library/Application Support/minolab";
#else
    const Path data = folderFromEnvironment("XDG_DATA_HOME");
    return (data.empty() ? folderFromEnvironment("HOME") / ".local/share" : data) / "minolab";
#endif
}

std::string fileNameFor(std::string_view title) {
    constexpr std::size_t kLongestName = 100;
    std::string name;
    for (const char c : lowerCase(title)) {
        if (name.size() >= kLongestName && startsCharacter(c)) {
            break;
        }
        if (static_cast<unsigned char>(c) >= 0x80 || std::isalnum(c) != 0) {
            name += c;
        } else if (!name.empty() && name.back() != '-') {
            name += '-';
        }
    }
    name.erase(name.find_last_not_of('-') + 1);
    return name.empty() ? "untitled" : name;
}

}  // namespace minolab::io
