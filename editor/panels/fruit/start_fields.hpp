// Where the board of a Fruit Box level comes from: the seed, the clipboard or the generator.
#pragma once

#include "panels/command.hpp"
#include "panels/context.hpp"

namespace minolab::editor {

class FruitStartFields {
public:
    explicit FruitStartFields(Context& context) : context_(context) {}

    void draw();
    void addCommands(Commands& commands);

private:
    void drawSource();
    /// Throws `InputError`, and leaves the level as it was.
    void paste();
    void copy();
    void generate();

    Context& context_;
    FruitSession& session_ = context_.workspace.sandbox<fruit::Game>().session;
    Job generating_;
};

}  // namespace minolab::editor
