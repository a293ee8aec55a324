#include "scene/statistics.hpp"
#include "web/engine/page_game_of.hpp"

namespace minolab::web {
namespace {

/// Rows become columns. Doing it twice changes nothing.
Rect transposed(Rect cells) {
    return {cells.bottom, cells.left, cells.top, cells.right};
}

fruit::State transposed(fruit::State state) {
    fruit::Grid grid({state.grid.size().height, state.grid.size().width});
    fruit::forEachCell(grid.bounds(), [&](Point at) { grid.set(at, state.grid.at({at.y, at.x})); });
    state.grid = grid;
    state.lastDrag.area = transposed(state.lastDrag.area);
    return state;
}

class FruitOnPage final : public PageGameOf<fruit::Game> {
public:
    FruitOnPage(std::string_view setup, Seed seed) : PageGameOf(setup, seed) { showAfresh(); }

    scene::GridView draw(scene::Scene& scene, const View& view) override {
        if (suitsTransposing(view.area) != isTransposed_) {
            isTransposed_ = !isTransposed_;
            showAfresh();
        }
        feedback_.letPass(view.seconds);
        const scene::Style style{.em = view.em};
        grid_ = drawGame(scene, view.area, rules(), shown_, style, {.feedback = &feedback_}).grid;
        if (view.outline) {
            drawDragOutline(scene, grid_, rules(), shown_.grid, *view.outline, view.area, style);
        }
        return grid_;
    }

    std::string dragOf(scene::Box outline) const override {
        const auto cells = cellsSelected(grid_, outline, rules().settings().board.select);
        return cells ? io::toWords(fruit::Input::drag(isTransposed_ ? transposed(*cells) : *cells))
                     : "";
    }

private:
    /// A wide board stands upright on an upright phone, unless its fruit would fall sideways.
    bool suitsTransposing(scene::Box area) const {
        constexpr float kUpright = 1.3F;
        const Size size = state().grid.size();
        return size.width > size.height && area.height > area.width * kUpright &&
               !rules().settings().gaps.fall();
    }

    void showAfresh() {
        feedback_ = {};
        followTick();
    }

    void followTick() override {
        shown_ = isTransposed_ ? transposed(state()) : state();
        feedback_.follow(rules(), shown_);
    }

    std::vector<Fact> figures() const override { return scene::statisticsOf(state()); }

    bool isTransposed_ = false;
    fruit::State shown_;
    scene::Feedback feedback_;
    scene::GridView grid_;
};

}  // namespace

std::unique_ptr<PageGame> beginFruit(std::string_view setup, Seed seed) {
    return std::make_unique<FruitOnPage>(setup, seed);
}

}  // namespace minolab::web
