// Where the board of a Fruit Box level comes from: the seed, the clipboard or the generator.
#pragma once

#include "model/action.hpp"
#include "model/jobs.hpp"
#include "model/open_file.hpp"
#include "model/session.hpp"
#include "panels/command.hpp"

namespace minolab::editor {

class FruitStartFields {
public:
    explicit FruitStartFields(const OpenFile& file) : file_(file) {}

    void draw(Actions& actions);
    void addCommands(Commands& commands);

private:
    void drawSource(Actions& actions);
    Action generate();

    const OpenFile& file_;
    const FruitSession& session_ = file_.sandbox<fruit::Game>().session;
    Job generating_;
};

}  // namespace minolab::editor
