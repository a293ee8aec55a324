// The solution that a level holds, and whether it still wins.
#pragma once

#include <optional>

#include "model/action.hpp"
#include "model/dialogs.hpp"
#include "model/jobs.hpp"
#include "model/open_file.hpp"
#include "model/project.hpp"
#include "model/session.hpp"

namespace minolab::editor {

template <Playable G>
class SolutionSection {
public:
    explicit SolutionSection(const OpenFile& file) : file_(file) {}

    void draw(Actions& actions);
    /// Says so in the status bar when an edit breaks the solution.
    void update(Jobs& jobs, Dialogs& dialogs);

private:
    const OpenFile& file_;
    const Session<G>& session_ = file_.sandbox<G>().session;
    Level checked_;
    std::optional<bool> wins_;
    Job checking_;
};

}  // namespace minolab::editor
