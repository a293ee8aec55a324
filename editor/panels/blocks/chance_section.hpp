// How many of a pattern's queues can clear the starting board, and which cannot.
#pragma once

#include "panels/context.hpp"
#include "search/chance/chance.hpp"

namespace minolab::editor {

class ChanceSection {
public:
    explicit ChanceSection(Context& context)
        : context_(context), session_(context.workspace.sandbox<blocks::Game>().session) {}

    void draw();

private:
    /// What a count depends on. The level's queue is not among it, so trying one spoils nothing.
    struct Question {
        RulesPtr<blocks::Game> rules;
        blocks::Board board;
        blocks::Pattern pattern;
        int lines = 0;
    };

    std::string suggestedPattern(int lines) const;
    void start(const std::string& pattern, int lines);
    void drawAnswer();
    void drawFailingQueues();

    Context& context_;
    BlocksSession& session_;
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
