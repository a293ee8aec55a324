#include "app/screenshot_dialog.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "blocks/state.hpp"
#include "io/exchange/fumen_levels.hpp"
#include "io/exchange/position.hpp"
#include "io/screenshot/screenshot.hpp"
#include "render/texture.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

constexpr std::string_view kInkLetters = "XIJLOSTZ";

/// The place of the last item, which shows something of `size`.
struct Shown {
    explicit Shown(Size size)
        : corner(ImGui::GetItemRectMin()),
          scale(ImGui::GetItemRectSize().x / static_cast<float>(size.width)) {}

    ImVec2 toWindow(double x, double y) const {
        return {corner.x + static_cast<float>(x) * scale, corner.y + static_cast<float>(y) * scale};
    }
    ImVec2 fromWindow(ImVec2 at) const {
        return {(at.x - corner.x) / scale, (at.y - corner.y) / scale};
    }

    ImVec2 corner;
    float scale;
};

/// An item of that shape, as large as fits the middle of `room`.
Shown fittedItem(const char* name, Size size, ImVec2 room) {
    const float scale =
        std::min(room.x / static_cast<float>(size.width), room.y / static_cast<float>(size.height));
    const ImVec2 fitted{static_cast<float>(size.width) * scale,
                        static_cast<float>(size.height) * scale};
    const ImVec2 start = ImGui::GetCursorPos();
    ImGui::SetCursorPos({start.x + (room.x - fitted.x) / 2, start.y + (room.y - fitted.y) / 2});
    ImGui::InvisibleButton(name, fitted,
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    mark(name);
    return Shown(size);
}

class ScreenshotDialog {
public:
    ScreenshotDialog(Modals& modals, io::Path path) : modals_(modals), path_(std::move(path)) {}

    void draw(Actions& actions) {
        if (!std::exchange(started_, true)) {
            actions.add([this](Jobs& jobs) { load(jobs); });
        }
        if (texture_) {
            drawSides();
        } else {
            text(problem_.empty() ? "Reading the picture…" : problem_);
        }
        if (button("Open as a level", {},
                   {.enabled = !rows_.empty(), .emphasis = Emphasis::Primary})) {
            accept(actions);
        }
        ImGui::SameLine();
        if (button("Cancel")) {
            actions.add(modals_.close());
        }
    }

    void accept(Actions& actions) const {
        if (!rows_.empty()) {
            actions.add([source = io::boardSource(picture_, rows_)](Storage& storage) {
                storage.open("Opening the board", [source] { return io::Source(source); });
            });
            actions.add(modals_.close());
        }
    }

private:
    void load(Jobs& jobs) {
        using Loaded = std::pair<io::Screenshot, std::string>;
        const auto decode = [path = path_](Progress&) -> Loaded {
            try {
                return {io::decodeScreenshot(io::readBytes(path), path), ""};
            } catch (const InputError& error) {
                return {{}, error.what()};
            }
        };
        loading_ = jobs.start("Reading the picture", decode, [this](Loaded loaded) {
            std::tie(picture_, problem_) = std::move(loaded);
            if (problem_.empty()) {
                texture_.emplace(picture_.size, picture_.pixels);
            }
        });
    }

    void drawSides() {
        dimText(rows_.empty()
                    ? "Drag a box round the inside of the field, from wall to wall and down to the "
                      "floor."
                    : "Click a wrong cell on the right to fill or empty it, or drag a new box.");
        const ImVec2 room{ImGui::GetContentRegionAvail().x - em(18),
                          std::clamp(ImGui::GetIO().DisplaySize.y - em(11), em(12), em(40))};
        ImGui::BeginChild("Left", room, false, ImGuiWindowFlags_NoScrollbar);
        drawPicture(room);
        ImGui::EndChild();
        ImGui::SameLine();
        ImGui::BeginChild("Right", {0, room.y}, false, ImGuiWindowFlags_NoScrollbar);
        drawSize();
        if (!rows_.empty()) {
            drawInks();
            drawCells(ImGui::GetContentRegionAvail());
        }
        ImGui::EndChild();
    }

    void drawPicture(ImVec2 room) {
        const Shown shown = fittedItem("Screenshot", picture_.size, room);
        ImDrawList& list = *ImGui::GetWindowDrawList();
        // It is a pointer or a number, by the version of ImGui.
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        const auto texture = (ImTextureID)(std::intptr_t{texture_->handle()});
        list.AddImage(texture, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
        const ImVec2 from = shown.fromWindow(ImGui::GetIO().MouseClickedPos[0]);
        const ImVec2 pointer = shown.fromWindow(ImGui::GetMousePos());
        const ImVec2 to{std::clamp(pointer.x, 0.0F, static_cast<float>(picture_.size.width)),
                        std::clamp(pointer.y, 0.0F, static_cast<float>(picture_.size.height))};
        const io::CellGrid dragged{{std::min(from.x, to.x), std::max(from.x, to.x), columns_},
                                   {std::min(from.y, to.y), std::max(from.y, to.y), 0}};
        if (ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(0) &&
            dragged.across.pitch() >= 2 && dragged.down.to - dragged.down.from >= 2) {
            box_ = dragged;
            read();
        }
        if (ImGui::IsItemActive() && ImGui::IsMouseDown(0)) {
            drawGrid(shown, {dragged.across, {dragged.down.from, dragged.down.to, 1}});
        } else if (!rows_.empty()) {
            drawGrid(shown, grid_);
        }
    }

    static void drawGrid(const Shown& shown, const io::CellGrid& grid) {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const ImU32 faint = toU32({palette().accent, 0.5F});
        for (int x = 1; x < grid.across.cells; ++x) {
            list.AddLine(shown.toWindow(grid.across.at(x), grid.down.from),
                         shown.toWindow(grid.across.at(x), grid.down.to), faint);
        }
        for (int y = 1; y < grid.down.cells; ++y) {
            list.AddLine(shown.toWindow(grid.across.from, grid.down.at(y)),
                         shown.toWindow(grid.across.to, grid.down.at(y)), faint);
        }
        list.AddRect(shown.toWindow(grid.across.from, grid.down.from),
                     shown.toWindow(grid.across.to, grid.down.to), toU32({palette().accent}), 0, 0,
                     2);
    }

    void drawSize() {
        if (numberRow("Columns", columns_, {blocks::kMinBoardSide, blocks::kMaxBoardWidth}) &&
            !rows_.empty()) {
            box_.across.cells = columns_;
            box_.down.cells = 0;
            read();
        }
        if (int count = grid_.down.cells;
            !rows_.empty() &&
            numberRow("Rows", count, {1, blocks::kMaxBoardHeight}, "In the box")) {
            box_.down.cells = count;
            read();
        }
    }

    void read() {
        grid_ = io::snapToCells(picture_, box_);
        rows_ = io::readCells(picture_, grid_);
    }

    void drawInks() {
        const float width = shareOfLine(static_cast<int>(kInkLetters.size()) + 1);
        for (const char letter : kInkLetters) {
            if (toggleButton(letter == 'X' ? "Grey" : std::string(1, letter), ink_ == letter,
                             "What a click fills a cell with", letter == 'X' ? 2 * width : width)) {
                ink_ = letter;
            }
            ImGui::SameLine();
        }
        ImGui::NewLine();
    }

    Colour colourOfLetter(char letter) const {
        const auto piece =
            std::ranges::find(usual_.pieces, blocks::pieceId(letter), &blocks::PieceSpec::id);
        return piece != usual_.pieces.end() ? piece->colour : blocks::kGrey;
    }

    /// A stroke empties cells if it starts on a filled one, unless the ink would recolour that.
    void drawCells(ImVec2 room) {
        const Size size{grid_.across.cells, grid_.down.cells};
        const Shown shown = fittedItem("Cells read", size, room);
        const ImVec2 pointer = shown.fromWindow(ImGui::GetMousePos());
        const Point cell{static_cast<int>(std::floor(pointer.x)),
                         static_cast<int>(std::floor(pointer.y))};
        if (ImGui::IsItemActive() && size.contains(cell)) {
            if (ImGui::IsItemActivated()) {
                const char old = rows_[cell.y][cell.x];
                stroke_ = ImGui::IsMouseDown(1) || old == ink_ || (old != '.' && ink_ == 'X')
                              ? '.'
                              : ink_;
            }
            rows_[cell.y][cell.x] = stroke_;
        }
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                const Paint paint = rows_[y][x] == '.' ? Paint{blocks::kGrey, 0.15F}
                                                       : Paint{colourOfLetter(rows_[y][x])};
                ImGui::GetWindowDrawList()->AddRectFilled(shown.toWindow(x + 0.04, y + 0.04),
                                                          shown.toWindow(x + 0.96, y + 0.96),
                                                          toU32(paint));
            }
        }
    }

    Modals& modals_;
    io::Path path_;
    blocks::Spec usual_ = io::load<blocks::Game>(io::kFumenPreset).spec;
    bool started_ = false;
    std::string problem_;
    io::Screenshot picture_;
    std::optional<Texture> texture_;
    int columns_ = io::kUsualWidth;
    io::CellGrid box_;   ///< As it was dragged.
    io::CellGrid grid_;  ///< As it was snapped.
    std::vector<std::string> rows_;
    char ink_ = 'X';
    char stroke_ = '.';
    Job loading_;
};

}  // namespace

Modal screenshotDialog(Modals& modals, const io::Path& path) {
    const auto dialog = std::make_shared<ScreenshotDialog>(modals, path);
    return {"Board from a screenshot", 64,
            [dialog](bool, Actions& actions) { dialog->draw(actions); },
            [dialog](KeyEvent event, Actions& actions) {
                if (event.meaning.key == Key::Enter && !ImGui::GetIO().WantTextInput) {
                    dialog->accept(actions);
                }
            }};
}

}  // namespace minolab::editor
