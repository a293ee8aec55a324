#include "panels/shared/library_panel.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "widgets/controls.hpp"
#include "widgets/fonts.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

enum class LibraryGroup { Yours, Packs, Blocks, Fruit, Replays };
constexpr std::array kLibraryGroups = {"YOURS", "LEVEL PACKS", "FALLING BLOCKS", "FRUIT BOX",
                                       "REPLAYS"};

LibraryGroup libraryGroupOf(const io::CatalogueEntry& entry) {
    if (entry.path) {
        return entry.header.kind == io::FileKind::Replay ? LibraryGroup::Replays
                                                         : LibraryGroup::Yours;
    }
    if (entry.header.kind == io::FileKind::Pack) {
        return LibraryGroup::Packs;
    }
    return entry.header.game == io::GameKind::Blocks ? LibraryGroup::Blocks : LibraryGroup::Fruit;
}

}  // namespace

void drawLibrary(const Library& library, const OpenFile& file, Actions& actions) {
    const int opened = file.timesOpened();
    int& lastOpened = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("Opened"));
    const bool isNewlyOpened = std::exchange(lastOpened, opened) != opened;
    for (std::size_t group = 0; group < kLibraryGroups.size(); ++group) {
        bool headed = false;
        for (const io::CatalogueEntry& entry : library) {
            if (libraryGroupOf(entry) != static_cast<LibraryGroup>(group)) {
                continue;
            }
            if (!std::exchange(headed, true)) {
                const FontScope small(Font::Small);
                dimText(kLibraryGroups[group]);
            }
            const IdScope id(entry.address());
            if (listRow(entry.path && entry.sharesTitle ? entry.name : entry.title,
                        entry.address() == file.source().name)) {
                actions.open(entry.address());
            }
            if (isNewlyOpened && entry.address() == file.source().name && !ImGui::IsItemVisible()) {
                ImGui::SetScrollHereY();
            }
            tooltip(fmt::format("{}\n{}\n\n{}", entry.title, entry.notes, entry.address()));
        }
    }
}

}  // namespace minolab::editor
