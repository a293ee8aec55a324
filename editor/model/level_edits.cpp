#include "model/level_edits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/painting.hpp"
#include "io/exchange/importing.hpp"
#include "io/limits.hpp"

namespace minolab::editor {
namespace {

/// The active piece, then the previews or the rest of the level's queue, whichever is longer.
blocks::Queue knownPieces(const blocks::Rules& rules, const blocks::State& state) {
    const auto shown = blocks::previews(rules, state);
    const auto rest = state.dealer.restOfOpening();
    const auto coming = rest.size() > shown.size() ? rest : shown;
    blocks::Queue queue(coming.begin(), coming.end());
    queue.insert(queue.begin(), state.piece ? state.piece->id : blocks::PieceId::None);
    std::erase(queue, blocks::PieceId::None);
    return queue;
}

}  // namespace

void takePositionAsStart(BlocksSession& session) {
    const blocks::State state = session.state();
    const blocks::Queue queue = knownPieces(*session.stateRules(), state);
    session.edit("Start from this position", [&](io::BlocksDocument& level) {
        level.start = {state.board, toText(queue), state.held};
        blocks::fit(*session.rules(), level.start);
    });
    session.setMode(Mode::EditingStart);
}

void takePositionAsStart(FruitSession& session) {
    const fruit::Grid board = session.state().grid;
    session.edit("Start from this position",
                 [&](io::FruitDocument& level) { level.start.board = board; });
    session.setMode(Mode::EditingStart);
}

template <Playable G>
void takeRulesOf(Session<G>& session, const std::string& preset) {
    const io::Document<G> base = io::expectGame<G>(io::basedOn(preset), preset);
    session.edit("Rules of another preset", [&](io::Document<G>& level) {
        const typename G::Settings before = level.spec.settings;
        level.extends = base.extends;
        level.spec = base.spec;
        io::setAims(level, before);
    });
}

template <Playable G>
bool gameSolvesLevel(const Session<G>& session) {
    const Recording<G>& game = session.timeline().recording();
    if (!G::isWon(session.state()) || !game.edits.empty()) {
        return false;
    }
    typename G::Start start = session.validDocument().start;
    G::fit(*session.rules(), start);
    return game.start == start && game.rules->spec == session.rules()->spec;
}

template <Playable G>
void keepGameAsSolution(Session<G>& session) {
    io::Solution<G> solution{session.timeline().recording().seed,
                             session.timeline().recording().inputs};
    solution.inputs.truncate(session.timeline().frame());
    session.edit("Keep the solution", [&](io::Document<G>& level) { level.solution = solution; });
}

void addLevels(OpenFile& file, const std::string& label, const std::vector<Level>& levels) {
    if (file.project().levels.size() + levels.size() > io::kMaxLevels) {
        throw InputError(Place{}, fmt::format("a pack can have up to {} levels", io::kMaxLevels));
    }
    file.editProject(label, [&](Project& project) {
        project.isPack = true;
        ++project.current;
        project.levels.insert(project.levels.begin() + static_cast<std::ptrdiff_t>(project.current),
                              levels.begin(), levels.end());
    });
}

void addEmptyLevel(OpenFile& file) {
    // It goes after the current level, and is numbered by that place.
    const std::string title = fmt::format("Level {}", file.project().current + 2);
    file.visit([&](auto& sandbox) {
        const auto& like = sandbox.session.validDocument();
        using G = io::GameOf<decltype(like)>;
        io::Document<G> level{.title = title, .extends = like.extends, .spec = like.spec};
        io::setAims(level, typename G::Settings{});
        G::fit(*sandbox.session.rules(), level.start);
        addLevels(file, "Add a level", {Level(std::move(level))});
    });
    file.visit([](auto& sandbox) { sandbox.session.setMode(Mode::EditingStart); });
}

void duplicateLevel(OpenFile& file) {
    addLevels(file, "Duplicate the level", {Level(*file.project().level().valid)});
}

void removeLevel(OpenFile& file) {
    if (file.project().levels.size() < 2) {
        return;
    }
    file.editProject("Remove the level", [](Project& project) {
        project.levels.erase(project.levels.begin() + static_cast<std::ptrdiff_t>(project.current));
        project.current = std::min(project.current, project.levels.size() - 1);
    });
}

void moveLevel(OpenFile& file, std::size_t from, std::size_t to) {
    if (from == to || std::max(from, to) >= file.project().levels.size()) {
        return;
    }
    file.editProject("Move the level", [&](Project& project) {
        std::vector<Level>& levels = project.levels;
        const Level moved = levels[from];
        levels.erase(levels.begin() + static_cast<std::ptrdiff_t>(from));
        levels.insert(levels.begin() + static_cast<std::ptrdiff_t>(to), moved);
        project.current = to;
    });
}

void browseTo(OpenFile& file, std::size_t index) {
    const bool editing = file.visit([](auto& sandbox) { return sandbox.session.isEditingStart(); });
    file.selectLevel(index);
    if (editing) {
        file.visit([](auto& sandbox) { sandbox.session.setMode(Mode::EditingStart); });
    }
}

template void takeRulesOf(BlocksSession&, const std::string&);
template void takeRulesOf(FruitSession&, const std::string&);
template bool gameSolvesLevel(const BlocksSession&);
template bool gameSolvesLevel(const FruitSession&);
template void keepGameAsSolution(BlocksSession&);
template void keepGameAsSolution(FruitSession&);

}  // namespace minolab::editor
