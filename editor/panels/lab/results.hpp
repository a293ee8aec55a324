// The Lab's answers: in full, in brief beside the rules, and as a list of games.
#pragma once

#include <memory>
#include <vector>

#include "model/action.hpp"
#include "model/lab/lab.hpp"

namespace minolab::editor {

class LabResults {
public:
    explicit LabResults(const Lab& lab) : lab_(lab) {}

    void drawReport(Actions& actions);
    void drawGames(Actions& actions);
    void drawFigures(Actions& actions);

private:
    using AnswerPtr = std::shared_ptr<const LabAnswer>;

    void followAnswer();
    void follow(const AnswerPtr& answer, const lab::Link& link, Actions& actions);
    void drawChosenArm(Actions& actions) const;
    void drawSections(bool charts, Actions& actions);
    void listGames(const lab::ListGames& list);

    const Lab& lab_;
    AnswerPtr shown_;
    lab::Link chosen_;
    lab::ListGames listed_;
    std::vector<std::size_t> games_;
    std::optional<lab::OpenGame> opened_;
};

}  // namespace minolab::editor
