#include "cli/playtest/progress_meter.hpp"

#include <fmt/format.h>

#include <atomic>
#include <csignal>

#include "cli/output.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace minolab::cli {
namespace {

// A signal's handler can reach nothing but globals.
std::atomic<Progress*> interruptible = nullptr;
std::atomic<int> signalPutOff = 0;

void handleWith(void (*handler)(int)) {
    for (const int number : {SIGINT, SIGTERM}) {
        if (std::signal(number, handler) == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
}

void cancelWork(int number) {
    signalPutOff = number;
    std::signal(number, SIG_DFL);
    if (Progress* progress = interruptible) {
        progress->cancel();
    }
}

}  // namespace

ProgressMeter::ProgressMeter(OnInterrupt onInterrupt) {
    if (onInterrupt == OnInterrupt::Cancel) {
        interruptible = &progress_;
        handleWith(cancelWork);
    }
    if (isatty(fileno(stderr)) == 0) {
        return;
    }
    drawing_ = std::async(std::launch::async, [this, stopped = stopped_.get_future()] {
        while (stopped.wait_for(std::chrono::milliseconds(250)) == std::future_status::timeout) {
            fmt::print(stderr, "\rPlaying: {:3.0f}%", 100 * progress_.fraction());
        }
        fmt::print(stderr, "\r{:13}\r", "");
    });
}

void ProgressMeter::stop() {
    if (interruptible == &progress_) {
        handleWith(SIG_DFL);
        interruptible = nullptr;
    }
    if (drawing_.valid()) {
        stopped_.set_value();
        drawing_.wait();
        drawing_ = {};
    }
}

void endIfInterrupted() {
    if (signalPutOff != 0) {
        finishOutput();
        std::raise(signalPutOff);
    }
}

}  // namespace minolab::cli
