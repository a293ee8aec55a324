#include "model/sharing.hpp"

#include <filesystem>
#include <string_view>
#include <utility>
#include <variant>

#include "base/text.hpp"
#include "io/images/sheet.hpp"

namespace minolab::editor {
namespace {

template <Playable G>
io::Content gameAsContent(Recording<G> recording) {
    return io::AnyReplay(io::Replay<G>{.recording = std::move(recording)});
}

/// Beside the open file, or the working folder if that would be in the library.
io::Path exportFolder(const OpenFile& file) {
    const io::Path beside = file.source().path.value_or("").parent_path();
    std::error_code unknown;
    return beside.empty() || beside == io::userLibraryFolder()
               ? std::filesystem::current_path(unknown)
               : beside;
}

}  // namespace

bool Sharing::canExport(ExportScope scope, io::ExportFormat format) const {
    const Project& project = file_.project();
    if (scope == ExportScope::Pack) {
        return project.isPack;
    }
    if (format == io::ExportFormat::Fumen &&
        !std::holds_alternative<io::BlocksDocument>(*project.level().valid)) {
        return false;
    }
    return scope != ExportScope::Game ||
           file_.visit([](auto& sandbox) { return sandbox.session.timeline().lastFrame() > 0; });
}

std::function<io::Exported(Progress&)> Sharing::exporterOf(ExportScope scope,
                                                           io::ExportFormat format) {
    io::ExportOptions options;
    std::function<io::Content()> content = [project = file_.project()] {
        return contentOf(project);
    };
    file_.visit([&](auto& sandbox) {
        const auto& session = sandbox.session;
        const bool showsGame = !session.isEditingStart() && session.timeline().frame() > 0;
        if (scope == ExportScope::Game || (scope == ExportScope::Shown && showsGame)) {
            content = [game = session.timeline().recording()] { return gameAsContent(game); };
            options.animation.speed = sandbox.playback.speed;
            options.animation.last =
                scope == ExportScope::Game ? kMaxFrames : session.timeline().frame();
        } else if (scope != ExportScope::Pack) {
            auto level = session.validDocument();
            if (format != io::ExportFormat::Fumen) {
                // A board that is dealt at random must be the one that is shown.
                level.seed = session.timeline().recording().seed;
            }
            content = [level] { return io::AnyDocument(level); };
        }
    });
    return [content, format, options](Progress& progress) {
        return io::exportContent(content(), format, options, progress);
    };
}

void Sharing::copy(ExportScope scope, io::ExportFormat format, TakeText toClipboard) {
    copying_ = jobs_.start(
        "Copying", exporterOf(scope, format),
        [this, format, toClipboard = std::move(toClipboard)](const io::Exported& exported) {
            toClipboard(exported.bytes);
            tellWithNotes(
                dialogs_,
                format == io::ExportFormat::Fumen ? "Copied the fumen" : "Copied the text",
                exported.notes);
        });
}

void Sharing::save(ExportScope scope, io::ExportFormat format) {
    const std::string name =
        scope == ExportScope::Pack ? file_.name() : io::titleOf(*file_.project().level().valid);
    const std::string_view extension =
        io::kExportFormats[static_cast<std::size_t>(format)].extension;
    saveAs(format == io::ExportFormat::Gif ? "Export a GIF" : "Export a PNG",
           io::fileNameFor(name).append(extension), exporterOf(scope, format));
}

void Sharing::saveSheet() {
    saveAs("Export a sheet", io::fileNameFor(file_.name()) + ".png",
           [project = file_.project()](Progress& progress) {
               return io::writeSheet(contentOf(project), {}, progress);
           });
}

void Sharing::saveAs(const std::string& title, const std::string& fileName,
                     std::function<io::Exported(Progress&)> make) {
    const auto write = [this, make = std::move(make)](const io::Path& path) {
        std::erase_if(saving_, [](const Job& job) { return !job.running(); });
        saving_.push_back(jobs_.start(
            "Exporting",
            [make, path](Progress& progress) {
                io::Exported exported = make(progress);
                if (!progress.cancelled()) {
                    io::writeAtomically(path, exported.bytes);
                }
                return std::move(exported.notes);
            },
            [this, path](const io::Notes& notes) {
                tellWithNotes(dialogs_, "Exported " + io::toText(path), notes);
            }));
        saving_.back().markAsWritingFile();
    };
    dialogs_.chooseFile(
        {FileUse::Save, title, exportFolder(file_) / io::pathFrom(fileName), write});
}

void tellWithNotes(Dialogs& dialogs, const std::string& done, const io::Notes& notes) {
    dialogs.say(notes.size() == 1 ? done + ". " + notes.front() : done);
    if (notes.size() > 1) {
        dialogs.ask({done, "• " + join(notes, "\n• "), {{"OK"}}});
    }
}

}  // namespace minolab::editor
