#pragma once

#include "base/process.hpp"
#include "conform/report.hpp"

namespace minolab::conform {

/// Their game, as a program that plays the cases that it is sent.
class Program {
public:
    Program(std::string command, const Progress& progress)
        : process_(std::move(command)), progress_(progress) {}

    /// Sends the case as one line, and reads states until an empty line. Throws `InputError`, also
    /// when it is cancelled.
    Log play(const Case& played);

private:
    Process process_;
    const Progress& progress_;
    int linesRead_ = 0;
};

}  // namespace minolab::conform
