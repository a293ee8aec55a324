#include "panels/shared/pack_panel.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "base/text.hpp"
#include "io/exchange/importing.hpp"
#include "model/level_edits.hpp"
#include "panels/shared/pack_check_section.hpp"
#include "panels/shared/share_section.hpp"
#include "panels/shared/thumbnail.hpp"
#include "widgets/fields.hpp"

namespace minolab::editor {
namespace {

bool levelIsSolved(Workspace& workspace) {
    return workspace.visit([](auto& sandbox) { return gameSolvesLevel(sandbox.session); });
}

class PackPanel {
public:
    explicit PackPanel(Context& context) : context_(context) {}

    void draw();
    void addCommands(Commands& commands);
    /// Notes wins, and shows this tab when a pack is opened.
    void update();
    /// After a win, Enter goes on to the next level.
    bool onKey(KeyEvent event);

private:
    void drawWords();
    void drawButtons();
    void drawLevels();
    void drawLevel(std::size_t index, ImVec2 size);
    void addFromClipboard();
    bool isWon(const Level& level) const { return won_.contains(level.valid); }

    Context& context_;
    Workspace& workspace_ = context_.workspace;
    PackCheckSection check_{context_};
    /// An edited level is another document, and so is no longer won.
    std::set<std::weak_ptr<const io::AnyDocument>, std::owner_less<>> won_;
    int opened_ = workspace_.timesOpened();
    std::optional<std::size_t> scrolledTo_;
    std::optional<std::size_t> dragged_;
    Job pasting_;
};

void PackPanel::draw() {
    if (workspace_.project().isPack) {
        drawWords();
    } else {
        dimText("A pack is several levels in one file, in order. Add a level to make one.");
    }
    drawButtons();
    check_.draw();
    drawLevels();
}

void PackPanel::drawWords() {
    const Project& project = workspace_.project();
    ImGui::SetNextItemWidth(kFullWidth);
    if (const auto title =
            textField("Pack title", project.packTitle, Commit::AtEachKey, "The pack's title")) {
        workspace_.editProject("Pack title", [&](Project& pack) { pack.packTitle = *title; });
    }
    ImGui::SetNextItemWidth(kFullWidth);
    if (const auto notes = notesField("Pack notes", project.packNotes)) {
        workspace_.editProject("Pack notes", [&](Project& pack) { pack.packNotes = *notes; });
    }
}

void PackPanel::drawButtons() {
    const Project& project = workspace_.project();
    const bool several = project.levels.size() > 1;
    const float width = shareOfLine(4);
    const auto offer = [&](const char* words, const char* help, bool enabled, auto action) {
        if (button(words, help,
                   {enabled, Emphasis::Plain, width, fmt::format("{} level", words)})) {
            context_.later(action);
        }
        ImGui::SameLine();
    };
    offer("Add", "An empty level with the same rules", true, [this] { addEmptyLevel(workspace_); });
    offer("Duplicate", "A copy of this level", true, [this] { duplicateLevel(workspace_); });
    offer("Paste", "Add the fumen or board on the clipboard", true, [this] { addFromClipboard(); });
    offer("Remove", "Take this level out", several, [this] { removeLevel(workspace_); });
    ImGui::NewLine();
    if (!several) {
        return;
    }
    if (button("Play through", "Start at the first level; each win leads on to the next")) {
        context_.later([this] {
            won_.clear();
            workspace_.selectLevel(0);
        });
    }
    ImGui::SameLine();
    const auto won =
        std::ranges::count_if(project.levels, [this](const Level& level) { return isWon(level); });
    label(fmt::format("Level {} of {}{}", project.current + 1, project.levels.size(),
                      won > 0 ? fmt::format(", {} won", won) : ""));
    const FontScope small(Font::Small);
    dimText("Ctrl+← and Ctrl+→ browse. Drag a level to move it.");
}

void PackPanel::drawLevels() {
    const Project& project = workspace_.project();
    ImGui::BeginChild("Levels");
    const float room = ImGui::GetWindowWidth() - ImGui::GetStyle().ScrollbarSize;
    const auto columns = static_cast<std::size_t>(std::max(1.0F, room / em(7)));
    const ImVec2 size{std::floor(room / static_cast<float>(columns)), em(6.8F)};
    const float rowHeight = size.y + ImGui::GetStyle().ItemSpacing.y;
    if (std::exchange(scrolledTo_, project.current) != project.current) {
        scrollToRow(project.current / columns, rowHeight);
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>((project.levels.size() + columns - 1) / columns), rowHeight);
    while (clipper.Step()) {
        const std::size_t end = std::min(clipper.DisplayEnd * columns, project.levels.size());
        for (std::size_t index = clipper.DisplayStart * columns; index < end; ++index) {
            if (index % columns != 0) {
                ImGui::SameLine(0, 0);
            }
            drawLevel(index, size);
        }
    }
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        dragged_.reset();
    }
    ImGui::EndChild();
}

void PackPanel::drawLevel(std::size_t index, ImVec2 size) {
    const Level& level = workspace_.project().levels[index];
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
    if (index == workspace_.project().current) {
        tile.scene().outline(box, palette().accent, 2, em(0.3F));
    }

    if (tile.pressed()) {
        dragged_ = index;
        if (index != workspace_.project().current) {
            context_.later([this, index] { browseTo(workspace_, index); });
        }
    } else if (pointed && dragged_ && *dragged_ != index) {
        const float edge = index < *dragged_ ? box.x - 2 : box.right() - 2;
        tile.scene().fill({edge, box.y, 4, box.height}, palette().warning);
        if (ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
            context_.later([this, from = *dragged_, index] { moveLevel(workspace_, from, index); });
        }
    }
}

void PackPanel::addFromClipboard() {
    pasting_ = context_.jobs.start(
        "Pasting",
        [source = readClipboard(), inUse = workspace_.project().level().valid](Progress&) {
            io::Imported imported = io::importBeside(source, *inUse);
            return std::pair(projectOf(imported.content).levels, std::move(imported.notes));
        },
        [this, opened = workspace_.timesOpened()](
            const std::pair<std::vector<Level>, io::Notes>& pasted) {
            if (opened != workspace_.timesOpened()) {
                return;
            }
            workspace_.endGesture();
            addLevels(workspace_, "Paste levels", pasted.first);
            tellWithNotes(context_.dialogs, "Added " + counted(std::ssize(pasted.first), "level"),
                          pasted.second);
        });
}

void PackPanel::addCommands(Commands& commands) {
    const auto add = [&](const std::string& way, Key key, int step) {
        // Before the first level it wraps round to a huge index, which is no level either.
        const auto neighbour = [this, step] { return workspace_.project().current + step; };
        const auto exists = [this, neighbour] {
            return neighbour() < workspace_.project().levels.size();
        };
        commands.push_back(
            {.menu = Menu::Play,
             .label = (step < 0 ? "Previous" : "Next") + std::string(" level or page"),
             .shortcut = {key, true},
             .run = [this, neighbour] { browseTo(workspace_, neighbour()); },
             .enabled = exists,
             .repeats = true,
             .startsGroup = step < 0});
        commands.push_back({Menu::Edit,
                            "Move the level " + way,
                            {key, true, true},
                            [this, neighbour] {
                                moveLevel(workspace_, workspace_.project().current, neighbour());
                            },
                            exists});
    };
    add("earlier", Key::Left, -1);
    add("later", Key::Right, 1);
}

bool PackPanel::onKey(KeyEvent event) {
    const std::size_t next = workspace_.project().current + 1;
    const bool goesOn = event.place == Key::Enter && event.action == KeyAction::Press &&
                        next < workspace_.project().levels.size() && levelIsSolved(workspace_);
    if (goesOn) {
        workspace_.selectLevel(next);
    }
    return goesOn;
}

void PackPanel::update() {
    if (std::exchange(opened_, workspace_.timesOpened()) != workspace_.timesOpened()) {
        scrolledTo_.reset();
        if (workspace_.project().isPack) {
            context_.showTab(TabName::Pack);
        }
    }
    const bool isWatched =
        workspace_.visit([](auto& sandbox) { return sandbox.session.isWatching(); });
    if (!isWatched && levelIsSolved(workspace_)) {
        won_.insert(workspace_.project().level().valid);
    }
}

}  // namespace

void addPackPanel(std::span<Desk> desks, Context& context) {
    auto& panel = desks.front().make<PackPanel>(context);
    for (Desk& desk : desks) {
        const auto place = std::ranges::lower_bound(desk.tabs, TabName::Pack, {}, &Tab::name);
        desk.tabs.insert(place, {TabName::Pack, Desk::drawerOf(panel)});
        desk.updates.emplace_back([&panel](double) { panel.update(); });
        desk.keyHandlers.emplace_back([&panel](KeyEvent event) { return panel.onKey(event); });
        panel.addCommands(desk.commands);
    }
}

void drawNextLevelButton(Context& context) {
    Workspace& workspace = context.workspace;
    const Project& project = workspace.project();
    if (!project.isPack || !levelIsSolved(workspace)) {
        return;
    }
    if (project.current + 1 == project.levels.size()) {
        text("That was the pack's last level.", palette().good);
    } else if (button("Next level (Enter)", {},
                      {.emphasis = Emphasis::Primary, .width = kFullWidth, .name = "Next level"})) {
        context.later([&workspace] { workspace.selectLevel(workspace.project().current + 1); });
    }
}

}  // namespace minolab::editor
