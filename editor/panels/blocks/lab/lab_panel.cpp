#include "panels/blocks/lab/lab_panel.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "panels/blocks/lab/batch_view.hpp"
#include "panels/blocks/lab/exploration_view.hpp"
#include "panels/blocks/lab/setup_fields.hpp"
#include "widgets/controls.hpp"

namespace minolab::editor {
namespace {

struct LabModeName {
    LabMode mode;
    const char* label;
    const char* verb;
    const char* purpose;
};

/// In the order of the enumerators.
constexpr std::array<LabModeName, 4> kLabModes = {{
    {LabMode::Measure, "Measure", "Play",
     "The player plays these rules many times. You see how long the games last and how they end, "
     "and can open any of them. The figures then follow your edits, under any tab."},
    {LabMode::Compare, "Compare", "Compare",
     "The player plays these rules and others on the same seeds, which shows even a small "
     "difference."},
    {LabMode::Sweep, "Sweep", "Sweep",
     "The player plays at several values of one rule, and a plot shows how much it matters."},
    {LabMode::Tune, "Tune", "Find the value",
     "Choose a rule and an aim, such as a median game of three minutes. The Lab finds the value "
     "that meets it."},
}};

class LabPanel {
public:
    LabPanel(Context& context, Lab& lab)
        : context_(context), lab_(lab), batchView_(lab), explorationView_(context, lab) {}

    void draw() {
        drawPlayerFields(context_, lab_);
        drawModes();
        drawQuestionFields(context_, lab_);
        drawRunRow();
        ImGui::Separator();
        if (!hasAnswer()) {
            dimText(mode().purpose);
            return;
        }
        if (lab_.isStale() && !isRunning() && !lab_.willRefresh()) {
            text("Out of date: the rules or the question have changed.", palette().warning);
        }
        drawAnswer();
    }

private:
    const LabModeName& mode() const {
        return kLabModes[static_cast<std::size_t>(lab_.choices.mode)];
    }
    const Job& job() const {
        return lab_.visit([](const auto& asked) -> const Job& { return asked.job(); });
    }
    bool isRunning() const { return job().running(); }
    bool hasAnswer() const {
        return lab_.visit([](const auto& asked) { return asked.answer() != nullptr; });
    }

    void drawModes() {
        const float width = shareOfLine(kLabModes.size());
        for (const LabModeName& name : kLabModes) {
            const bool isChosen = name.mode == lab_.choices.mode;
            if (toggleButton(name.label, isChosen, isChosen ? "" : name.purpose, width)) {
                lab_.choices.mode = name.mode;
                ui().refusal = {};
            }
            ImGui::SameLine();
        }
        ImGui::NewLine();
    }

    void drawRunRow() {
        const LabMode chosen = lab_.choices.mode;
        if (isRunning()) {
            if (button("Stop", "Keep what has been played so far", {.name = "Lab stop"})) {
                lab_.cancel();
            }
            ImGui::SameLine();
            gauge(fmt::format("Playing on all cores: {:.0f}%", 100 * job().fraction()),
                  job().fraction());
            return;
        }
        const std::string games = counted(lab_.choices.seeds.count, "game");
        const bool canRun = chosen != LabMode::Tune || !lab_.dial().hasOptions();
        const bool isDone = hasAnswer() && !lab_.isStale();
        if (button(chosen == LabMode::Measure ? "Play " + games : mode().verb,
                   chosen == LabMode::Measure ? "Measure these rules (F6)" : games + " each (F6)",
                   {.enabled = canRun,
                    .emphasis = isDone ? Emphasis::Plain : Emphasis::Primary,
                    .name = "Lab run"})) {
            lab_.run();
        }
        ImGui::SameLine();
        if (chosen == LabMode::Measure || chosen == LabMode::Compare) {
            checkbox("Follow edits", lab_.choices.followsEdits,
                     "Play again whenever a rule changes");
        } else {
            label(games + " a value", palette().dimText);
        }
        if (hasAnswer()) {
            drawExport();
        }
    }

    void drawExport() {
        sameLineIfFits("Export    …");
        ImGui::SetNextItemWidth(em(5.6F));
        if (const auto picked =
                choice("Lab export", "Export", {"Every game as CSV", "Every game as JSON"})) {
            lab_.exportAnswer(*picked == 0 ? ExportFormat::Csv : ExportFormat::Json);
        }
    }

    void drawAnswer() {
        if (lab_.choices.mode == LabMode::Compare) {
            drawComparison(lab_, *lab_.comparing().answer());
        } else if (lab_.choices.mode != LabMode::Measure) {
            explorationView_.draw(lab_.exploring().answer());
        } else if (lab_.measuring().answer()->summary.games > 0) {
            batchView_.draw(lab_.measuring().answer());
        } else {
            dimText("It was stopped before any game had ended.");
        }
    }

    Context& context_;
    Lab& lab_;
    BatchView batchView_;
    ExplorationView explorationView_;
};

/// So that the answer is in sight while a slider is moved.
void drawWithHeadline(const Lab& lab, const Draw& drawTab) {
    const std::string headline = lab.headline();
    if (headline.empty()) {
        drawTab();
        return;
    }
    ImGui::BeginChild("Above the headline", {0, -ImGui::GetFrameHeightWithSpacing()});
    drawTab();
    ImGui::EndChild();
    gauge(headline, lab.visit([](const auto& asked) { return asked.job().fraction(); }));
    tooltip(
        "The median game, played again after each edit. To stop that, switch off “Follow edits” in "
        "the Lab tab.");
}

}  // namespace

void addLab(Desk& desk, Context& context) {
    Lab& lab =
        desk.make<Lab>(context.workspace, context.jobs, context.dialogs, context.preferences);
    for (Tab& tab : desk.tabs) {
        tab.draw = [&lab, drawTab = tab.draw] { drawWithHeadline(lab, drawTab); };
    }
    desk.tabs.push_back({TabName::Lab, Desk::drawerOf(desk.make<LabPanel>(context, lab))});
    desk.updates.emplace_back([&lab](double seconds) {
        lab.update(seconds);
        ui().animating = ui().animating || lab.willRefresh();
    });

    const auto run = [&] {
        context.showTab(TabName::Lab);
        lab.run();
    };
    const auto isPiloted = [&] {
        return context.workspace.sandbox<blocks::Game>().transport.pilot != nullptr;
    };
    desk.commands.insert(
        desk.commands.end(),
        {{.menu = Menu::Play,
          .label = "Run the Lab's play-test",
          .shortcut = {Key::F6},
          .run = run,
          .startsGroup = true},
         {Menu::Play, "Watch the Lab's player", shifted({Key::F7}), [&] { lab.watchNewGame(); }},
         {.menu = Menu::Play,
          .label = "Let the Lab's player take over",
          .shortcut = {Key::F7},
          .run = [&lab, isPiloted] { isPiloted() ? lab.handBack() : lab.takeOver(); },
          .checked = isPiloted}});
}

}  // namespace minolab::editor
