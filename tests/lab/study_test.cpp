#include "io/documents/reading.hpp"
#include "io/documents/rule_changes.hpp"
#include "lab/report/exports.hpp"
#include "lab/subjects.hpp"
#include "search/playtest/breakdown.hpp"
#include "support/catch.hpp"
#include "trials.hpp"

namespace minolab::playtest {
namespace {

NamedSubject presetWith(const std::string& preset, const std::vector<std::string>& changes = {},
                        const lab::Conditions& conditions = {.cap = {.pieces = 60}}) {
    io::AnyDocument document = io::loadDocument(preset);
    std::visit([&](auto& held) { io::applyAssignments(held, changes, "test"); }, document);
    return {preset, lab::subjectOf(document, conditions)};
}

NamedSubject quickGame() {
    return {"quick", Subject(test::trialOf(test::quickening(), "novice"))};
}

Study played(Study study, Seeds seeds) {
    run(study, seeds);
    return study;
}

std::string exported(const Study& study, lab::ExportFormat format = lab::ExportFormat::Json) {
    return exportText(lab::answerOf(study), format);
}

std::string findingsIn(const Study& study) {
    std::string all;
    for (const lab::Finding& finding : lab::reportOn(study).findings) {
        all += finding.text + "\n";
    }
    return all;
}

SweepAxis axisOver(const NamedSubject& named, const char* rule, std::vector<double> positions) {
    return {Dial(named.subject, rule), std::move(positions)};
}

}  // namespace

TEST_CASE("The sources of a game's points add up to its score") {
    const std::string preset = GENERATE("srs-modern", "nes-ntsc", "tgm1", "fruit-box");
    const Study study = played(planMeasure(presetWith(preset)), {1, 4});
    for (const GameRow& row : study.arms[0].rows) {
        double sum = 0;
        for (const PointShare& source : pointSharesOf({&row, 1}, study.setup)) {
            sum += source.perGame;
        }
        CHECK(row.score > 0);
        CHECK(sum == static_cast<double>(row.score));
    }
}

TEST_CASE("A recorded game is measured just as it was when it was played") {
    const Study study =
        played(planMeasure(presetWith(GENERATE("srs-modern", "fruit-box"))), {5, 1});
    CHECK(rowOf(study.arms[0].gameOf(0)) == study.arms[0].rows[0]);
}

TEST_CASE("Keys, pace and stack height are those of the presses made") {
    Recording<blocks::Game> game = io::newGame(io::load<blocks::Game>("srs-modern"));
    game.start.queue = "OO";
    using blocks::Button;
    for (const blocks::Input input : std::vector<blocks::Input>{
             {Button::Left}, {Button::Left}, {Button::Hard}, {}, {Button::Hard}, {}}) {
        game.inputs.append(input);
    }
    const GameRow row = rowOf(game);
    CHECK(figureOf(row, Metric::Keys) == 1.5);
    CHECK(valueOf(row, Metric::Pace) == Approx(20));
    CHECK(figureOf(row, Metric::StackHeight) == 3);
    CHECK(figureOf(row, Metric::PeakHeight) == 4);
    CHECK(figureOf(row, Metric::DropPoints) == row.score);
    CHECK(row.trend.at(3) == 2);
}

TEST_CASE("Attack is the same whether or not the rules send it") {
    const std::string preset = GENERATE("srs-modern", "cascade", "combo-rush");
    lab::Conditions conditions{bots::findProfile("champion"), {}, {.pieces = 100}};
    conditions.blocksPlayer.skill.effort = 300;
    const auto attackWith = [&](const std::string& change) {
        const Rows rows = presetWith(preset, {change}, conditions).subject.play({1, 1}, {});
        return valueOf(rows.at(0), Metric::Attack);
    };
    CHECK(attackWith("attack.enabled=false") > 20);
    CHECK(attackWith("attack.enabled=false") == attackWith("attack.enabled=true"));
}

TEST_CASE("A trend keeps evenly spaced readings of a game of any length") {
    Trend trend;
    for (Frame frame = 0; frame <= 1000; ++frame) {
        if (trend.isDue(frame)) {
            trend.add(frame);
        }
    }
    CHECK(trend.stride == 32);
    CHECK(trend.at(700) == 672);
    CHECK(trend.at(5000) == 992);
}

TEST_CASE("The mean trend of games of any lengths is taken at their own readings") {
    Rows rows;
    for (const Frame length : {300, 700, 1000}) {
        GameRow& row = rows.emplace_back(GameRow{.seconds = length / 60.0, .frames = length});
        for (Frame frame = 0; frame <= length; ++frame) {
            if (row.trend.isDue(frame)) {
                row.trend.add(frame);
            }
        }
    }
    const std::vector<TrendPoint> trend = trendOf(rows, Metric::Duration);
    REQUIRE(trend.size() == 32);
    for (const TrendPoint& point : trend) {
        CHECK(point.reading.value == Approx(60 * point.at));
    }
}

TEST_CASE("Wins are never averaged with losses") {
    const Rows rows = {{.seed = 1, .seconds = 10, .ending = blocks::Ending::Won},
                       {.seed = 2, .seconds = 30, .ending = blocks::Ending::Won},
                       {.seed = 3, .seconds = 500, .ending = blocks::Ending::TopRow},
                       {.seed = 4, .seconds = 900}};
    const Summary summary = summarise(rows);
    CHECK(summary.metrics[Metric::WinRate].median.value == 0.5);
    CHECK(summary.metrics[Metric::TimeToWin].mean.value == 20);
    CHECK(summary.metrics[Metric::TimeToLose].mean.value == 500);
    const Study study =
        studyOf(Results{{.player = bots::findProfile("casual"), .hasGoal = true}, rows});
    CHECK_THAT(findingsIn(study),
               Catch::StartsWith("Casual won 50% of the games, in a median of 20 s."));
    CHECK(std::get<lab::Table>(lab::reportOn(study).sections[0]).rows[0].label == "Win rate");
}

TEST_CASE("Parts of any study merge into the very files of one run") {
    const NamedSubject named = quickGame();
    const NamedSubject fruit = presetWith("fruit-box", {"time.seconds=10"});
    const std::vector<std::string> ranked = {"gravity.factor", "deal.hold"};
    const std::vector<Study> plans = {
        planMeasure(fruit),
        planComparison(named, presetWith("srs-modern")),
        planSweep(named, axisOver(named, "board.height", {10, 12, 64})),
        planHeatMap(fruit, axisOver(fruit, "digits.target", {8, 10}),
                    axisOver(fruit, "score.bonus", {1, 2})),
        planRanking(named, ranked),
        planCurve("pack", std::vector{named, fruit})};
    for (const Study& plan : plans) {
        const auto part = [&](Seeds seeds) {
            return StudyPart{"part", parseStudy(exported(played(plan, seeds)), "part")};
        };
        const Study merged = merge({part({4, 2}), part({1, 3})});
        const Study whole = played(plan, {1, 5});
        for (const auto format :
             {lab::ExportFormat::Json, lab::ExportFormat::Csv, lab::ExportFormat::Html}) {
            CHECK(exported(merged, format) == exported(whole, format));
        }
    }
    CHECK_THROWS_WITH(merge({{"a", played(plans[2], {1, 1})}, {"b", played(plans[4], {2, 1})}}),
                      test::contains("b: it tries other rules or values than a"));
}

TEST_CASE("A part with only the basic figures still merges") {
    const Study plan = planMeasure(quickGame());
    Study basic = played(plan, {1, 2});
    for (GameRow& row : basic.arms[0].rows) {
        row.tally = {};
    }
    const Study whole =
        merge({{"a", parseStudy(exported(basic), "a")}, {"b", played(plan, {3, 2})}});
    CHECK(whole.games() == 4);
    CHECK(pointSharesOf(whole.arms[0].rows, whole.setup).empty());
}

TEST_CASE("A stopped study keeps the same first seeds of every arm, and says that it is a part") {
    const NamedSubject named = quickGame();
    const Study plan = planSweep(named, axisOver(named, "board.height", {10, 12}));
    Study study = plan;
    Progress progress;
    run(study, {1, 1000}, {.threads = 1, .progress = &progress},
        [&](const Study&) { progress.cancel(); });
    REQUIRE(study.games() == 2);
    CHECK(study.arms[1].rows == played(plan, {1, 2}).arms[1].rows);
    CHECK_THAT(exported(study), test::contains("\"part\":true"));
}

TEST_CASE("A comparison says why the score moved, or that the change was not tested") {
    const NamedSubject plain = presetWith("srs-modern");
    const auto findingsOn = [&](const std::string& change) {
        return findingsIn(
            played(planComparison(plain, presetWith("srs-modern", {change})), {1, 6}));
    };
    CHECK_THAT(findingsOn("score.lines=[9000,300,500,800]"),
               test::contains("B's score is clearly higher") &&
                   test::contains("largest part of that is singles"));
    CHECK_THAT(findingsOn("score.perfect_clear=[1]"),
               test::contains("never made a perfect clear, so this change was not tested"));
}

TEST_CASE("A finding's game shows it") {
    const Study study = played(planMeasure(quickGame()), {1, 30});
    const lab::Finding deaths = lab::reportOn(study).findings.at(1);
    const GameRow shown = rowOf(study.arms[0].gameOf(deaths.game.value().row));
    CHECK(shown.isLost());
    CHECK_THAT(deaths.text,
               test::contains("died most often at level " + std::to_string(shown.level) + ":"));
}

TEST_CASE("A ranking puts the rule that matters first") {
    const std::vector<std::string> rules = {"score.combo", "gravity.factor", "board.ghost"};
    const Study study = played(planRanking(quickGame(), rules), {1, 8});
    const std::vector<Effect> effects = effectsOf(study);
    REQUIRE(effects.size() == 3);
    CHECK(study.arms[effects[0].arm].variations[0].rule == "gravity.factor");
    CHECK(effects[0].change.isClear());
    CHECK(effects[2].change.mean.value == 0);
}

TEST_CASE("A rule that varies by level is swept by a factor") {
    const Dial dial(presetWith("srs-modern", {"lock.delay=[[0,30],[5,11]]"}).subject, "lock.delay");
    CHECK(dial.snapped(0.5) == 0.5);
    CHECK(dial.subjectAt(0.5).valueOf(dial.rule()) == RuleValue(Steps{{0, 15}, {5, 6}}));
}

TEST_CASE("Fruit Box's timer is tuned to a win rate") {
    const NamedSubject named = presetWith("fruit-box", {"goal.score=30"});
    const Dial dial(named.subject, "time.seconds");
    const Study study =
        runTuning(named, dial, {1, 120}, {.metric = Metric::WinRate, .value = 0.5}, {1, 30});
    REQUIRE(study.tuning.value().verdict == Verdict::Met);
    CHECK(study.tuning.value().check.value().value == Approx(0.5).margin(0.3));
}

TEST_CASE("In a report's page, users' text stays text") {
    NamedSubject named = quickGame();
    named.name = "<script>alert(1)</script>";
    const std::string page = exported(played(planMeasure(named), {1, 5}), lab::ExportFormat::Html);
    CHECK_THAT(page, test::contains("&lt;script&gt;") && !test::contains("<script") &&
                         test::contains("<svg"));
}

}  // namespace minolab::playtest
