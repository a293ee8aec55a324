// Whether every level of the open pack can be won. It draws nothing for a single level.
#pragma once

#include <optional>

#include "model/action.hpp"
#include "model/jobs.hpp"
#include "model/open_file.hpp"
#include "model/project.hpp"
#include "proving/pack_check.hpp"

namespace minolab::editor {

Colour colourOf(proving::Standing standing);

class PackCheckSection {
public:
    explicit PackCheckSection(const OpenFile& file) : file_(file) {}

    void draw(Actions& actions);

private:
    void start(Jobs& jobs);
    void drawLevels(bool isStale, Actions& actions);
    void drawLevel(std::size_t index, bool isStale, Actions& actions);
    void keepSolutions(OpenFile& file);

    const OpenFile& file_;
    double seconds_ = search::SolveOptions{}.seconds;
    Job job_;
    Project checked_;
    int timesOpened_ = 0;
    std::optional<proving::PackCheck> check_;
};

}  // namespace minolab::editor
