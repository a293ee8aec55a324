#include "model/level_edits.hpp"

#include <fmt/format.h>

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

int hiddenRowsOver(const BlocksSession& session, Size field) {
    return std::min(session.document().spec.settings.board.hiddenRows,
                    blocks::kMaxBoardHeight - field.height);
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

int cellsCroppedBy(const BlocksSession& session, Size field) {
    return filledOutside(session.document().start.board,
                         boundsOf({field.width, field.height + hiddenRowsOver(session, field)}));
}

void resizeField(BlocksSession& session, Size field) {
    session.edit("Resize", [&](io::BlocksDocument& level) {
        blocks::BoardRules& board = level.spec.settings.board;
        board.hiddenRows = hiddenRowsOver(session, field);
        board.width = field.width;
        board.height = field.height;
    });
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

void addLevels(Workspace& workspace, const std::string& label, const std::vector<Level>& levels) {
    if (workspace.project().levels.size() + levels.size() > io::kMaxLevels) {
        throw InputError(Place{}, fmt::format("a pack can have up to {} levels", io::kMaxLevels));
    }
    workspace.editProject(label, [&](Project& project) {
        project.isPack = true;
        ++project.current;
        project.levels.insert(project.levels.begin() + static_cast<std::ptrdiff_t>(project.current),
                              levels.begin(), levels.end());
    });
}

void addEmptyLevel(Workspace& workspace) {
    const std::string title = fmt::format("Level {}", workspace.project().levels.size() + 1);
    workspace.visit([&](auto& sandbox) {
        const auto& like = sandbox.session.validDocument();
        using G = io::GameOf<decltype(like)>;
        io::Document<G> level{.title = title, .extends = like.extends, .spec = like.spec};
        G::fit(*sandbox.session.rules(), level.start);
        addLevels(workspace, "Add a level", {Level(std::move(level))});
    });
    workspace.visit([](auto& sandbox) { sandbox.session.setMode(Mode::EditingStart); });
}

void duplicateLevel(Workspace& workspace) {
    addLevels(workspace, "Duplicate the level", {Level(*workspace.project().level().valid)});
}

void removeLevel(Workspace& workspace) {
    if (workspace.project().levels.size() < 2) {
        return;
    }
    workspace.editProject("Remove the level", [](Project& project) {
        project.levels.erase(project.levels.begin() + static_cast<std::ptrdiff_t>(project.current));
        project.current = std::min(project.current, project.levels.size() - 1);
    });
}

void moveLevel(Workspace& workspace, std::size_t from, std::size_t to) {
    if (from == to || std::max(from, to) >= workspace.project().levels.size()) {
        return;
    }
    workspace.editProject("Move the level", [&](Project& project) {
        std::vector<Level>& levels = project.levels;
        const Level moved = levels[from];
        levels.erase(levels.begin() + static_cast<std::ptrdiff_t>(from));
        levels.insert(levels.begin() + static_cast<std::ptrdiff_t>(to), moved);
        project.current = to;
    });
}

void browseTo(Workspace& workspace, std::size_t index) {
    const bool editing =
        workspace.visit([](auto& sandbox) { return sandbox.session.isEditingStart(); });
    workspace.selectLevel(index);
    if (editing) {
        workspace.visit([](auto& sandbox) { sandbox.session.setMode(Mode::EditingStart); });
    }
}

template void takeRulesOf(BlocksSession&, const std::string&);
template void takeRulesOf(FruitSession&, const std::string&);
template bool gameSolvesLevel(const BlocksSession&);
template bool gameSolvesLevel(const FruitSession&);
template void keepGameAsSolution(BlocksSession&);
template void keepGameAsSolution(FruitSession&);

}  // namespace minolab::editor
