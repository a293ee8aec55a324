#include "panels/shared/pack_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "base/text.hpp"
#include "io/exchange/importing.hpp"
#include "model/level_edits.hpp"
#include "model/sharing.hpp"
#include "panels/command_names.hpp"
#include "panels/shared/share_section.hpp"
#include "panels/shared/thumbnail.hpp"
#include "render/scene.hpp"
#include "widgets/canvas.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/fonts.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

bool levelIsSolved(const OpenFile& file) {
    return file.visit([](auto& sandbox) { return gameSolvesLevel(sandbox.session); });
}

void turnToNextLevel(OpenFile& file) {
    file.selectLevel(file.project().current + 1);
}

}  // namespace

void PackPanel::draw(Actions& actions) {
    if (file_.project().isPack) {
        drawWords(actions);
    } else {
        dimText("A pack is several levels in one file, in order. Add a level to make one.");
    }
    drawButtons(actions);
    check_.draw(actions);
    drawLevels(actions);
}

void PackPanel::drawWords(Actions& actions) {
    const Project& project = file_.project();
    ImGui::SetNextItemWidth(kFullWidth);
    if (const auto title =
            textField("Pack title", project.packTitle, Commit::AtEachKey, "The pack's title")) {
        actions.add([title](OpenFile& file) {
            file.editProject("Pack title", [&](Project& pack) { pack.packTitle = *title; });
        });
    }
    ImGui::SetNextItemWidth(kFullWidth);
    if (const auto notes = notesField("Pack notes", project.packNotes)) {
        actions.add([notes](OpenFile& file) {
            file.editProject("Pack notes", [&](Project& pack) { pack.packNotes = *notes; });
        });
    }
}

void PackPanel::drawButtons(Actions& actions) {
    const Project& project = file_.project();
    const bool several = project.levels.size() > 1;
    const float width = shareOfLine(4);
    const auto offer = [&](const char* words, const char* help, bool enabled,
                           const Action& action) {
        if (button(words, help,
                   {enabled, Emphasis::Plain, width, fmt::format("{} level", words)})) {
            actions.add(action);
        }
        ImGui::SameLine();
    };
    offer("Add", "An empty level with the same rules", true,
          [](OpenFile& file) { addEmptyLevel(file); });
    offer("Duplicate", "A copy of this level", true, [](OpenFile& file) { duplicateLevel(file); });
    offer("Paste", "Add the fumen or board on the clipboard", true,
          [this](OpenFile& file, Jobs& jobs, Dialogs& dialogs) {
              addFromClipboard(file, jobs, dialogs);
          });
    offer("Remove", "Take this level out", several, [](OpenFile& file) { removeLevel(file); });
    ImGui::NewLine();
    if (!several) {
        return;
    }
    if (button("Play through", "Start at the first level; each win leads on to the next")) {
        actions.add([this](OpenFile& file) {
            won_.clear();
            file.selectLevel(0);
        });
    }
    ImGui::SameLine();
    const auto won =
        std::ranges::count_if(project.levels, [this](const Level& level) { return isWon(level); });
    label(fmt::format("Level {} of {}{}", project.current + 1, project.levels.size(),
                      won > 0 ? fmt::format(", {} won", won) : ""));
    const FontScope small(Font::Small);
    dimText(withKey("Drag a level to move it. Go to the next", command_name::kNextLevel));
}

void PackPanel::drawLevels(Actions& actions) {
    const Project& project = file_.project();
    ImGui::BeginChild("Levels");
    const bool hasMoved = std::exchange(scrolledTo_, project.current) != project.current;
    drawVisibleTiles(
        project.levels.size(), em(6.8F),
        [&](std::size_t index, ImVec2 size) { drawLevel(index, size, actions); },
        hasMoved ? scrolledTo_ : std::nullopt);
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        dragged_.reset();
    }
    ImGui::EndChild();
}

