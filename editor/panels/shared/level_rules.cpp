#include "panels/shared/level_rules.hpp"

#include <string>
#include <vector>

#include "model/keys.hpp"
#include "model/level_edits.hpp"
#include "model/playback.hpp"
#include "panels/command_names.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"

namespace minolab::editor {

template <Playable G>
void drawRulesChoice(const OpenFile& file, const Library& library, Actions& actions) {
    const std::string& extends = file.sandbox<G>().session.document().extends;
    std::string shown = extends.empty() ? "Its own" : extends;
    std::vector<std::string> names;
    std::vector<std::string> titles;
    for (const io::CatalogueEntry& entry : library) {
        if (entry.header.gameName() == G::kName && entry.header.kind == io::FileKind::Preset &&
            entry.address() != file.source().name) {
            names.push_back(entry.name);
            titles.push_back(entry.path ? entry.name : entry.title);
            shown = entry.name == extends ? titles.back() : shown;
        }
    }
    fieldLabel("Rules",
               "Take another preset's rules, and keep the board, the queue and the goals.");
    if (const auto picked = choice("Rules value", shown, titles)) {
        actions.add([name = names[*picked]](Session<G>& session) { takeRulesOf(session, name); });
    }
}

template <Playable G>
void drawKeepSolutionButton(const Session<G>& session, Actions& actions) {
    const auto& kept = session.document().solution;
    const bool isKept = kept && kept->inputs == session.timeline().recording().inputs;
    if (!isKept && gameSolvesLevel(session) &&
        button("Keep as the solution", "Save this game with the level, as proof that it can be won",
               {.width = kFullWidth})) {
        actions.add([](Session<G>& edited) { keepGameAsSolution(edited); });
    }
}

template <Playable G>
Command watchSolutionCommand(const Session<G>& session) {
    const auto watch = [&session](Playback<G>& playback) {
        playback.watch("Watch the solution", io::solutionGame(session.validDocument()));
    };
    return {Menu::Play, command_name::kWatchSolution, plain('W'), watch,
            [&session] { return session.validDocument().solution.has_value(); }};
}

template Command watchSolutionCommand(const Session<blocks::Game>&);
template Command watchSolutionCommand(const Session<fruit::Game>&);
template void drawRulesChoice<blocks::Game>(const OpenFile& file, const Library& library,
                                            Actions& actions);
template void drawRulesChoice<fruit::Game>(const OpenFile& file, const Library& library,
                                           Actions& actions);
template void drawKeepSolutionButton(const Session<blocks::Game>&, Actions&);
template void drawKeepSolutionButton(const Session<fruit::Game>&, Actions&);

}  // namespace minolab::editor
