#include "app/file_dialog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

namespace fs = std::filesystem;

io::Path homeFolder() {
    const char* home = std::getenv("HOME");
    home = home != nullptr ? home : std::getenv("USERPROFILE");
    return home != nullptr ? io::pathFrom(home) : io::dataFolder();
}

/// If the saving fails, at once or in the background, the dialog comes back with the name and why.
void saveOrAskAgain(const FileRequest& request, const io::Path& path, Dialogs& dialogs,
                    Jobs& jobs) {
    const auto askAgain = [&dialogs, request, path](const std::string& why) {
        FileRequest again = request;
        again.suggestion = path;
        again.problem = why;
        dialogs.chooseFile(std::move(again));
    };
    const std::size_t earlier = jobs.running().size();
    try {
        request.action(path);
    } catch (const InputError& error) {
        askAgain(error.what());
    }
    for (const auto& job : std::span(jobs.running()).subspan(earlier)) {
        job->onFailure = askAgain;
    }
}

}  // namespace

void FileDialog::draw(bool appearing, Actions& actions) {
    const FileRequest& request = *dialogs_.fileRequest;
    if (appearing || request.problem != shownProblem_) {
        shownProblem_ = request.problem;
        begin(request);
    }
    drawPlaces();
    drawEntries(actions);
    if (std::exchange(focusName_, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(kFullWidth);
    if (const auto name = textField("File name", name_, Commit::AtEachKeyReplacing,
                                    "A name, a part of one, or a whole path")) {
        name_ = typed_ = *name;
        filter();
    }
    if (!problem_.empty()) {
        text(problem_, palette().bad);
    }
    if (button(request.use == FileUse::Save ? "Save" : "Open", {},
               {.emphasis = Emphasis::Primary, .width = em(6), .name = "Choose file"})) {
        actions.add(accept());
    }
    ImGui::SameLine();
    if (button("Cancel", {}, {.width = em(6)})) {
        actions.add([](Dialogs& dialogs) { dialogs.fileRequest.reset(); });
    }
    ImGui::SameLine();
    if (request.use == FileUse::Save &&
        button("New folder", "Make a folder with the name that is typed above")) {
        makeFolder();
    }
    ImGui::SameLine();
    if (checkbox("All files", listsAllFiles_, "Otherwise only " + join(extensions_, " "))) {
        filter();
    }
}

void FileDialog::makeFolder() {
    const std::string name(trim(typed_));
    focusName_ = true;
    if (name.empty()) {
        problem_ = "Type the folder's name first.";
        return;
    }
    std::error_code error;
    fs::create_directories(folder_ / io::pathFrom(name), error);
    if (error) {
        problem_ = fmt::format("The folder cannot be made: {}.", error.message());
        return;
    }
    enter(folder_ / io::pathFrom(name));
    name_ = io::toText(dialogs_.fileRequest->suggestion.filename());
}

void FileDialog::filter() {
    listed_.clear();
    const bool isPath = typed_.find_first_of("/\\") != std::string::npos;
    std::ranges::copy_if(entries_, std::back_inserter(listed_), [&](const Entry& entry) {
        const std::string extension = lowerCase(io::toText(io::pathFrom(entry.name).extension()));
        const bool isWanted =
            !entry.isFile || listsAllFiles_ || std::ranges::count(extensions_, extension) > 0;
        return isWanted && (isPath || matchesSearch(entry.name, typed_));
    });
}

void FileDialog::accept(Dialogs& dialogs, Jobs& jobs) {
    const std::string name(trim(name_));
    if (!dialogs.fileRequest || name.empty()) {
        return;
    }
    io::Path path = name.starts_with("~/") ? homeFolder() / io::pathFrom(name.substr(2))
                                           : folder_ / io::pathFrom(name);
    std::error_code missing;
    if (fs::is_directory(path, missing)) {
        enter(path);
        name_.clear();
        return;
    }
    const FileRequest request = *dialogs.fileRequest;
    if (request.use == FileUse::Save && !path.has_extension()) {
        path += request.suggestion.extension();
    }
    const bool exists = fs::exists(path, missing);
    if (request.use == FileUse::Open && !exists) {
        problem_ = fmt::format("There is no file {}.", io::toText(path));
        focusName_ = true;
        return;
    }
    dialogs.fileRequest.reset();
    lastFolders_[request.use] = path.parent_path();
    if (request.use == FileUse::Open) {
        request.action(path);
        return;
    }
    const auto save = [request, path, &dialogs, &jobs] {
        saveOrAskAgain(request, path, dialogs, jobs);
    };
    if (!exists) {
        save();
        return;
    }
    dialogs.ask(
        {"Replace the file?",
         fmt::format("{} exists already.", io::toText(path)),
         {{"Replace", save}, {"Cancel", [&dialogs, request] { dialogs.chooseFile(request); }}}});
}

void FileDialog::begin(const FileRequest& request) {
    extensions_ = request.extensions;
    if (extensions_.empty() && request.use == FileUse::Save) {
        extensions_ = {io::toText(request.suggestion.extension())};
    } else if (extensions_.empty()) {
        extensions_ = {".toml", ".txt", ".rul", ".json", ".csv", ".map", ".fumen"};
    }
    std::error_code failed;
    fs::create_directories(io::userLibraryFolder(), failed);
    const io::Path& lastUsed =
        lastFolders_.try_emplace(request.use, io::userLibraryFolder()).first->second;
    const bool hasFolder = fs::is_directory(request.suggestion.parent_path(), failed);
    enter(hasFolder ? request.suggestion.parent_path() : lastUsed);
    name_ = io::toText(hasFolder ? request.suggestion.filename() : request.suggestion);
    problem_ = request.problem.empty() ? problem_ : request.problem;
}

void FileDialog::enter(const io::Path& folder) {
    std::error_code error;
    folder_ = fs::absolute(folder, error).lexically_normal();
    folder_ = folder_.has_filename() ? folder_ : folder_.parent_path();
    entries_.clear();
    for (fs::directory_iterator at(folder_, error); !error && at != fs::directory_iterator();
         at.increment(error)) {
        std::error_code unknown;
        const std::string name = io::toText(at->path().filename());
        if (!name.starts_with('.')) {
            entries_.push_back({!at->is_directory(unknown), name});
        }
    }
    std::ranges::sort(entries_);
    typed_.clear();
    filter();
    problem_ = error ? fmt::format("This folder cannot be read: {}.", error.message()) : "";
    focusName_ = true;
}

void FileDialog::drawPlaces() {
    std::error_code unknown;
    const std::array<std::pair<std::string, io::Path>, 4> places = {
        {{"Up", folder_.parent_path()},
         {"My library", io::userLibraryFolder()},
         {"Home", homeFolder()},
         {"Working folder", fs::current_path(unknown)}}};
    for (const auto& [name, folder] : places) {
        if (button(name, io::toText(folder))) {
            enter(folder);
        }
        ImGui::SameLine();
    }
    ImGui::NewLine();
    dimText(io::toText(folder_));
}

void FileDialog::drawEntries(Actions& actions) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, toVec4(palette().backdrop));
    shim::beginPaddedChild("Entries", {0, std::min(em(16), ImGui::GetIO().DisplaySize.y / 3)});
    std::optional<Entry> clicked;
    drawVisibleRows(listed_.size(), [&](std::size_t row) {
        const Entry& entry = listed_[row];
        if (listRow(entry.name, entry.name == name_, entry.isFile ? "" : "folder")) {
            clicked = entry;
        }
    });
    if (listed_.empty()) {
        dimText(entries_.empty() ? "This folder is empty."
                                 : "No file here is of that kind or name.");
    }
    ImGui::EndChild();
    ImGui::PopStyleColor();
    if (clicked && !clicked->isFile) {
        enter(folder_ / io::pathFrom(clicked->name));
    } else if (clicked && std::exchange(name_, clicked->name) == clicked->name) {
        actions.add(accept());
    }
}

}  // namespace minolab::editor
