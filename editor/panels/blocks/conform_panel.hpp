// Holds a programmer's own game to these rules, and shows it as a ghost over ours.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "conform/verdict.hpp"
#include "model/action.hpp"
#include "model/jobs.hpp"
#include "model/open_file.hpp"
#include "model/session.hpp"
#include "panels/blocks/playfield.hpp"
#include "panels/command.hpp"

namespace minolab::editor {

class ConformPanel {
public:
    static constexpr const char* kName = "Your game";

    explicit ConformPanel(const OpenFile& file) : file_(file) {}

    void addCommands(Commands& commands);
    void draw(Actions& actions);
    void drawGhost(FieldView& field) const;

private:
    struct Outcome {
        std::optional<conform::Verdict> verdict;
        std::vector<conform::Case> suite;  ///< Empty if a log was compared.
        Diagnostics failure;               ///< Of their program, in place of a verdict.
    };
    using Test = std::function<Outcome(Progress&)>;

    void drawExports(Actions& actions);
    void drawSources(Actions& actions);
    void drawFailure() const;
    void drawVerdict(Actions& actions);
    void drawFixes(Actions& actions);

    Action exportRules();
    Action exportSuite();
    Test testOfProgram() const;
    Test testOfLog() const;
    Action run(Job& job, Test work);
    void show(bool smallest, BlocksPlayback& playback, BlocksDebugger& debugger);
    const conform::Evidence& shownEvidence() const;

    const OpenFile& file_;
    const BlocksSession& session_ = file_.sandbox<blocks::Game>().session;
    std::string command_;
    std::string statesFile_;
    std::string inputsFile_;
    Job running_;
    Job comparing_;

    blocks::Spec testedRules_;
    std::optional<conform::Verdict> verdict_;
    std::vector<conform::Case> suite_;
    Diagnostics failure_;
    bool showsSmallest_ = false;
    std::optional<int> shownGame_;
};

}  // namespace minolab::editor
