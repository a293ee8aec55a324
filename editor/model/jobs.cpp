#include "model/jobs.hpp"

#include <algorithm>
#include <utility>

namespace minolab::editor {

Job& Job::operator=(Job&& other) noexcept {
    abandon();
    state_ = std::move(other.state_);
    return *this;
}

void Job::cancel() {
    if (state_) {
        state_->progress.cancel();
    }
}

void Job::abandon() noexcept {
    if (state_) {
        state_->progress.cancel();
        state_->deliver = nullptr;
    }
}

Jobs::~Jobs() {
    for (const auto& job : running_) {
        job->progress.cancel();
    }
    for (const auto& job : running_) {
        job->thread.join();
    }
}

Job Jobs::launch(std::string label, OnCancel onCancel, std::function<void(Progress&)> work,
                 std::function<void()> deliver) {
    const auto job = std::make_shared<JobState>();
    job->label = std::move(label);
    job->onCancel = onCancel;
    job->deliver = std::move(deliver);
    job->thread = std::thread([state = job.get(), work = std::move(work)] {
        try {
            work(state->progress);
        } catch (...) {
            state->error = std::current_exception();
        }
        state->finished = true;
    });
    running_.push_back(job);
    return Job(job);
}

bool Jobs::anyWritesFile() const {
    return std::ranges::any_of(running_, [](const auto& job) { return job->writesFile; });
}

bool Jobs::poll() {
    // One at a time, since a delivery may start more work, or throw.
    const auto found =
        std::ranges::find_if(running_, [](const auto& job) { return job->finished.load(); });
    if (found == running_.end()) {
        return false;
    }
    const std::shared_ptr<JobState> job = *found;
    running_.erase(found);
    job->thread.join();
    const std::function<void()> deliver = std::exchange(job->deliver, nullptr);
    if (deliver && (!job->progress.cancelled() || job->onCancel == OnCancel::Deliver)) {
        try {
            if (job->error) {
                std::rethrow_exception(job->error);
            }
            deliver();
        } catch (const std::exception& error) {
            if (!job->error || !job->onFailure) {
                throw;
            }
            job->onFailure(error.what());
        }
    }
    poll();
    return true;
}

}  // namespace minolab::editor
