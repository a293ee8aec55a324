#include "app/file_dialog.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "base/text.hpp"
#include "widgets/fields.hpp"

namespace minolab::editor {
namespace {

namespace fs = std::filesystem;

io::Path homeFolder() {
    const char* home = std::getenv("HOME");
    home = home != nullptr ? home : std::getenv("USERPROFILE");
    return home != nullptr ? io::pathFrom(home) : io::dataFolder();
}

}  // namespace

void FileDialog::draw(bool appearing) {
    const FileRequest& request = *context_.dialogs.fileRequest;
    if (appearing) {
        begin(request);
    }
    drawPlaces();
    drawEntries();
    if (std::exchange(focusName_, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(kFullWidth);
    ImGui::InputTextWithHint("##name", "A name, or a whole path", &name_,
                             ImGuiInputTextFlags_AutoSelectAll);
    mark("File name");
    ui().fonts.require(name_);
    if (!problem_.empty()) {
        text(problem_, palette().bad);
    }
    if (button(request.use == FileUse::Save ? "Save" : "Open", {},
               {.emphasis = Emphasis::Primary, .width = em(6), .name = "Choose file"})) {
        context_.later([this] { accept(); });
    }
    ImGui::SameLine();
    if (button("Cancel", {}, {.width = em(6)})) {
        context_.later([this] { cancel(); });
    }
}

void FileDialog::accept() {
    const std::string name(trim(name_));
    if (!context_.dialogs.fileRequest || name.empty()) {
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
    const FileRequest request = *context_.dialogs.fileRequest;
    if (request.use == FileUse::Save && !path.has_extension()) {
        path += request.suggestion.extension();
    }
    const bool exists = fs::exists(path, missing);
    if (request.use == FileUse::Open && !exists) {
        problem_ = fmt::format("There is no file {}.", io::toText(path));
        focusName_ = true;
        return;
    }
    cancel();
    lastFolders_[request.use] = path.parent_path();
    if (request.use == FileUse::Open || !exists) {
        request.action(path);
        return;
    }
    context_.dialogs.ask({"Replace the file?",
                          fmt::format("{} exists already.", io::toText(path)),
                          {{"Replace", [request, path] { request.action(path); }},
                           {"Cancel", [this, request] { context_.dialogs.chooseFile(request); }}}});
}

void FileDialog::begin(const FileRequest& request) {
    std::error_code failed;
    fs::create_directories(io::userLibraryFolder(), failed);
    const io::Path& lastUsed =
        lastFolders_.try_emplace(request.use, io::userLibraryFolder()).first->second;
    enter(request.suggestion.has_parent_path() ? request.suggestion.parent_path() : lastUsed);
    name_ = io::toText(request.suggestion.filename());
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

void FileDialog::drawEntries() {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, toVec4(palette().stage));
    shim::beginPaddedChild("Entries", {0, std::min(em(16), ImGui::GetIO().DisplaySize.y / 3)});
    std::optional<Entry> clicked;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(entries_.size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const Entry& entry = entries_[static_cast<std::size_t>(i)];
            if (listRow(entry.name, entry.name == name_, entry.isFile ? "" : "folder")) {
                clicked = entry;
            }
        }
    }
    if (entries_.empty()) {
        dimText("This folder is empty.");
    }
    ImGui::EndChild();
    ImGui::PopStyleColor();
    if (clicked && !clicked->isFile) {
        enter(folder_ / io::pathFrom(clicked->name));
    } else if (clicked && std::exchange(name_, clicked->name) == clicked->name) {
        context_.later([this] { accept(); });
    }
}

}  // namespace minolab::editor
