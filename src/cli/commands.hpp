// Each command has a file of its own, under commands/.
#pragma once

#include "cli/command.hpp"

namespace minolab::cli {

void addCheck(Command program);
void addRun(Command program);
void addVerify(Command program);
void addDiff(Command program);
void addList(Command program);
void addPlaytest(Command program);
void addConvert(Command program);
void addBlindTest(Command program);
void addFumen(Command program);
void addRules(Command program);
void addDeal(Command program);
void addSolve(Command program);
void addChance(Command program);
void addSolutions(Command program);
void addCover(Command program);
void addGenerate(Command program);
void addPerft(Command program);
void addSuite(Command program);
void addConform(Command program);
void addBench(Command program);

inline void addCommands(Command program) {
    addList(program);
    addRules(program);
    addCheck(program);
    addRun(program);
    addVerify(program);
    addDiff(program);
    addSuite(program);
    addConform(program);
    addPlaytest(program);
    addConvert(program);
    addBlindTest(program);
    addFumen(program);
    addDeal(program);
    addSolve(program);
    addChance(program);
    addSolutions(program);
    addCover(program);
    addGenerate(program);
    addPerft(program);
    addBench(program);
}

}  // namespace minolab::cli
