#include "app/desks.hpp"
#include "panels/blocks/award_log.hpp"
#include "panels/blocks/chance_section.hpp"
#include "panels/blocks/collision_layer.hpp"
#include "panels/blocks/gamepad.hpp"
#include "panels/blocks/gravity_plot.hpp"
#include "panels/blocks/inspector.hpp"
#include "panels/blocks/kicks_panel.hpp"
#include "panels/blocks/lab/lab_panel.hpp"
#include "panels/blocks/paint_tools.hpp"
#include "panels/blocks/pieces_panel.hpp"
#include "panels/blocks/placements_overlay.hpp"
#include "panels/blocks/playfield.hpp"
#include "panels/blocks/solve_section.hpp"
#include "panels/blocks/start_fields.hpp"
#include "panels/blocks/start_layers.hpp"
#include "panels/shared/share_section.hpp"

namespace minolab::editor {

void furnishBlocksDesk(Desk& desk, Context& context) {
    using blocks::Game;
    BlocksSandbox& sandbox = context.workspace.sandbox<Game>();
    BlocksSession& session = sandbox.session;

    auto& gamepad = desk.make<Gamepad>(context);
    desk.keyHandlers.emplace_back([&](KeyEvent event) { return gamepad.onKey(event); });
    desk.releaseKeys = [&] { gamepad.releaseKeys(); };
    desk.updates.emplace_back([&](double) { gamepad.update(); });

    const CommonPanels<Game> common = addCommonPanels<Game>(
        desk, context, {gamepad.controls(), Gamepad::lanes(), drawBlocksPicture});
    auto& playfield = desk.make<BlocksPlayfield>(sandbox);
    common.stage.playfield = [&](Canvas& canvas, Box area) { return playfield.draw(canvas, area); };
    common.stage.controls = [&] { gamepad.drawOnScreenControls(); };
    common.level.startFields = [&] { drawStartFields(session); };
    common.rules.afterSection["gravity"] = [&] {
        drawGravityPlot(*session.rules(), session.state().level);
    };

    common.debug.stepInput = [&] { gamepad.drawStepButtons(); };
    playfield.layers.emplace_back(drawCollision);

    auto& picker = desk.make<PiecePicker>(session);
    auto& pieces = desk.make<PiecesPanel>(context, picker);
    auto& kicks = desk.make<KicksPanel>(context, picker);
    auto& awards = desk.make<AwardLog>(sandbox);
    playfield.layers.emplace_back([&](FieldView& field) { pieces.drawSpawn(field); });
    playfield.layers.emplace_back([&](FieldView& field) { kicks.drawTrial(field); });

    auto& inspector = desk.make<Inspector>(context);
    inspector.addCommands(desk.commands);
    common.debug.parts.insert(common.debug.parts.begin(),
                              {{"Inspector", Desk::drawerOf(inspector)},
                               {"Overlays", [&] { inspector.drawOverlayChoices(); }}});
    playfield.layers.emplace_back([&](FieldView& field) { inspector.useOn(field); });
    common.debug.traceLink = [&] { kicks.drawLink(); };

    auto& placements = desk.make<PlacementsOverlay>(context);
    placements.addCommands(desk.commands);
    common.debug.parts.push_back({"Placements", Desk::drawerOf(placements)});
    playfield.layers.emplace_back([&](FieldView& field) { placements.useOn(field); });
    auto& solver = desk.make<SolveSection>(context);
    solver.addCommands(desk.commands);
    auto& chance = desk.make<ChanceSection>(context);

    // After the layers that take presses, since it takes any that they leave.
    auto& paintTools = desk.make<PaintTools>(context);
    desk.tools.push_back(Desk::drawerOf(paintTools));
    playfield.layers.emplace_back([&](FieldView& field) { paintTools.useOn(field); });
    playfield.layers.emplace_back([&](FieldView& field) { drawFumenPage(field, session); });
    playfield.layers.emplace_back([&](FieldView& field) { drawStartWarnings(field, session); });
    paintTools.addCommands(desk.commands);
    common.share.pasteCells = [&](std::string_view text) { return paintTools.paste(text); };

    const auto drawScore = [&] {
        awards.draw();
        drawRuleSection(session, "score");
    };
    const auto drawSolver = [&, &solution = common.solution] {
        solver.draw();
        solution.draw();
        chance.draw();
    };
    desk.tabs = {
        {TabName::Rules, Desk::drawerOf(common.rules)}, {TabName::Score, drawScore},
        {TabName::Pieces, Desk::drawerOf(pieces)},      {TabName::Kicks, Desk::drawerOf(kicks)},
        {TabName::Level, Desk::drawerOf(common.level)}, {TabName::Solver, drawSolver},
        {TabName::Debug, Desk::drawerOf(common.debug)}};
    addLab(desk, context);
}

}  // namespace minolab::editor
