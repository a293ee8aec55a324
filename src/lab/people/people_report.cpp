#include "lab/people/people_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "io/text/json.hpp"

namespace minolab::lab {
namespace {

using io::Json;
using playtest::Arm;
using playtest::Metric;

constexpr int kUsualBotGames = 200;

/// Some of the people's games: one person's, or one level's.
struct Attempts {
    const PlayedGame* first = nullptr;
    std::size_t arm = 0;
    playtest::Rows rows;
    std::vector<int> people;
    int givenUp = 0;

    void add(const PlayedGame& game, std::size_t ofArm) {
        first = first != nullptr ? first : &game;
        arm = ofArm;
        rows.push_back(game.row);
        people.push_back(game.person);
        givenUp += game.gaveUp ? 1 : 0;
    }
    std::size_t heads() const { return std::set(people.begin(), people.end()).size(); }
    auto wins() const { return std::ranges::count_if(rows, &playtest::GameRow::isWon); }
    double median(Metric metric) const { return distributionOf(rows, metric).median.value; }
};

class PeopleReport {
public:
    PeopleReport(const People& people, const ReferenceBot& referenceBot)
        : people_(people), referenceBot_(referenceBot) {}

    Answer make(const Fit* fit) {
        playtest::Study study = gather();
        playBots(study);
        Answer answer = answerOf(std::move(study));
        Report& report = answer.report;
        report.notes.push_back(fmt::format(
            "{} by {}, each played again from its inputs{}. Intervals count people, not games.",
            counted(std::ssize(people_.games), "game"), headsText(people_.persons.size()),
            people_.duplicates > 0
                ? fmt::format("; {} counted once", counted(people_.duplicates, "duplicate"))
                : ""));
        if (!people_.remark.empty()) {
            report.notes.push_back(people_.remark);
        }
        addOpinions(report);
        std::vector<Section> own = {levelsTable(answer.study), personsTable(answer.study),
                                    commentsTable(), passedOverTable(people_)};
        if (fit != nullptr) {
            addFit(report, own, *fit);
        }
        std::erase_if(own,
                      [](const Section& section) { return std::get<Table>(section).rows.empty(); });
        report.sections.insert(report.sections.begin(), own.begin(), own.end());
        for (const Person& person : people_.persons) {
            answer.people.push_back(person.name);
        }
        json_["duplicates"] = people_.duplicates;
        json_["passed_over"] = Json::array();
        for (const Diagnostic& fault : people_.passedOver) {
            json_["passed_over"].push_back(
                {{"file", fault.place.source}, {"reason", fault.message}});
        }
        answer.moreJson = io::oneLineOf(json_);
        return answer;
    }

private:
    static std::string headsText(std::size_t count) {
        return count == 1 ? "1 person" : fmt::format("{} people", count);
    }

    /// An arm for each variant.
    playtest::Study gather() {
        playtest::Study study{.kind = playtest::StudyKind::People};
        std::map<std::string, std::size_t> armOf;
        for (const PlayedGame& game : people_.games) {
            armOf.emplace(game.variant, 0);
        }
        for (auto& [variant, arm] : armOf) {
            arm = study.arms.size();
            study.arms.emplace_back();
        }
        for (const PlayedGame& game : people_.games) {
            const std::size_t index = armOf[game.variant];
            Arm& arm = study.arms[index];
            if (arm.rows.empty()) {
                arm.setup =
                    subjectOf(game.recording).setup(game.variant.empty() ? "People" : game.variant);
                arm.setup.player = {.name = playtest::kPeopleName, .label = "People"};
            }
            arm.rows.push_back(game.row);
            arm.people.push_back(game.person);
            arm.recordings.push_back(game.recording);
            byLevel_[{game.level, index}].add(game, index);
            byPerson_[{game.person, index}].add(game, index);
        }
        study.setup = study.arms.front().setup;
        study.setup.preset = people_.title.empty() ? "Untitled" : people_.title;
        study.target.metric = referenceBot_.metric.value_or(mainMetricOf(study.setup));
        variants_ = study.arms.size();
        return study;
    }

    bool isPack() const { return byLevel_.rbegin()->first.first > 0; }

