// What follows `playtest`.
#pragma once

#include "cli/command.hpp"

namespace minolab::cli {

void addCompare(Command playtest);
void addSweep(Command playtest);
void addTune(Command playtest);
void addRank(Command playtest);
void addCurve(Command playtest);
void addPeople(Command playtest);
void addTrain(Command playtest);
void addMerge(Command playtest);

}  // namespace minolab::cli
