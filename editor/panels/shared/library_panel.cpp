#include "panels/shared/library_panel.hpp"

#include <fmt/format.h>

#include "widgets/controls.hpp"

namespace minolab::editor {
namespace {

enum class Shelf { Yours, Packs, Blocks, Fruit, Replays };
constexpr std::array kShelves = {"YOURS", "LEVEL PACKS", "FALLING BLOCKS", "FRUIT BOX", "REPLAYS"};

Shelf shelfOf(const io::CatalogueEntry& entry) {
    if (entry.path) {
        return entry.header.kind == io::FileKind::Replay ? Shelf::Replays : Shelf::Yours;
    }
    if (entry.header.kind == io::FileKind::Pack) {
        return Shelf::Packs;
    }
    return entry.header.game == io::GameKind::Blocks ? Shelf::Blocks : Shelf::Fruit;
}

}  // namespace

void drawLibrary(Context& context, float height) {
    const auto rows = static_cast<float>(context.files.library().size() + kShelves.size());
    ImGui::BeginChild("Library",
                      {0, std::min(height, (rows - 1) * ImGui::GetTextLineHeightWithSpacing())});
    const int opened = context.workspace.timesOpened();
    int& lastOpened = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("Opened"));
    const bool isNewlyOpened = std::exchange(lastOpened, opened) != opened;
    for (std::size_t shelf = 0; shelf < kShelves.size(); ++shelf) {
        bool headed = false;
        for (const io::CatalogueEntry& entry : context.files.library()) {
            if (shelfOf(entry) != static_cast<Shelf>(shelf)) {
                continue;
            }
            if (!std::exchange(headed, true)) {
                const FontScope small(Font::Small);
                dimText(kShelves[shelf]);
            }
            const IdScope id(entry.address());
            if (listRow(entry.path && entry.sharesTitle ? entry.name : entry.title,
                        entry.address() == context.workspace.source().name)) {
                context.files.open(entry.address());
            }
            if (isNewlyOpened && entry.address() == context.workspace.source().name &&
                !ImGui::IsItemVisible()) {
                ImGui::SetScrollHereY();
            }
            tooltip(fmt::format("{}\n{}\n\n{}", entry.title, entry.notes, entry.address()));
        }
    }
    ImGui::EndChild();
}

}  // namespace minolab::editor
