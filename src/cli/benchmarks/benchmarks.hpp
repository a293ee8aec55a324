// What `bench` runs. A new benchmark is a function beside this file, and one line in the list.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace minolab::cli {

struct Measurement {
    double seconds = 0;
    double work = 0;
    std::string unit;    ///< Of the work, in the plural.
    std::string result;  ///< The work's answer, which changes only when behaviour does.
};

struct Benchmark {
    std::string name;
    std::string about;
    std::function<Measurement()> run;
};

Measurement benchPerft();
Measurement benchPerftWithEditedKick();
Measurement benchChanceWideBox();
Measurement benchChanceSixLines();
Measurement benchChanceEightLines();
Measurement benchSolver();
Measurement benchSolutionsWideBox();
Measurement benchBadge();
Measurement benchSpins();
Measurement benchSeekInOneHour();
Measurement benchSeekInTenHours();
Measurement benchEditAtFrameZero();
Measurement benchOpenPack();
Measurement benchSavePack();
Measurement benchSaveEditedPack();
Measurement benchBcts();
Measurement benchCasual();
Measurement benchCasualOnTwoThreads();
Measurement benchBctsWithHook();
Measurement benchCasualWithHook();

inline std::vector<Benchmark> allBenchmarks() {
    return {
        {"history-seek", "Random seeks in one hour of srs-modern", benchSeekInOneHour},
        {"history-seek-long", "The same in ten hours", benchSeekInTenHours},
        {"history-edit", "A cell painted at frame 0 of one hour", benchEditAtFrameZero},
        {"pack-open", "A pack of 10,000 levels that extend srs-modern", benchOpenPack},
        {"pack-save", "The same written afresh, as an autosave is", benchSavePack},
        {"pack-save-edit", "The same saved over its text, with one edit", benchSaveEditedPack},
        {"perft", "IOLJSZT on an empty board of srs-modern", benchPerft},
        {"perft-edited-kick", "The same with one kick changed", benchPerftWithEditedKick},
        {"chance-wide-box", "*p7 into a box 6 wide and 4 high", benchChanceWideBox},
        {"chance-six-lines", "*p7 into a funnel 6 high", benchChanceSixLines},
        {"chance-eight-lines", "*p7 into a shaft 4 wide and 8 high", benchChanceEightLines},
        {"solutions-wide-box", "Every solution of *p7 in a box 6 wide and 4 high",
         benchSolutionsWideBox},
        {"badge", "The badge of 20 perfect clears of five pieces", benchBadge},
        {"solve-spins", "A T-spin double and a triple from an empty board, for 20 seeds",
         benchSpins},
        {"solve-perfect-clear", "A perfect clear from an empty board, for 20 seeds", benchSolver},
        {"playtest-bcts", "400 games of research-10x10 by bcts", benchBcts},
        {"playtest-casual", "400 games of srs-modern by casual", benchCasual},
        {"playtest-two-threads", "The same on two threads", benchCasualOnTwoThreads},
        {"script-bcts", "playtest-bcts, with a hook that counts each lock", benchBctsWithHook},
        {"script-casual", "playtest-casual, with the same hook", benchCasualWithHook},
    };
}

}  // namespace minolab::cli
