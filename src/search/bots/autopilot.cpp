#include "search/bots/autopilot.hpp"

#include "blocks/tick.hpp"

namespace minolab::bots {
namespace {

constexpr double kSecondsShown = 0.15;

}  // namespace

blocks::Input Autopilot::next(const std::shared_ptr<const blocks::Rules>& rules,
                              const blocks::State& state) {
    const bool newRules = rules != rules_;
    if (newRules) {
        rules_ = rules;
        player_.emplace(*rules_, profile_);
    }
    if (newRules || state != expected_) {
        player_->takeOver(state, seed_);
    }
    const blocks::Input input = lingers(state) ? blocks::Input{} : player_->act(state);
    expected_ = state;
    tick(*rules_, expected_, input);
    return input;
}

bool Autopilot::lingers(const blocks::State& state) {
    if (profile_.pressesButtons() || !state.piece) {
        return false;
    }
    blocks::State idle = state;
    tick(*rules_, idle, {});
    const bool waits = !idle.events.has(blocks::Event::Lock) &&
                       ++framesShown_ < kSecondsShown * rules_->settings().timing.frameRate;
    framesShown_ = waits ? framesShown_ : 0;
    return waits;
}

}  // namespace minolab::bots
