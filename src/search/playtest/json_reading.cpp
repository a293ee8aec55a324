// Reads the exports that json.cpp writes.
#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "search/playtest/study_files.hpp"

namespace minolab::playtest {
namespace {

using Json = nlohmann::ordered_json;

/// The JSON library's messages begin with its own code in brackets.
std::string reasonOf(const std::exception& error) {
    const std::string_view message = error.what();
    return std::string(message.starts_with("[json.") ? message.substr(message.find("] ") + 2)
                                                     : message);
}

/// Throws for a key that is absent or holds anything but a number from 0 to `most`.
template <class Number>
Number numberAt(const Json& object, const char* key,
                Number most = std::numeric_limits<Number>::max()) {
    const Json& value = object.at(key);
    const bool rightType =
        std::is_integral_v<Number> ? value.is_number_unsigned() : value.is_number();
    if (!rightType || value.get<double>() < 0 || value.get<double>() > static_cast<double>(most)) {
        throw std::invalid_argument(
            fmt::format("'{}' is {}; it must be a number from 0 to {}", key, value.dump(), most));
    }
    return value.get<Number>();
}

/// The enumerator whose key is `json`.
template <class Enum, class Names, class Key = std::identity>
Enum named(const Json& json, const Names& names, std::string_view noun, Key keyOfName = {}) {
    const auto key = json.get<std::string>();
    const auto found = std::ranges::find(names, key, keyOfName);
    if (found == names.end()) {
        throw std::invalid_argument(fmt::format("there is no {} '{}'", noun, key));
    }
    return static_cast<Enum>(found - names.begin());
}

template <class Number>
blocks::BySource<Number> amountsFrom(const Json& json) {
    blocks::BySource<Number> amounts;
    for (const auto& [key, value] : json.items()) {
        const auto source = named<blocks::PointSource>(
            key, blocks::kPointSources, "source of points", &blocks::PointSourceName::key);
        // Room for the sums over all sources.
        amounts[source] =
            numberAt<Number>(json, key.c_str(), std::numeric_limits<Number>::max() / 16);
    }
    return amounts;
}

template <class Tally, class Fields>
Tally tallyFrom(const Json& json, const Fields& fields) {
    Tally tally;
    for (const TallyField<Tally>& field : fields) {
        tally.*field.member = numberAt<int>(json, field.key);
    }
    return tally;
}

Trend trendFrom(const Json& json) {
    const auto readings = json.at("trend").get<std::vector<std::uint16_t>>();
    Trend trend{.stride = std::max(numberAt<Frame>(json, "trend_frames", kMaxFrames), 1)};
    if (readings.size() > trend.readings.size()) {
        throw std::invalid_argument(
            fmt::format("'trend' has more than {} readings", Trend::kMostReadings));
    }
    trend.count = static_cast<int>(readings.size());
    std::ranges::copy(readings, trend.readings.begin());
    return trend;
}

GameRow rowFrom(const Json& json, const Setup& setup) {
    const auto keyOfEnding = [&](const EndingName& name) {
        return keyOf(static_cast<blocks::Ending>(&name - kEndings.data()), setup);
    };
    GameRow row{
        .seed = numberAt<std::uint64_t>(json, "seed"),
        .seconds = std::round(numberAt<double>(json, "duration", kMaxFrames) * 1000) / 1000,
        .score = numberAt<Score>(json, "score"),
        .frames = numberAt<Frame>(json, "frames", kMaxFrames),
        .pieces = numberAt<int>(json, "pieces"),
        .lines = numberAt<int>(json, "lines"),
        .level = numberAt<int>(json, "level"),
        .drought = numberAt<int>(json, "drought"),
        .ending = named<blocks::Ending>(json.at("ending"), kEndings, "ending", keyOfEnding)};
    if (setup.isFruit()) {
        auto tally = tallyFrom<FruitTally>(json, kFruitFields);
        tally.bonusPoints = numberAt<Score>(json, "bonus_points");
        row.tally = tally;
    } else if (json.contains("points")) {
        auto tally = tallyFrom<blocks::Tally>(json, kBlocksFields);
        tally.counts = amountsFrom<int>(json.at("counts"));
        tally.points = amountsFrom<Score>(json.at("points"));
        row.tally = tally;
    }
    if (row.hasTally()) {
        row.trend = trendFrom(json);
    }
    return row;
}

RuleValue ruleValueFrom(const Json& json) {
    if (json.is_boolean()) {
        return json.get<bool>();
    }
    if (json.is_number()) {
        const auto number = json.get<double>();
        const bool isWhole =
            json.is_number_integer() && std::abs(number) <= std::numeric_limits<int>::max();
        return isWhole ? RuleValue(json.get<int>()) : RuleValue(number);
    }
    if (!json.is_array()) {
        return json.get<std::string>();
    }
    if (!json.at(0).is_array()) {
        return json.get<List>();
    }
    Steps steps;
    for (const Json& step : json) {
        steps.push_back({step.at(0).get<int>(), step.at(1).get<double>()});
    }
    return steps;
}

/// A trait that the file lacks is newer than the file, and so was as the player is shipped.
template <class Profile>
Profile withTraits(Profile player, const RuleTable<Profile>& traits, const Json& skill) {
    for (const Rule<Profile>& trait : traits) {
        if (!skill.contains(trait.name)) {
            continue;
        }
        const Json& json = skill.at(trait.name);
        const RuleValue value =
            trait.type == RuleType::Number ? RuleValue(json.get<double>()) : ruleValueFrom(json);
        if (value.index() != trait.get(player).index() || faultIn(trait, value)) {
            throw std::invalid_argument(fmt::format("'{}' is {}; it must be {}", trait.name,
                                                    json.dump(), allowedValues(trait)));
        }
        trait.set(player, value);
    }
    return player;
}

Setup setupFrom(const Json& json, const std::string& source) {
    Setup setup{.preset = json.at("preset").get<std::string>(),
                .cap = {numberAt<double>(json.at("cap"), "seconds"),
                        numberAt<int>(json.at("cap"), "pieces")},
                .droughtPiece = json.at("drought_piece").get<std::string>(),
                .fingerprint = json.at("fingerprint").get<std::string>(),
                .hasGoal = json.value("has_goal", false),
                .hasOneDeal = json.value("one_deal", false),
                .paysForSpins = json.value("pays_for_spins", false),
                .spinWord = json.value("spin_word", "spin")};
    const auto player = json.at("player").get<std::string>();
    const Json& skill = json.at("skill");
    if (json.value("game", "") == "fruit") {
        setPlayer(setup,
                  withTraits(fruit::findProfile(player, {source}), fruit::skillTable(), skill));
    } else {
        // An outside bot is only named here: no file ever gives a command to run.
        const bots::Profile outside = bots::outsideBot("");
        setup.player =
            withTraits(player == outside.name ? outside : bots::findProfile(player, {source}),
                       bots::skillTable(), skill);
        setup.player.trainedWeights = json.value("trained_weights", std::vector<int>());
    }
    return setup;
}

Arm armFrom(const Json& json, const Json& head, const std::string& source) {
    Arm arm{.setup = setupFrom(head, source), .fault = json.value("fault", "")};
    for (const Json& row : json.at("rows")) {
        const std::string where = fmt::format("row {}: ", arm.rows.size() + 1);
        try {
            arm.rows.push_back(rowFrom(row, arm.setup));
        } catch (const std::exception& error) {
            throw std::invalid_argument(where + reasonOf(error));
        }
        if (!head.contains("has_goal") && arm.rows.back().ending == blocks::Ending::Won) {
            arm.setup.hasGoal = true;
        }
    }
    for (const Json& varied : json.value("varies", Json::array())) {
        arm.variations.push_back(
            {varied.at("rule").get<std::string>(), varied.at("label").get<std::string>(),
             varied.at("text").get<std::string>(),
             named<Scale>(varied.at("scale"), kScaleKeys, "scale"),
             varied.at("position").get<double>(), ruleValueFrom(varied.at("value"))});
    }
    return arm;
}

std::size_t variationsOfArm(const Study& study, std::size_t arm) {
    switch (study.kind) {
        case StudyKind::Sweep: return 1;
        case StudyKind::HeatMap: return 2;
        case StudyKind::Ranking: return arm > 0 ? 1 : 0;
        default: return 0;
    }
}

/// Reports rely on this.
void checkShape(const Study& study) {
    for (std::size_t i = 0; i < study.arms.size(); ++i) {
        const Arm& arm = study.arms[i];
        const bool isStray =
            study.kind == StudyKind::Compare && arm.setup.isFruit() != study.setup.isFruit();
        if (isStray || arm.variations.size() != variationsOfArm(study, i) ||
            (!arm.fault.empty() && arm.variations.empty()) ||
            std::ssize(arm.rows) != (arm.fault.empty() ? study.games() : 0)) {
            throw std::invalid_argument(fmt::format("set-up {} does not match the others", i + 1));
        }
    }
}

Study studyFrom(const Json& json, const std::string& source) {
    Study study{.kind = named<StudyKind>(json.at("kind"), kStudyKindKeys, "kind of play-test"),
                .isPart = json.value("part", false)};
    if (study.kind == StudyKind::Tune || study.kind == StudyKind::People) {
        throw std::invalid_argument(
            "it is not a part: only runs over a range of seeds can be merged");
    }
    if (json.contains("samples") && !json.contains("figure")) {
        throw std::invalid_argument(
            "this sweep was exported by an older Minolab, without what a merge needs; run it "
            "again");
    }
    if (json.contains("samples")) {
        study.setup = setupFrom(json, source);
        const Json& figure = json.at("figure");
        study.target = {figure.at("statistic") == "mean" ? Statistic::Mean : Statistic::Median,
                        named<Metric>(figure.at("metric"), kMetrics, "metric", &MetricName::key)};
        for (const Json& sample : json.at("samples")) {
            study.arms.push_back(armFrom(sample, sample.at("setup"), source));
        }
    } else {
        const bool isPair = study.kind == StudyKind::Compare;
        for (const Json* batch :
             isPair ? std::vector{&json.at("first"), &json.at("second")} : std::vector{&json}) {
            study.arms.push_back(armFrom(*batch, *batch, source));
        }
        study.changedRules = json.value("changed_rules", std::vector<std::string>());
        study.setup = study.arms.front().setup;
        study.target.metric = mainMetricOf(study.setup);
    }
    checkShape(study);
    return study;
}

bool hasRows(const Json& json) {
    if (!json.is_object()) {
        return false;
    }
    const bool isOfSamples =
        json.value("kind", "") != "playtest" && json.value("kind", "") != "compare";
    if (isOfSamples != json.contains("samples")) {
        return json.value("kind", "") == "people";
    }
    if (isOfSamples) {
        return json.at("samples").at(0).contains("rows");
    }
    return (json.contains("first") ? json.at("first") : json).contains("rows");
}

Json parseTree(std::string_view text, const std::string& source) {
    constexpr int kDeepest = 16;
    try {
        return Json::parse(text, [&](int depth, Json::parse_event_t, const Json&) {
            if (depth > kDeepest) {
                throw InputError({source}, "it is nested too deeply to be a play-test's export");
            }
            return true;
        });
    } catch (const Json::parse_error& error) {
        const std::string_view before = text.substr(0, std::max<std::size_t>(error.byte, 1) - 1);
        const auto line = static_cast<int>(std::ranges::count(before, '\n')) + 1;
        const auto column = static_cast<int>(before.size() - (before.rfind('\n') + 1)) + 1;
        throw InputError({source, line, column},
                         before.size() == text.size()
                             ? "the file is cut off; run this part again"
                             : "this is not JSON; a part is the .json export of a play-test");
    }
}

}  // namespace

Study parseStudy(std::string_view text, const std::string& source) try {
    const Json json = parseTree(text, source);
    if (!hasRows(json)) {
        throw InputError({source},
                         "it has no games of a play-test; a part is what "
                         "'playtest --export FILE.json' writes");
    }
    if (json.at("format") != kResultsFormat) {
        throw InputError({source}, fmt::format("its format is {}; this version reads format {}",
                                               json.at("format").dump(), kResultsFormat));
    }
    return studyFrom(json, source);
} catch (const std::invalid_argument& error) {
    throw InputError({source}, error.what());
} catch (const Json::exception& error) {
    throw InputError({source}, reasonOf(error));
}

Results parseResults(std::string_view text, const std::string& source) {
    Study study = parseStudy(text, source);
    if (study.kind != StudyKind::Measure) {
        throw InputError({source},
                         "it has no games of a single play-test; a part is what "
                         "'playtest --export FILE.json' writes");
    }
    return {std::move(study.arms.front().setup), std::move(study.arms.front().rows)};
}

}  // namespace minolab::playtest
