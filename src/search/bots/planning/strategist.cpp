#include "search/bots/planning/strategist.hpp"

#include "search/bots/outside/outside_bot.hpp"
#include "search/bots/planning/pace.hpp"
#include "search/bots/planning/weights.hpp"

namespace minolab::bots {
namespace {

using blocks::Event;

/// A bot that would place at once has the quickest hands, and looks no further than it did.
Skill skillAtTheButtons(const Profile& profile) {
    Skill skill = profile.skill;
    if (profile.placesAtOnce) {
        skill.tapsASecond = findProfile("champion").skill.tapsASecond;
    }
    return skill;
}

}  // namespace

blocks::State asSeen(const blocks::Rules& rules, const blocks::State& state) {
    const std::span shown = previews(rules, state);
    blocks::Queue queue(shown.begin(), shown.end());
    // A queue that is seen to end does; any other goes on.
    if (shown.size() == static_cast<std::size_t>(rules.settingsAt(state.level).deal.previews)) {
        queue.insert(queue.end(), 2, rules.evenDeck.front());
    }
    blocks::State seen = state;
    seen.dealer = blocks::Dealer(rules, queue, Seed{});
    seen.garbage.random = {};
    seen.script.random = {};
    return seen;
}

Strategist::Strategist(const blocks::Rules& rules, const Profile& profile)
    : rules_(&rules),
      skill_(skillAtTheButtons(profile)),
      planner_(rules, skill_, weightsFor(rules, profile)),
      command_(profile.command) {}

void Strategist::sitDown(Random random, double thinkingFrames) {
    random_ = random;
    thinking_ = thinkingFrames;
    fingers_.reset();
    planner_.forget();
}

void Strategist::notice(const blocks::State& state) {
    const blocks::FrameEvents& events = state.events;
    const bool foresees = skill_.lookAhead > 0 && !previews(*rules_, state).empty();
    const bool appears = events.has(Event::Spawn) && !events.has(Event::Hold);
    if (events.has(Event::Lock) || (appears && !foresees)) {
        const double reaction = skill_.reactionMs / 1000 * rules_->settings().timing.frameRate;
        // The press that locked the last piece was a tap too.
        const double sinceDrop = events.has(Event::Lock) ? tapFrames(*rules_, skill_) - 1 : 0;
        thinking_ = std::max(reaction * (1 + kWobble * (2 * random_.unit() - 1)), sinceDrop);
    }
    if (events.has(Event::Lock) || appears || events.has(Event::Garbage)) {
        fingers_.reset();
    }
}

blocks::Buttons Strategist::press(const blocks::State& state) {
    notice(state);
    if (thinking_ >= 0.5) {
        --thinking_;
        return {};
    }
    if (!state.piece || state.isOver()) {
        return {};
    }
    // With no previews, the only way to have a second piece to choose from is to put one by.
    if (!fingers_ && rules_->settings().deal.hold && skill_.lookAhead > 0 && !state.holdUsed &&
        state.held == blocks::PieceId::None && !rules_->settings().limit.queueOnly &&
        previews(*rules_, state).empty() && !state.buttons.has(blocks::Button::Hold)) {
        thinking_ = tapFrames(*rules_, skill_) - 1;
        return {blocks::Button::Hold};
    }
    if (!fingers_) {
        fingers_ = decide(state);
    }
    return fingers_->press(*rules_, state);
}

std::optional<Fingers> Strategist::fingersFor(const blocks::State& seen,
                                              const Intent& intent) const {
    const blocks::Placement& placement = intent.placement;
    std::optional<blocks::State> held;
    if (placement.hold && !(pressHold(*rules_, held.emplace(seen)) && held->piece)) {
        return std::nullopt;
    }
    const blocks::State& state = held ? *held : seen;
    const search::Tempo pace =
        paceNow(*rules_, state, skill_, held ? tapFrames(*rules_, skill_) : 0);
    auto strokes = findStrokes(*rules_, state, pace, placement.arrival.pose, intent.spin);
    if (!strokes) {
        return std::nullopt;
    }
    Fingers fingers(skill_, placement.hold, std::move(*strokes));
    if (!rehearse(*rules_, seen, fingers, placement.arrival.pose, intent.spin)) {
        return std::nullopt;
    }
    return fingers;
}

std::vector<Intent> Strategist::rank(const blocks::State& seen) {
    if (command_.empty()) {
        return planner_.rank(seen);
    }
    if (!outsideBot_) {
        outsideBot_ = std::make_shared<OutsideBot>(*rules_, command_, skill_.reactionMs / 1000);
    }
    return outsideBot_->rank(seen);
}

Fingers Strategist::decide(const blocks::State& state) {
    // With nowhere to go, or a shape that an edit has since changed, the piece is just dropped.
    Fingers chosen(skill_, false, {});
    if (!rules_->has(state.piece->id) || rules_->piece(state.piece->id).body != state.piece->body) {
        return chosen;
    }
    const bool errs = random_.unit() * 100 < skill_.errorRate;
    const bool slips = errs && random_.percent(50);
    int toOverlook = errs && !slips ? random_.between(1, kMaxOverlooked) : 0;
    const blocks::State seen = asSeen(*rules_, state);
    for (const Intent& intent : rank(seen)) {
        if (std::optional<Fingers> fingers = fingersFor(seen, intent)) {
            chosen = std::move(*fingers);
            if (toOverlook-- == 0) {
                break;
            }
        }
    }
    if (slips) {
        chosen.slip(random_.percent(50) ? 1 : -1);
    }
    if (skill_.errorRate > 0) {
        chosen.tremble(Random(Seed{random_.next()}));
    }
    return chosen;
}

}  // namespace minolab::bots
