// What Measure shows: figures, plots, endings, and the games themselves.
#pragma once

#include "model/lab/lab.hpp"

namespace minolab::editor {

class BatchView {
public:
    explicit BatchView(Lab& lab) : lab_(lab) {}

    /// It has games.
    void draw(const std::shared_ptr<const Batch>& batch);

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
    void drawGames();

    Lab& lab_;
    Listing wanted_;
    Listing listed_;
    std::vector<const playtest::GameRow*> games_;
    std::optional<std::uint64_t> openedSeed_;
};

/// What Compare shows.
void drawComparison(Lab& lab, const BatchPair& comparison);

}  // namespace minolab::editor
