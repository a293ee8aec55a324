// How many of a pattern's queues can win the level, or build a setup; and which cannot.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "model/action.hpp"
#include "model/jobs.hpp"
#include "model/open_file.hpp"
#include "search/solutions/question.hpp"

namespace minolab::editor {

class QueueCounts {
public:
    struct Share {
        std::string label;  ///< May be empty.
        std::int64_t queues = 0;
    };

    struct Count {
        std::int64_t queues = 0;
        std::vector<Share> shares;
        std::vector<std::string> failing;  ///< The first of them.
        std::string note;
        std::string fault;
    };

    explicit QueueCounts(const OpenFile& file) : file_(file) {}

    void drawChance(const search::Query& query, Actions& actions);
    void drawCover(const search::Query& query, Actions& actions);
    void forget();

private:
    void start(const search::Query& query, std::function<Count(Progress&)> work, Jobs& jobs);
    void drawCount(Actions& actions) const;

    const OpenFile& file_;
    const BlocksSession& session_ = file_.sandbox<blocks::Game>().session;
    std::size_t setupSource_ = 0;
    Job job_;
    io::BlocksDocument asked_;
    search::Query query_;
    std::optional<Count> count_;
};

}  // namespace minolab::editor
