#include "panels/blocks/lab/setup_fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "model/lab/autoplay.hpp"
#include "model/open_file.hpp"
#include "model/paint_media.hpp"
#include "model/session.hpp"
#include "panels/shared/rule_editor.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

using playtest::Metric;

constexpr int kMaxPanelGames = 100'000;
constexpr int kMaxPanelSeed = 1'000'000'000;

double frameRateOf(const Lab& lab) {
    return lab.trial().rules->settings().timing.frameRate;
}

void drawSkill(const Lab& lab, Actions& actions) {
    const bots::Profile& shipped = bots::findProfile(lab.choices.player);
    dimText(fmt::format("{} {}", shipped.description,
                        shipped.placesAtOnce ? "Speed means nothing to it."
                                             : "It is a model, not fitted to people."));
    for (const Rule<bots::Profile>& trait : bots::skillTable()) {
        if (!trait.applies(shipped)) {
            continue;
        }
        if (const auto edited =
                editRule(trait, trait.get(lab.player()), trait.get(shipped), frameRateOf(lab))) {
            actions.add([&trait, edited](Lab& changed) { changed.setRule(trait, *edited); });
        }
    }
}

void drawGameFields(const Lab& lab, const BlocksSession& session, LabChoices& choices) {
    numberRow("Games", choices.seeds.count, {1, kMaxPanelGames},
              "Four times as many games halve each confidence interval.");
    auto firstSeed = static_cast<int>(choices.seeds.first);
    numberRow("First seed", firstSeed, {0, kMaxPanelSeed}, "The other games count up from it.");
    choices.seeds.first = static_cast<std::uint64_t>(firstSeed);
    const char* capHelp = "A game that gets this far is stopped, and counted as such.";
    numberRow("Cap on time", choices.cap.seconds, {1, playtest::kMaxCapSeconds, Unit::Seconds},
              capHelp);
    numberRow("Cap on pieces", choices.cap.pieces, {1, playtest::kMaxCapPieces}, capHelp);

    const blocks::Rules& rules = *lab.trial().rules;
    fieldLabel("Droughts of", "A drought is the most pieces dealt in a row without this one.");
    if (const auto picked = choice("Droughts of", rules.nameOf(droughtPieceOf(lab.trial())),
                                   labelsOf(rules.spec.pieces, &blocks::PieceSpec::name))) {
        choices.droughtPiece = rules.spec.pieces[*picked].id;
    }
    if (session.validDocument().seed) {
        checkbox("Deal each game afresh", choices.anyDeal,
                 "This level fixes its seed, so its games differ only in the player's errors.");
    }
}

void drawBaseline(const Lab& lab, const Library& library, Actions& actions) {
    std::vector<std::string> options = {"This file, before your edits",
                                        "The rules as they are now"};
    const std::size_t ownOptions = options.size();
    std::vector<io::CatalogueEntry> presets;
    for (const io::CatalogueEntry& entry : library) {
        if (entry.header.game == io::GameKind::Blocks &&
            entry.header.kind == io::FileKind::Preset) {
            presets.push_back(entry);
            options.push_back(entry.title);
        }
    }
    fieldLabel("Compare with", "These are A. The rules that you are editing are B.");
    const std::optional<std::size_t> picked = choice("Compare with", lab.baselineName(), options);
    if (picked == 0) {
        actions.add([](Lab& changed) { changed.compareWith(std::nullopt, ""); });
    } else if (picked == 1) {
        actions.add([](Lab& changed, const BlocksSession& session, const OpenFile& file) {
            changed.compareWith(session.validDocument(), file.name() + ", as kept");
        });
    } else if (picked) {
        actions.add([entry = presets[*picked - ownOptions]](Lab& changed) {
            changed.compareWith(io::load<blocks::Game>(entry.address()), entry.title);
        });
    }
}

std::string dialLabel(const RuleInfo* rule) {
    return fmt::format("{}: {}", rule->sectionLabel, rule->label);
}

/// The usual ones first, since there are about eighty.
void drawRuleChoice(const Lab& lab, LabChoices& choices) {
    std::vector<const RuleInfo*> rules = usualDialsOf(lab.trial());
    for (const RuleInfo* rule : dialsOf(lab.trial())) {
        const bool hasRange = rule->type != RuleType::Flag && rule->type != RuleType::Choice;
        if (std::ranges::count(rules, rule) == 0 && (hasRange || choices.mode != LabMode::Tune)) {
            rules.push_back(rule);
        }
    }
    const playtest::Dial dial = lab.dial();
    label("Rule");
    ImGui::SameLine(em(3.4F));
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    const auto picked = choice("Lab rule", dialLabel(&dial.rule()), labelsOf(rules, dialLabel));
    tooltip(dial.rule().help);
    if (picked) {
        choices.rule = rules[*picked]->key();
        choices.spans.clear();
    }
}

