// Adds puzzles with one solution to the pack, under the level's rules and goals.
#pragma once

#include <string>

#include "model/action.hpp"
#include "model/jobs.hpp"
#include "model/open_file.hpp"
#include "proving/generator.hpp"

namespace minolab::editor {

class GeneratorSection {
public:
    explicit GeneratorSection(const OpenFile& file) : file_(file) {}

    void draw(Actions& actions);

private:
    Action generate();

    const OpenFile& file_;
    const BlocksSession& session_ = file_.sandbox<blocks::Game>().session;
    proving::GeneratorOptions options_;
    Job job_;
};

}  // namespace minolab::editor
