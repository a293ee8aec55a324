#include <fmt/format.h>

#include <string>
#include <vector>

#include "model/lab/autoplay.hpp"
#include "panels/command_names.hpp"
#include "panels/lab/fields.hpp"
#include "panels/shared/rule_editor.hpp"
#include "widgets/fields.hpp"

namespace minolab::editor {
namespace {

constexpr int kMaxPanelGames = 100'000;
constexpr int kMaxPanelSeed = 1'000'000'000;

void drawSkill(const Lab& lab, Actions& actions) {
    const LabPlayer& player = lab.player();
    const playtest::Trial* trial = lab.setup().subject().blocksTrial();
    const double frameRate =
        trial != nullptr ? blocks::Game::frameRate(*trial->rules) : fruit::kFrameRate;
    dimText(player.description());
    for (const RuleInfo* trait : player.traits()) {
        if (const auto edited = editRule(*trait, valueOf(player.profile, *trait),
                                         valueOf(player.original, *trait), frameRate)) {
            actions.add([trait, edited](Lab& changed) {
                changed.players.setTrait(changed.player(), *trait, *edited);
            });
        }
    }
}

void drawGameFields(const Lab& lab, LabChoices& choices) {
    const LabSetup& setup = lab.setup();
    if (int games = setup.seeds(choices.mode).count;
        numberRow("Games", games, {1, kMaxPanelGames},
                  "Four times as many games halve each confidence interval.")) {
        choices.games = games;
    }
    if (auto seed = static_cast<int>(choices.firstSeed);
        numberRow("First seed", seed, {0, kMaxPanelSeed}, "The other games count up from it.")) {
        choices.firstSeed = static_cast<std::uint64_t>(seed);
    }
    const char* capHelp = "A game that gets this far is stopped, and counted as such.";
    numberRow("Cap on time", choices.capSeconds, {1, playtest::kMaxCapSeconds, Unit::Seconds},
              capHelp);
    const playtest::Trial* trial = setup.subject().blocksTrial();
    if (int pieces = setup.conditions(choices.mode).cap.pieces;
        numberRow(trial != nullptr ? "Cap on pieces" : "Cap on clears", pieces,
                  {1, playtest::kMaxCapPieces}, capHelp)) {
        choices.capPieces = pieces;
    }
    if ((choices.games || choices.capPieces) &&
        button("Use the usual numbers",
               "As many games and pieces as this player gets through in seconds")) {
        choices.games.reset();
        choices.capPieces.reset();
    }
    if (trial != nullptr) {
        const std::vector<blocks::PieceSpec>& pieces = trial->rules->spec.pieces;
        fieldLabel("Droughts of", "A drought is the most pieces dealt in a row without this one.");
        if (const auto picked = choice("Droughts of", setup.setup().droughtPiece,
                                       labelsOf(pieces, &blocks::PieceSpec::name))) {
            choices.droughtPiece = pieces[*picked].id;
        }
    }
}

}  // namespace

void labFieldLabel(std::string_view words) {
    label(words);
    ImGui::SameLine(em(kLabLabelWidth));
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
}

void drawPlayerChoice(const Lab& lab, const OpenFile& file, LabChoices& choices, Actions& actions) {
    const playtest::Setup& setup = lab.setup().setup();
    const std::vector<const LabPlayer*> players = lab.players.ofGame(setup.isFruit());
    std::vector<std::string> options = labelsOf(players, &LabPlayer::label);
    options.emplace_back("From a file…");
    labFieldLabel("Player");
    const auto picked = choice("Player", lab.player().label(), options);
    tooltip(lab.player().description());
    if (picked == players.size()) {
        actions.add([](LabActions& labActions) { labActions.choosePlayerFile(); });
    } else if (picked) {
        choices.player = players[*picked]->key;
    }
    if (lab.player().key == Players::kOutsideKey) {
        labFieldLabel("Run");
        choices.botCommand = textField("Bot command", choices.botCommand, Commit::WhenDone,
                                       "The command that starts it")
                                 .value_or(choices.botCommand);
    }
    const float width = shareOfLine(2);
    if (button(
            "Watch",
            withKey("This player starts a new game on the playfield", command_name::kWatchPlayer),
            {.width = width})) {
        actions.add(watchPlayer());
    }
    ImGui::SameLine();
    if (button(isPiloted(file) ? "Hand back" : "Take over",
               withKey(isPiloted(file) ? "Pause, and give the game back to you"
                                       : "This player goes on with the game from this frame",
                       command_name::kLetPlayerTakeOver),
               {.width = width})) {
        actions.add(swapWithPlayer());
    }
    if (setup.hasGoal && !setup.isFruit() && !setup.player.placesAtOnce) {
        checkbox("Plays for the goal", choices.seeksGoals, "Whatever its usual aim");
    }
    if (setup.hasOneDeal || choices.anyDeal) {
        checkbox(
            "Deal each game afresh", choices.anyDeal,
            "This file fixes its seed, so its games otherwise differ only in the player's errors.");
    }
}

void drawLabSettings(const Lab& lab, LabChoices& choices, Actions& actions) {
    if (section("Skill", false)) {
        drawSkill(lab, actions);
    } else if (lab.player().profile != lab.player().original) {
        text("This player's skill has been edited.", palette().warning);
    }
    if (section("Number of games", false)) {
        drawGameFields(lab, choices);
    }
}

}  // namespace minolab::editor
