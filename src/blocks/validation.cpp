#include "blocks/validation.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "base/text.hpp"

namespace minolab::blocks {
namespace {

constexpr std::size_t kMaxNameLength = 40;

bool isWithin(Point offset, int distance) {
    return std::max(offset.x, offset.y) <= distance && std::min(offset.x, offset.y) >= -distance;
}

class Validator {
public:
    explicit Validator(const Spec& spec)
        : spec_(spec), faults_(checkRanges(ruleTable(), spec.settings)) {}

    Diagnostics run() && {
        if (faults_.empty()) {
            checkSettings();
        }
        checkPieceSet();
        for (const PieceSpec& piece : spec_.pieces) {
            checkIdentity(piece);
            checkGeometry(piece);
        }
        if (spec_.kickTables.size() > kMaxKickTables) {
            fail("kicks", fmt::format("there may be at most {} kick tables", kMaxKickTables));
        } else {
            for (const KickTable& table : spec_.kickTables) {
                checkKicks(table);
            }
        }
        return std::move(faults_);
    }

private:
    void fail(std::string key, std::string message, Severity severity = Severity::Error) {
        faults_.push_back({{}, std::move(message), severity, std::move(key)});
    }

    void failPiece(const PieceSpec& piece, std::string_view key, std::string_view message) {
        const std::string symbol = characterAt(std::string(1, symbolOf(piece.id)), 0);
        fail(fmt::format("pieces.{}.{}", symbol, key),
             fmt::format("piece {}: {}", symbol, message));
    }

    void checkSettings() {
        const Settings& settings = spec_.settings;
        if (spec_.boardSize().height > kMaxBoardHeight) {
            fail("board.hidden_rows",
                 fmt::format(
                     "{} visible and {} hidden rows are too many; together they may be at most {}",
                     settings.board.height, settings.board.hiddenRows, kMaxBoardHeight));
        }
        if (settings.goal.spin != SpinGoal::None && settings.turn.spins == SpinRule::Off) {
            fail("goal.spin", "the goal asks for a spin, but turn.spins is off", Severity::Warning);
        }
        const DealRules& deal = settings.deal;
        checkSymbols("deal.sequence", deal.sequence);
        checkSymbols("deal.history_start", deal.historyStart);
        checkSymbols("deal.never_first", deal.neverFirst);
    }

    // Only a warning, so that removing a piece never stops the game.
    void checkSymbols(const std::string& key, std::string_view symbols) {
        for (std::size_t i = 0; i < symbols.size(); ++i) {
            const bool known =
                std::ranges::count(spec_.pieces, pieceId(symbols[i]), &PieceSpec::id) > 0;
            if (!known && symbols[i] != ' ' && symbols[i] != ',') {
                fail(key,
                     fmt::format("{} holds '{}', which is no piece's symbol and is skipped", key,
                                 characterAt(symbols, i)),
                     Severity::Warning);
                return;
            }
        }
    }

    void checkPieceSet() {
        if (spec_.pieces.empty() || spec_.pieces.size() > kMaxPieces) {
            fail("pieces", fmt::format("there are {} pieces; there must be 1 to {}",
                                       spec_.pieces.size(), kMaxPieces));
        } else if (std::ranges::none_of(spec_.pieces,
                                        [](const PieceSpec& p) { return p.weight > 0; })) {
            fail("pieces", "no piece can be dealt; at least one needs a weight above 0");
        }
    }

    void checkIdentity(const PieceSpec& piece) {
        if (kPieceSymbols.find(symbolOf(piece.id)) == std::string_view::npos) {
            failPiece(
                piece, "symbol",
                "that symbol is reserved; use a letter other than X, or one of $%&+-/:<=>?@{}~");
        } else if (std::ranges::count(spec_.pieces, piece.id, &PieceSpec::id) > 1) {
            failPiece(piece, "symbol", "another piece has the same symbol; each needs its own");
        }
        if (trim(piece.name).empty() || piece.name.size() > kMaxNameLength) {
            failPiece(piece, "name",
                      fmt::format("its name must be 1 to {} bytes long", kMaxNameLength));
        }
        if (piece.weight < 0 || piece.weight > kMaxWeight) {
            failPiece(
                piece, "weight",
                fmt::format("its weight is {}; it must be from 0 to {}", piece.weight, kMaxWeight));
        }
        if (!piece.kicks.empty() &&
            std::ranges::count(spec_.kickTables, piece.kicks, &KickTable::name) == 0) {
            std::vector<std::string> names{"\"\" (none)"};
            for (const KickTable& table : spec_.kickTables) {
                names.push_back(table.name);
            }
            failPiece(piece, "kicks",
                      fmt::format("there is no kick table '{}'; use one of {}", piece.kicks,
                                  join(names, ", ")));
        }
    }

    void checkGeometry(const PieceSpec& piece) {
        const std::size_t drawn = piece.turning == Turning::Drawn ? piece.drawings.size() : 1;
        for (std::size_t i = 0; i < drawn; ++i) {
            if (piece.drawings[i].cells().empty()) {
                failPiece(piece, "shape",
                          fmt::format("orientation {} is empty; it needs at least one cell",
                                      symbolOf(kOrientations[i])));
            }
        }
        const Pivot pivot = piece.pivot.value_or(Pivot{});
        if (!Size{2 * kMaxShapeSide - 1, 2 * kMaxShapeSide - 1}.contains(
                {pivot.halfColumns, pivot.halfRows})) {
            failPiece(
                piece, "pivot",
                fmt::format("its pivot's column and row must be from 0 to {}", kMaxShapeSide - 1));
        } else if ((pivot.halfColumns + pivot.halfRows) % 2 != 0) {
            failPiece(piece, "pivot",
                      "its pivot must be the middle of a cell or a corner between cells");
        }
        if (!isWithin(piece.spawnOffset, kMaxSpawnOffset)) {
            failPiece(piece, "spawn_offset",
                      fmt::format("its spawn offset must be within {} cells", kMaxSpawnOffset));
        }
    }

    void checkKicks(const KickTable& table) {
        if (table.name.empty() || table.name == "order" || table.name.size() > kMaxNameLength ||
            std::ranges::count(spec_.kickTables, table.name, &KickTable::name) > 1) {
            fail("kicks." + table.name, fmt::format("'{}' cannot name this kick table; use 1 to {} "
                                                    "bytes that no other has, and not 'order'",
                                                    table.name, kMaxNameLength));
        }
        for (const Orientation from : kOrientations) {
            for (const Turn turn : kTurns) {
                const Kicks& tests = table.turns.of(from, turn);
                if (tests.size() > kMaxKickTests || !std::ranges::all_of(tests, [](Kick kick) {
                        return isWithin(kick.offset, kMaxKickDistance);
                    })) {
                    const std::string key =
                        fmt::format("kicks.{}.{}", table.name, turnKey(from, turn));
                    fail(key, fmt::format("{} may hold at most {} tests, each within {} cells", key,
                                          kMaxKickTests, kMaxKickDistance));
                }
            }
        }
    }

    const Spec& spec_;
    Diagnostics faults_;
};

}  // namespace

Diagnostics validate(const Spec& spec) {
    return Validator(spec).run();
}

}  // namespace minolab::blocks
