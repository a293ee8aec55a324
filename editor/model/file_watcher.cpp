#include "model/file_watcher.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <variant>

#include "base/diagnostic.hpp"
#include "base/progress.hpp"
#include "io/disk/files.hpp"
#include "io/disk/library.hpp"
#include "io/documents/reading.hpp"

namespace minolab::editor {
namespace {

bool extendsFileOnDisk(const Level& level) {
    return std::visit(
        [](const auto& saved) {
            return !saved.extends.empty() && io::findShipped(saved.extends) == nullptr;
        },
        *level.lineage->saved);
}

bool stillHolds(const io::Source& known) try {
    return io::readText(*known.path).text == known.text;
} catch (const InputError&) {
    return false;
}

}  // namespace

void FileWatcher::update(double seconds) {
    constexpr double kLookSeconds = 0.4;
    const std::optional<io::Path>& path = file_.source().path;
    sinceLastLook_ += seconds;
    if (sinceLastLook_ < kLookSeconds || !path || storage_.isBusy() || reading_.running() ||
        dialogs_.anyOpen()) {
        return;
    }
    sinceLastLook_ = 0;
    if (last_.path != *path) {
        bases_.clear();
        baseChanged_ = false;
    }
    const bool baseJustChanged = anyBaseChanged();
    baseChanged_ = baseChanged_ || baseJustChanged;
    const Stamp now = stampOf(*path);
    if (std::exchange(last_, now) == now && !baseJustChanged) {
        return;
    }
    // A large pack takes seconds to parse, and with no bases to find there is nothing to learn.
    const bool hasBases =
        baseChanged_ || std::ranges::any_of(file_.project().levels, extendsFileOnDisk);
    reading_ = jobs_.start(
        "",
        [known = file_.source(), hasBases](Progress&) {
            return !hasBases && stillHolds(known) ? Reading{known} : read(*known.path);
        },
        [this, before = file_.source()](const Reading& reading) {
            // A save or an Open in the meantime has made this reading out of date.
            const io::Source& source = file_.source();
            if (source.path == before.path && source.text == before.text && !storage_.isBusy()) {
                take(reading);
            } else {
                last_.time = {};
            }
        });
}

FileWatcher::Stamp FileWatcher::stampOf(const io::Path& path) {
    std::error_code missing;
    return {path, std::filesystem::exists(path, missing),
            std::filesystem::last_write_time(path, missing),
            std::filesystem::file_size(path, missing)};
}

bool FileWatcher::anyBaseChanged() {
    bool changed = false;
    for (Stamp& base : bases_) {
        const Stamp now = stampOf(base.path);
        changed = std::exchange(base, now) != now || changed;
    }
    return changed;
}

FileWatcher::Reading FileWatcher::read(const io::Path& path) {
    Reading reading;
    try {
        reading.source = io::readSource(path);
        io::Opened opened = io::readContent(reading.source);
        reading.content = std::move(opened.content);
        reading.bases = std::move(opened.bases);
    } catch (const InputError& error) {
        reading.fault = toText(error.diagnostics().front());
    }
    return reading;
}

void FileWatcher::take(const Reading& reading) {
    const bool baseChanged = std::exchange(baseChanged_, false);
    if (!reading.fault.empty()) {
        dialogs_.say(last_.exists ? "The file changed, but was not reloaded: " + reading.fault
                                  : "The file has gone from the disk. Save to write it again.");
        if (!last_.exists) {
            file_.markUnsaved();
        }
        return;
    }
    // A known base keeps its stamp from before the reading, so that a change during it is seen.
    std::vector<Stamp> stamps;
    for (const io::Path& base : reading.bases) {
        const auto known = std::ranges::find(bases_, base, &Stamp::path);
        stamps.push_back(known != bases_.end() ? *known : stampOf(base));
    }
    bases_ = std::move(stamps);
    const bool isNews = baseChanged || reading.source.text != file_.source().text;
    if (!isNews || std::holds_alternative<io::AnyReplay>(*reading.content)) {
        return;
    }
    const auto reload = [this, reading] {
        file_.reload(*reading.content, reading.source);
        dialogs_.say("Reloaded " + reading.source.name);
    };
    if (!file_.hasUnsavedEdits()) {
        reload();
        return;
    }
    if (reading.source.text == file_.source().text && file_.followBases(*reading.content)) {
        dialogs_.say("Reloaded the preset that this one extends. Your edits are kept.");
        return;
    }
    dialogs_.ask({"The file changed on the disk",
                  fmt::format("Another program changed {}, and you have unsaved edits here. If you "
                              "reload, Undo brings yours back. If you keep yours, saving replaces "
                              "the other changes.",
                              baseChanged ? "a preset that this one extends" : reading.source.name),
                  {{"Reload", reload}, {"Keep mine"}}});
}

}  // namespace minolab::editor
