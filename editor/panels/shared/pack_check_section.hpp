// Whether every level of the open pack can be won. It draws nothing for a single level.
#pragma once

#include "panels/context.hpp"
#include "proving/pack_check.hpp"

namespace minolab::editor {

class PackCheckSection {
public:
    explicit PackCheckSection(Context& context) : context_(context) {}

    void draw();

private:
    void start();
    void drawLevels(bool isStale);
    void drawLevel(std::size_t index, bool isStale);
    void keepSolutions();

    Context& context_;
    double seconds_ = search::SolveOptions{}.seconds;
    Job job_;
    Project checked_;
    int timesOpened_ = 0;
    std::optional<proving::PackCheck> check_;
};

}  // namespace minolab::editor
