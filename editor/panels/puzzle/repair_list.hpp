// Single changes that leave one solution, listed as they are found. A click makes one.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "model/action.hpp"
#include "model/jobs.hpp"
#include "model/session.hpp"
#include "proving/soundness.hpp"

namespace minolab::editor {

class RepairList {
public:
    explicit RepairList(const BlocksSession& session) : session_(session) {}

    /// `name` is how the gallery calls the solution that is meant. True when a change is made.
    bool draw(const search::Arrangement& meant, const std::string& name, Actions& actions);

private:
    struct Found {
        std::mutex mutex;
        std::vector<proving::Repair> repairs;
    };

    void start(const search::Arrangement& meant, Jobs& jobs);

    const BlocksSession& session_;
    Job job_;
    search::Arrangement meant_;
    int revision_ = 0;
    std::shared_ptr<Found> found_;
    bool triedAll_ = false;
};

}  // namespace minolab::editor
