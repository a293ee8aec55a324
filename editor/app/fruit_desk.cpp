#include "app/desks.hpp"
#include "panels/shared/common_panels.hpp"

namespace minolab::editor {

void furnishFruitDesk(Desk& desk, Context& context) {
    using fruit::Game;
    FruitSession& session = context.workspace.sandbox<Game>().session;

    const Picture<Game> picture = [](Canvas& canvas, Box area, const fruit::Rules&,
                                     const fruit::State& state) {
        const GridView grid = GridView::fitted(state.grid.size(), area);
        fruit::forEachCell(state.grid.bounds(), [&](Point cell) {
            canvas.textOfSize(grid.boxOf(cell).centre(), std::to_string(state.grid.at(cell)),
                              palette().text, grid.cell / 2);
        });
    };
    const auto noInput = [] { return fruit::Input{}; };
    const Lane<fruit::Input> drags{
        "Drag", [](fruit::Input input) { return input.area().has_value(); },
        [](fruit::Input input, bool on) { return on ? input : fruit::Input{}; }};
    const CommonPanels<Game> common =
        addCommonPanels<Game>(desk, context, {{noInput, noInput, "move"}, {drags}, picture});
    common.stage.playfield = [&session, picture](Canvas& canvas, Box area) {
        picture(canvas, area, *session.stateRules(), session.state());
        return area;
    };

    desk.tabs.push_back({"Rules", Desk::drawerOf(common.rules)});
    desk.tabs.push_back({"Score", [&] { drawRuleSection(session, "score"); }});
    desk.tabs.push_back({"Level", Desk::drawerOf(common.level)});
    desk.tabs.push_back({"Debug", Desk::drawerOf(common.debug)});
}

}  // namespace minolab::editor
