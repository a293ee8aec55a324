// Another program, spoken to in lines of text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/progress.hpp"

namespace minolab {

/// Every function throws `InputError`, with the command as its place.
class Process {
public:
    /// Starts the command in a shell. What it prints on standard error goes to ours.
    explicit Process(std::string command);
    /// Ends it, and all that it started.
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    Process(Process&&) = delete;
    Process& operator=(Process&&) = delete;

    const std::string& command() const { return command_; }
    void send(std::string_view line) const;
    /// The next line, without its end. It is a fault if none comes in time, or on a cancel.
    std::string receive(double seconds, const Progress& progress = {});

private:
    /// Nothing if the time runs out, and empty once the program has ended.
    std::optional<std::string> readSome(double seconds) const;

    std::string command_;
    std::string unread_;
    int channel_ = -1;
    int id_ = 0;
#ifdef _WIN32
    int answers_ = -1;  ///< A pipe goes only one way.
#endif
};

}  // namespace minolab
