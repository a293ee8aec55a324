#include "search/bots/player.hpp"

#include "blocks/collision.hpp"
#include "search/bots/planning/strategist.hpp"

namespace minolab::bots {
namespace {

using blocks::Event;

/// Apart from the engine's streams, so that every player is dealt the same pieces.
constexpr std::uint64_t kPlayerStream = 0x706C6179;

}  // namespace

Player::Player(const blocks::Rules& rules, const Profile& profile)
    : rules_(&rules), profile_(profile), judge_(rules, profile) {
    if (profile.plans()) {
        strategist_ = std::make_shared<Strategist>(rules, profile);
    }
}

Strategist& Player::ownStrategist() {
    if (strategist_.use_count() > 1) {
        strategist_ = std::make_shared<Strategist>(*strategist_);
    }
    return *strategist_;
}

blocks::Buttons Player::followPlan(const blocks::State& state) {
    return ownStrategist().press(state);
}

void Player::sitDown(const blocks::State& state, Seed seed) {
    judge_.meet(state);
    random_ = Random(deriveSeed(seed, kPlayerStream));
    hands_.reset();
    reconsidered_ = false;
    thinking_ = wobbled(profile_.skill.reactionMs / 1000 * rules_->settings().timing.frameRate);
    if (strategist_) {
        ownStrategist().sitDown(random_, state.frame == 0 ? thinking_ : 0);
    }
}

void Player::takeOver(const blocks::State& state, Seed seed) {
    if (state.frame == 0) {
        sitDown(state, seed);
        return;
    }
    sitDown(state, deriveSeed(seed, static_cast<std::uint64_t>(state.frame)));
    thinking_ = 0;
}

// Flattened, since a pose that is returned through memory stalls the processor.
[[gnu::flatten]] blocks::Input Player::place(const blocks::State& state) {
    if (!state.piece) {
        return {};
    }
    const std::optional<blocks::Pose> pose = judge_.bestPose(state);
    const blocks::Ceiling ceiling = rules_->settings().board.ceiling;
    // With no room under a solid ceiling, the piece is left to fall where it is.
    if (!pose ||
        (ceiling == blocks::Ceiling::Solid &&
         !fits(state.board, ceiling, state.piece->body.shape(pose->orientation), pose->origin))) {
        return {blocks::Button::Hard};
    }
    return blocks::Input::placing(*pose);
}

double Player::wobbled(double frames) {
    return frames * (1 + kWobble * (2 * random_.unit() - 1));
}

void Player::noticeNewPiece(const blocks::State& state) {
    const blocks::Settings& settings = rules_->settings();
    const bool foresees = profile_.skill.lookAhead > 0 && settings.deal.previews > 0;
    hands_.reset();
    if (state.events.has(Event::Lock) || (!foresees && !state.events.has(Event::Hold))) {
        reconsidered_ = false;
        thinking_ = wobbled(profile_.skill.reactionMs / 1000 * settings.timing.frameRate);
    }
}

blocks::Buttons Player::press(const blocks::State& state) {
    if (state.events.has(Event::Lock) || state.events.has(Event::Spawn)) {
        noticeNewPiece(state);
    }
    if (thinking_ > 0) {
        --thinking_;
        return {};
    }
    if (!state.piece) {
        return {};
    }
    const auto oneTap = [this] {
        return wobbled(rules_->settings().timing.frameRate / profile_.skill.tapsASecond);
    };
    if (!hands_) {
        if (!reconsidered_ && judge_.prefersHold(state)) {
            thinking_ = oneTap();
            return {blocks::Button::Hold};
        }
        plan(state);
    }
    const blocks::Buttons buttons = hands_->press(*rules_, state);
    if (hands_->isStuck() && !reconsidered_ &&
        !hands_->isAbove(state.piece->body, state.piece->pose)) {
        // One more look for the best that can still be reached.
        reconsidered_ = true;
        hands_.reset();
        thinking_ = oneTap();
        return {};
    }
    return buttons;
}

void Player::plan(const blocks::State& state) {
    const Skill& skill = profile_.skill;
    const bool errs = !reconsidered_ && random_.unit() * 100 < skill.errorRate;
    const bool slips = errs && random_.percent(50);
    int toOverlook = errs && !slips ? random_.between(1, kMaxOverlooked) : 0;

    // With nowhere to go, the piece is dropped as it is.
    const blocks::Shape* shape = &state.piece->shape();
    int column = state.piece->pose.origin.x + shape->left;
    Approach approach = Approach::TurnFirst;
    bool found = false;
    for (const Choice& choice : judge_.rank(state)) {
        if (found && (toOverlook-- == 0 || choice.rating <= kLosing)) {
            break;
        }
        const blocks::Shape& wanted = state.piece->body.shape(choice.drop.orientation);
        for (const Approach way : {Approach::TurnFirst, Approach::ShiftFirst}) {
            if (rehearse(*rules_, state, Hands(skill, wanted, choice.drop.column, way))) {
                shape = &wanted;
                column = choice.drop.column;
                approach = way;
                found = true;
                break;
            }
            if (wanted.sameCellsAs(state.piece->shape())) {
                break;  // With no turn to make, the two ways are one.
            }
        }
    }
    if (slips) {
        const int lastColumn = std::max(state.board.width() - shape->width, 0);
        column = std::clamp(column + (random_.percent(50) ? 1 : -1), 0, lastColumn);
    }
    hands_.emplace(skill, *shape, column, approach, kWobble, Random(Seed{random_.next()}));
}

}  // namespace minolab::bots
