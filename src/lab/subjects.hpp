// From a document and a choice of player to something that the Lab can play.
#pragma once

#include "io/documents/content.hpp"
#include "search/playtest/study.hpp"

namespace minolab::lab {

/// Who plays and for how long, whichever the game.
struct Conditions {
    bots::Profile blocksPlayer = bots::findProfile("casual");
    fruit::Profile fruitPlayer = fruit::findProfile("casual");
    playtest::Cap cap;
    blocks::PieceId droughtPiece = blocks::PieceId::None;
    bool anyDeal = false;     ///< Though the document fixes its seed.
    bool seeksGoals = false;  ///< Where there is a goal, a player plays for it.

    bool operator==(const Conditions&) const = default;
};

/// Throws `InputError` if the document is not valid.
playtest::Subject subjectOf(const io::AnyDocument& document, const Conditions& conditions);
/// Named by their titles.
std::vector<playtest::NamedSubject> levelsOf(const io::Pack& pack, const Conditions& conditions);

/// What takes seconds rather than hours, for a user who has not said.
struct Budget {
    int games = 0;
    int pieces = 0;
};

Budget usualBudget(playtest::StudyKind kind, const playtest::Subject& subject);

}  // namespace minolab::lab