    /// In a pack, a bot's games are of single levels, and so stand in the table of levels only.
    void playBots(playtest::Study& study) {
        int step = 0;
        for (const auto& [place, attempts] : byLevel_) {
            const playtest::StudyKind kind =
                isPack() ? playtest::StudyKind::Curve : playtest::StudyKind::Measure;
            playtest::Subject bot = subjectOf(attempts.first->recording, referenceBot_.conditions);
            const Budget budget = usualBudget(kind, bot);
            bot = bot.withCap({referenceBot_.conditions.cap.seconds,
                               std::min(budget.pieces, referenceBot_.conditions.cap.pieces)});
            const int games = referenceBot_.games > 0 ? referenceBot_.games
                                                      : std::min(budget.games, kUsualBotGames);
            Arm arm{.setup = bot.setup(attempts.first->variant),
                    .rows = bot.play({1, games}, referenceBot_.crew.step(
                                                     step++, static_cast<int>(byLevel_.size()))),
                    .subject = bot};
            botName_ = fmt::format("{} bot wins", arm.setup.player.label);
            botWins_[place] = distributionOf(arm.rows, Metric::WinRate).mean.value;
            if (!isPack() && !arm.rows.empty()) {
                study.arms.push_back(std::move(arm));
            }
        }
    }

    std::string withVariant(const std::string& label, const Attempts& attempts) const {
        return variants_ > 1 ? fmt::format("{}, {}", label, attempts.first->variant) : label;
    }

    Table levelsTable(const playtest::Study& study) {
        Table table{.title = isPack() ? "By level" : "Attempts",
                    .columns = {"People", "Attempts", "Won", "Given up", botName_}};
        for (const auto& [place, attempts] : byLevel_) {
            const PlayedGame& game = *attempts.first;
            json_["levels"].push_back({{"level", game.level},
                                       {"title", game.title},
                                       {"variant", game.variant},
                                       {"people", attempts.heads()},
                                       {"attempts", attempts.rows.size()},
                                       {"wins", attempts.wins()},
                                       {"give_ups", attempts.givenUp},
                                       {"bot_win_rate", botWins_[place]}});
            if (isPack() || study.setup.hasGoal) {
                table.rows.push_back(
                    {withVariant(
                         isPack() ? fmt::format("{}. {}", game.level, game.title) : game.title,
                         attempts),
                     {{std::to_string(attempts.heads())},
                      {std::to_string(attempts.rows.size())},
                      {std::to_string(attempts.wins())},
                      {std::to_string(attempts.givenUp)},
                      {percentText(botWins_[place]), Tone::Dim}}});
            }
        }
        return table;
    }

    Table personsTable(const playtest::Study& study) {
        const bool hasGoal = study.setup.hasGoal;
        const Metric length = hasGoal ? Metric::TimeToWin : Metric::Duration;
        const Metric pace = study.setup.isFruit() ? Metric::SecondsAClear : Metric::Pace;
        Table table{
            .title = "By person",
            .corner = "Medians",
            .columns = {"Games", "Given up", hasGoal ? "Won" : "Score",
                        std::string(nameOf(length).label), std::string(nameOf(pace).label)}};
        for (const auto& [place, games] : byPerson_) {
            const Person& person = people_.persons[place.first];
            const bool hasLength = !hasGoal || games.wins() > 0;
            table.rows.push_back(
                {withVariant(person.name, games),
                 {{std::to_string(games.rows.size())},
                  {std::to_string(games.givenUp)},
                  {hasGoal ? std::to_string(games.wins())
                           : toText(Metric::Score, games.median(Metric::Score))},
                  {hasLength ? toText(length, games.median(length)) : "–"},
                  {toText(pace, games.median(pace))}},
                 ListGames{.arm = games.arm, .metric = Metric::Score, .person = place.first}});
            Json json = {{"name", person.name},
                         {"variant", games.first->variant},
                         {"games", games.rows.size()},
                         {"wins", games.wins()},
                         {"give_ups", games.givenUp}};
            for (const Metric metric : {Metric::Score, Metric::Duration, pace}) {
                json[std::string(nameOf(metric).key)] = {{"median", games.median(metric)}};
            }
            json_["by_person"].push_back(std::move(json));
        }
        return table;
    }

    Table commentsTable() {
        Table table{.title = "What they said", .columns = {"Rating"}};
        for (const Person& person : people_.persons) {
            json_["people"].push_back(
                {{"name", person.name},
                 {"rating", person.rating ? Json(*person.rating) : Json()},
                 {"preferred", person.preferred ? Json(*person.preferred) : Json()},
                 {"comment", person.comment}});
            std::vector<std::string> said;
            if (!trim(person.comment).empty()) {
                said.push_back(fmt::format("“{}”", trim(person.comment)));
                for (const io::SentVariant& variant : person.variants) {
                    said.push_back(fmt::format("{} was {}.", variant.shownAs, variant.name));
                }
            }
            if (person.preferred) {
                said.push_back(person.preferred->empty()
                                   ? "No preference."
                                   : fmt::format("Preferred {}.", *person.preferred));
            }
            if (!said.empty() || person.rating) {
                table.rows.push_back(
                    {fmt::format("{}: {}", person.name, join(said, " ")),
                     {{person.rating ? fmt::format("{} of {}", *person.rating, io::kBestRating)
                                     : "–"}}});
            }
        }
        return table;
    }

