// The ways in which kick tables are copied wrongly.
#include <fmt/format.h>

#include "conform/changes.hpp"

namespace minolab::conform {
namespace {

using blocks::Kick;
using blocks::Kicks;

constexpr std::array kMirrors = {std::pair{'y', Point{1, -1}}, std::pair{'x', Point{-1, 1}}};

Point mirrored(Point offset, Point signs) {
    return {offset.x * signs.x, offset.y * signs.y};
}

Kicks mirrored(Kicks kicks, Point signs) {
    for (Kick& kick : kicks) {
        kick.offset = mirrored(kick.offset, signs);
    }
    return kicks;
}

/// Gathers the different rows that one row could be mistaken for.
class RowChanges {
public:
    RowChanges(const blocks::Spec& spec, KickRow row, std::vector<Change>& changes)
        : row_(row),
          name_(nameOf(spec, row)),
          seen_{spec.kickTables[row.table].turns.of(row.from, row.turn)},
          changes_(changes) {}

    Kicks kicks() const { return seen_.front(); }
    const std::string& name() const { return name_; }

    void add(const std::string& subject, std::string_view predicate, const Kicks& kicks,
             std::size_t test = 0) {
        if (std::ranges::count(seen_, kicks) == 0) {
            seen_.push_back(kicks);
            changes_.push_back({subject, fmt::format("{} {}", subject, predicate),
                                [row = row_, kicks](blocks::Spec& spec) {
                                    spec.kickTables[row.table].turns.of(row.from, row.turn) = kicks;
                                },
                                row_, test});
        }
    }
    template <class Edit>
    void edit(std::size_t test, std::string_view predicate, Edit change) {
        Kicks edited = kicks();
        change(edited, edited.begin() + static_cast<std::ptrdiff_t>(test));
        add(fmt::format("kick {} of {}", test + 1, name_), predicate, edited, test);
    }
    void move(std::size_t test, Point offset, std::string_view predicate = "") {
        edit(test, predicate.empty() ? "is " + blocks::offsetText(offset) : predicate,
             [offset](Kicks& /*all*/, auto kick) { kick->offset = offset; });
    }

private:
    KickRow row_;
    std::string name_;
    std::vector<Kicks> seen_;
    std::vector<Change>& changes_;
};

bool judgesMinis(const blocks::Spec& spec, KickRow row) {
    return spec.settings.turn.spins == blocks::SpinRule::Corners &&
           std::ranges::any_of(spec.pieces, [&](const blocks::PieceSpec& piece) {
               return piece.spins && piece.kicks == spec.kickTables[row.table].name;
           });
}

void addSlips(RowChanges& row, bool hasMinis) {
    const Kicks kicks = row.kicks();
    for (std::size_t test = 0; test < kicks.size(); ++test) {
        for (const auto& [axis, signs] : kMirrors) {
            row.move(test, mirrored(kicks[test].offset, signs),
                     fmt::format("has its {} flipped", axis));
        }
        row.edit(test, "is missing", [](Kicks& all, auto kick) { all.erase(kick); });
        if (test + 1 < kicks.size()) {
            row.edit(test, "is tried after the next",
                     [](Kicks& /*all*/, auto kick) { std::iter_swap(kick, kick + 1); });
        }
        if (hasMinis) {
            row.edit(test, kicks[test].fullSpin ? "does not make a spin full" : "makes a spin full",
                     [](Kicks& /*all*/, auto kick) { kick->fullSpin = !kick->fullSpin; });
        }
        for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
            row.move(test, kicks[test].offset + step);
        }
    }
}

void addStrays(RowChanges& row) {
    constexpr int kReach = 2;
    const Kicks kicks = row.kicks();
    for (const auto& [axis, signs] : kMirrors) {
        row.add("each kick of " + row.name(), fmt::format("has its {} flipped", axis),
                mirrored(kicks, signs));
    }
    row.add(row.name(), "has no kicks", {Kick{}});
    for (int y = -kReach; y <= kReach; ++y) {
        for (int x = -kReach; x <= kReach; ++x) {
            for (std::size_t test = 0; test <= kicks.size(); ++test) {
                if (test < kicks.size()) {
                    row.move(test, {x, y});
                }
                if (std::ranges::count(kicks, Point{x, y}, &Kick::offset) == 0) {
                    row.edit(test, "is an extra one, " + blocks::offsetText({x, y}),
                             [x, y](Kicks& all, auto at) {
                                 all.insert(at, Kick{{x, y}});
                             });
                }
            }
        }
    }
}

}  // namespace

std::string nameOf(const blocks::Spec& spec, KickRow row) {
    const std::string turn =
        fmt::format("{}→{}", symbolOf(row.from), symbolOf(turned(row.from, row.turn)));
    return spec.kickTables.size() > 1
               ? fmt::format("{} (table {})", turn, spec.kickTables[row.table].name)
               : turn;
}

std::vector<KickRow> kickRowsOf(const blocks::Spec& spec) {
    const blocks::TurnRules& turns = spec.settings.turn;
    const std::array allowed = {turns.clockwise, turns.half, turns.anticlockwise};
    std::vector<KickRow> rows;
    for (int table = 0; table < std::ssize(spec.kickTables); ++table) {
        const bool used = std::ranges::count(spec.pieces, spec.kickTables[table].name,
                                             &blocks::PieceSpec::kicks) > 0;
        for (const blocks::Orientation from : blocks::kOrientations) {
            for (const blocks::Turn turn : blocks::kTurns) {
                if (used && allowed[indexOf(turn)]) {
                    rows.push_back({table, from, turn});
                }
            }
        }
    }
    return rows;
}

std::vector<Change> kickSlipsOf(const blocks::Spec& spec) {
    std::vector<Change> changes;
    for (const KickRow row : kickRowsOf(spec)) {
        RowChanges gathered(spec, row, changes);
        addSlips(gathered, judgesMinis(spec, row));
    }
    return changes;
}

std::vector<Change> strayKicksOf(const blocks::Spec& spec) {
    std::vector<Change> changes;
    const std::vector<KickRow> rows = kickRowsOf(spec);
    for (const auto& mirror : kMirrors) {
        for (int table = spec.kickTables.size() > 1 ? -1 : 0; table < std::ssize(spec.kickTables);
             ++table) {
            const std::string subject =
                table < 0 ? "every kick" : "every kick of table " + spec.kickTables[table].name;
            changes.push_back(
                {subject, fmt::format("{} has its {} flipped", subject, mirror.first),
                 [rows, table, signs = mirror.second](blocks::Spec& changed) {
                     for (const KickRow row : rows) {
                         Kicks& kicks = changed.kickTables[row.table].turns.of(row.from, row.turn);
                         kicks = table < 0 || row.table == table ? mirrored(kicks, signs) : kicks;
                     }
                 }});
        }
    }
    for (const KickRow row : rows) {
        RowChanges gathered(spec, row, changes);
        addStrays(gathered);
    }
    return changes;
}

}  // namespace minolab::conform
