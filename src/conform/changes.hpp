// The single changes that can be made to a rule set. They are the mutations that a suite must
// catch, and the explanations that are tried on a game that differs.
#pragma once

#include <functional>

#include "blocks/spec.hpp"

namespace minolab::conform {

/// One turn of one kick table.
struct KickRow {
    int table = 0;
    blocks::Orientation from = blocks::Orientation::Spawn;
    blocks::Turn turn = blocks::Turn::Clockwise;

    auto operator<=>(const KickRow&) const = default;
};

/// "0→R (table I)"
std::string nameOf(const blocks::Spec& spec, KickRow row);
/// Of the tables that some piece uses, for the rotations that the rules allow.
std::vector<KickRow> kickRowsOf(const blocks::Spec& spec);

struct Change {
    std::string subject;  ///< "lock.delay". Changes of one thing share it.
    std::string words;    ///< "as if lock.delay were 29"
    std::function<void(blocks::Spec&)> apply;
    std::optional<KickRow> row;  ///< If it can only matter to this rotation.
    std::size_t test = 0;        ///< The first of that row that it touches, from 0.
};

/// One number among the rules: a rule's own, an entry of a list, or half of a table's row.
struct Quantity {
    std::string name;
    double value = 0;
    Range range;
    bool isWhole = true;
    std::function<void(blocks::Spec&, double)> set;

    Change changedTo(double other) const;
};

/// Both leave out the rules that others leave idle.
std::vector<Quantity> quantitiesOf(const blocks::Spec& spec);
/// Each other option, each flag, each slip in a text, a piece or a row of kicks.
std::vector<Change> switchesOf(const blocks::Spec& spec);
/// Among those: one kick mirrored, a cell out, missing or out of order.
std::vector<Change> kickSlipsOf(const blocks::Spec& spec);
/// Kicks that are further off than a slip, or that the rules lack; and whole tables mirrored.
std::vector<Change> strayKicksOf(const blocks::Spec& spec);

/// As `--set` takes them: one for each key that the change touches.
std::vector<std::string> assignmentsOf(const blocks::Spec& spec, const Change& change);

}  // namespace minolab::conform
