// The words describe the states before and after a real tick, so they cannot disagree with it.
#include "fruit/trace.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "fruit/tick.hpp"

namespace minolab::fruit {
namespace {

constexpr int kMostFruitListed = 40;

class Narrator {
public:
    Narrator(const Rules& rules, const State& before, Input input)
        : rules_(rules), after_(before), moment_{before.grid} {
        tick(rules, after_, input);
    }

    void tellDrag() {
        const Drag& drag = after_.lastDrag;
        moment_.area = drag.area;
        say(StepKind::Phase, fmt::format("Drag from ({},{}) to ({},{})", drag.area.left,
                                         drag.area.bottom, drag.area.right, drag.area.top));
        if (drag.fruit.count == 0) {
            say(StepKind::Failed, "No fruit is inside: nothing clears");
            return;
        }
        tellCount(drag);
        const int excess = drag.fruit.sum - rules_.target();
        if (!drag.cleared) {
            say(StepKind::Failed,
                fmt::format("The sum is {}, {} {} the target of {}: nothing clears", drag.fruit.sum,
                            std::abs(excess), excess > 0 ? "over" : "short of", rules_.target()));
            return;
        }
        say(StepKind::Passed, fmt::format("The sum is exactly {}", rules_.target()));
        tellClear(drag);
    }

    void tellClock() {
        moment_ = {after_.grid};
        say(StepKind::Phase, "Clock");
        const std::optional<Frame> left = framesLeft(rules_, after_);
        say(StepKind::Note,
            left ? fmt::format("{:.2f} s left", *left / double{kFrameRate}) : "No time limit");
        if (const std::optional<int> drags = dragsLeft(rules_, after_)) {
            say(StepKind::Note, counted(*drags, "drag") + " left");
        }
        if (after_.isOver()) {
            say(after_.won ? StepKind::Passed : StepKind::Failed,
                fmt::format("{}: the game ends with {}", describe(after_.ending),
                            counted(after_.score, "point")));
        }
    }

    Trace<Moment> finish() { return std::move(steps_); }

private:
    void say(StepKind kind, std::string text) {
        steps_.push_back({kind, std::move(text), moment_});
    }

    void tellCount(const Drag& drag) {
        int listed = 0;
        forEachCell(drag.area, [&](Point cell) {
            const int digit = moment_.grid.at(cell);
            if (digit != kGap && listed < kMostFruitListed) {
                ++listed;
                moment_.fruit = cell;
                moment_.sum += digit;
                say(StepKind::Note, fmt::format("Count the {} at ({},{}): {} so far", digit, cell.x,
                                                cell.y, moment_.sum));
            }
        });
        moment_.fruit.reset();
        moment_.sum = drag.fruit.sum;
        if (listed < drag.fruit.count) {
            say(StepKind::Note, fmt::format("Count {} more fruit", drag.fruit.count - listed));
        }
    }

    void tellClear(const Drag& drag) {
        const Settings& settings = rules_.settings();
        const int count = drag.fruit.count;
        moment_.grid.fill(drag.area, kGap);
        moment_.area.reset();
        say(StepKind::Phase, "Clear");
        say(StepKind::Award, fmt::format("{} fruit × {} = {}", count, settings.score.perFruit,
                                         counted(drag.points - rules_.bonus(count), "point")));
        if (rules_.bonus(count) > 0) {
            say(StepKind::Award, fmt::format("Bonus for {} at once: {}", count,
                                             counted(rules_.bonus(count), "point")));
        }
        if (settings.gaps.fall()) {
            settle(moment_.grid);
            say(StepKind::Note, "Fruit fall into the gaps below them");
        }
        moment_.grid = after_.grid;
        if (settings.gaps.refill()) {
            say(StepKind::Note, fmt::format("{} new fruit dealt", count));
        }
        say(StepKind::Note, after_.legalMoves == 0
                                ? "No move is left"
                                : counted(after_.legalMoves, "legal move") + " left");
    }

    const Rules& rules_;
    State after_;
    Moment moment_;
    Trace<Moment> steps_;
};

}  // namespace

Trace<Moment> trace(const Rules& rules, const State& state, Input input) {
    if (state.isOver()) {
        return {{StepKind::Phase, "The game is over", {state.grid}}};
    }
    Narrator narrator(rules, state, input);
    if (input.area()) {
        narrator.tellDrag();
    }
    narrator.tellClock();
    return narrator.finish();
}

}  // namespace minolab::fruit
