#include "cli/playtest/meter.hpp"

#include <fmt/format.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace minolab::cli {

Meter::Meter() {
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

void Meter::stop() {
    if (drawing_.valid()) {
        stopped_.set_value();
        drawing_.wait();
        drawing_ = {};
    }
}

}  // namespace minolab::cli
