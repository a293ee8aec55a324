#include "blocks/rules.hpp"

#include <fmt/format.h>

#include <cctype>
#include <cmath>
#include <set>

#include "blocks/collision.hpp"
#include "blocks/script/script.hpp"
#include "blocks/validation.hpp"

namespace minolab::blocks {
namespace {

Point spawnOrigin(const Settings& settings, const PieceSpec& piece, const Body& body) {
    const Shape& shape = body.shape(Orientation::Spawn);
    const int width = settings.board.width;
    Point origin{settings.spawn.column, settings.board.height - 1 - shape.top()};
    if (settings.spawn.across == SpawnAcross::CentreLeft) {
        origin.x = (width - body.box.width) / 2;
    } else if (settings.spawn.across == SpawnAcross::CentreRight) {
        origin.x = width / 2 - body.box.width / 2;
    }
    if (settings.spawn.row == SpawnRow::Above) {
        origin.y = settings.board.height - shape.bottom;
    }
    origin = origin + piece.spawnOffset;
    return {keptOnBoard(origin.x, shape, width), origin.y};
}

Piece compilePiece(const Spec& spec, const PieceSpec& source) {
    Piece piece{.id = source.id,
                .body = {shapesOf(source), source.drawings[0].box, pivotOf(source)}};
    const auto table = std::ranges::find(spec.kickTables, source.kicks, &KickTable::name);
    if (table != spec.kickTables.end()) {
        piece.kickTable = static_cast<int>(table - spec.kickTables.begin());
    }
    piece.spawn = spawnOrigin(spec.settings, source, piece.body);
    return piece;
}

Frame framesIn(double seconds, const Settings& settings) {
    const auto frames = static_cast<Frame>(std::lround(seconds * settings.timing.frameRate));
    return seconds > 0 ? std::max(frames, 1) : 0;
}

void compileLevels(Rules& rules) {
    std::set<int> firstLevels;
    for (const auto& [key, curve] : rules.settings().byLevel) {
        firstLevels.insert(0);
        for (const Step& step : curve) {
            firstLevels.insert(step.from);
        }
    }
    for (const int level : firstLevels) {
        const auto stretch = static_cast<std::uint16_t>(rules.levelSettings.size());
        rules.stretchOfLevel.resize(level, static_cast<std::uint16_t>(stretch - 1));
        rules.stretchOfLevel.push_back(stretch);
        rules.levelSettings.push_back(atLevel(ruleTable(), rules.settings(), level));
    }
}

void warnOfUnspawnablePieces(const Rules& rules, Diagnostics& faults) {
    const Board empty(rules.spec.boardSize());
    for (const Piece& piece : rules.pieces) {
        const Shape& shape = piece.body.shape(Orientation::Spawn);
        const auto hits = findHits(empty, rules.settings().board.ceiling, shape, piece.spawn);
        if (!hits.empty()) {
            faults.push_back({
                .message = fmt::format("piece {} cannot spawn: even on an empty board it is {}",
                                       rules.nameOf(piece.id), describe(hits.front())),
                .severity = Severity::Warning,
                .key = fmt::format("pieces.{}", symbolOf(piece.id)),
            });
        }
    }
}

}  // namespace

int keptOnBoard(int x, const Shape& shape, int boardWidth) {
    return std::max(std::min(x, boardWidth - shape.width - shape.left), -shape.left);
}

PieceId Rules::findSymbol(char symbol) const {
    const int letter = static_cast<unsigned char>(symbol);
    for (const int candidate : {letter, std::toupper(letter), std::tolower(letter)}) {
        if (has(static_cast<PieceId>(candidate))) {
            return static_cast<PieceId>(candidate);
        }
    }
    return PieceId::None;
}

std::string Rules::nameOf(PieceId id) const {
    return has(id) ? pieceSpec(id).name : std::string(1, symbolOf(id));
}

const Kicks& Rules::kicks(PieceId id, Orientation from, Turn turn) const {
    if (!has(id) || piece(id).kickTable < 0) {
        return inPlace;
    }
    return spec.kickTables[piece(id).kickTable].turns.of(from, turn);
}

bool Rules::allows(Turn turn) const {
    const TurnRules& turns = settings().turn;
    return std::array{turns.clockwise, turns.half, turns.anticlockwise}[indexOf(turn)];
}

Compiled<Rules> compile(const Spec& spec) {
    Diagnostics faults = validate(spec);
    GoalPlan goalPlan = hasErrors(faults) ? GoalPlan{} : planGoals(spec, faults);
    auto script = compileScript(spec.settings.script, faults);
    if (hasErrors(faults)) {
        return {nullptr, std::move(faults)};
    }
    auto rules = std::make_shared<Rules>();
    rules->spec = spec;
    rules->goalPlan = std::move(goalPlan);
    rules->script = std::move(script);
    for (const PieceSpec& piece : spec.pieces) {
        rules->pieces.push_back(compilePiece(spec, piece));
        rules->placeOfPiece[indexOf(piece.id)] = static_cast<std::uint8_t>(rules->pieces.size());
        rules->evenDeck.insert(rules->evenDeck.end(), std::min(piece.weight, 1), piece.id);
        rules->weightedDeck.insert(rules->weightedDeck.end(), piece.weight, piece.id);
    }
    compileLevels(*rules);
    rules->rates = dropRates(spec.settings);
    rules->surviveFrames = framesIn(spec.settings.goal.surviveSeconds, spec.settings);
    rules->limitFrames = framesIn(spec.settings.limit.seconds, spec.settings);
    warnOfUnspawnablePieces(*rules, faults);
    return {std::move(rules), std::move(faults)};
}

}  // namespace minolab::blocks
