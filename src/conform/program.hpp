#pragma once

#include "base/process.hpp"
#include "conform/report.hpp"

namespace minolab::conform {

/// Their game, as a program that plays the cases that it is sent.
class Program {
public:
    explicit Program(std::string command) : process_(std::move(command)) {}

    /// Sends the case as one line, and reads states until an empty line. Throws `InputError`.
    Log play(const Case& played);

private:
    Process process_;
    int linesRead_ = 0;
};

}  // namespace minolab::conform
