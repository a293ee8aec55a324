#include "base/threads.hpp"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace minolab {

int resolveThreads(int threads) {
    if (threads != kAllCores) {
        return threads;
    }
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void runOnThreads(int threads, const std::function<void(int)>& work) {
    std::vector<std::future<void>> others;
    for (int index = 1; index < resolveThreads(threads); ++index) {
        others.push_back(std::async(std::launch::async, work, index));
    }
    work(0);
    for (std::future<void>& other : others) {
        other.get();
    }
}

}  // namespace minolab
