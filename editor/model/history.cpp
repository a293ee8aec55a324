#include "model/history.hpp"

#include <algorithm>
#include <utility>

namespace minolab::editor {

void History::remember(const std::string& label, UndoScope scope,
                       const std::function<Snapshot()>& before) {
    constexpr std::size_t kMaxSteps = 2000;
    // Each step lists every level, so a huge pack keeps fewer.
    constexpr std::size_t kMaxListedLevels = 1'000'000;
    if (inGesture_ && steps_.back().label == label) {
        steps_.back().scope = std::max(steps_.back().scope, scope);
        return;
    }
    steps_.resize(done_);
    steps_.push_back({label, scope, before()});
    const std::size_t most =
        std::min(kMaxSteps, kMaxListedLevels / steps_.back().other.project.levels.size());
    while (steps_.size() > most) {
        steps_.pop_front();
    }
    done_ = steps_.size();
    inGesture_ = true;
}

UndoStep History::exchange(std::size_t index, Snapshot now) {
    endGesture();
    UndoStep& step = steps_[index];
    return {step.label, step.scope, std::exchange(step.other, std::move(now))};
}

}  // namespace minolab::editor