void PackPanel::drawLevel(std::size_t index, ImVec2 size, Actions& actions) {
    const Level& level = file_.project().levels[index];
    const std::string& title = io::titleOf(*level.draft);
    Canvas tile(fmt::format("Level {}", index + 1), size);
    const bool pointed = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    if (tile.hovered()) {
        const auto notes = std::visit([](const auto& held) { return held.notes; }, *level.draft);
        tooltip(trim(title + "\n" + notes));
    }
    const Box box = tile.area().inset(2);
    tile.scene().rounded(box, {palette().control, pointed ? 1 : 0.55F}, em(0.3F));
    const float caption = em(1.2F);
    drawThumbnail(tile,
                  Box{box.x, box.y, box.width, box.height - caption + em(0.3F)}.inset(em(0.35F)),
                  *level.valid);
    const FontScope small(Font::Small);
    // A fumen's pages are titled by their number already.
    const std::string number = std::to_string(index + 1);
    const std::string name = title == "Page " + number ? title : number + "  " + title;
    tile.text({box.x + em(0.35F), box.bottom() - caption / 2},
              ellipsised((isWon(level) ? "✓ " : "") + name, box.width - em(0.6F)),
              isWon(level) ? palette().good : palette().text, Font::Small, {0, 0.5F});
    if (index == file_.project().current) {
        tile.scene().outline(box, palette().accent, 2, em(0.3F));
    }

    if (tile.pressed()) {
        dragged_ = index;
        if (index != file_.project().current) {
            actions.add([index](OpenFile& file) { browseTo(file, index); });
        }
    } else if (pointed && dragged_ && *dragged_ != index) {
        const float edge = index < *dragged_ ? box.x - 2 : box.right() - 2;
        tile.scene().fill({edge, box.y, 4, box.height}, palette().warning);
        if (ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
            actions.add(
                [from = *dragged_, index](OpenFile& file) { moveLevel(file, from, index); });
        }
    }
}

void PackPanel::addFromClipboard(OpenFile& file, Jobs& jobs, Dialogs& dialogs) {
    pasting_ = jobs.start(
        "Pasting",
        [source = readClipboard(), inUse = file_.project().level().valid](Progress&) {
            io::Imported imported = io::importBeside(source, *inUse);
            return std::pair(projectOf(imported.content).levels, std::move(imported.notes));
        },
        [&file, &dialogs,
         opened = file.timesOpened()](const std::pair<std::vector<Level>, io::Notes>& pasted) {
            if (opened != file.timesOpened()) {
                return;
            }
            file.endGesture();
            addLevels(file, "Paste levels", pasted.first);
            tellWithNotes(dialogs, "Added " + counted(std::ssize(pasted.first), "level"),
                          pasted.second);
        });
}

void PackPanel::addCommands(Commands& commands) const {
    const auto add = [&](const std::string& way, Key key, int step) {
        // Before the first level it wraps round to a huge index, which is no level either.
        const auto neighbour = [this, step] { return file_.project().current + step; };
        const auto exists = [this, neighbour] {
            return neighbour() < file_.project().levels.size();
        };
        commands.push_back(
            {.menu = Menu::Play,
             .label = step < 0 ? command_name::kPreviousLevel : command_name::kNextLevel,
             .shortcut = {key, true},
             .run = [neighbour](OpenFile& file) { browseTo(file, neighbour()); },
             .enabled = exists,
             .repeats = true,
             .startsGroup = step < 0});
        commands.push_back(
            {Menu::Edit,
             "Move the level " + way,
             {key, true, true},
             [neighbour](OpenFile& file) { moveLevel(file, file.project().current, neighbour()); },
             exists});
    };
    add("earlier", Key::Left, -1);
    add("later", Key::Right, 1);
}

bool PackPanel::onKey(KeyEvent event, Actions& actions) const {
    const std::size_t next = file_.project().current + 1;
    const bool goesOn = event.place == Key::Enter && event.action == KeyAction::Press &&
                        next < file_.project().levels.size() && levelIsSolved(file_);
    if (goesOn) {
        actions.add([](OpenFile& file) { turnToNextLevel(file); });
    }
    return goesOn;
}

void PackPanel::update(Layout& layout) {
    if (std::exchange(opened_, file_.timesOpened()) != file_.timesOpened()) {
        scrolledTo_.reset();
        if (file_.project().isPack && layout.solo().empty()) {
            layout.show(panel::kPack);
        }
    }
    const bool isWatched = file_.visit([](auto& sandbox) { return sandbox.session.isWatching(); });
    if (!isWatched && !isWon(file_.project().level()) && levelIsSolved(file_)) {
        won_.insert(file_.project().level().valid);
    }
}

void PackPanel::drawNextLevelButton(Actions& actions) const {
    const Project& project = file_.project();
    if (!project.isPack || !levelIsSolved(file_)) {
        return;
    }
    if (project.current + 1 == project.levels.size()) {
        text("That was the pack's last level.", palette().good);
    } else if (button("Next level (Enter)", {},
                      {.emphasis = Emphasis::Primary, .width = kFullWidth, .name = "Next level"})) {
        actions.add([](OpenFile& file) { turnToNextLevel(file); });
    }
}

}  // namespace minolab::editor
