#include "model/recovery.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "io/documents/reading.hpp"
#include "io/documents/writing.hpp"
#include "io/text/digest.hpp"

namespace minolab::editor {
namespace {

constexpr double kAutosaveSeconds = 1;
constexpr std::string_view kOriginLine = "# Unsaved work on ";

/// The copy's second line, by which a later change to the file itself is noticed.
std::string versionLine(std::string_view fileText) {
    return fmt::format("# Version {}\n", io::digestOf(fileText));
}

io::Path recoveryFolder() {
    return io::dataFolder() / "recovery";
}

io::Path lockPathOf(io::Path path) {
    return path.replace_extension(".lock");
}

void removeIfThere(const io::Path& path) {
    std::error_code ignored;
    std::filesystem::remove(path, ignored);
}

/// Newest first.
std::vector<io::Path> recoveryFiles() {
    std::vector<std::pair<std::filesystem::file_time_type, io::Path>> dated;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(recoveryFolder(), missing)) {
        if (entry.path().extension() == io::kFileExtension) {
            dated.emplace_back(entry.last_write_time(missing), entry.path());
        }
    }
    std::ranges::sort(dated, std::greater());
    std::vector<io::Path> files(dated.size());
    std::ranges::transform(dated, files.begin(), [](const auto& pair) { return pair.second; });
    return files;
}

/// The file that the work belongs to, from whose folder its `extends` is looked up.
std::optional<io::Path> originOf(std::string_view copy) {
    if (!copy.starts_with(kOriginLine)) {
        return std::nullopt;
    }
    return io::pathFrom(copy.substr(0, copy.find('\n')).substr(kOriginLine.size()));
}

std::string subjectOf(const io::Path& left) try {
    const io::Source copy = io::readSource(left);
    if (const std::optional<io::Path> origin = originOf(copy.text)) {
        return io::toText(origin->filename());
    }
    const std::string title = projectOf(io::readContent(copy).content).title();
    return title.empty() ? "an untitled file" : fmt::format("“{}”", title);
} catch (const InputError&) {
    return "a file";
}

std::string ageOf(const io::Path& file) {
    using namespace std::chrono;
    std::error_code missing;
    const auto age = std::filesystem::file_time_type::clock::now() -
                     std::filesystem::last_write_time(file, missing);
    if (age < hours(2)) {
        return age < minutes(1) ? "a moment ago"
                                : counted(duration_cast<minutes>(age).count(), "minute") + " ago";
    }
    return (age < days(2) ? counted(duration_cast<hours>(age).count(), "hour")
                          : counted(duration_cast<days>(age).count(), "day")) +
           " ago";
}

io::Source sourceIfThere(const std::optional<io::Path>& path) try {
    return path ? io::readSource(*path) : io::Source{};
} catch (const InputError&) {
    return {};
}

}  // namespace

Recovery::Recovery(OpenFile& file, Dialogs& dialogs)
    : file_(file),
      dialogs_(dialogs),
      path_(recoveryFolder() / fmt::format("{:08x}{:08x}{}", std::random_device()(),
                                           std::random_device()(), io::kFileExtension)) {}

void Recovery::offer() {
    for (const io::Path& left : recoveryFiles()) {
        // The answers hold the lock, so that no other editor offers the same work meanwhile.
        const std::shared_ptr<FileLock> lock = FileLock::tryTake(lockPathOf(left));
        if (!lock) {
            continue;
        }
        const auto giveUp = [this, left, lock] {
            removeIfThere(left);
            offer();
        };
        dialogs_.ask({"Recover unsaved work?",
                      fmt::format("Minolab stopped before some changes to {} were saved. It kept a "
                                  "copy of them, made {}.",
                                  subjectOf(left), ageOf(left)),
                      {{"Recover", [this, left, lock] { recover(left); }},
                       {"Discard them", giveUp},
                       {"Ask next time"}}});
        return;
    }
}

void Recovery::recover(const io::Path& left) {
    io::Source copy = io::readSource(left);
    copy.path = originOf(copy.text);
    const io::Source file = sourceIfThere(copy.path);
    const bool fileMovedOn =
        file.path && copy.text.find(versionLine(file.text)) == std::string::npos;
    file_.open(io::readContent(copy).content, fileMovedOn ? io::Source{} : file);
    file_.markUnsaved();
    dialogs_.say(
        fileMovedOn ? fmt::format("Recovered as a copy, since {} has changed meanwhile.", file.name)
                    : "Recovered " + file_.name() + ". It is not saved yet.");
    // Renamed rather than removed, so that there is no moment with no copy.
    finishWriting();
    lock_ = lock_ ? std::move(lock_) : FileLock::tryTake(lockPathOf(path_));
    std::filesystem::rename(left, path_);
    kept_ = file_.project();
}

void Recovery::update(double seconds) {
    sinceLastCheck_ += seconds;
    const bool busy =
        writing_.valid() && writing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
    if (sinceLastCheck_ < kAutosaveSeconds || busy) {
        return;
    }
    sinceLastCheck_ = 0;
    finishWriting();
    if (!file_.hasUnsavedEdits()) {
        discard();
        return;
    }
    if (sameContent(kept_, file_.project())) {
        return;
    }
    if (!lock_) {
        std::error_code reportedByTheWrite;
        std::filesystem::create_directories(recoveryFolder(), reportedByTheWrite);
        lock_ = FileLock::tryTake(lockPathOf(path_));
    }
    kept_ = file_.project();
    writing_ = std::async(
        std::launch::async,
        [project = kept_, path = path_, origin = file_.source().path, text = file_.source().text] {
            const std::string place = origin ? io::toText(std::filesystem::absolute(*origin)) : "";
            const bool fitsAComment = origin && place.find_first_of("\r\n") == std::string::npos;
            const std::string head =
                fitsAComment ? fmt::format("{}{}\n{}", kOriginLine, place, versionLine(text)) : "";
            io::writeAtomically(
                path, head + io::writeContent(contentOf(project), fitsAComment ? *origin : path));
        });
}

void Recovery::finishWriting() try {
    if (writing_.valid()) {
        writing_.get();
    }
} catch (const std::exception& error) {
    dialogs_.say(fmt::format("Autosave failed, so save your work soon: {}", error.what()));
    kept_ = {};
}

void Recovery::discard() {
    finishWriting();
    kept_ = {};
    if (lock_) {
        removeIfThere(path_);
        lock_.reset();
    }
}

}  // namespace minolab::editor
