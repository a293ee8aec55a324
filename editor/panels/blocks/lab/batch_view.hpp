// What Measure shows: figures, plots, endings, and the games themselves.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "model/action.hpp"
#include "model/lab/answers.hpp"
#include "model/lab/lab.hpp"

namespace minolab::editor {

class BatchView {
public:
    explicit BatchView(const Lab& lab) : lab_(lab) {}

    /// It has games.
    void draw(const std::shared_ptr<const Batch>& batch, Actions& actions);

private:
    /// Which games are listed, and in what order.
    struct Listing {
        std::shared_ptr<const Batch> batch;
        playtest::Metric metric = playtest::Metric::Duration;
        std::optional<std::size_t> bin;
        std::optional<blocks::Ending> ending;
        bool operator==(const Listing&) const = default;
    };

    void drawFigures(const Batch& batch);
    void drawEndings(const Batch& batch);
    void listGames();
    void drawGames(Actions& actions);

    const Lab& lab_;
    Listing wanted_;
    Listing listed_;
    std::vector<const playtest::GameRow*> games_;
    std::optional<std::uint64_t> openedSeed_;
};

/// What Compare shows.
void drawComparison(const BatchPair& comparison, Actions& actions);

}  // namespace minolab::editor
