#pragma once

#include <functional>

namespace minolab {

/// Stands for "as many threads as there are cores".
inline constexpr int kAllCores = 0;

int resolveThreads(int threads);

/// Calls `work(index)` once on each of `threads` threads, the caller's among them, and waits for
/// all. The first exception is thrown again here.
void runOnThreads(int threads, const std::function<void(int)>& work);

}  // namespace minolab
