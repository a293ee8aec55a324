// Questions about many queues at once: all solutions, the chance of one, and a setup's cover.
#pragma once

#include "panels/command.hpp"
#include "panels/puzzle/gallery.hpp"
#include "panels/puzzle/query_fields.hpp"
#include "panels/puzzle/queue_counts.hpp"

namespace minolab::editor {

class SolutionsPanel {
public:
    static constexpr const char* kName = "Solutions";

    explicit SolutionsPanel(const OpenFile& file) : file_(file) {}

    void addCommands(Commands& commands);
    void draw(Actions& actions);

private:
    enum class View { Gallery, Chance, Cover };

    void followFile();

    const OpenFile& file_;
    int timesOpened_ = 0;
    View view_ = View::Gallery;
    QueryFields fields_{file_.sandbox<blocks::Game>().session};
    Gallery gallery_{file_};
    QueueCounts chance_{file_};
    QueueCounts cover_{file_};
};

}  // namespace minolab::editor
