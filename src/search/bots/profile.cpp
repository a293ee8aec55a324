#include "search/bots/profile.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace minolab::bots {
namespace {

bool choosesItsMoves(const Profile& profile) {
    return profile.command.empty();
}

}  // namespace

std::span<const Profile> profiles() {
    static const std::array<Profile, 6> kProfiles = {{
        {"novice",
         "Novice",
         "Slow, often wrong, and sees only the falling piece.",
         false,
         kDellacherieWeights,
         {.reactionMs = 900, .tapsASecond = 2.5, .errorRate = 25, .lookAhead = 0}},
        {"casual",
         "Casual",
         "Steady, errs now and then, and glances at the next piece.",
         false,
         kDellacherieWeights,
         {.reactionMs = 500, .tapsASecond = 4, .errorRate = 8, .lookAhead = 1}},
        {"expert",
         "Expert",
         "Quick and sure; plans ahead and builds for big clears.",
         false,
         kBctsWeights,
         {.reactionMs = 200, .tapsASecond = 10, .errorRate = 1, .lookAhead = 2, .buildHeight = 40}},
        {"dellacherie", "Dellacherie", "Places each piece at once, by six features of the board.",
         true, kDellacherieWeights},
        {"bcts", "BCTS", "Places each piece at once, by eight features of the board.", true,
         kBctsWeights},
        {"champion",
         "Champion",
         "The strongest: plans spins, tucks and holds for whatever the rules pay.",
         false,
         kBctsWeights,
         {.tapsASecond = 30,
          .lookAhead = blocks::kMaxPreviews,
          .aim = Aim::Score,
          .effort = 20'000}},
    }};
    return kProfiles;
}

const Profile& findProfile(std::string_view name, const Place& place) {
    std::vector<std::string> names;
    for (const Profile& profile : profiles()) {
        if (profile.name == lowerCase(trim(name))) {
            return profile;
        }
        names.emplace_back(profile.name);
    }
    throw InputError(
        place, fmt::format("there is no player '{}'; the players are {}", name, join(names, ", ")));
}

Profile outsideBot(std::string command) {
    Profile profile = findProfile("champion");
    profile.name = "outside";
    profile.label = "Outside bot";
    profile.description = "A program that speaks the Tetris Bot Protocol.";
    profile.command = std::move(command);
    return profile;
}

const RuleTable<Profile>& skillTable() {
    static const RuleTable<Profile> table = [] {
        RuleTable<Profile> rules;
        SectionBuilder skill(rules, &Profile::skill, "player", "Player");
        skill.add(&Skill::reactionMs,
                  {"reaction_ms", "Reaction time",
                   "From seeing a piece to the first press. A player who looks ahead starts "
                   "thinking when the piece before it locks."},
                  {0, 5000, Unit::Milliseconds});
        skill.add(&Skill::tapsASecond,
                  {"taps_per_second", "Taps a second",
                   "How fast presses follow each other. A direction is held instead when "
                   "auto-repeat is quicker."},
                  {0.5, 30});
        skill.add(&Skill::errorRate,
                  {"error_rate", "Error rate",
                   "The share of pieces that go one column astray, or to a worse place than the "
                   "best."},
                  {0, 100, Unit::Percent});
        skill.add(&Skill::lookAhead,
                  {"look_ahead", "Look-ahead",
                   "How many of the previews shown are planned for. With 1 or more the player "
                   "also uses hold."},
                  {0, blocks::kMaxPreviews, Unit::Pieces});
        skill.add(&Skill::buildHeight,
                  {"build_height", "Builds up to",
                   "While the stack is clean and below this share of the board, the right column "
                   "is kept open for a big clear, if the scoring rewards one."},
                  {0, 80, Unit::Percent});
        for (Rule<Profile>& rule : rules) {
            rule.when([](const Profile& profile) { return !profile.placesAtOnce; });
        }
        rules.back().when(
            [](const Profile& profile) { return !profile.placesAtOnce && !profile.plans(); });
        skill
            .choice(&Skill::aim,
                    {"aim", "Aim",
                     "What it plays for. For score or the goal it plans tucks, spins and holds, "
                     "by what the rules pay. With no goal to reach, it plays for score."},
                    {{"survive", "Survive"}, {"score", "Score"}, {"goal", "The level's goal"}})
            .when(choosesItsMoves);
        skill
            .add(&Skill::effort,
                 {"effort", "Effort",
                  "About how many positions it weighs for each piece. At 0 that follows from its "
                  "look-ahead, and a player who aims to survive just drops pieces straight."},
                 {0, kMaxEffort})
            .when(choosesItsMoves);
        return rules;
    }();
    return table;
}

}  // namespace minolab::bots
