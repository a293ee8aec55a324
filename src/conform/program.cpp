#include "conform/program.hpp"

#include "base/text.hpp"
#include "conform/files.hpp"
#include "conform/json.hpp"

namespace minolab::conform {

Log Program::play(const Case& played) {
    constexpr double kSecondsALine = 20;
    process_.send(caseJson(played).dump());
    Log log;
    while (true) {
        const std::string line = process_.receive(kSecondsALine);
        ++linesRead_;
        if (trim(line).empty()) {
            return log;
        }
        readReport(line, {"the output of " + process_.command(), linesRead_, 1}, played.length(),
                   log);
    }
}

}  // namespace minolab::conform