    void addOpinions(Report& report) {
        std::map<std::string, int> votes;
        int voters = 0;
        std::vector<double> ratings;
        for (const Person& person : people_.persons) {
            if (person.preferred && !person.preferred->empty()) {
                json_["preferences"][*person.preferred] = ++votes[*person.preferred];
                ++voters;
            }
            if (person.rating) {
                ratings.push_back(*person.rating);
            }
        }
        if (!ratings.empty()) {
            report.findings.push_back(
                {fmt::format("{} rated it {:.1f} of {} on average.", headsText(ratings.size()),
                             playtest::meanOf(ratings).value, io::kBestRating)});
        }
        if (voters > 0) {
            const auto& [variant, count] =
                *std::ranges::max_element(votes, {}, &std::pair<const std::string, int>::second);
            const playtest::Estimate share = playtest::shareOf(count, voters);
            const bool isClear =
                share.low > 1.0 / static_cast<double>(std::max<std::size_t>(variants_, 2));
            report.findings.insert(
                report.findings.begin(),
                {fmt::format("{} of {} with a preference chose {}: {}. That {}.", count,
                             headsText(voters), variant, withInterval(Metric::WinRate, share),
                             isClear ? "is clear" : "may be luck")});
        }
    }

    void addFit(Report& report, std::vector<Section>& sections, const Fit& fit) {
        Table traits{.title = "The fitted player",
                     .columns = {"Value"},
                     .note =
                         "The method has been tried only on bots, whose hidden traits it recovers; "
                         "not yet on people."};
        for (const RuleInfo* trait : fit.player.dials()) {
            if (trait->section == "player") {
                const playtest::Dial dial(fit.player, trait->key());
                traits.rows.push_back({trait->label, {{dial.textAt(dial.position())}}});
                json_["fit"]["skill"][trait->name] =
                    dial.hasOptions() ? Json(toText(dial.valueAt(dial.position())))
                                      : Json(dial.position());
            }
        }
        Table check{.title = fmt::format("How it predicts {} that it was not fitted on",
                                         counted(fit.heldOutGames, "game")),
                    .corner = "Mean",
                    .columns = {"People", "Fitted player", "Off by", "Casual bot"}};
        for (const Prediction& figure : fit.predictions) {
            const Metric metric = figure.metric;
            check.rows.push_back({std::string(nameOf(metric).label),
                                  {{toText(metric, figure.people)},
                                   {toText(metric, figure.fitted)},
                                   {percentText(figure.error()), Tone::Strong},
                                   {toText(metric, figure.usual), Tone::Dim}}});
            json_["fit"]["held_out"][std::string(nameOf(metric).key)] = {
                {"people", figure.people}, {"fitted", figure.fitted}, {"casual", figure.usual}};
        }
        if (!fit.predictions.empty()) {
            const Prediction worst = std::ranges::max(fit.predictions, {}, &Prediction::error);
            report.findings.insert(
                report.findings.begin(),
                {fmt::format("A player fitted on {} predicts each figure of the other {} within "
                             "{}; it is furthest out on {}.",
                             counted(fit.fittedGames, "game"), fit.heldOutGames,
                             percentText(worst.error()), lowerCase(nameOf(worst.metric).label))});
        }
        sections.insert(sections.begin(), {traits, check});
    }

    const People& people_;
    const ReferenceBot& referenceBot_;
    std::size_t variants_ = 0;
    /// By a level or a person, and then an arm.
    std::map<std::pair<int, std::size_t>, Attempts> byLevel_;
    std::map<std::pair<int, std::size_t>, Attempts> byPerson_;
    std::map<std::pair<int, std::size_t>, double> botWins_;
    std::string botName_;
    Json json_ = Json::object();
};

}  // namespace

Table passedOverTable(const People& people) {
    Table table{.title = "Passed over"};
    for (Diagnostic fault : people.passedOver) {
        fault.severity = Severity::Error;
        table.rows.push_back({toText(fault)});
    }
    return table;
}

Answer answerOn(const People& people, const ReferenceBot& referenceBot, const Fit* fit) {
    return PeopleReport(people, referenceBot).make(fit);
}

}  // namespace minolab::lab
