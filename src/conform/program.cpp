#include "conform/program.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "conform/files.hpp"
#include "conform/json.hpp"

namespace minolab::conform {

Log Program::play(const Case& played) try {
    constexpr double kSecondsALine = 20;
    process_.send(caseJson(played).dump());
    Log log;
    while (true) {
        const std::string line = process_.receive(kSecondsALine, progress_);
        const Place place{"the output of " + process_.command(), ++linesRead_, 1};
        if (trim(line).empty()) {
            return log;
        }
        if (!trim(line).starts_with('{')) {
            constexpr std::size_t kShown = 60;
            throw InputError(
                place, fmt::format("“{}” is not a state; print all but states on standard error",
                                   blocks::ShortText<kShown>(line).view()));
        }
        readReport(line, place, played.length(), log);
    }
} catch (const InputError& error) {
    const Diagnostic& fault = error.diagnostics().front();
    throw InputError(fault.place, fmt::format("playing “{}”: {}", played.name, fault.message));
}

}  // namespace minolab::conform
