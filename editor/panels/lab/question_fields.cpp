#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "io/documents/reading.hpp"
#include "model/lab/kept_games.hpp"
#include "panels/lab/fields.hpp"
#include "widgets/fields.hpp"

namespace minolab::editor {
namespace {

using playtest::Dial;
using playtest::Metric;

void drawBaseline(const Lab& lab, const Library& library, Actions& actions) {
    std::vector<std::string> options = {"This file, before your edits",
                                        "The rules as they are now"};
    const std::size_t ownOptions = options.size();
    const io::GameKind game =
        lab.setup().setup().isFruit() ? io::GameKind::Fruit : io::GameKind::Blocks;
    std::vector<const io::CatalogueEntry*> presets;
    for (const io::CatalogueEntry& entry : library) {
        if (entry.header.game == game && entry.header.kind == io::FileKind::Preset) {
            presets.push_back(&entry);
            options.push_back(entry.title);
        }
    }
    labFieldLabel("With");
    const std::optional<std::size_t> picked = choice("Compare with", lab.baselineName(), options);
    tooltip("These are A. The rules that you are editing are B.");
    if (picked == 0) {
        actions.add([](Lab& changed) { changed.compareWith(nullptr, ""); });
    } else if (picked == 1) {
        actions.add([](Lab& changed, const OpenFile& file) {
            changed.compareWith(file.project().level().valid, file.name() + ", as kept");
        });
    } else if (picked) {
        actions.add([entry = *presets[*picked - ownOptions]](Lab& changed) {
            changed.compareWith(
                std::make_shared<io::AnyDocument>(io::loadDocument(entry.address())), entry.title);
        });
    }
}

/// Null stands for no second rule.
std::string ruleLabel(const RuleInfo* rule) {
    return rule != nullptr ? playtest::fullLabelOf(*rule) : "No second rule";
}

void drawSpan(const std::string& name, const Dial& dial, playtest::Span span, RuleRange& range) {
    const NumberStyle style{dial.scalesTable() ? "The table's factor" : dial.rule().label,
                            {dial.limits().from, dial.limits().to},
                            dial.isWhole()};
    labFieldLabel("From");
    ImGui::SetNextItemWidth(em(3.9F));
    const std::optional<double> from = numberBox(name + " from", span.from, style);
    ImGui::SameLine();
    label("to");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(3.9F));
    const std::optional<double> to = numberBox(name + " to", span.to, style);
    ImGui::SameLine();
    label(dial.scalesTable() ? "× table" : toText(dial.rule().range.unit), palette().dimText);
    if (from || to) {
        range = {dial.rule().key(), playtest::Span{from.value_or(span.from), to.value_or(span.to)}};
    }
    showRefusal();
}

void drawRange(const std::string& name, const char* words,
               const std::vector<const RuleInfo*>& rules, const LabSetup& setup, const Dial* dial,
               RuleRange& range) {
    labFieldLabel(words);
    const auto picked = choice(name + " rule", ruleLabel(dial != nullptr ? &dial->rule() : nullptr),
                               labelsOf(rules, ruleLabel));
    tooltip(dial != nullptr ? dial->rule().help : "Sweep two rules at once, as a heat map");
    if (dial != nullptr && !dial->hasOptions()) {
        drawSpan(name, *dial, setup.spanOf(*dial), range);
    }
    if (picked) {
        range = {rules[*picked] != nullptr ? rules[*picked]->key() : ""};
    }
}

void drawSweep(const LabSetup& setup, LabChoices& choices) {
    std::vector<const RuleInfo*> rules = setup.variableRules();
    drawRange("Lab", "Rule", rules, setup, &setup.swept(), choices.swept);
    std::erase(rules, &setup.swept().rule());
    rules.insert(rules.begin(), nullptr);
    drawRange("Second", "And", rules, setup, setup.alsoSwept() ? &*setup.alsoSwept() : nullptr,
              choices.alsoSwept);
    labFieldLabel("Steps");
    ImGui::SetNextItemWidth(em(3.9F));
    if (const auto steps =
            numberBox("Lab steps", setup.steps(), {"Steps", {2, playtest::kMaxSweepSteps}})) {
        choices.steps = static_cast<int>(*steps);
    }
    showRefusal();
}

void drawFigureChoice(const LabSetup& setup, LabChoices& choices) {
    const playtest::Target target = setup.target(choices.mode);
    labFieldLabel("Figure");
    if (choices.mode != LabMode::Rank && target.metric != Metric::WinRate) {
        ImGui::SetNextItemWidth(em(5.6F));
        if (const auto picked = choice("Lab statistic", capitalised(toText(target.statistic)),
                                       {"Median", "Mean"})) {
            choices.statistic = static_cast<playtest::Statistic>(*picked);
        }
        ImGui::SameLine();
        ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    }
    const auto labelOfMetric = [](Metric metric) { return nameOf(metric).label; };
    if (const auto picked = choice("Lab metric", labelOfMetric(target.metric),
                                   labelsOf(setup.metrics(), labelOfMetric))) {
        choices.metric = setup.metrics()[*picked];
    }
}

void drawTune(const LabSetup& setup, LabChoices& choices) {
    std::vector<const RuleInfo*> rules = setup.variableRules();
    std::erase_if(rules, [](const RuleInfo* rule) {
        return rule->type == RuleType::Flag || rule->type == RuleType::Choice;
    });
    drawRange("Lab", "Rule", rules, setup, &setup.tuned(), choices.tuned);
    drawFigureChoice(setup, choices);

    const playtest::Target target = setup.target(LabMode::Tune);
    const bool isCount = nameOf(target.metric).amount == playtest::Amount::Count;
    labFieldLabel("Target");
    if (const auto typed = textField(
            "Lab target",
            isCount ? toText(RuleValue(target.value)) : toText(target.metric, target.value),
            Commit::WhenDone)) {
        if (const std::optional<double> amount = parseAmount(target.metric, *typed)) {
            choices.targets[target.metric] = *amount;
        } else {
            refuse("Lab target", fmt::format("The target cannot be “{}”; it must be {}.", *typed,
                                             allowedAmounts(target.metric)));
        }
    }
    showRefusal();
}

void drawFitButton(const Lab& lab, Actions& actions) {
    const std::shared_ptr<const LabAnswer>& answer = lab.inquiry(LabMode::People).answer();
    if (!answer || !answer->testers) {
        return;
    }
    if (answer->fit) {
        if (button("Keep the fitted player", "It joins the players, for Sweep and Tune",
                   {.emphasis = Emphasis::Primary, .width = kFullWidth})) {
            actions.add([answer](LabActions& labActions) { labActions.keepFittedPlayer(answer); });
        }
    } else if (button("Fit a player to these people",
                      "Estimates a bot's traits from half of the games, and tests it on the rest",
                      {.enabled = !lab.inquiry(LabMode::People).job().running(),
                       .width = kFullWidth})) {
        actions.add([](Lab& changed) { changed.fitPeople(); });
    }
}

void drawPeopleFields(const Lab& lab, Actions& actions) {
    const float third = shareOfLine(3);
    if (button("Add file…",
               "What a tester sent back, or a replay. Files can also be dropped on the window.",
               {.width = third})) {
        actions.add(
            [](LabActions& labActions) { labActions.choosePeople(LabActions::Take::File); });
    }
    ImGui::SameLine();
    if (button("Add folder…", "The replays in one folder count as one person's",
               {.width = third})) {
        actions.add(
            [](LabActions& labActions) { labActions.choosePeople(LabActions::Take::ItsFolder); });
    }
    ImGui::SameLine();
    if (button("Paste", "Games that a tester sent as text",
               {.width = third, .name = "Paste games"})) {
        const char* copied = ImGui::GetClipboardText();
        actions.add([pasted = std::string(copied != nullptr ? copied : "")](
                        LabActions& labActions) { labActions.pastePeople(pasted); });
    }
    const PeopleChoice& people = lab.people();
    const float half = shareOfLine(2);
    if (toggleButton(
            "My games", people.areOwnGames,
            fmt::format(
                "Those that you played here under these rules. Your last {} games are kept.",
                kMostKeptGames),
            half)) {
        actions.add([](Lab& changed) { changed.showPeople({{keptGamesFolder()}, true}); });
    }
    ImGui::SameLine();
    if (button("Clear the list", "No file is deleted",
               {.enabled = !people.files.empty(), .width = half})) {
        actions.add([](Lab& changed) { changed.showPeople({}); });
    }
    if (!people.areOwnGames && !people.files.empty()) {
        const std::string first = io::toText(people.files.front().filename());
        dimText(people.files.size() == 1
                    ? first
                    : fmt::format("{} and {} more", first, people.files.size() - 1));
    }
    drawFitButton(lab, actions);
}

}  // namespace

void drawQuestionFields(const Lab& lab, const Library& library, LabChoices& choices,
                        Actions& actions) {
    switch (lab.choices.mode) {
        case LabMode::Measure: break;
        case LabMode::Compare: drawBaseline(lab, library, actions); break;
        case LabMode::Sweep: drawSweep(lab.setup(), choices); [[fallthrough]];
        case LabMode::Rank:
        case LabMode::Curve: drawFigureChoice(lab.setup(), choices); break;
        case LabMode::Tune: drawTune(lab.setup(), choices); break;
        case LabMode::People: drawPeopleFields(lab, actions); break;
    }
}

}  // namespace minolab::editor
