// A panel is listed with its name, its pane in each workspace that shows it, and how to draw it.
// Within a pane, the tabs are in the order of the list.
#include "app/panel_list.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "blocks/game.hpp"
#include "fruit/game.hpp"
#include "model/action.hpp"
#include "model/dialogs.hpp"
#include "model/jobs.hpp"
#include "model/keys.hpp"
#include "model/layout.hpp"
#include "model/open_file.hpp"
#include "model/painter.hpp"
#include "model/sandbox.hpp"
#include "model/session.hpp"
#include "model/storage.hpp"
#include "model/workspace.hpp"
#include "panels/blocks/award_log.hpp"
#include "panels/blocks/collision_layer.hpp"
#include "panels/blocks/conform_panel.hpp"
#include "panels/blocks/input.hpp"
#include "panels/blocks/inspector.hpp"
#include "panels/blocks/kicks_panel.hpp"
#include "panels/blocks/level_curves.hpp"
#include "panels/blocks/piece_picker.hpp"
#include "panels/blocks/pieces_panel.hpp"
#include "panels/blocks/placements_overlay.hpp"
#include "panels/blocks/playfield.hpp"
#include "panels/blocks/script_panel.hpp"
#include "panels/blocks/solve_section.hpp"
#include "panels/blocks/start_fields.hpp"
#include "panels/blocks/start_layers.hpp"
#include "panels/command_names.hpp"
#include "panels/diagram/diagram_panel.hpp"
#include "panels/fruit/aids.hpp"
#include "panels/fruit/digit_entry.hpp"
#include "panels/fruit/input.hpp"
#include "panels/fruit/playfield.hpp"
#include "panels/fruit/solver_panel.hpp"
#include "panels/fruit/start_fields.hpp"
#include "panels/lab/lab_panels.hpp"
#include "panels/paint/paint_tools.hpp"
#include "panels/play/play_commands.hpp"
#include "panels/puzzle/badge.hpp"
#include "panels/puzzle/generator_section.hpp"
#include "panels/puzzle/hints.hpp"
#include "panels/puzzle/shape_goal.hpp"
#include "panels/puzzle/solutions_panel.hpp"
#include "panels/shared/breakpoints_panel.hpp"
#include "panels/shared/fault_list.hpp"
#include "panels/shared/history_panel.hpp"
#include "panels/shared/level_panel.hpp"
#include "panels/shared/level_rules.hpp"
#include "panels/shared/library_panel.hpp"
#include "panels/shared/pack_panel.hpp"
#include "panels/shared/playback_controls.hpp"
#include "panels/shared/playfield_panel.hpp"
#include "panels/shared/preset_comparison.hpp"
#include "panels/shared/rules_panel.hpp"
#include "panels/shared/share_section.hpp"
#include "panels/shared/solution_section.hpp"
#include "panels/shared/timeline_panel.hpp"
#include "panels/shared/trace_panel.hpp"
#include "panels/shared/what_if_panel.hpp"
#include "render/scene.hpp"
#include "timeline/game.hpp"
#include "widgets/canvas.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

using enum Pane;

constexpr Home inTune(Pane pane) {
    return {Workspace::Tune, pane};
}

constexpr Home inPaint(Pane pane) {
    return {Workspace::Paint, pane};
}

constexpr Home inDebug(Pane pane) {
    return {Workspace::Debug, pane};
}

constexpr Home inLab(Pane pane) {
    return {Workspace::Lab, pane};
}

/// What the shared panels need to know of a game.
template <Playable G>
struct GameParts {
    Controls<G> controls;
    typename TimelinePanel<G>::Lanes lanes;
    Picture<G> picture;
    std::vector<CommonRule> commonRules;
    Speaker& speaker;
};

std::vector<CommonRule> commonBlocksRules() {
    return {{"gravity.curve", "Gravity"},
            {"gravity.interval_ms"},
            {"gravity.factor"},
            {"gravity.frames_table"},
            {"gravity.speed_table"},
            {"repeat.delay", "DAS"},
            {"repeat.interval", "ARR"},
            {"lock.when"},
            {"lock.delay"},
            {"deal.method"},
            {"score.lines", "Score: Line clears"},
            {"board.width", "Board width"},
            {"board.height", "Board height"}};
}

