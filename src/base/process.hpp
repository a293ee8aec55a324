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
    /// Whether the end of its standard error is also kept, for a user who has no terminal.
    enum class Errors { PassedOn, Kept };

    /// Starts the command in a shell. What it prints on standard error goes to ours.
    explicit Process(std::string command, Errors errors = Errors::PassedOn);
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
    /// Nothing if it still runs after that wait. As in a shell, a signal gives 128 and its number.
    std::optional<int> exitStatus(double seconds) const;
    /// The last bytes of its standard error so far, if they are kept.
    const std::string& lastErrors();

private:
    /// What waits on its standard error, with no wait for more.
    std::string readErrors() const;
    /// Nothing if the time runs out, and empty once the program has ended.
    std::optional<std::string> readSome(double seconds) const;

    std::string command_;
    std::string unread_;
    std::string lastErrors_;
    int channel_ = -1;
    int errors_ = -1;
    int id_ = 0;
#ifdef _WIN32
    int answers_ = -1;  ///< A pipe goes only one way.
    int shell_ = -1;
#endif
};

}  // namespace minolab
