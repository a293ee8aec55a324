// What the games of one arm show.
#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "base/text.hpp"
#include "lab/report/findings.hpp"
#include "search/playtest/breakdown.hpp"

namespace minolab::lab {
namespace {

using blocks::PointSource;
using blocks::Tally;
using playtest::Metric;

constexpr playtest::Span kAnyValue{0, std::numeric_limits<double>::infinity()};

/// Something that a player may never do, and the rules that matter only if they do.
struct Technique {
    std::string_view never;
    std::vector<std::string_view> rules;
    bool (*isUsed)(const Tally&);
};

const std::vector<Technique>& techniques() {
    static const std::vector<Technique> all = {
        {"never spun",
         {"score.spin", "score.mini_spin", "turn.spins", "goal.spin", "goal.spin_lines"},
         [](const Tally& tally) { return tally.counts.ofSpins() > 0; }},
        {"never made a full spin",
         {"score.spin"},
         [](const Tally& tally) {
             return tally.counts.ofSpins() > tally.counts[PointSource::MiniSpin];
         }},
        {"never made a mini spin",
         {"score.mini_spin"},
         [](const Tally& tally) { return tally.counts[PointSource::MiniSpin] > 0; }},
        {"never made a combo",
         {"score.combo"},
         [](const Tally& tally) { return tally.counts[PointSource::Combo] > 0; }},
        {"never cleared back-to-back",
         {"score.back_to_back", "score.difficult_lines"},
         [](const Tally& tally) { return tally.counts[PointSource::BackToBack] > 0; }},
        {"never made a perfect clear",
         {"score.perfect_clear", "goal.perfect_clear"},
         [](const Tally& tally) { return tally.counts[PointSource::PerfectClear] > 0; }},
        {"never used hold",
         {"deal.hold", "deal.hold_at_spawn"},
         [](const Tally& tally) { return tally.holds > 0; }},
        {"never pressed a key",
         {"repeat.delay", "repeat.interval", "lock.delay", "gravity.interval_ms", "gravity.factor",
          "gravity.frames_table", "gravity.speed_table", "drop.soft_factor", "score.soft_drop",
          "score.hard_drop"},
         [](const Tally& tally) { return tally.keys > 0; }},
    };
    return all;
}

/// A game with no tally may have used anything.
bool isUsedIn(const playtest::Arm& arm, const Technique& technique) {
    return std::ranges::any_of(arm.rows, [&](const playtest::GameRow& row) {
        const auto* tally = std::get_if<Tally>(&row.tally);
        return tally == nullptr || technique.isUsed(*tally);
    });
}

class ArmFindings {
public:
    ArmFindings(const playtest::Study& study, std::size_t arm, const std::string& who)
        : study_(study), index_(arm), arm_(study.arms[arm]), who_(who) {}

    std::vector<Finding> gather() {
        if (arm_.setup.hasGoal) {
            addGoal();
        } else {
            addLength();
        }
        addDeaths();
        addPoints();
        addUnusedSpins();
        addStops();
        return std::move(findings_);
    }

private:
    playtest::Distribution seen(Metric metric) const {
        return distributionOf(arm_.rows, metric, arm_.people);
    }
    std::string median(Metric metric) const { return toText(metric, seen(metric).median); }
    std::string shareOfGames(int games) const {
        return percentText(games / static_cast<double>(arm_.rows.size()));
    }

    void add(std::string text, ListGames among) {
        among.arm = index_;
        findings_.push_back({std::move(text), typicalGame(study_, among)});
    }

    void addGoal() {
        const int wins = seen(Metric::TimeToWin).games;
        if (wins == 0) {
            const bool ignoresGoal = !arm_.isPeople() && !arm_.setup.isFruit() &&
                                     arm_.setup.player.skill.aim != bots::Aim::Goal;
            add(fmt::format("{} never won{}.", who_,
                            ignoresGoal
                                ? ", but was not playing for the goal: set its aim to the goal"
                                : ""),
                {});
            return;
        }
        const std::string time =
            arm_.setup.player.placesAtOnce ? "" : ", in a median of " + median(Metric::TimeToWin);
        add(fmt::format("{} won {} of the games{}.", who_, shareOfGames(wins), time),
            {.within = kAnyValue, .metric = Metric::TimeToWin});
    }

    void addLength() {
        if (arm_.setup.isFruit()) {
            add(fmt::format("{} scored a median of {}, and left {} fruit.", who_,
                            median(Metric::Score), median(Metric::FruitLeft)),
                {.metric = Metric::Score});
            return;
        }
        if (mainMetricOf(arm_.setup) == Metric::Score) {
            add(fmt::format("{} scored a median of {}, at {} points a piece.", who_,
                            median(Metric::Score), median(Metric::ScoreRate)),
                {.metric = Metric::Score});
            return;
        }
        const Metric length = playtest::lengthMetricFor(arm_.setup.player);
        add(fmt::format("{} lasted a median of {}{}, and scored {}.", who_, median(length),
                        length == Metric::Lines ? " lines" : "", median(Metric::Score)),
            {.metric = length});
    }

