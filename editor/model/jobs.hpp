// Work that takes longer than a frame. It runs on a thread of its own, on copies of what it needs.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "base/progress.hpp"

namespace minolab::editor {

/// Whether the result of cancelled work is still wanted, such as a solver's best so far.
enum class OnCancel { Discard, Deliver };

struct JobState {
    std::string label;
    OnCancel onCancel = OnCancel::Discard;
    bool writesFile = false;
    Progress progress;
    std::function<void()> deliver;  ///< Empty once delivered, or abandoned.
    /// If set, it is told why the work failed, and `poll` does not throw.
    std::function<void(const std::string&)> onFailure;
    std::exception_ptr error;
    std::atomic<bool> finished = false;
    std::thread thread;
};

/// Dropping or replacing it abandons the work, so a callback never outlives its owner.
class Job {
public:
    Job() = default;
    explicit Job(std::shared_ptr<JobState> state) : state_(std::move(state)) {}
    Job(Job&&) noexcept = default;
    Job& operator=(Job&& other) noexcept;
    ~Job() { abandon(); }

    bool running() const { return state_ && state_->deliver; }
    double fraction() const { return state_ ? state_->progress.fraction() : 0; }
    void cancel();
    /// Quitting asks before it gives up such work.
    void markAsWritingFile() { state_->writesFile = true; }

private:
    void abandon() noexcept;

    std::shared_ptr<JobState> state_;
};

class Jobs {
public:
    Jobs() = default;
    Jobs(const Jobs&) = delete;
    Jobs& operator=(const Jobs&) = delete;
    /// Cancels all work, and waits for it.
    ~Jobs();

    /// Runs `work(Progress&)` in the background, then `done(result)` in `poll`. The status bar
    /// shows the label, unless it is empty.
    template <class Work, class Done>
    [[nodiscard]] Job start(const std::string& label, Work work, Done done,
                            OnCancel onCancel = OnCancel::Discard) {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work&, Progress&>>>();
        return launch(
            label, onCancel,
            [result, work = std::move(work)](Progress& progress) mutable {
                result->emplace(work(progress));
            },
            [result, done = std::move(done)]() mutable { done(std::move(**result)); });
    }

    /// Delivers finished work, and throws what that work threw. True if any finished.
    bool poll();
    const std::vector<std::shared_ptr<JobState>>& running() const { return running_; }
    bool anyWritesFile() const;

private:
    Job launch(std::string label, OnCancel onCancel, std::function<void(Progress&)> work,
               std::function<void()> deliver);

    std::vector<std::shared_ptr<JobState>> running_;
};

}  // namespace minolab::editor
