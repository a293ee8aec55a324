#include "panels/shared/common_panels.hpp"

#include "panels/shared/breakpoints_section.hpp"
#include "panels/shared/level_rules.hpp"
#include "panels/shared/pack_panel.hpp"
#include "panels/shared/preset_comparison.hpp"
#include "panels/shared/share_section.hpp"
#include "panels/shared/what_if_section.hpp"

namespace minolab::editor {

template <Playable G>
CommonPanels<G> addCommonPanels(Desk& desk, Context& context, GameParts<G> parts) {
    Session<G>& session = context.workspace.sandbox<G>().session;
    const auto& controls = desk.make<Controls<G>>(std::move(parts.controls));
    addPlayback(desk, context, controls);

    auto& timeline = desk.make<TimelinePanel<G>>(context, std::move(parts.lanes));
    desk.timeline = Desk::drawerOf(timeline);
    timeline.addCommands(desk.commands);

    const CommonPanels<G> panels{
        desk.make<Stage<G>>(context),
        desk.make<RulesPanel<G>>(session, std::vector<std::string>{"score", "goal", "limit"}),
        desk.make<LevelPanel<G>>(session),
        desk.make<DebugPanel<G>>(context, controls),
        desk.make<ShareSection>(context),
        desk.make<SolutionSection<G>>(context),
    };
    desk.updates.emplace_back([&solution = panels.solution](double) { solution.update(); });
    desk.playfield = Desk::drawerOf(panels.stage);
    panels.debug.parts.push_back({"Breakpoints", [&context] { drawBreakpoints<G>(context); }});

    auto& whatIf = desk.make<WhatIfSection<G>>(context, std::move(parts.picture));
    panels.debug.parts.push_back({"What if", Desk::drawerOf(whatIf)});
    panels.stage.comparing = [&whatIf] { return whatIf.isComparing(); };
    panels.stage.comparison = [&whatIf](Canvas& canvas, Box area) {
        whatIf.drawOtherGame(canvas, area);
    };
    desk.updates.emplace_back([&whatIf](double) { whatIf.update(); });
    auto& comparison = desk.make<PresetComparison<G>>(context);
    panels.rules.comparison = [&comparison](std::string_view search) { comparison.draw(search); };

    panels.level.rulesField = [&context] { drawRulesChoice<G>(context); };
    panels.level.share = Desk::drawerOf(panels.share);
    desk.commands.push_back(watchSolutionCommand<G>(context));
    panels.share.addCommands(desk.commands);
    panels.stage.endButtons.emplace_back([&context] { drawNextLevelButton(context); });
    panels.stage.endButtons.emplace_back([&context] { drawKeepSolutionButton<G>(context); });
    return panels;
}

template CommonPanels<blocks::Game> addCommonPanels(Desk&, Context&, GameParts<blocks::Game>);
template CommonPanels<fruit::Game> addCommonPanels(Desk&, Context&, GameParts<fruit::Game>);

}  // namespace minolab::editor