    void addDeaths() {
        const std::map<int, int> deaths = playtest::deathsByLevel(arm_.rows);
        const playtest::Distribution levels = seen(Metric::Level);
        if (deaths.empty() || levels.max == levels.min) {
            addCommonestLoss();
            return;
        }
        const auto [level, games] =
            *std::ranges::max_element(deaths, {}, &std::pair<const int, int>::second);
        const playtest::Distribution died = seen(Metric::DeathLevel);
        // Where levels are many and small, no one of them stands out.
        if (10 * games < died.games) {
            add(fmt::format("{} died between levels {:.0f} and {:.0f} in four deaths of five.",
                            who_, died.lowTenth, died.highTenth),
                {.within = kAnyValue, .metric = Metric::DeathLevel});
            return;
        }
        add(fmt::format("{} died most often at level {}: {} of the games.", who_, level,
                        shareOfGames(games)),
            {.within = playtest::Span{level + 0.0, level + 1.0}, .metric = Metric::DeathLevel});
    }

    void addCommonestLoss() {
        for (const playtest::EndingCount& count : endingsOf(arm_.rows)) {
            if (playtest::GameRow{.ending = count.ending}.isLost()) {
                add(fmt::format("The commonest loss was “{}”: {} of the games.",
                                labelOf(count.ending, arm_.setup), shareOfGames(count.games)),
                    {.ending = count.ending});
                return;
            }
        }
    }

    void addPoints() {
        const std::vector<playtest::PointShare> shares = pointSharesOf(arm_.rows, arm_.setup);
        const auto largest = std::ranges::max_element(shares, {}, &playtest::PointShare::share);
        if (largest != shares.end() && largest->share > 0 &&
            !(arm_.setup.isFruit() && largest->share == 1)) {
            add(fmt::format("{} got {} of the points from {}.", who_, percentText(largest->share),
                            largest->label),
                {.within = playtest::Span{1, kAnyValue.to}, .metric = largest->metric});
        }
    }

    void addUnusedSpins() {
        // A mini spin comes about by chance in most games, and tests little.
        const auto unused = std::ranges::find_if(techniques(), [&](const Technique& technique) {
            return std::ranges::count(technique.rules, "score.spin") > 0 &&
                   !isUsedIn(arm_, technique);
        });
        if (arm_.setup.paysForSpins && unused != techniques().end()) {
            add(fmt::format("{} {}, so the points for that were not tested.", who_, unused->never),
                {.metric = Metric::Score});
        }
    }

    std::string capReached() const {
        const playtest::Cap cap = arm_.setup.cap;
        const playtest::GameRow& game =
            *std::ranges::find_if(arm_.rows, &playtest::GameRow::isCapped);
        return game.seconds >= cap.seconds
                   ? toText(Metric::Duration, cap.seconds)
                   : counted(cap.pieces, arm_.setup.isFruit() ? "clear" : "piece");
    }

    void addStops() {
        const auto stopped =
            static_cast<int>(std::ranges::count_if(arm_.rows, &playtest::GameRow::isCapped));
        if (stopped > 0) {
            add(arm_.isPeople()
                    ? fmt::format("{} gave up {} of the games.", who_, shareOfGames(stopped))
                    : fmt::format(
                          "{} of the games were stopped at the cap of {}, so figures marked ≥ "
                          "would have been larger.",
                          shareOfGames(stopped), capReached()),
                {.ending = blocks::Ending::None});
        }
    }

    const playtest::Study& study_;
    std::size_t index_;
    const playtest::Arm& arm_;
    const std::string& who_;
    std::vector<Finding> findings_;
};

}  // namespace

std::vector<Finding> findingsOfArm(const playtest::Study& study, std::size_t arm,
                                   const std::string& who) {
    return study.arms[arm].rows.empty() ? std::vector<Finding>()
                                        : ArmFindings(study, arm, who).gather();
}

std::optional<OpenGame> typicalGame(const playtest::Study& study, const ListGames& among) {
    const std::vector<std::size_t> games = gamesIn(study, among);
    return games.empty() ? std::nullopt
                         : std::optional(OpenGame{among.arm, games[games.size() / 2]});
}

std::optional<std::string> unusedBy(const playtest::Study& study, std::string_view rule) {
    for (const Technique& technique : techniques()) {
        const auto usesIt = [&](const playtest::Arm& arm) { return isUsedIn(arm, technique); };
        if (std::ranges::count(technique.rules, rule) > 0 &&
            std::ranges::none_of(study.arms, usesIt)) {
            return std::string(technique.never);
        }
    }
    return std::nullopt;
}

}  // namespace minolab::lab
