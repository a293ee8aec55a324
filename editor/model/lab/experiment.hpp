// Background work whose answer fills in while it runs.
#pragma once

#include <mutex>
#include <utility>

#include "model/jobs.hpp"

namespace minolab::editor {

template <class Question, class Answer>
class Experiment {
public:
    using Publish = std::function<void(Answer)>;
    /// Runs in the background. It publishes its answer so far as often as it likes, and last of
    /// all.
    using Work = std::function<void(Progress&, const Publish&)>;

    /// The old answer stays until there is a new one, so that nothing flickers.
    void start(Jobs& jobs, std::string label, Question question, Work work) {
        question_ = std::move(question);
        isOld_ = true;
        isWhole_ = false;
        mailbox_ = std::make_shared<Mailbox>();
        job_ = jobs.start(
            std::move(label),
            [mailbox = mailbox_, work = std::move(work)](Progress& progress) {
                work(progress, [&](Answer answer) { mailbox->put(std::move(answer)); });
                return !progress.cancelled();
            },
            [this](bool whole) {
                poll();
                isWhole_ = whole;
            },
            OnCancel::Deliver);
    }

    /// Takes up whatever has been published.
    void poll() {
        if (auto news = mailbox_ ? mailbox_->take() : nullptr) {
            answer_ = std::move(news);
            isOld_ = false;
        }
    }
    void cancel() { job_.cancel(); }
    void clear() { *this = {}; }

    const Job& job() const { return job_; }
    /// What was last asked; nothing before the first start.
    const std::optional<Question>& question() const { return question_; }
    /// Null until something has been published.
    const std::shared_ptr<const Answer>& answer() const { return answer_; }
    /// The answer is to an earlier question.
    bool isOld() const { return isOld_; }
    /// The work ran to its end.
    bool isWhole() const { return isWhole_; }

private:
    class Mailbox {
    public:
        void put(Answer answer) {
            auto shared = std::make_shared<const Answer>(std::move(answer));
            const std::lock_guard lock(mutex_);
            news_ = std::move(shared);
        }
        std::shared_ptr<const Answer> take() {
            const std::lock_guard lock(mutex_);
            return std::exchange(news_, nullptr);
        }

    private:
        std::mutex mutex_;
        std::shared_ptr<const Answer> news_;
    };

    Job job_;
    std::shared_ptr<Mailbox> mailbox_;
    std::optional<Question> question_;
    std::shared_ptr<const Answer> answer_;
    bool isOld_ = false;
    bool isWhole_ = false;
};

}  // namespace minolab::editor
