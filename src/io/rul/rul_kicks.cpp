// NullpoMino's kick classes, as tables. Offsets here have y up, and follow the test in place.
#include <fmt/format.h>

#include <algorithm>

#include "io/rul/rul_file.hpp"

namespace minolab::io {
namespace {

using blocks::Turn;
using Offsets = std::vector<Point>;
using OffsetsByDirection = std::array<Offsets, 4>;

/// One turn of one piece. Directions are 0 up, 1 right, 2 down and 3 left.
struct RulTurn {
    char piece;
    std::size_t from;
    std::size_t to;
    Turn turn;
};

Offsets scaled(Offsets offsets, int x, int y) {
    for (Point& offset : offsets) {
        offset = {offset.x * x, offset.y * y};
    }
    return offsets;
}

Offsets standardHalfTurn(const RulTurn& turn) {
    const bool isBar = turn.piece == 'I';
    if (turn.from % 2 == 0) {
        const Offsets bar{{-1, 0}, {-2, 0}, {1, 0}, {2, 0}, {0, -1}};
        const Offsets others{{1, 0},   {2, 0},   {1, -1}, {2, -1}, {-1, 0}, {-2, 0},
                             {-1, -1}, {-2, -1}, {0, 1},  {3, 0},  {-3, 0}};
        const int sign = turn.from == 0 ? 1 : -1;
        return scaled(isBar ? bar : others, sign, sign);
    }
    const Offsets bar{{0, -1}, {0, -2}, {0, 1}, {0, 2}, {-1, 0}};
    const Offsets others{{0, -1}, {0, -2}, {-1, -1}, {-1, -2}, {0, 1}, {0, 2},
                         {-1, 1}, {-1, 2}, {1, 0},   {0, -3},  {0, 3}};
    return scaled(isBar ? bar : others, turn.from == 1 ? 1 : -1, 1);
}

Offsets standardKicks(const RulTurn& turn) {
    if (turn.turn == Turn::Half) {
        return standardHalfTurn(turn);
    }
    const OffsetsByDirection bar = {{
        {{-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
        {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
        {{2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
        {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
    }};
    const OffsetsByDirection others = {{
        {{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
        {{1, 0}, {1, -1}, {0, 2}, {1, 2}},
        {{1, 0}, {1, 1}, {0, -2}, {1, -2}},
        {{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
    }};
    // In SRS an anticlockwise turn undoes the clockwise one.
    const OffsetsByDirection& clockwise = turn.piece == 'I' ? bar : others;
    return turn.turn == Turn::Clockwise ? clockwise[turn.from] : scaled(clockwise[turn.to], -1, -1);
}

Offsets symmetricKicks(const RulTurn& turn) {
    if (turn.piece != 'I' || turn.turn == Turn::Half) {
        return standardKicks(turn);
    }
    const OffsetsByDirection clockwise = {{
        {{-2, 0}, {1, 0}, {1, 2}, {-2, -1}},
        {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
        {{2, 0}, {-1, 0}, {2, 1}, {-1, -1}},
        {{-2, 0}, {1, 0}, {-2, 1}, {1, -2}},
    }};
    return turn.turn == Turn::Clockwise ? clockwise[turn.from]
                                        : scaled(clockwise[(4 - turn.from) % 4], -1, 1);
}

Offsets classicKicks(const RulTurn& turn) {
    return turn.piece == 'I' ? Offsets{} : Offsets{{1, 0}, {-1, 0}};
}

Offsets classicPlusKicks(const RulTurn& turn) {
    if (turn.piece == 'I') {
        return turn.to % 2 == 0 ? Offsets{{-1, 0}, {1, 0}, {2, 0}} : Offsets{{0, 1}, {0, 2}};
    }
    Offsets offsets = classicKicks(turn);
    if (turn.piece == 'T' && turn.to == 0) {
        offsets.push_back({0, 1});
    }
    return offsets;
}

Offsets dtetKicks(const RulTurn& turn) {
    return scaled({{-1, 0}, {1, 0}, {0, -1}, {-1, -1}, {1, -1}},
                  turn.turn == Turn::Clockwise ? -1 : 1, 1);
}

Offsets gbcKicks(const RulTurn& turn) {
    constexpr std::array<Point, 4> kDiagonals = {{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};
    if (turn.piece == 'I' || turn.turn == Turn::Half) {
        return {};
    }
    return {kDiagonals[(turn.from + (turn.turn == Turn::Clockwise ? 0 : 1)) % 4]};
}

struct KickClass {
    std::string_view name;
    Offsets (*offsets)(const RulTurn&);
    std::string_view difference;
    blocks::KicksOff kicksOff = blocks::KicksOff::Anything;
    bool isSrs = false;
};

constexpr std::array<KickClass, 7> kKickClasses = {{
    {.name = "StandardWallkick", .offsets = standardKicks, .isSrs = true},
    {.name = "StandardSymmetricWallkick", .offsets = symmetricKicks, .isSrs = true},
    {.name = "ClassicWallkick", .offsets = classicKicks, .kicksOff = blocks::KicksOff::OffCentre},
    {"ClassicPlusWallkick", classicPlusKicks, "an I kicks upward in mid-air too",
     blocks::KicksOff::OffCentre},
    {"DTETWallkick", dtetKicks},
    {"GBCWallkick", gbcKicks, "pieces kick at the top of the field too"},
    {.name = "WallOnlyWallkick", .offsets = classicKicks, .kicksOff = blocks::KicksOff::Walls},
}};

blocks::TurnKicks tableOf(const KickClass& kickClass, char piece) {
    blocks::TurnKicks kicks;
    for (const blocks::Orientation from : blocks::kOrientations) {
        for (const Turn turn : blocks::kTurns) {
            blocks::Kicks& tests = kicks.of(from, turn);
            for (const Point offset :
                 kickClass.offsets({piece, indexOf(from), indexOf(turned(from, turn)), turn})) {
                tests.push_back({offset});
            }
            tests.back().fullSpin = kickClass.isSrs && piece != 'I' && turn != Turn::Half;
        }
    }
    return kicks;
}

/// NullpoMino looks for the centre column in a shape before its offset is applied. An upright S or
/// Z in one of its two directions adds cells to that column alone, and so never kicks.
void removeCentredKicks(RulFile& file, std::size_t number, char piece, blocks::TurnKicks& kicks) {
    const auto offsetX = [&](std::size_t direction) {
        return std::int64_t{file.whole(fmt::format("pieceOffsetX.{}.{}", number, direction), 0)};
    };
    for (const blocks::Orientation from :
         {blocks::Orientation::Spawn, blocks::Orientation::Reverse}) {
        for (const Turn turn : {Turn::Clockwise, Turn::Anticlockwise}) {
            const std::size_t to = indexOf(turned(from, turn));
            const bool isCentred = offsetX(to) - offsetX(indexOf(from)) == (piece == 'S' ? -1 : 1);
            if (isCentred && to == (piece == 'S' ? 1 : 3)) {
                kicks.of(from, turn).resize(1);
            }
        }
    }
}

}  // namespace

std::vector<blocks::TurnKicks> importRulKicks(RulFile& file, blocks::Spec& spec) {
    std::vector<blocks::TurnKicks> kicks(spec.pieces.size());
    blocks::TurnRules& turning = spec.settings.turn;
    const std::string name = file.className("strWallkick");
    const bool kicksAtSpawn = file.flag("rotateInitialWallkick", true);
    const int upwardLimit = file.whole("rotateMaxUpwardWallkick", -1);
    if (!file.flag("rotateWallkick", true) || name.empty()) {
        return kicks;
    }
    const auto found = std::ranges::find(kKickClasses, name, &KickClass::name);
    if (found == kKickClasses.end()) {
        file.notCarried("strWallkick", "this class is unknown, so pieces turn in place only");
        return kicks;
    }
    if (!found->difference.empty()) {
        file.note("strWallkick", std::string("is not exact: ").append(found->difference));
    }
    turning.kicksOff = found->kicksOff;
    turning.atSpawnKicks = kicksAtSpawn;
    if (upwardLimit == 0) {
        file.notCarried("rotateMaxUpwardWallkick", "a piece may kick upward once");
    }
    turning.floorKicks = upwardLimit < 0 ? 0 : std::clamp(upwardLimit, 1, 100);
    const bool isClassic = found->kicksOff == blocks::KicksOff::OffCentre;
    for (std::size_t i = 0; i < kicks.size(); ++i) {
        const char symbol = symbolOf(spec.pieces[i].id);
        kicks[i] = tableOf(*found, symbol);
        spec.pieces[i].centreColumnRule =
            isClassic && (symbol == 'J' || symbol == 'L' || symbol == 'T');
        if (isClassic && (symbol == 'S' || symbol == 'Z')) {
            removeCentredKicks(file, i, symbol, kicks[i]);
        }
    }
    return kicks;
}

}  // namespace minolab::io
