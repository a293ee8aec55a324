#include "panels/lab/results.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "panels/lab/modes.hpp"
#include "panels/lab/report_view.hpp"
#include "widgets/controls.hpp"

namespace minolab::editor {
namespace {

using playtest::StudyKind;

// In font heights.
constexpr float kNarrowestChart = 17;
constexpr float kNarrowestTable = 27;

std::size_t columnsFor(float narrowest, std::size_t items) {
    const auto fitting =
        static_cast<std::size_t>(ImGui::GetContentRegionAvail().x / (narrowest + em(1)));
    // Four charts look better as two and two than as three and one.
    const std::size_t columns =
        std::clamp<std::size_t>(fitting, 1, std::max<std::size_t>(items, 1));
    const std::size_t rows = (items + columns - 1) / columns;
    return std::max<std::size_t>((items + rows - 1) / std::max<std::size_t>(rows, 1), 1);
}

/// Each item goes in the column that is shortest so far.
template <class Item, class HeightOf, class DrawItem>
void drawInColumns(const std::vector<const Item*>& items, float narrowest, HeightOf heightOf,
                   DrawItem drawItem) {
    if (items.empty()) {
        return;
    }
    const std::size_t count = columnsFor(narrowest, items.size());
    std::vector<std::vector<const Item*>> columns(count);
    std::vector<std::size_t> heights(count);
    for (const Item* item : items) {
        const auto shortest = std::ranges::min_element(heights) - heights.begin();
        columns[shortest].push_back(item);
        heights[shortest] += heightOf(*item);
    }
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, ImVec2{em(0.6F), 0});
    if (ImGui::BeginTable("columns", static_cast<int>(count), ImGuiTableFlags_SizingStretchSame)) {
        for (const std::vector<const Item*>& column : columns) {
            ImGui::TableNextColumn();
            for (const Item* item : column) {
                drawItem(*item);
            }
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

template <class Item>
std::vector<const Item*> sectionsOf(const lab::Report& report) {
    std::vector<const Item*> items;
    for (const lab::Section& section : report.sections) {
        if (const auto* item = std::get_if<Item>(&section)) {
            items.push_back(item);
        }
    }
    return items;
}

std::string labelOfGame(const LabAnswer& answer, const playtest::Arm& arm, std::size_t row) {
    return arm.isPeople() ? fmt::format("{}, game {}", answer.people[arm.people[row]], row + 1)
                          : fmt::format("Seed {}", arm.rows[row].seed);
}

}  // namespace

void LabResults::followAnswer() {
    const AnswerPtr& answer = lab_.inquiry(lab_.choices.mode).answer();
    if (answer == shown_) {
        return;
    }
    const bool hasSameArms =
        shown_ && answer && shown_->study.kind == answer->study.kind &&
        std::ranges::equal(shown_->study.arms, answer->study.arms, {}, &playtest::Arm::variations,
                           &playtest::Arm::variations);
    shown_ = answer;
    opened_.reset();
    games_.clear();
    if (!answer || answer->study.arms.empty()) {
        chosen_ = {};
        return;
    }
    const playtest::Study& study = answer->study;
    if (study.tuning && study.tuning->best) {
        chosen_ = lab::ChooseArm{*study.tuning->best};
    } else if (!hasSameArms || !std::holds_alternative<lab::ChooseArm>(chosen_)) {
        chosen_ = {};
    }
    const auto* arm = std::get_if<lab::ChooseArm>(&chosen_);
    listGames({.arm = arm != nullptr ? arm->arm : 0, .metric = study.target.metric});
}

void LabResults::listGames(const lab::ListGames& list) {
    listed_ = list;
    // A list of ones and noughts would say nothing.
    listed_.metric =
        list.metric == playtest::Metric::WinRate ? playtest::Metric::Duration : list.metric;
    games_ = gamesIn(shown_->study, listed_);
}

void LabResults::follow(const AnswerPtr& answer, const lab::Link& link, Actions& actions) {
    const playtest::Metric metric = answer->study.target.metric;
    std::visit(Overloaded{
                   [](std::monostate) {},
                   [&](lab::OpenGame game) {
                       actions.add([answer, game](LabActions& labActions) {
                           labActions.openGame(answer, game);
                       });
                   },
                   [&](lab::ShowFigure figure) {
                       actions.add([figure](Lab& lab) { lab.choices.metric = figure.metric; });
                   },
                   [&](const lab::ListGames& list) {
                       const bool isUndone = link == chosen_;
                       chosen_ = isUndone ? lab::Link() : link;
                       listGames(isUndone ? lab::ListGames{.metric = metric} : list);
                       actions.show(panel::kLabGames);
                   },
                   [&](lab::ChooseArm choice) {
                       chosen_ = link;
                       listGames({.arm = choice.arm, .metric = metric});
                       actions.show(panel::kLabGames);
                   },
               },
               link);
}

void LabResults::drawChosenArm(Actions& actions) const {
    const auto* choice = std::get_if<lab::ChooseArm>(&chosen_);
    if (choice == nullptr || shown_->study.arms[choice->arm].variations.empty()) {
        if (!shown_->study.arms.empty() && !shown_->study.arms.back().variations.empty()) {
            label("Click a value to use it, or to list its games.", palette().dimText);
        }
        return;
    }
    const playtest::Arm& arm = shown_->study.arms[choice->arm];
    const playtest::Subject& now = lab_.setup().subject();
    const bool isInUse =
        std::ranges::all_of(arm.variations, [&](const playtest::Variation& variation) {
            const RuleInfo* rule = now.findRule(variation.rule);
            return rule == nullptr || now.valueOf(*rule) == variation.value;
        });
    if (button((isInUse ? "In use: " : "Use ") + lab::nameOf(arm),
               "Ctrl+Z undoes a change of the rules",
               {.enabled = !isInUse,
                .emphasis = Emphasis::Primary,
                .width = kFullWidth,
                .name = "Apply value"})) {
        actions.add([variations = arm.variations](LabActions& labActions) {
            labActions.apply(variations);
        });
    }
}

void LabResults::drawSections(bool charts, Actions& actions) {
    const IdScope id(charts ? "charts" : "tables");
    const lab::Link chosen = chosen_;
    if (charts) {
        const auto all = sectionsOf<lab::Chart>(shown_->report);
        const float height =
            std::max(ImGui::GetWindowHeight() * (all.size() == 1 ? 0.45F : 0.24F), em(8));
        drawInColumns(
            all, em(kNarrowestChart), [](const lab::Chart&) { return 1; },
            [&](const lab::Chart& chart) {
                follow(shown_, drawChart(chart, height, chosen), actions);
            });
        return;
    }
    const auto all = sectionsOf<lab::Table>(shown_->report);
    float widest = em(kNarrowestTable);
    for (const lab::Table* table : all) {
        widest = all.size() > 1 ? std::max(widest, naturalWidthOf(*table)) : widest;
    }
    drawInColumns(
        all, widest, [](const lab::Table& table) { return table.rows.size() + 3; },
        [&](const lab::Table& table) { follow(shown_, drawTable(table, chosen), actions); });
}

void LabResults::drawReport(Actions& actions) {
    followAnswer();
    const LabMode mode = lab_.choices.mode;
    const bool isRunning = lab_.inquiry(mode).job().running();
    if (!shown_) {
        heading(nameOf(mode).question);
        text(isRunning ? "Playing…" : nameOf(mode).purpose);
        return;
    }
    const lab::Report& report = shown_->report;
    text(report.title, palette().dimText);
    for (const std::string& note : report.notes) {
        dimText(note);
    }
    if (lab_.isStale(mode) && !isRunning && !lab_.willRefresh(mode)) {
        text("Out of date: the rules or the question have changed.", palette().warning);
    }
    follow(shown_, drawFindings(report.findings), actions);
    drawChosenArm(actions);
    // Of people, who they were and what they said come first.
    const bool chartsLead = shown_->study.kind != StudyKind::People;
    drawSections(chartsLead, actions);
    drawSections(!chartsLead, actions);
}

void LabResults::drawGames(Actions& actions) {
    followAnswer();
    if (!shown_ || shown_->study.arms.empty()) {
        dimText("The games that were played are listed here. Each opens in the debugger.");
        return;
    }
    const std::vector<playtest::Arm>& arms = shown_->study.arms;
    if (arms.size() > 1) {
        const auto nameOfArm = [](const playtest::Arm& arm) {
            return arm.isPeople() || !arm.setup.preset.empty()
                       ? lab::nameOf(arm)
                       : std::string(arm.setup.player.label);
        };
        ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
        if (const auto picked =
                choice("Games of", nameOfArm(arms[listed_.arm]), labelsOf(arms, nameOfArm))) {
            listGames({.arm = *picked, .metric = shown_->study.target.metric});
        }
    }
    const playtest::Arm& arm = arms[listed_.arm];
    dimText(fmt::format("{}, by {}. Click one to debug it.", counted(std::ssize(games_), "game"),
                        lowerCase(nameOf(listed_.metric).label)));
    ImGui::BeginChild("Games");
    drawVisibleRows(games_.size(), [&](std::size_t i) {
        const lab::OpenGame game{listed_.arm, games_[i]};
        const playtest::GameRow& row = arm.rows[game.row];
        const std::optional<double> figure = figureOf(row, listed_.metric);
        const IdScope id(game.row);
        if (listRow(
                labelOfGame(*shown_, arm, game.row), game == opened_,
                (row.isWon() ? "Won   " : "") + (figure ? toText(listed_.metric, *figure) : ""))) {
            opened_ = game;
            follow(shown_, game, actions);
        }
        tooltip(row.isCapped() && arm.isPeople() ? "Unfinished" : labelOf(row.ending, arm.setup));
    });
    ImGui::EndChild();
}

void LabResults::drawFigures(Actions& actions) {
    constexpr std::size_t kMostFindings = 3;
    const Lab::Inquiry& asked = lab_.inquiry(LabMode::Measure);
    const AnswerPtr& answer = asked.answer();
    if (!asked.question() || (lab_.isStale(LabMode::Measure) && !lab_.choices.followsEdits)) {
        dimText(fmt::format(
            "A simulated player, {}, plays these rules many times, and again after each edit.",
            lab_.player().label()));
        if (button("Measure these rules", {},
                   {.emphasis = Emphasis::Primary, .width = kFullWidth})) {
            actions.add([](Lab& lab) {
                lab.choices.followsEdits = true;
                lab.run(LabMode::Measure);
            });
        }
        return;
    }
    const bool isRunning = asked.job().running();
    gauge(fmt::format("{}, {}{}", lab_.player().label(),
                      counted(answer && !asked.isOld() ? answer->study.games() : 0, "game"),
                      isRunning ? "…" : ""),
          isRunning ? asked.job().fraction() : 0);
    if (!answer) {
        return;
    }
    for (const lab::Table& table : answer->brief) {
        const lab::Link link = drawTable(table, {});
        if (link != lab::Link()) {
            follow(answer, link, actions);
            actions.add([](Lab& lab) { lab.choices.mode = LabMode::Measure; });
            actions.show(panel::kLabResults);
        }
    }
    if (const auto charts = sectionsOf<lab::Chart>(answer->report); !charts.empty()) {
        drawChart(*charts.front(), em(8), {});
    }
    const std::span findings = answer->report.findings;
    follow(answer, drawFindings(findings.first(std::min(findings.size(), kMostFindings))), actions);
}

}  // namespace minolab::editor
