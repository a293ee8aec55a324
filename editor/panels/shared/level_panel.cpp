#include "panels/shared/level_panel.hpp"

#include <fmt/format.h>

#include <optional>
#include <string>

#include "io/documents/header.hpp"
#include "panels/shared/rules_panel.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

template <Playable G>
void LevelPanel<G>::draw(Actions& actions) {
    drawWords(actions);
    rulesField(actions);
    if (section("Start")) {
        startFields(actions);
        drawSeed(actions);
    }
    if (section("Goals and limits")) {
        drawRuleSection(session_, "goal", actions);
        drawRuleSection(session_, "limit", actions);
    }
    share(actions);
}

template <Playable G>
void LevelPanel<G>::drawWords(Actions& actions) {
    ImGui::SetNextItemWidth(kFullWidth);
    if (const auto title =
            textField("Title", session_.document().title, Commit::AtEachKey, "Title")) {
        actions.edit<G>("Title", [=](auto& document) { document.title = *title; });
    }
    ImGui::SetNextItemWidth(kFullWidth);
    if (const auto notes = notesField("Notes", session_.document().notes)) {
        actions.edit<G>("Notes", [=](auto& document) { document.notes = *notes; });
    }
}

template <Playable G>
void LevelPanel<G>::drawSeed(Actions& actions) {
    const Seed seed = session_.document().seed.value_or(session_.timeline().recording().seed);
    const auto setSeed = [&actions](std::optional<Seed> wanted) {
        actions.edit<G>("Seed", [wanted](auto& document) { document.seed = wanted; });
    };
    fieldLabel("Seed", "The same seed deals the same game. Typing one starts a new game with it.",
               em(4.8F));
    const std::string shown = std::to_string(static_cast<std::uint64_t>(seed));
    if (const auto typed = textField("Seed value", shown, Commit::WhenDone)) {
        if (const std::optional<Seed> parsed = io::parseSeed(*typed)) {
            setSeed(parsed);
        } else {
            refuse("Seed value", fmt::format("The seed cannot be “{}”; it must be {}.", *typed,
                                             io::kAllowedSeeds));
        }
    }
    ImGui::SameLine();
    bool fixed = session_.document().seed.has_value();
    if (checkbox("Fixed", fixed, "Keep this seed in the file, and use it for every game")) {
        setSeed(fixed ? std::optional(seed) : std::nullopt);
    }
    showRefusal();
}

template class LevelPanel<blocks::Game>;
template class LevelPanel<fruit::Game>;

}  // namespace minolab::editor
