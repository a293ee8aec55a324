#pragma once

#include "base/process.hpp"
#include "conform/report.hpp"

namespace minolab::conform {

/// Their game, as a program that plays the cases that it is sent.
class Program {
public:
    Program(std::string command, const Progress& progress,
            Process::Errors errors = Process::Errors::PassedOn)
        : process_(std::move(command), errors), progress_(progress) {}

    const std::string& command() const { return process_.command(); }

    /// Sends the case as one line, and reads states until an empty line. Throws `InputError`, also
    /// when it is cancelled. What is known of its end follows the fault, a line at a time.
    Log play(const Case& played);
    /// Plays one idle frame, so that a program that cannot run fails before a suite is made.
    void tryOut(const blocks::Spec& spec);

private:
    std::vector<std::string> describeEnd();

    Process process_;
    const Progress& progress_;
    int linesRead_ = 0;
};

}  // namespace minolab::conform
