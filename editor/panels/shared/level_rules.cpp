#include "panels/shared/level_rules.hpp"

#include "model/level_edits.hpp"
#include "widgets/fields.hpp"

namespace minolab::editor {

template <Playable G>
void drawRulesChoice(Context& context) {
    Session<G>& session = context.workspace.sandbox<G>().session;
    const std::string& extends = session.document().extends;
    std::string shown = extends.empty() ? "Its own" : extends;
    std::vector<std::string> names;
    std::vector<std::string> titles;
    for (const io::CatalogueEntry& entry : context.files.library()) {
        if (entry.header.gameName() == G::kName && entry.header.kind == io::FileKind::Preset &&
            entry.address() != context.workspace.source().name) {
            names.push_back(entry.name);
            titles.push_back(entry.path ? entry.name : entry.title);
            shown = entry.name == extends ? titles.back() : shown;
        }
    }
    fieldLabel("Rules",
               "Take another preset's rules, and keep the board, the queue and the goals.");
    if (const auto picked = choice("Rules value", shown, titles)) {
        context.later([&session, name = names[*picked]] { takeRulesOf(session, name); });
    }
}

template <Playable G>
void drawKeepSolutionButton(Context& context) {
    Session<G>& session = context.workspace.sandbox<G>().session;
    const auto& kept = session.document().solution;
    const bool isKept = kept && kept->inputs == session.timeline().recording().inputs;
    if (!isKept && gameSolvesLevel(session) &&
        button("Keep as the solution", "Save this game with the level, as proof that it can be won",
               {.width = kFullWidth})) {
        context.later([&session] { keepGameAsSolution(session); });
    }
}

template <Playable G>
Command watchSolutionCommand(Context& context) {
    Sandbox<G>& sandbox = context.workspace.sandbox<G>();
    const auto watch = [&sandbox] {
        sandbox.transport.watch("Watch the solution",
                                io::solutionGame(sandbox.session.validDocument()));
    };
    return {Menu::Play, "Watch the level's solution", plain('W'), watch,
            [&sandbox] { return sandbox.session.validDocument().solution.has_value(); }};
}

template Command watchSolutionCommand<blocks::Game>(Context&);
template Command watchSolutionCommand<fruit::Game>(Context&);
template void drawRulesChoice<blocks::Game>(Context&);
template void drawRulesChoice<fruit::Game>(Context&);
template void drawKeepSolutionButton<blocks::Game>(Context&);
template void drawKeepSolutionButton<fruit::Game>(Context&);

}  // namespace minolab::editor
