#include "app/new_file_dialog.hpp"

#include <fmt/format.h>

#include <array>
#include <memory>

#include "model/action.hpp"
#include "model/new_file.hpp"
#include "model/storage.hpp"
#include "widgets/controls.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

struct NewChoice {
    NewKind kind;
    const char* label;
    const char* what;
};

constexpr std::array<NewChoice, 3> kNewChoices = {{
    {NewKind::Preset, "Preset", "Falling-block rules to tune, from the classic ones."},
    {NewKind::Puzzle, "Puzzle", "An empty board to paint, under the modern rules."},
    {NewKind::FruitBoard, "Fruit Box board", "A board of digits to paint, deal or paste."},
}};

}  // namespace

Modal newFileDialog(Modals& modals) {
    const auto draw = [&modals, gravityOff = std::make_shared<bool>(true)](bool /*appearing*/,
                                                                           Actions& actions) {
        for (const NewChoice& offer : kNewChoices) {
            if (button(offer.label, {},
                       {.emphasis = Emphasis::Primary,
                        .width = em(9),
                        .name = fmt::format("New {}", offer.label)})) {
                actions.add(modals.close());
                actions.add([wanted = NewFile{offer.kind, !*gravityOff}](Storage& storage) {
                    storage.createNew(wanted);
                });
            }
            ImGui::SameLine(0, em());
            ImGui::BeginGroup();
            label(offer.what);
            if (offer.kind == NewKind::Puzzle) {
                checkbox("Gravity off", *gravityOff, "A piece waits until it is dropped");
            }
            ImGui::EndGroup();
            ImGui::Spacing();
        }
        if (button("Cancel", {}, {.width = em(9)})) {
            actions.add(modals.close());
        }
    };
    return {"What would you like to make?", 34, draw};
}

}  // namespace minolab::editor
