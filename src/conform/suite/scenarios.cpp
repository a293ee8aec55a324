#include "conform/suite/scenarios.hpp"

#include "blocks/moves.hpp"
#include "blocks/sections/sections.hpp"
#include "conform/suite/digging.hpp"
#include "conform/suite/routes.hpp"
#include "conform/suite/traits.hpp"
#include "search/bots/player.hpp"

namespace minolab::conform {
namespace {

using blocks::Board;
using blocks::Button;
using blocks::Cell;

constexpr std::size_t kQueueLength = 80;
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

void mark(Board& board, const blocks::Shape& shape, Point origin) {
    shape.forEachCell(origin, [&](Point cell) { board.set(cell, Cell::grey()); });
}

/// Where a piece comes to rest after each step down a flight of ledges, which are put on the board.
/// It keeps to one side as long as it can, and falls no further than it must to go on.
std::vector<blocks::Pose> layLedges(const blocks::PieceMoves& moves, Board& board,
                                    blocks::Pose pose, int side, int ledges) {
    const blocks::Shape& shape = moves.body().shape(pose.orientation);
    const auto stepsOff = [&](int way) {
        const std::uint8_t lowest = shape.rows[0];
        const int column = way > 0 ? std::countr_zero(lowest) : std::bit_width(lowest) - 1;
        const Point ledge = pose.origin + Point{shape.left + column, shape.bottom - 1};
        board.set(ledge, Cell::grey());
        const blocks::Pose off = pose.moved({way, 0});
        const bool falls = moves.fits(off) && moves.fits(off.moved(blocks::kDown));
        board.set(ledge, falls ? Cell::grey() : Cell{});
        side = falls ? way : side;
        return falls;
    };
    std::vector<blocks::Pose> rests;
    for (; std::ssize(rests) < ledges && moves.fits(pose.moved(blocks::kDown));
         pose = pose.moved(blocks::kDown)) {
        if (stepsOff(side) || stepsOff(-side)) {
            rests.push_back(pose);
            pose = pose.moved({side, 0});
        }
    }
    rests.push_back(pose);
    return rests;
}

/// A piece as it stands in one column.
struct Pillar {
    blocks::PieceId piece = blocks::PieceId::None;
    blocks::Orientation orientation = blocks::Orientation::Spawn;
    int height = 0;
};

Pillar tallestPillar(const blocks::Rules& rules) {
    Pillar tallest;
    for (const blocks::Piece& piece : rules.pieces) {
        for (const blocks::Orientation orientation : blocks::kOrientations) {
            const blocks::Shape& shape = piece.body.shape(orientation);
            if (shape.width == 1 && shape.height > tallest.height) {
                tallest = {piece.id, orientation, shape.height};
            }
        }
    }
    return tallest;
}

void layWell(Board& board, const Pillar& pillar, Point foot) {
    for (int y = foot.y; y < foot.y + pillar.height; ++y) {
        for (int x = 0; x < board.width(); ++x) {
            board.set({x, y}, x == foot.x ? Cell{} : Cell(pillar.piece));
        }
    }
}

void dropInWell(Rehearsal& rehearsal, const Pillar& pillar, int column) {
    rehearsal.rotateTo(pillar.orientation);
    if (rehearsal.hasPiece()) {
        rehearsal.shiftBy(column - rehearsal.state().piece->cells().front().x);
        rehearsal.lock();
    }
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

void Scenarios::approach(Rehearsal& rehearsal, blocks::Orientation orientation, int lift) {
    const int width = rules_.settings().board.width;
    // A piece that slides or rotates into place leaves the cells above it free to be filled.
    const int slide = random_.percent(30) ? 0 : random_.between(-width / 2 - 1, width / 2 + 1);
    rehearsal.rotateTo(random_.percent(70) ? orientation : blocks::kOrientations[random_.below(4)]);
    rehearsal.shiftBy(random_.percent(70) ? -slide / 2 : random_.between(-width / 2, width / 2));
    if (random_.percent(90)) {
        rehearsal.lowerTo(floor_ + lift + random_.between(0, 4));
    }
    const bool rotatesLast = random_.percent(30);
    rehearsal.shiftBy(rotatesLast ? slide : 0);
    rehearsal.rotateTo(orientation);
    rehearsal.shiftBy(rotatesLast ? 0 : slide);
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

/// Fills a cell that is not `kept` for each earlier test that fits. Returns whether it could.
bool Scenarios::blockEarlierTests(Board& board, const Board& kept, Point origin, KickAim aim) {
    const blocks::Shape& shape = rules_.piece(aim.piece).body.shape(turned(aim.from, aim.turn));
    const blocks::Kicks& kicks = rules_.kicks(aim.piece, aim.from, aim.turn);
    for (std::size_t test = 0; test < std::min(aim.test, kicks.size()); ++test) {
        std::vector<Point> cells = shape.cells(origin + kicks[test].offset);
        std::erase_if(cells, [&](Point cell) { return !kept.at(cell).isEmpty(); });
        if (fits(board, rules_.settings().board.ceiling, shape, origin + kicks[test].offset)) {
            if (cells.empty()) {
                return false;
            }
            board.set(cells[random_.below(static_cast<int>(cells.size()))], Cell::grey());
        }
    }
    return true;
}

/// All of `kick` but the rotation, `lift` rows higher.
std::optional<Case> Scenarios::beforeKick(KickAim aim, int lift) {
    Rehearsal rehearsal(engine_, blank({aim.piece}));
    approach(rehearsal, aim.from, lift);
    if (!rehearsal.hasPiece() || rehearsal.state().piecesLocked > 0 ||
        rehearsal.state().piece->pose.orientation != aim.from) {
        return std::nullopt;
    }
    const blocks::ActivePiece piece = *rehearsal.state().piece;
    const blocks::Shape& shape = piece.body.shape(turned(aim.from, aim.turn));
    const blocks::Kicks& kicks = rules_.kicks(aim.piece, aim.from, aim.turn);
    Case played = rehearsal.written();
    Board board = rehearsal.state().board;
    Board kept = rehearsal.swept();
    // With the next test free as well, the case tells their order.
    const std::size_t lastFree = aim.test + (random_.percent(30) ? 1 : 0);
    for (std::size_t test = aim.test; test <= lastFree && test < kicks.size(); ++test) {
        mark(kept, shape, piece.pose.origin + kicks[test].offset);
    }
    if (!blockEarlierTests(board, kept, piece.pose.origin, aim)) {
        return std::nullopt;
    }
    if (random_.percent(80)) {
        fillAround(board, kept, piece.pose.origin.y + random_.between(-1, 2),
                   std::array{15, 50, 80}[random_.below(3)]);
        fillAround(board, kept, piece.pose.origin.y + random_.between(-5, 1), 100);
    }

    setBoard(played, board);
    return played;
}

std::optional<Case> Scenarios::kick(KickAim aim) {
    std::optional<Case> played = beforeKick(aim, 0);
    if (!played) {
        return std::nullopt;
    }
    Rehearsal again(engine_, std::move(*played));
    again.tap(buttonFor(aim.turn));
    if (again.state().piecesLocked == 0) {
        again.lock();
    }
    return std::move(again.written());
}

KickAim Scenarios::anyAimOf(blocks::PieceId piece) {
    const blocks::Orientation from = blocks::kOrientations[random_.below(4)];
    const blocks::Turn turn = blocks::kTurns[random_.below(3)];
    const int tests = static_cast<int>(rules_.kicks(piece, from, turn).size());
    return {piece, from, turn, static_cast<std::size_t>(random_.between(0, tests))};
}

std::optional<Case> Scenarios::anyKick() {
    return kick(anyAimOf(anyPiece()));
}

std::optional<Case> Scenarios::twist() {
    blocks::PieceId piece = anyPiece();
    for (int tries = 0; tries < 30 && !rules_.pieceSpec(piece).spins; ++tries) {
        piece = anyPiece();
    }
    const KickAim aim = anyAimOf(piece);
    std::optional<Case> played = beforeKick(aim, tallestPillar(rules_).height);
    if (!played) {
        return std::nullopt;
    }
    Rehearsal rehearsal(engine_, std::move(*played));
    rehearsal.tap(buttonFor(aim.turn));
    switch (random_.below(6)) {
        case 0: rehearsal.tap(Button::Left); break;
        case 1: rehearsal.tap(Button::Right); break;
        case 2: rehearsal.tap(buttonFor(blocks::kTurns[random_.below(3)])); break;
        case 3: rehearsal.lowerTo(0); break;
        default: break;
    }
    if (rehearsal.state().piecesLocked == 0) {
        rehearsal.lock();
    }
    return std::move(rehearsal.written());
}

std::optional<Case> Scenarios::betweenClears(const Case& middle) {
    const Pillar pillar = tallestPillar(rules_);
    const std::optional<blocks::ActivePiece> piece = engine_.begin(middle).piece;
    if (pillar.height == 0 || !piece) {
        return std::nullopt;
    }
    const bool clearsFirst = random_.percent(70);
    Case played = blank(clearsFirst ? blocks::Queue{pillar.piece, piece->id, pillar.piece}
                                    : blocks::Queue{piece->id, pillar.piece});
    Board& board = played.start.board;
    board = middle.start.board;

    // The last well is under the middle piece's rows, and open once they have cleared.
    const blocks::FrameEvents events = Rehearsal(engine_, middle).state().events;
    const auto* clear = std::ranges::find(events, blocks::Event::Clear, &blocks::GameEvent::kind);
    const blocks::RowSet cleared = clear != events.end() ? clear->rows >> floor_ : 0;
    const int well = events.lockedAt.origin.x < board.width() / 2 ? board.width() - 1 : 0;
    for (int y = 0; y < board.height(); ++y) {
        if ((cleared >> y & 1U) == 0) {
            board.set({well, y}, {});
        }
    }
    layWell(board, pillar, {well, 0});
    // The first is a lid on top, which leaves nothing behind.
    Point lid{0, board.stackHeight()};
    while (lid.x + 1 < board.width() && board.at(lid + blocks::kDown).isEmpty()) {
        ++lid.x;
    }
    if (clearsFirst) {
        layWell(board, pillar, lid);
    }
    const bool holds = rules_.settings().deal.hold && random_.percent(20);
    played.start.held = holds ? pillar.piece : blocks::PieceId::None;

    Rehearsal rehearsal(engine_, std::move(played));
    if (clearsFirst) {
        dropInWell(rehearsal, pillar, lid.x);
        rehearsal.awaitPiece();
    }
    for (const blocks::Input input : middle.inputs) {
        rehearsal.hold(input.buttons());
    }
    rehearsal.awaitPiece();
    if (holds) {
        rehearsal.tap(Button::Hold);
    }
    dropInWell(rehearsal, pillar, well);
    return std::move(rehearsal.written());
}

/// A rotation, and where one of its tests would have to start to end at `pose`.
Scenarios::Rotation Scenarios::anyRotationTo(blocks::PieceId piece, blocks::Pose pose) {
    const blocks::Turn turn = blocks::kTurns[random_.below(3)];
    const blocks::Orientation from = turned(turned(turned(pose.orientation, turn), turn), turn);
    const blocks::Kicks& kicks = rules_.kicks(piece, from, turn);
    const Point offset =
        kicks.empty() ? Point{} : kicks[random_.below(static_cast<int>(kicks.size()))].offset;
    return {{pose.origin - offset, from}, turn, pose};
}

std::optional<Case> Scenarios::witnessed(const KickDispute& dispute, const Witness& witness) {
    const Size size = rules_.spec.boardSize();
    const blocks::Pose pose{{random_.between(-2, size.width - 1), floor_ + random_.between(1, 6)},
                            dispute.row.from};
    Board board = witness.boardAround(pose.origin, size);
    const blocks::PieceMoves moves(rules_, board, witness.piece);
    std::vector<Rotation> wayIn;
    const auto works = [&](const Rotation& rotation) {
        const std::optional<blocks::Arrival> arrival =
            moves.rotate(rotation.from, rotation.turn).arrival;
        return rules_.allows(rotation.turn) && moves.fits(rotation.from) && arrival &&
               arrival->pose == rotation.to;
    };
    const auto shows = [&] {
        return dispute.showsOn(board, witness.piece, pose.origin) &&
               std::ranges::all_of(wayIn, works);
    };
    if (!moves.fits(pose) || !shows()) {
        return std::nullopt;
    }
    // Some poses are reached only by kicks, which are carved backward from there.
    for (int tries = random_.below(20); tries > 0; --tries) {
        const Board uncarved = board;
        wayIn.push_back(anyRotationTo(witness.piece, wayIn.empty() ? pose : wayIn.back().from));
        const blocks::Pose from = wayIn.back().from;
        moves.body().shape(from.orientation).forEachCell(from.origin, [&](Point cell) {
            board.set(cell, {});
        });
        if (!shows()) {
            board = uncarved;
            wayIn.pop_back();
        }
    }
    std::vector<Point> cells;
    for (int cell = 0; cell < size.width * size.height; ++cell) {
        cells.insert(cells.begin() + random_.between(0, cell),
                     {cell % size.width, cell / size.width});
    }
    // The cells that are left may be what the piece needs to kick off on its way in.
    const int percentLeft = random_.below(4) * 12;
    for (const Point at : cells) {
        const Point offset = at - pose.origin;
        if (std::abs(offset.x) + std::abs(offset.y) > blocks::kMaxShapeSide ||
            !random_.percent(percentLeft)) {
            const Cell cell = board.at(at);
            board.set(at, {});
            board.set(at, shows() ? Cell{} : cell);
        }
    }
    Case played = blank({witness.piece});
    setBoard(played, board);
    Rehearsal rehearsal(engine_, std::move(played));
    const Routes routes(rehearsal);
    if (board.fullRows() != 0 || !routes.reach(pose)) {
        return std::nullopt;
    }
    routes.follow(rehearsal, pose);
    rehearsal.tap(buttonFor(dispute.row.turn));
    rehearsal.lock();
    return std::move(rehearsal.written());
}

/// The case with one more rotation, by a test that does not go down, and perhaps a move before it.
std::optional<Case> Scenarios::withRung(const Case& played) {
    Rehearsal rehearsal(engine_, played);
    if (random_.percent(25)) {
        rehearsal.shiftBy(random_.between(-2, 2));
    } else if (random_.percent(30)) {
        rehearsal.tap(buttonFor(blocks::kTurns[random_.below(3)]));
    }
    if (!rehearsal.hasPiece()) {
        return std::nullopt;
    }
    const blocks::ActivePiece piece = *rehearsal.state().piece;
    const blocks::Turn turn = blocks::kTurns[random_.below(3)];
    const blocks::Kicks& kicks = rules_.kicks(piece.id, piece.pose.orientation, turn);
    if (kicks.empty() || !rules_.allows(turn)) {
        return std::nullopt;
    }
    const auto test = static_cast<std::size_t>(random_.below(static_cast<int>(kicks.size())));
    Board board = rehearsal.state().board;
    Board kept = rehearsal.swept();
    mark(kept, piece.body.shape(turned(piece.pose.orientation, turn)),
         piece.pose.origin + kicks[test].offset);
    if (kicks[test].offset.y < 0 ||
        !blockEarlierTests(board, kept, piece.pose.origin,
                           {piece.id, piece.pose.orientation, turn, test})) {
        return std::nullopt;
    }
    rehearsal.tap(buttonFor(turn));
    setBoard(rehearsal.written(), board);
    return std::move(rehearsal.written());
}

/// The highest of some tries at another rung, and the quickest of those, if any is higher.
std::optional<Case> Scenarios::withBestRung(const Case& played) {
    const auto meritOf = [&](const Case& tried) {
        const blocks::State last = engine_.play(tried, [](const blocks::State&) { return true; });
        return last.piece && last.piecesLocked == 0
                   ? std::array{last.piece->pose.origin.y, last.piece->shape().top(), -last.frame}
                   : std::array{0, 0, 0};
    };
    std::optional<Case> best;
    auto most = meritOf(played);
    for (int tries = 0; tries < 40; ++tries) {
        if (std::optional<Case> next = withRung(played); next && meritOf(*next) > most) {
            most = meritOf(*next);
            best = std::move(next);
        }
    }
    return best;
}

Case Scenarios::climb() {
    const auto isAtTop = [&](const Case& tried) {
        const Rehearsal rehearsal(engine_, tried);
        return rehearsal.hasPiece() &&
               rehearsal.state().piece->cells().front().y >= tried.start.board.height();
    };
    std::vector<Case> ladder{blank()};
    for (int steps = kicksUpward(rules_) ? 40 : 1; steps > 0 && !isAtTop(ladder.back()); --steps) {
        if (std::optional<Case> next = withBestRung(ladder.back())) {
            ladder.push_back(std::move(*next));
        } else {
            ladder.resize(std::max<std::ptrdiff_t>(std::ssize(ladder) - random_.between(1, 3), 1));
        }
    }
    Case played = std::move(ladder.back());
    // Cells under the piece make it lock up there.
    if (const Rehearsal top(engine_, played); top.hasPiece()) {
        Board board = top.state().board;
        for (const Point cell : top.state().piece->cells()) {
            if (top.swept().at(cell + blocks::kDown).isEmpty()) {
                board.set(cell + blocks::kDown, Cell::grey());
            }
        }
        setBoard(played, board);
    }
    Rehearsal rehearsal(engine_, std::move(played));
    rehearsal.lock();
    return std::move(rehearsal.written());
}

Case Scenarios::stairs(int level, Frame frames) {
    Case played = blank();
    played.level = level;
    const blocks::State first = engine_.begin(played);
    if (!first.piece) {
        return played;
    }
    const int longestRest = std::max(rules_.settingsAt(level).lock.delay - 1, 1);
    Board board = first.board;
    const std::vector<blocks::Pose> rests =
        layLedges(blocks::PieceMoves(rules_, board, first.piece->id), board, first.piece->pose,
                  random_.percent(50) ? -1 : 1, frames / longestRest + random_.between(1, 2));
    setBoard(played, board);
    Rehearsal rehearsal(engine_, std::move(played));
    for (int step = 1, steps = static_cast<int>(rests.size()) - 1; step <= steps; ++step) {
        rehearsal.hold({}, frames * step / steps - rehearsal.state().frame - 1);
        rehearsal.shiftBy(rests[step].origin.x - rests[step - 1].origin.x);
    }
    rehearsal.awaitRest();
    return std::move(rehearsal.written());
}

std::vector<Case> Scenarios::digs() {
    const bool runsOut = garbageOnlyRefills(rules_) && rules_.settings().garbage.total > 0;
    return runsOut ? perfectDigs(engine_, blank()) : std::vector<Case>();
}

Case Scenarios::fall(int level, blocks::Buttons held) {
    Case played = blank();
    played.level = level;
    Rehearsal rehearsal(engine_, std::move(played));
    rehearsal.hold({}, held.any() ? 1 : 0);
    rehearsal.awaitLock(held);
    rehearsal.awaitPiece();
    rehearsal.hold({}, 2);
    return std::move(rehearsal.written());
}

std::optional<Case> Scenarios::clears() {
    return clearsFrom(random_.percent(20) ? std::max(rules_.settings().level.max - 1, 0)
                                          : anyLevel());
}

std::optional<Case> Scenarios::clearsUpTo(int level) {
    return clearsFrom(std::max(level - random_.between(1, 2), 0));
}

std::optional<Case> Scenarios::leapToLastLevel() {
    std::optional<Case> played = clearsUpTo(rules_.settings().level.max);
    if (played) {
        played->headStart = blocks::kMaxHeadStart;
    }
    return played;
}

std::optional<Case> Scenarios::clearsFrom(std::optional<int> level) {
    const blocks::PieceId piece = anyPiece();
    const blocks::Orientation orientation = blocks::kOrientations[random_.below(4)];
    const int columns = random_.percent(60) ? 0 : random_.between(-3, 3);
    const auto drop = [&](Rehearsal& rehearsal, blocks::Buttons meanwhile) {
        rehearsal.hold({}, meanwhile.any() && !rehearsal.hasPiece() ? random_.below(2) : 0);
        rehearsal.awaitPiece(meanwhile);
        rehearsal.rotateTo(orientation);
        rehearsal.shiftBy(columns);
        rehearsal.lock();
    };
    Case played = blank(blocks::Queue(kQueueLength / 4, piece));
    played.level = level;
    Rehearsal rehearsal(engine_, played);
    drop(rehearsal, {});
    if (rehearsal.state().piecesLocked != 1) {
        return std::nullopt;
    }
    // Each copy of the piece's rows is full but for the columns in which the piece has a cell.
    const blocks::Pose landed = rehearsal.state().events.lockedAt;
    const blocks::Shape& shape = rules_.piece(piece).body.shape(landed.orientation);
    Board& board = played.start.board;
    const int room = rules_.settings().board.height - (random_.percent(25) ? 0 : 4);
    const int base = random_.percent(50) ? 0 : random_.below(room + 1);
    const int copies = random_.between(1, std::max((room - base) / shape.height, 1));
    const int rows =
        random_.percent(70) ? shape.height * copies : random_.between(1, shape.height * copies);
    Board kept(board.size());
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < board.width(); ++x) {
            const Point offset{x - landed.origin.x,
                               shape.bottom + (copies > 1 ? shape.height - 1 : y)};
            kept.set({x, base + y}, shape.covers(offset) ? Cell::grey() : Cell{});
        }
    }
    fillAround(board, kept, base + rows - 1, 100);
    if (random_.percent(50)) {
        board.set({random_.percent(50) ? 0 : board.width() - 1, base + rows}, Cell::grey());
    }
    Rehearsal again(engine_, std::move(played));
    const bool fidgets = random_.percent(40);
    for (int copy = 0; copy <= copies; ++copy) {
        drop(again, fidgets ? anyButtons() : blocks::Buttons{});
    }
    return std::move(again.written());
}

void Scenarios::actAtRandom(Rehearsal& rehearsal) {
    const blocks::Settings& settings = rules_.settingsAt(rehearsal.state().level);
    const Button side = random_.percent(50) ? Button::Left : Button::Right;
    const Button rotation = buttonFor(blocks::kTurns[random_.below(3)]);
    switch (random_.below(14)) {
        case 0:
            rehearsal.hold({side}, settings.repeat.delay +
                                       random_.between(-2, 3 * settings.repeat.interval + 4));
            break;
        case 1: rehearsal.tap(rotation); break;
        case 2: rehearsal.lowerTo(random_.below(6)); break;
        case 3: rehearsal.lock(); break;
        case 4: rehearsal.awaitPiece(anyButtons()); break;
        case 5:
            rehearsal.lowerTo(0);
            rehearsal.awaitLock(random_.percent(50) ? anyButtons() : blocks::Buttons{});
            break;
        case 6: {
            if (settings.drop.softLocks == blocks::SoftDropLock::Never) {
                rehearsal.lowerTo(0);
            }
            rehearsal.awaitRest();
            const int longestPause = random_.below(3);
            for (int moves = random_.between(1, std::min(settings.lock.resetLimit, 200) + 3);
                 moves > 0; --moves) {
                rehearsal.tap(random_.percent(25)
                                  ? rotation
                                  : std::array{Button::Left, Button::Right}[moves % 2]);
                rehearsal.hold({}, random_.between(0, longestPause));
            }
            break;
        }
        case 7:
            rehearsal.hold({rotation});
            rehearsal.awaitLock({rotation, Button::Soft});
            rehearsal.awaitPiece({rotation});
            break;
        case 8:
            // A rotation at the wall may make room while the direction is still held.
            rehearsal.shiftBy((side == Button::Left ? -1 : 1) * settings.board.width / 2);
            rehearsal.tap(side);
            rehearsal.hold({side, rotation}, 3);
            break;
        case 9:
            rehearsal.lowerTo(0);
            rehearsal.hold({side, rotation});
            break;
        case 10: {
            blocks::Buttons held = anyButtons().without({Button::Hard});
            held.set(Button::Hold, random_.percent(50));
            rehearsal.hold(held);
            held.set(Button::Hard, true);
            rehearsal.hold(held, 2);
            break;
        }
        default:
            rehearsal.hold(anyButtons(), random_.between(1, random_.percent(50) ? 4 : 30));
            break;
    }
}

Case Scenarios::onAnyStack() {
    Case played = blank();
    played.level = anyLevel();
    Board& board = played.start.board;
    const int height = rules_.settings().board.height;
    const int stack = std::array{
        0, random_.below(height / 2),
        random_.between(height - 4, std::min(height + 2, board.height()))}[random_.below(3)];
    Board kept(board.size());
    if (Rehearsal first(engine_, played); first.hasPiece() && random_.percent(90)) {
        kept = first.swept();
    }
    fillAround(board, kept, stack - 1, random_.percent(30) ? 6 : random_.between(10, 90));
    return played;
}

Case Scenarios::handling() {
    Rehearsal rehearsal(engine_, onAnyStack());
    for (int acts = random_.between(3, 14); acts > 0; --acts) {
        actAtRandom(rehearsal);
    }
    return std::move(rehearsal.written());
}

Case Scenarios::steering() {
    Rehearsal rehearsal(engine_, blank());
    for (int acts = 0; acts < 5; ++acts) {
        blocks::Buttons held;
        held.set(Button::Left, random_.percent(60));
        held.set(Button::Right, random_.percent(60));
        rehearsal.hold(held, random_.between(1, rules_.settings().repeat.delay + 3));
        held.set(std::array{Button::Hold, Button::Hold, Button::Hard,
                            Button::Clockwise}[random_.below(4)],
                 random_.percent(60));
        rehearsal.hold(held);
    }
    return std::move(rehearsal.written());
}

Case Scenarios::lingering() {
    Rehearsal rehearsal(engine_, onAnyStack());
    // Pieces pile up until one appears at rest.
    for (int pieces = random_.percent(25) ? 12 : 0; pieces > 0 && !rehearsal.isResting();
         --pieces) {
        rehearsal.lock();
        rehearsal.awaitPiece();
    }
    const int limit = std::min(rules_.settingsAt(rehearsal.state().level).lock.resetLimit, 200);
    const int locked = rehearsal.state().piecesLocked;
    const int percentLowered = random_.percent(50) ? 0 : 60;
    const int percentRotated = random_.percent(50) ? 5 : 50;
    const auto rotate = [&] { rehearsal.tap(buttonFor(blocks::kTurns[random_.below(3)])); };
    if (percentLowered == 0) {
        // Just above the stack, a rotation is what lands the piece.
        rehearsal.lowerTo(rehearsal.state().board.stackHeight() + random_.between(-1, 1));
        rotate();
    }
    for (int moves = std::array{0, 2, limit + 2, limit * 2}[random_.below(4)];
         moves > 0 && rehearsal.state().piecesLocked == locked; --moves) {
        if (random_.percent(percentLowered)) {
            rehearsal.lowerTo(0);
        }
        rehearsal.hold({}, random_.below(3));
        if (random_.percent(percentRotated)) {
            rotate();
        } else {
            rehearsal.tap(std::array{Button::Left, Button::Right}[moves % 2]);
        }
    }
    if (rehearsal.state().piecesLocked == locked) {
        rehearsal.lowerTo(0);
        rehearsal.awaitLock();
    }
    return std::move(rehearsal.written());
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