std::vector<CommonRule> commonFruitRules() {
    return {{"digits.target"},
            {"digits.lowest"},
            {"digits.highest"},
            {"time.seconds"},
            {"score.per_fruit", "Score for each fruit"},
            {"gaps.after_clear"},
            {"board.width", "Board width"},
            {"board.height", "Board height"}};
}

/// The shared panels to which a game adds parts of its own.
template <Playable G>
struct SharedPanels {
    PlayfieldPanel<G>& playfield;
    RulesPanel<G>& rules;
    LevelPanel<G>& level;
    TracePanel<G>& trace;
    PaintTools<G>& tools;
    SolutionSection<G>& solution;
};

template <Playable G>
SharedPanels<G> addSharedPanels(GameUi& game, const Model& model, PackPanel& pack,
                                GameParts<G> parts) {
    const OpenFile& file = model.file;
    const Library& library = model.storage.library();
    const Sandbox<G>& sandbox = file.sandbox<G>();
    const Session<G>& session = sandbox.session;

    const auto& controls = game.make<Controls<G>>(std::move(parts.controls));
    auto& playfield = game.make<PlayfieldPanel<G>>(file, model.layout, model.preferences.player);
    auto& timeline = game.make<TimelinePanel<G>>(file, std::move(parts.lanes));
    auto& rules = game.make<RulesPanel<G>>(session, std::move(parts.commonRules));
    auto& comparison = game.make<PresetComparison<G>>(file, library);
    auto& tools = game.make<PaintTools<G>>(sandbox, model.layout);
    auto& level = game.make<LevelPanel<G>>(session);
    auto& share = game.make<ShareSection>(file, model.sharing);
    auto& solution = game.make<SolutionSection<G>>(file);
    auto& trace = game.make<TracePanel<G>>(session, sandbox.debugger, controls);
    auto& whatIf = game.make<WhatIfPanel<G>>(file, library, std::move(parts.picture));

    game.panels = {
        {panel::kPlayfield,
         {inTune(Centre), inPaint(Centre), inDebug(Centre), inLab(Right)},
         drawerOf(playfield),
         true},
        {"Timeline", {inDebug(Bottom), inTune(Bottom), inPaint(Bottom)}, drawerOf(timeline), true},
        {panel::kRules, {inTune(Left), inLab(Left)}, withFaults(session, drawerOf(rules))},
        {panel::kTools, {inPaint(Left)}, drawerOf(tools)},
        {panel::kLevel, {inPaint(Right)}, withFaults(session, drawerOf(level))},
        {panel::kPack, {inPaint(Right)}, drawerOf(pack)},
        {panel::kTrace, {inDebug(Right)}, drawerOf(trace)},
        {"Breakpoints",
         {inDebug(LowerLeft)},
         [&](Actions& actions) { drawBreakpoints(sandbox, actions); }},
        {"What if", {inDebug(LowerLeft)}, drawerOf(whatIf)},
        {"Library",
         {inTune(LowerRight), inPaint(LowerLeft), inLab(LowerRight)},
         [&](Actions& actions) { drawLibrary(library, file, actions); }},
        {"History",
         {inTune(LowerRight), inPaint(LowerLeft), inDebug(LowerLeft), inLab(LowerRight)},
         [&](Actions& actions) { drawHistory(file.history(), actions); }},
    };

    rules.comparison = [&](std::string_view search, Actions& actions) {
        comparison.draw(search, actions);
    };
    game.findRules = [&] { return rules.paletteEntries(); };
    level.rulesField = [&](Actions& actions) { drawRulesChoice<G>(file, library, actions); };
    level.share = drawerOf(share);
    playfield.comparing = [&] { return whatIf.isComparing() && model.layout.has("What if"); };
    playfield.comparison = [&](Canvas& canvas, Box area) { whatIf.drawOtherGame(canvas, area); };
    playfield.endButtons = {[&](Actions& actions) { pack.drawNextLevelButton(actions); },
                            [&](Actions& actions) {
                                if (model.layout.solo().empty()) {
                                    drawKeepSolutionButton(session, actions);
                                }
                            }};
    playfield.openControls = [&](Actions& actions) {
        actions.add(
            std::ranges::find(game.commands, command_name::kControls, &Command::label)->run);
    };

    addPlayback(game, sandbox, controls);
    addPlayerAids(game, sandbox, model.layout, model.preferences, parts.speaker);
    addLabPanels(game, model.lab, file, library);
    game.updates.emplace_back([&](Session<G>& painted, Painter<G>& painter, Layout& layout) {
        tools.update(painted, painter, layout);
    });
    game.updates.emplace_back([&](Jobs& jobs, Dialogs& dialogs, Layout& layout) {
        solution.update(jobs, dialogs);
        whatIf.update(jobs);
        pack.update(layout);
    });
    game.keyHandlers.emplace_back(
        [&](KeyEvent event, Actions& actions) { return pack.onKey(event, actions); });
    // Before any game's own, which may have the same keys for when nothing is painted.
    tools.addCommands(game.commands);
    share.addCommands(game.commands);
    playfield.addCommands(game.commands);
    timeline.addCommands(game.commands);
    pack.addCommands(game.commands);
    game.commands.push_back(watchSolutionCommand(session));
    return {playfield, rules, level, trace, tools, solution};
}

