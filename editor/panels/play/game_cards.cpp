#include "panels/play/game_cards.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "panels/keyboard.hpp"
#include "scene/results.hpp"
#include "scene/statistics.hpp"
#include "widgets/controls.hpp"

namespace minolab::editor {
namespace {

/// Each label on the left, and its value on the right.
void drawFacts(const std::vector<Fact>& facts) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, em(0.1F)});
    for (const Fact& fact : facts) {
        const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
        dimText(fact.label);
        ImGui::SameLine(right - textWidth(fact.value) - 1);
        text(fact.value);
    }
    ImGui::PopStyleVar();
    ImGui::Spacing();
}

std::vector<Fact> controlsOf(const blocks::Rules& rules, const PlayerPreferences& player) {
    std::vector<Fact> controls;
    for (const blocks::ButtonName& name : blocks::kButtons) {
        if (scene::isInUse(name.button, rules.settings())) {
            controls.push_back({std::string(name.label), namesOfKeys(player.keysOf(name.button))});
        }
    }
    return controls;
}

std::vector<Fact> controlsOf(const fruit::Rules& rules, const PlayerPreferences& /*player*/) {
    return {{"Drag around fruit that add up to", std::to_string(rules.target())}};
}

std::vector<Fact> statisticsOf(const Recording<blocks::Game>& game) {
    blocks::Scorekeeper keeper;
    const auto end =
        playThrough(game, [&](const auto& playhead) { keeper.follow(playhead.state); });
    return scene::statisticsOf(*end.rules, end.state, keeper.tally());
}

std::vector<Fact> statisticsOf(const Recording<fruit::Game>& game) {
    return scene::statisticsOf(endOf(game).state);
}

}  // namespace

template <Playable G>
void GameCards<G>::drawStart(const std::string& title) const {
    constexpr std::size_t kLongestNotes = 400;
    const std::string& notes = sandbox_.session.document().notes;
    const typename G::Rules& rules = *sandbox_.session.stateRules();
    heading(title);
    text(scene::goalInWords(rules) + ".", palette().accent);
    if (!notes.empty()) {
        dimText(notes.size() > kLongestNotes ? ellipsised(notes, em(60)) : notes);
    }
    ImGui::Separator();
    drawFacts(controlsOf(rules, player_));
}

template <Playable G>
void GameCards<G>::drawEnd() {
    const Session<G>& session = sandbox_.session;
    const Spectator<G>& spectator = sandbox_.playback.spectator;
    const typename G::State& state = session.state();
    if (std::exchange(counted_, session.position()) != session.position()) {
        statistics_ = statisticsOf(session.timeline().recording());
    }
    {
        const FontScope large(Font::Large);
        const char* victory = session.isWatching() ? "Solved" : "You win";
        text(G::isWon(state) ? victory : "Game over",
             G::isWon(state) ? palette().good : palette().text);
    }
    dimText(scene::endingInWords(state) + ".");
    heading(fmt::format("Score {}", state.score));
    if (spectator.isNewBest()) {
        text("A new best: " + spectator.best(), palette().warning);
    } else if (!spectator.best().empty()) {
        dimText("Your best: " + spectator.best());
    }
    ImGui::Separator();
    drawFacts(statistics_);
}

template class GameCards<blocks::Game>;
template class GameCards<fruit::Game>;

}  // namespace minolab::editor
