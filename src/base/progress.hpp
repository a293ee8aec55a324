#pragma once

#include <atomic>

namespace minolab {

/// The link between long work and whoever waits for it. Safe to use from any thread.
class Progress {
public:
    Progress() = default;
    /// For one part of longer work: it has its own fraction, and is cancelled with the whole.
    explicit Progress(const Progress* whole) : whole_(whole) {}

    void report(double fraction) { fraction_.store(fraction, std::memory_order_relaxed); }
    double fraction() const { return fraction_.load(std::memory_order_relaxed); }
    void cancel() { cancelled_.store(true, std::memory_order_relaxed); }
    bool cancelled() const {
        return cancelled_.load(std::memory_order_relaxed) ||
               (whole_ != nullptr && whole_->cancelled());
    }

private:
    const Progress* whole_ = nullptr;
    std::atomic<double> fraction_ = 0;
    std::atomic<bool> cancelled_ = false;
};

}  // namespace minolab
