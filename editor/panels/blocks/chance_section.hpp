// How many of a pattern's queues can clear the starting board, and which cannot.
#pragma once

#include <optional>
#include <string>

#include "model/action.hpp"
#include "model/jobs.hpp"
#include "model/open_file.hpp"
#include "model/session.hpp"
#include "search/chance/chance.hpp"

namespace minolab::editor {

class ChanceSection {
public:
    explicit ChanceSection(const OpenFile& file) : file_(file) {}

    void draw(Actions& actions);

private:
    /// What a count depends on. The level's queue is not among it, so trying one spoils nothing.
    struct Question {
        RulesPtr<blocks::Game> rules;
        blocks::Board board;
        blocks::Pattern pattern;
        int lines = 0;
    };

    std::string suggestedPattern(int lines) const;
    void start(const std::string& pattern, int lines, Jobs& jobs);
    void drawAnswer(Actions& actions);
    void drawFailingQueues(Actions& actions);

    const OpenFile& file_;
    const BlocksSession& session_ = file_.sandbox<blocks::Game>().session;
    std::string pattern_;  ///< Empty for the suggested one.
    std::optional<int> lines_;
    int timesOpened_ = 0;
    bool hold_ = true;
    std::string fault_;
    Job job_;
    Question asked_;
    std::optional<search::Chance> chance_;
};

}  // namespace minolab::editor
