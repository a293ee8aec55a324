#include "search/fruit/player.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/text.hpp"
#include "fruit/moves.hpp"

namespace minolab::fruit {
namespace {

/// So many gaps in a group make it as much harder to see as one more fruit does.
constexpr int kGapsAsHardAsAFruit = 3;
/// Having noticed one group, a player looks at this many more fruit for each other one wanted.
constexpr int kGlancesForAnotherGroup = 3;
/// What each cell of a drag's length adds to its time.
constexpr double kDragShareACell = 0.1;

}  // namespace

std::span<const Profile> profiles() {
    static constexpr std::array<Profile, 3> kProfiles = {{
        {"novice",
         "Novice",
         "Scans slowly, and sees little but neighbouring pairs.",
         {.fruitASecond = 3, .sight = 25, .dragMs = 1100, .errorRate = 10, .groupsWeighed = 1}},
        {"casual",
         "Casual",
         "Scans steadily, and takes the first group that it sees.",
         {.fruitASecond = 6, .sight = 50, .dragMs = 750, .errorRate = 4, .groupsWeighed = 1}},
        {"expert",
         "Expert",
         "Scans fast, sees across gaps, and keeps small digits for later.",
         {.fruitASecond = 14, .sight = 80, .dragMs = 450, .errorRate = 1, .groupsWeighed = 4}},
    }};
    return kProfiles;
}

const Profile& findProfile(std::string_view name, const Place& place) {
    const auto found = std::ranges::find(profiles(), lowerCase(trim(name)), &Profile::name);
    if (found == profiles().end()) {
        throw InputError(place, fmt::format("Fruit Box has no player '{}'; its players are novice, "
                                            "casual, expert",
                                            name));
    }
    return *found;
}

const RuleTable<Profile>& skillTable() {
    static const RuleTable<Profile> table = [] {
        RuleTable<Profile> rules;
        SectionBuilder skill(rules, &Profile::skill, "player", "Player");
        skill.add(&Skill::fruitASecond,
                  {"fruit_per_second", "Fruit scanned a second",
                   "How fast the gaze moves over the fruit, in reading order."},
                  {0.5, 60});
        skill.add(&Skill::sight,
                  {"sight", "Sight",
                   "A neighbouring pair is always noticed. Each further fruit in a group, and each "
                   "three gaps, leave this share of the chance."},
                  {1, 100, Unit::Percent});
        skill.add(&Skill::dragMs,
                  {"drag_ms", "Drag time",
                   "From choosing a pair to letting go. Each further cell across or down adds a "
                   "tenth."},
                  {0, 5000, Unit::Milliseconds});
        skill.add(&Skill::errorRate,
                  {"error_rate", "Error rate", "The share of drags that end one cell astray."},
                  {0, 100, Unit::Percent});
        skill.add(&Skill::groupsWeighed,
                  {"groups_weighed", "Groups weighed",
                   "How many groups the player hopes to notice before choosing: the smallest, or "
                   "the best paid where fruit refill or drags are limited."},
                  {1, 20});
        return rules;
    }();
    return table;
}

void Player::sitDown(const State& state, Seed seed) {
    random_ = Random(seed);
    grid_ = state.grid;
    findLegalMoves(grid_, rules_.target(), moves_);
    noticed_.clear();
    gaze_ = -1;
    busyFrames_ = 0;
    drag_.reset();
}

Input Player::act(const State& state) {
    if (state.grid != grid_) {
        grid_ = state.grid;
        findLegalMoves(grid_, rules_.target(), moves_);
        std::erase_if(noticed_, [&](Rect group) { return std::ranges::count(moves_, group) == 0; });
    }
    busyFrames_ = std::max(busyFrames_, 0.0) - 1;
    if (busyFrames_ <= 0 && drag_) {
        return Input::drag(*std::exchange(drag_, std::nullopt));
    }
    while (busyFrames_ < 0 && !drag_ && !moves_.empty()) {
        glance();
    }
    return {};
}

void Player::glance() {
    const Size size = grid_.size();
    const auto gazedCell = [&] {
        return Point{gaze_ % size.width, size.height - 1 - gaze_ / size.width};
    };
    do {
        gaze_ = (gaze_ + 1) % (size.width * size.height);
    } while (grid_.at(gazedCell()) == kGap);
    busyFrames_ += kFrameRate / skill_.fruitASecond;

    if (noticed_.empty()) {
        glancesLeft_ = (skill_.groupsWeighed - 1) * kGlancesForAnotherGroup;
    }
    const Point cell = gazedCell();
    for (const Rect group : moves_) {
        const bool startsHere = group.top == cell.y && group.contains(cell) &&
                                grid_.tally({group.left, cell.y, cell.x, cell.y}).count == 1;
        if (startsHere && notices(group) && std::ranges::count(noticed_, group) == 0) {
            noticed_.push_back(group);
        }
    }
    if (!noticed_.empty() && (std::ssize(noticed_) >= skill_.groupsWeighed || --glancesLeft_ < 0)) {
        startDrag();
    }
}

bool Player::notices(Rect group) {
    const int count = grid_.tally(group).count;
    const int gaps = group.width() * group.height() - count;
    const int difficulty = count - 2 + (gaps + kGapsAsHardAsAFruit - 1) / kGapsAsHardAsAFruit;
    // Multiplied out, since `pow` may round differently on another platform.
    double chance = 1;
    for (int step = 0; step < difficulty; ++step) {
        chance *= skill_.sight / 100;
    }
    return random_.unit() < chance;
}

void Player::startDrag() {
    const Settings& settings = rules_.settings();
    const bool fruitAreScarce = !settings.gaps.refill() && settings.limit.drags == 0;
    const auto best = std::ranges::max_element(noticed_, {}, [&](Rect group) {
        const int count = grid_.tally(group).count;
        return fruitAreScarce ? -count : rules_.points(count);
    });
    const Rect group = *best;
    noticed_.erase(best);
    glancesLeft_ = (skill_.groupsWeighed - 1) * kGlancesForAnotherGroup;
    const int furtherCells = std::max(group.width() + group.height() - 3, 0);
    busyFrames_ += skill_.dragMs / 1000 * kFrameRate * (1 + kDragShareACell * furtherCells);
    drag_ = random_.unit() * 100 < skill_.errorRate ? slipped(group) : group;
}

Rect Player::slipped(Rect group) {
    Point end{group.right, group.bottom};
    int& axis = random_.percent(50) ? end.x : end.y;
    axis += random_.percent(50) ? 1 : -1;
    return Rect::spanning({group.left, group.top}, end);
}

}  // namespace minolab::fruit
