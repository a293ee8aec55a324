#pragma once

#include <future>

#include "base/progress.hpp"

namespace minolab::cli {

/// While it lives, it shows how far `progress` is on standard error, if that is a terminal.
class ProgressMeter {
public:
    /// With `OnInterrupt::Cancel`, the first Ctrl+C, or a scheduler's request to end, cancels the
    /// work rather than the program. Call `endIfInterrupted` once its results are safe.
    enum class OnInterrupt { End, Cancel };

    explicit ProgressMeter(OnInterrupt onInterrupt = OnInterrupt::End);
    ~ProgressMeter() { stop(); }
    ProgressMeter(const ProgressMeter&) = delete;
    ProgressMeter& operator=(const ProgressMeter&) = delete;

    Progress* progress() { return &progress_; }
    /// Wipes its line, so that results can follow.
    void stop();

private:
    Progress progress_;
    std::promise<void> stopped_;
    std::future<void> drawing_;
};

/// Ends the program by the signal that a `ProgressMeter` put off, if any, so that a script stops
/// too.
void endIfInterrupted();

}  // namespace minolab::cli