void addBlocksPanels(GameUi& game, const Model& model, PackPanel& pack, Speaker& speaker) {
    const Layout& layout = model.layout;
    const BlocksSandbox& sandbox = model.file.sandbox<blocks::Game>();
    const BlocksSession& session = sandbox.session;

    auto& input = game.make<BlocksInput>(session, model.preferences);
    game.keyHandlers.emplace_back([&](KeyEvent event, Actions&) { return input.onKey(event); });
    game.releaseKeys = [&] { input.releaseKeys(); };
    game.updates.emplace_back([&] { input.update(); });
    const auto shared = addSharedPanels<blocks::Game>(
        game, model, pack,
        {input.controls(), BlocksInput::lanes(), drawBlocksPicture, commonBlocksRules(), speaker});

    auto& playfield = game.make<BlocksPlayfield>(sandbox, model.layout);
    auto& diagram = game.make<DiagramPanel>(model.file, layout);
    auto& curves = game.make<LevelCurvesSection>(session);
    auto& picker = game.make<PiecePicker>(session);
    auto& pieces = game.make<PiecesPanel>(session, picker);
    auto& kicks = game.make<KicksPanel>(session, sandbox.debugger, picker);
    auto& awards = game.make<AwardLog>(session);
    auto& inspector = game.make<Inspector>(session, layout);
    auto& yourGame = game.make<ConformPanel>(model.file);
    auto& placements = game.make<PlacementsOverlay>(session);
    auto& solver = game.make<SolveSection>(model.file);
    auto& badge = game.make<SolutionBadge>(model.file, layout);
    auto& solutions = game.make<SolutionsPanel>(model.file);
    auto& generator = game.make<GeneratorSection>(model.file);
    auto& hints = game.make<Hints>(session);

    const auto drawScore = [&](Actions& actions) {
        awards.draw(actions);
        drawRuleSection(session, "score", actions);
    };
    const auto drawSolver = [&, &solution = shared.solution](Actions& actions) {
        badge.draw();
        solver.draw(actions);
        hints.drawButton(actions);
        solution.draw(actions);
        generator.draw(actions);
    };
    game.panels.insert(
        game.panels.end(),
        {
            {"Score", {inTune(Left)}, withFaults(session, drawScore)},
            {DiagramPanel::kName, {inPaint(Centre)}, drawerOf(diagram)},
            {panel::kPieces, {inTune(Left)}, withFaults(session, drawerOf(pieces))},
            {panel::kKicks, {inTune(Left), inDebug(Right)}, withFaults(session, drawerOf(kicks))},
            {.name = "Script",
             .homes = {inTune(Left)},
             .draw = [&](Actions& actions) { drawScriptPanel(session, actions); },
             .leastShare = 0.43F},
            {panel::kSolver, {inPaint(Right)}, drawSolver},
            {SolutionsPanel::kName, {inPaint(Right)}, drawerOf(solutions)},
            {"Inspector", {inDebug(Left)}, drawerOf(inspector)},
            {"Overlays", {inDebug(Left)}, [&](Actions&) { inspector.drawOverlayChoices(); }},
            {"Placements", {inDebug(Left)}, drawerOf(placements)},
            {ConformPanel::kName, {inDebug(Left)}, drawerOf(yourGame)},
        });

    // In the order in which they are drawn and offered the pointer.
    playfield.layers = {
        drawCollision,
        [&](FieldView& field) {
            if (layout.isShown(panel::kPieces)) {
                pieces.drawSpawn(field);
            }
            if (layout.isShown(panel::kKicks)) {
                kicks.drawTrial(field);
            }
        },
        [&](FieldView& field) { inspector.useOn(field); },
        [&](FieldView& field) { placements.useOn(field); },
        [&](FieldView& field) { yourGame.drawGhost(field); },
        [&tools = shared.tools](FieldView& field) {
            tools.useOn(field.canvas, field.grid, field.pointerTaken, field.actions);
        },
        [&](FieldView& field) { drawFumenPage(field, session); },
        [&](FieldView& field) { drawStartWarnings(field, session); },
        drawShapeGoal,
        [&](FieldView& field) { hints.drawOn(field); },
        [&](FieldView& field) { badge.drawOn(field); },
    };

    shared.playfield.playfield = [&](Canvas& canvas, Box area, Actions& actions) {
        return playfield.draw(canvas, area, actions);
    };
    shared.playfield.controls = [&](Actions&) { input.drawOnScreenControls(); };
    shared.level.startFields = [&](Actions& actions) {
        drawStartFields(session, actions);
        drawShapeButton(session, actions);
    };
    shared.rules.curves = drawerOf(curves);
    shared.rules.chooseCurve = [&](const std::string& key) { curves.choose(key); };
    shared.trace.stepInput = [&](Actions&) { input.drawStepButtons(); };
    shared.trace.traceLink = [&](Actions& actions) { kicks.drawLink(actions); };

    diagram.addCommands(game.commands);
    game.updates.emplace_back(
        [&](BlocksSession& shown, Layout& panes) { diagram.update(shown, panes); });
    game.updates.emplace_back([&](Jobs& jobs) { placements.update(jobs); });
    inspector.addCommands(game.commands);
    placements.addCommands(game.commands);
    yourGame.addCommands(game.commands);
    solver.addCommands(game.commands);
    game.updates.emplace_back([&](Jobs& jobs) { badge.update(jobs); });
    solutions.addCommands(game.commands);
    hints.addCommands(game.commands);
}

