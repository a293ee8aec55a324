// A test suite for a rule set, which another game can be held to.
#pragma once

#include "base/progress.hpp"
#include "conform/case.hpp"

namespace minolab::conform {

/// Something that no case shows.
struct Gap {
    std::string what;
    std::string why;
};

struct Suite {
    std::vector<Case> cases;

    int sights = 0;  ///< Kick tests, rotations, awards and endings.
    std::vector<Gap> unreached;

    int situations = 0;  ///< In which a case would catch a mistake of logic.

    int mutations = 0;                  ///< Valid single changes of the rules.
    std::vector<std::string> harmless;  ///< Changed kicks that no board can show.
    std::vector<Gap> idle;              ///< Changed rules that the others leave with no effect.
    /// The others that played just as the rules do, in every case that was tried.
    std::vector<std::string> uncaught;
    int casesTried = 0;

    int caught() const {
        return mutations - static_cast<int>(harmless.size() + idle.size() + uncaught.size());
    }
};

struct SuiteOptions {
    Seed seed{};
    int effort = 1;  ///< How many times as many cases are tried.
};

/// Tries cases at random, and keeps each that shows something new or catches a mutation. The same
/// rules and options give the same suite. Throws `InputError` if the rules are not valid.
Suite makeSuite(const blocks::Spec& spec, const SuiteOptions& options, Progress& progress);

}  // namespace minolab::conform
