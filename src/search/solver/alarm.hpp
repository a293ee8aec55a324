#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "base/progress.hpp"

namespace minolab::search {

/// Cancels some work when its time is up, so that its inner loops need no clock.
class Alarm {
public:
    Alarm(Progress& work, double seconds) {
        constexpr double kNever = 1e9;
        if (seconds < kNever) {
            waiter_ = std::thread([this, &work, seconds] {
                std::unique_lock lock(mutex_);
                if (!wake_.wait_for(lock, std::chrono::duration<double>(seconds),
                                    [this] { return isOff_; })) {
                    work.cancel();
                }
            });
        }
    }
    Alarm(const Alarm&) = delete;
    Alarm& operator=(const Alarm&) = delete;

    ~Alarm() {
        if (waiter_.joinable()) {
            {
                const std::scoped_lock lock(mutex_);
                isOff_ = true;
            }
            wake_.notify_one();
            waiter_.join();
        }
    }

private:
    std::mutex mutex_;
    std::condition_variable wake_;
    bool isOff_ = false;
    std::thread waiter_;
};

}  // namespace minolab::search
