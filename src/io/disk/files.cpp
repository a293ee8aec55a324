#include "io/disk/files.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <random>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "io/limits.hpp"

#ifdef _WIN32
#include <io.h>
#else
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

std::error_code writeNewFile(const Path& path, std::string_view bytes) {
    const OpenFile file = openFile(path, "wbx");
    const bool written = file &&
                         std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                         flushToDisk(file.get());
    return written ? std::error_code() : lastSystemError();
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

void writeAtomically(const Path& path, std::string_view bytes) {
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        throw InputError({toText(path)}, "cannot save: this is not an ordinary file");
    }
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
        throw InputError({toText(path)}, "cannot save: the file is read-only");
    }
    // A link keeps pointing at the file.
    const Path target = fs::exists(old) ? fs::canonical(path, ignored) : path;
    const Path draft =
        target.parent_path() / fmt::format(".minolab-{:08x}.tmp", std::random_device()());
    std::error_code fault = writeNewFile(draft, bytes);
    if (!fault) {
        if (fs::exists(old)) {
            fs::permissions(draft, old.permissions(), ignored);
        }
        fs::rename(draft, target, fault);
    }
    if (fault) {
        fs::remove(draft, ignored);
        failOn(path, "save", fault);
    }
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
        const bool continues = (static_cast<unsigned char>(c) & 0xC0U) == 0x80U;
        if (name.size() >= kLongestName && !continues) {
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
