#include "blocks/tally.hpp"
#include "scene/statistics.hpp"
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

    std::vector<Fact> figures() const override {
        return scene::statisticsOf(rules(), state(), scorekeeper_.tally());
    }

    scene::Feedback feedback_;
    blocks::Scorekeeper scorekeeper_;
};

}  // namespace

std::unique_ptr<PageGame> beginBlocks(std::string_view setup, Seed seed) {
    return std::make_unique<BlocksOnPage>(setup, seed);
}

}  // namespace minolab::web
