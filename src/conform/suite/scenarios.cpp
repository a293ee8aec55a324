// What all scenarios share, and those that let a game run its course.
#include "conform/suite/scenarios.hpp"

#include "blocks/sections/sections.hpp"
#include "search/bots/player.hpp"

namespace minolab::conform {
namespace {

using blocks::Board;
using blocks::Button;
using blocks::Cell;

constexpr Frame kLongestWait = 3000;

std::vector<int> levelsOfNote(const blocks::Rules& rules) {
    const blocks::Settings& settings = rules.settings();
    std::set<int> firsts{1, 2, 3, 5, 9, 13, 16, 20, 30, settings.level.max - 1, settings.level.max};
    if (settings.level.advance == blocks::LevelAdvance::Sections) {
        firsts.insert({settings.level.every - 1, settings.level.every});
    }
    for (const Rule<blocks::Settings>& rule : blocks::ruleTable()) {
        const RuleValue value = rule.get(settings);
        const Steps* steps = rule.index.noun == "level" && rule.applies(settings)
                                 ? std::get_if<Steps>(&value)
                                 : nullptr;
        for (const Step& step : steps != nullptr ? *steps : Steps{}) {
            firsts.insert(step.from);
        }
    }
    std::set<int> levels;
    for (const int level : firsts) {
        levels.insert({std::max(level - 1, 0), std::max(level, 0)});
    }
    return {levels.begin(), levels.end()};
}

}  // namespace

Scenarios::Scenarios(Engine& engine, Seed seed)
    : engine_(engine),
      rules_(engine.rules()),
      random_(seed),
      levels_(levelsOfNote(rules_)),
      floor_(engine.begin({}).garbage.risen) {}

blocks::PieceId Scenarios::anyPiece() {
    return rules_.pieces[random_.below(static_cast<int>(rules_.pieces.size()))].id;
}

std::optional<int> Scenarios::anyLevel() {
    return random_.percent(40)
               ? std::nullopt
               : std::optional(levels_[random_.below(static_cast<int>(levels_.size()))]);
}

/// So that the game has these cells above its floor of garbage, once that has risen under them.
void Scenarios::setBoard(Case& played, Board board) const {
    board.removeRows((blocks::RowSet{1} << floor_) - 1);
    // Grey rows would count as garbage.
    for (int cell = 0; floor_ > 0 && cell < board.width() * board.height(); ++cell) {
        if (const Point at{cell % board.width(), cell / board.width()}; !board.at(at).isEmpty()) {
            board.set(at, Cell(rules_.pieces.front().id));
        }
    }
    played.start.board = board;
}

blocks::Buttons Scenarios::anyButtons() {
    blocks::Buttons buttons;
    for (const blocks::ButtonName& name : blocks::kButtons) {
        buttons.set(name.button, random_.percent(name.button <= Button::Soft ? 35 : 12));
    }
    return buttons;
}

Case Scenarios::blank(blocks::Queue opening) {
    while (opening.size() < kQueueLength) {
        opening.push_back(anyPiece());
    }
    return {.start = {Board(rules_.spec.boardSize()), blocks::toText(opening)},
            .seed = Seed{static_cast<std::uint64_t>(random_.between(2, 9999))}};
}

/// Leaves the `kept` cells empty, and no row full.
void Scenarios::fillAround(Board& board, const Board& kept, int top, int percent) {
    for (int y = 0; y <= std::min(top, board.height() - 1); ++y) {
        for (int x = 0; x < board.width(); ++x) {
            if (kept.at({x, y}).isEmpty() && random_.percent(percent)) {
                board.set({x, y}, Cell::grey());
            }
        }
        if (board.row(y) == board.fullRow()) {
            board.set({random_.percent(50) ? 0 : board.width() - 1, y}, {});
        }
    }
}

Case Scenarios::highCell() {
    Case played = blank();
    Board board(rules_.spec.boardSize());
    board.set({0, board.height() - 1}, Cell::grey());
    setBoard(played, board);
    played.inputs.resize(std::min(rules_.settings().garbage.interval, kLongestWait) + 1);
    return played;
}

std::optional<Case> Scenarios::garbage() {
    if (!hasGarbage(rules_.settings())) {
        return std::nullopt;
    }
    Case played = blank();
    played.inputs.resize(std::min(4 * rules_.settings().garbage.interval, kLongestWait) + 1);
    return played;
}

Case Scenarios::idle() {
    Case played = blank();
    played.inputs.resize(kLongestWait);
    return played;
}

Case Scenarios::deal(std::size_t queued) {
    Case played = blank();
    played.start.queue.resize(queued);
    Rehearsal rehearsal(engine_, std::move(played));
    for (int piece = 0; piece < 15; ++piece) {
        rehearsal.awaitPiece();
        rehearsal.shiftBy((piece % 3 - 1) * 3);
        rehearsal.lock();
    }
    return std::move(rehearsal.written());
}

Case Scenarios::longGame(bots::Aim aim) {
    constexpr int kMostPieces = 120;
    constexpr Frame kMostFrames = 12'000;
    Case played = blank();
    played.start.queue.clear();
    if (aim == bots::Aim::Score && rules_.settings().level.advance != blocks::LevelAdvance::Never) {
        played.level = std::max(rules_.settings().level.max - 1, 0);
    }
    Rehearsal rehearsal(engine_, std::move(played));
    bots::Profile profile = bots::findProfile("expert");
    profile.skill.reactionMs = 0;
    profile.skill.lookAhead = 1;
    profile.skill.aim = aim;
    bots::Player player(rules_, profile);
    player.sitDown(rehearsal.state(), Seed{random_.next()});
    while (!rehearsal.state().isOver() && rehearsal.state().piecesLocked < kMostPieces &&
           rehearsal.state().frame < kMostFrames) {
        rehearsal.hold(player.act(rehearsal.state()).buttons());
    }
    return std::move(rehearsal.written());
}

}  // namespace minolab::conform
