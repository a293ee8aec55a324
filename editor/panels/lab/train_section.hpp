// Trains the Lab's player on the open rules, and adds the result to the list of players.
#pragma once

#include <string>

#include "model/action.hpp"
#include "model/lab/lab.hpp"
#include "model/open_file.hpp"

namespace minolab::editor {

class TrainSection {
public:
    TrainSection(const Lab& lab, const OpenFile& file);

    void draw(Actions& actions);

private:
    void start(Lab& lab, Jobs& jobs);

    const Lab& lab_;
    const OpenFile& file_;
    int rounds_;
    Job job_;
    std::string outcome_;
};

}  // namespace minolab::editor
