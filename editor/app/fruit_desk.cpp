#include "app/desks.hpp"
#include "panels/fruit/aids.hpp"
#include "panels/fruit/brush.hpp"
#include "panels/fruit/hand.hpp"
#include "panels/fruit/solver_panel.hpp"
#include "panels/fruit/start_fields.hpp"

namespace minolab::editor {

void furnishFruitDesk(Desk& desk, Context& context) {
    using fruit::Game;
    FruitSession& session = context.workspace.sandbox<Game>().session;

    auto& hand = desk.make<FruitHand>(context);
    const CommonPanels<Game> common = addCommonPanels<Game>(
        desk, context, {hand.controls(), FruitHand::lanes(), drawFruitPicture});
    desk.toolsHeight = 20;
    desk.timelineScale = 0.5F;
    auto& playfield = desk.make<FruitPlayfield>(context.workspace.sandbox<Game>());
    desk.updates.emplace_back([&](double seconds) { playfield.update(seconds); });
    common.stage.playfield = [&](Canvas& canvas, Box area) { return playfield.draw(canvas, area); };

    auto& aids = desk.make<FruitAids>(context);
    common.stage.showsAids = [&] { return aids.areShown(); };
    aids.addCommands(desk.commands);
    desk.tools.push_back(Desk::drawerOf(aids));
    playfield.layers.emplace_back([&](const TrayView& view) { aids.drawOn(view); });

    auto& brush = desk.make<FruitBrush>(context);
    brush.addCommands(desk.commands);
    desk.tools.push_back(Desk::drawerOf(brush));
    playfield.layers.emplace_back(
        [&](const TrayView& view) { brush.isInHand() ? brush.useOn(view) : hand.useOn(view); });
    desk.keyHandlers.emplace_back(
        [&](KeyEvent event) { return brush.onKey(event) || hand.onKey(event); });
    common.stage.controls = [&] { hand.drawAdvice(brush.isInHand()); };

    auto& startFields = desk.make<FruitStartFields>(context);
    startFields.addCommands(desk.commands);
    common.level.startFields = Desk::drawerOf(startFields);

    auto& solver = desk.make<FruitSolverPanel>(context, Desk::drawerOf(common.solution));
    solver.addCommands(desk.commands);

    desk.tabs.push_back({TabName::Rules, Desk::drawerOf(common.rules)});
    desk.tabs.push_back({TabName::Score, [&] { drawRuleSection(session, "score"); }});
    desk.tabs.push_back({TabName::Level, Desk::drawerOf(common.level)});
    desk.tabs.push_back({TabName::Solver, Desk::drawerOf(solver)});
    desk.tabs.push_back({TabName::Debug, Desk::drawerOf(common.debug)});
}

}  // namespace minolab::editor
