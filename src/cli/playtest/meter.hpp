#pragma once

#include <future>

#include "base/progress.hpp"

namespace minolab::cli {

/// While it lives, it shows how far `progress` is on standard error, if that is a terminal.
class Meter {
public:
    Meter();
    ~Meter() { stop(); }
    Meter(const Meter&) = delete;
    Meter& operator=(const Meter&) = delete;

    Progress* progress() { return &progress_; }
    /// Wipes its line, so that results can follow.
    void stop();

private:
    Progress progress_;
    std::promise<void> stopped_;
    std::future<void> drawing_;
};

}  // namespace minolab::cli