void drawSpan(const Lab& lab, LabChoices& choices) {
    const playtest::Dial dial = lab.dial();
    if (dial.hasOptions()) {
        dimText(choices.mode == LabMode::Tune ? "This rule has options, not a range: sweep it."
                                              : "Each of its options is played.");
        return;
    }
    const playtest::Span span = lab.span();
    const NumberStyle style{dial.scalesTable() ? "The table's factor" : dial.rule().label,
                            {dial.limits().from, dial.limits().to},
                            dial.rule().type == RuleType::Whole};
    label("From");
    ImGui::SameLine(em(3.4F));
    ImGui::SetNextItemWidth(em(3.9F));
    const std::optional<double> from = numberBox("Lab from", span.from, style);
    ImGui::SameLine();
    label("to");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(3.9F));
    const std::optional<double> to = numberBox("Lab to", span.to, style);
    ImGui::SameLine();
    label(dial.scalesTable() ? "× table" : toText(dial.rule().range.unit), palette().dimText);
    if (from || to) {
        choices.spans[choices.mode] = {from.value_or(span.from), to.value_or(span.to)};
    }
    if (choices.mode == LabMode::Sweep) {
        ImGui::SameLine();
        ImGui::SetNextItemWidth(em(2.2F));
        const auto steps =
            numberBox("Lab steps", choices.steps, {"Steps", {2, playtest::kMaxSweepSteps}});
        choices.steps = static_cast<int>(steps.value_or(choices.steps));
        ImGui::SameLine();
        label("steps");
    }
    showRefusal();
}

void drawAmount(playtest::Target& target) {
    ImGui::SameLine();
    label("of");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    const bool isTime = target.metric == Metric::Duration;
    const std::string shown =
        isTime ? toText(target.metric, target.value) : toText(RuleValue(target.value));
    if (const auto typed = textField("Lab target", shown, Commit::WhenDone)) {
        const std::optional<double> amount = parseAmount(target.metric, *typed);
        target.value = amount.value_or(target.value);
        if (!amount) {
            refuse("Lab target", fmt::format("The target cannot be “{}”; it must be {}.", *typed,
                                             allowedAmounts(target.metric)));
        }
    }
    showRefusal();
}

void drawMeasure(const Lab& lab, LabChoices& choices) {
    playtest::Target& target = choices.target;
    const bool isTuning = choices.mode == LabMode::Tune;
    label(isTuning ? "Aim" : "Plot");
    ImGui::SameLine(em(3.4F));
    ImGui::SetNextItemWidth(em(6.2F));
    if (const auto picked =
            choice("Lab statistic", capitalised(toText(target.statistic)), {"Median", "Mean"})) {
        target.statistic = static_cast<playtest::Statistic>(*picked);
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(6.8F));
    const std::span metrics = playtest::metricsFor(lab.trial().player);
    if (const auto picked = choice("Lab metric", nameOf(target.metric).label,
                                   labelsOf(metrics, &playtest::MetricName::label))) {
        target.metric = metrics[*picked].metric;
    }
    if (isTuning) {
        drawAmount(target);
    }
}

}  // namespace

void drawPlayerFields(const Lab& lab, const BlocksSandbox& sandbox, LabChoices& choices,
                      Actions& actions) {
    const std::span profiles = bots::profiles();
    label("Player");
    ImGui::SameLine(em(3.4F));
    ImGui::SetNextItemWidth(em(8));
    const auto picked =
        choice("Player", lab.player().label, labelsOf(profiles, &bots::Profile::label));
    tooltip(lab.player().description);
    if (picked) {
        actions.add([name = profiles[*picked].name](Lab& changed) { changed.choosePlayer(name); });
    }
    ImGui::SameLine();
    const float width = shareOfLine(2);
    if (button("Watch", "This player starts a new game on the playfield (Shift+F7)",
               {.width = width})) {
        actions.add(watchPlayer());
    }
    ImGui::SameLine();
    const bool isPiloted = sandbox.playback.pilot != nullptr;
    if (button(isPiloted ? "Hand back" : "Take over",
               isPiloted ? "Pause, and give the game back to you (F7)"
                         : "This player goes on with the game from this frame (F7)",
               {.width = width})) {
        actions.add(swapWithPlayer());
    }
    if (section("Skill, and number of games", false)) {
        drawSkill(lab, actions);
        drawGameFields(lab, sandbox.session, choices);
    } else if (lab.player() != bots::findProfile(lab.choices.player)) {
        text("This player's skill has been edited.", palette().warning);
    }
}

void drawQuestionFields(const Lab& lab, const Library& library, LabChoices& choices,
                        Actions& actions) {
    if (choices.mode == LabMode::Compare) {
        drawBaseline(lab, library, actions);
    } else if (choices.mode != LabMode::Measure) {
        drawRuleChoice(lab, choices);
        drawSpan(lab, choices);
        drawMeasure(lab, choices);
    }
}

}  // namespace minolab::editor
