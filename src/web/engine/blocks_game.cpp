#include <fmt/format.h>

#include "blocks/tally.hpp"
#include "scene/results.hpp"
#include "web/engine/page_game_of.hpp"

namespace minolab::web {
namespace {

class BlocksOnPage final : public PageGameOf<blocks::Game> {
public:
    BlocksOnPage(std::string_view setup, Seed seed) : PageGameOf(setup, seed) {
        feedback_.follow(rules(), state());
    }

    scene::GridView draw(scene::Scene& scene, const View& view) override {
        feedback_.letPass(view.seconds);
        return drawGame(scene, view.area, rules(), state(), {.em = view.em},
                        {.feedback = &feedback_})
            .grid;
    }

    std::string dragOf(scene::Box /*outline*/) const override { return {}; }

private:
    void followTick() override {
        feedback_.follow(rules(), state());
        scorekeeper_.follow(state());
    }

    std::string ending() const override { return whyItEnded(state()); }

    Figures figures() const override {
        Figures all = {
            {"Time", scene::clockText(scene::secondsPlayed(rules(), state()))},
            {"Lines", std::to_string(state().lines)},
            {"Pieces", std::to_string(state().piecesLocked)},
            {"Pieces/s", fmt::format("{:.2f}", scene::piecesPerSecond(rules(), state()))}};
        const auto addIfAny = [&](const std::string& label, int count) {
            if (count > 0) {
                all.push_back({label, std::to_string(count)});
            }
        };
        const blocks::Tally& tally = scorekeeper_.tally();
        addIfAny("Quads", tally.counts[blocks::PointSource::Quad]);
        addIfAny(capitalised(spinWordOf(rules())) + "s", tally.counts.ofSpins());
        addIfAny("Longest combo", tally.longestCombo);
        addIfAny("Perfect clears", state().perfectClears);
        return all;
    }

    scene::Feedback feedback_;
    blocks::Scorekeeper scorekeeper_;
};

}  // namespace

std::unique_ptr<PageGame> beginBlocks(std::string_view setup, Seed seed) {
    return std::make_unique<BlocksOnPage>(setup, seed);
}

}  // namespace minolab::web
