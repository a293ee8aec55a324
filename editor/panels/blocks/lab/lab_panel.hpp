// The Lab's panels: bots that measure the rules being edited.
#pragma once

#include "model/action.hpp"
#include "model/jobs.hpp"
#include "model/lab/lab.hpp"
#include "model/sandbox.hpp"
#include "model/storage.hpp"
#include "panels/blocks/lab/batch_view.hpp"
#include "panels/blocks/lab/exploration_view.hpp"
#include "panels/command.hpp"

namespace minolab::editor {

class LabPanels {
public:
    LabPanels(const Lab& lab, const BlocksSandbox& sandbox, const Library& library)
        : lab_(lab), sandbox_(sandbox), library_(library) {}

    /// Who plays, and what is to be found out.
    void drawSetup(Actions& actions);
    void drawResults(Actions& actions);
    /// The answer in brief, to be seen beside the rules.
    void drawFigures(Actions& actions);
    void addCommands(Commands& commands) const;

private:
    const Job& job() const;
    bool hasAnswer() const;
    void drawRunRow(LabChoices& choices, Actions& actions);

    const Lab& lab_;
    const BlocksSandbox& sandbox_;
    const Library& library_;
    BatchView batchView_{lab_};
    ExplorationView explorationView_{lab_};
};

}  // namespace minolab::editor