void addFruitPanels(GameUi& game, const Model& model, PackPanel& pack, Speaker& speaker) {
    const FruitSandbox& sandbox = model.file.sandbox<fruit::Game>();
    const FruitSession& session = sandbox.session;

    auto& input = game.make<FruitInput>(session, model.layout);
    const auto shared = addSharedPanels<fruit::Game>(
        game, model, pack,
        {input.controls(), FruitInput::lanes(), drawFruitPicture, commonFruitRules(), speaker});

    auto& playfield = game.make<FruitPlayfield>(sandbox, model.layout);
    auto& aids = game.make<FruitAids>(session);
    auto& digits = game.make<DigitEntry>(model.file);
    auto& startFields = game.make<FruitStartFields>(model.file);
    auto& solver = game.make<FruitSolverPanel>(model.file, drawerOf(shared.solution));

    game.panels.insert(
        game.panels.end(),
        {
            {"Score",
             {inTune(Left)},
             withFaults(session,
                        [&](Actions& actions) { drawRuleSection(session, "score", actions); })},
            {panel::kSolver, {inPaint(Right)}, drawerOf(solver)},
            {"Moves", {inDebug(Left), inTune(Right), inPaint(Right)}, drawerOf(aids)},
        });

    playfield.layers = {
        [&](const FruitFieldView& view) { aids.drawOn(view); },
        [&, &tools = shared.tools](const FruitFieldView& view) {
            if (sandbox.painter.isActive()) {
                tools.useOn(view.canvas, view.grid, false, view.actions);
                digits.drawOn(view);
            } else {
                input.useOn(view);
            }
        },
    };

    shared.playfield.playfield = [&](Canvas& canvas, Box area, Actions& actions) {
        return playfield.draw(canvas, area, actions);
    };
    shared.playfield.showsAids = [&] { return aids.areShown(); };
    shared.playfield.controls = [&](Actions&) { input.drawAdvice(); };
    shared.level.startFields = drawerOf(startFields);

    game.keyHandlers.emplace_back([&](KeyEvent event, Actions& actions) {
        return digits.onKey(event, actions) || input.onKey(event);
    });
    aids.addCommands(game.commands);
    startFields.addCommands(game.commands);
    solver.addCommands(game.commands);
}

}  // namespace

void addPanels(GameUis& games, const Model& model) {
    auto& pack = games.front().make<PackPanel>(model.file);
    auto& speaker = games.front().make<Speaker>();
    addBlocksPanels(games[0], model, pack, speaker);
    addFruitPanels(games[1], model, pack, speaker);
}

}  // namespace minolab::editor
