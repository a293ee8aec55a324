#include "search/playtest/json.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "search/playtest/breakdown.hpp"
#include "search/playtest/study_files.hpp"

namespace minolab::playtest {
namespace {

using Json = nlohmann::ordered_json;

Json jsonOf(const RuleValue& value) {
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr ? Json(*text) : Json::parse(toText(value));
}

Json jsonOf(const Estimate& estimate) {
    return {{"value", estimate.value},
            {"interval", {estimate.low, estimate.high}},
            {"at_least", estimate.atLeast}};
}

Json jsonOf(const Distribution& distribution) {
    Json json;
    for (const Statistic statistic : {Statistic::Mean, Statistic::Median}) {
        const std::string key(toText(statistic));
        const Estimate& estimate = distribution.of(statistic);
        json[key] = estimate.value;
        json[key + "_interval"] = {estimate.low, estimate.high};
        json[key + "_at_least"] = estimate.atLeast;
    }
    json["deviation"] = distribution.deviation;
    json["min"] = distribution.min;
    json["p10"] = distribution.lowTenth;
    json["p90"] = distribution.highTenth;
    json["max"] = distribution.max;
    json["histogram"] = {{"first", distribution.histogram.first},
                         {"width", distribution.histogram.width},
                         {"counts", distribution.histogram.counts}};
    return json;
}

Json jsonOf(const Difference& change) {
    return {{"mean", change.mean.value}, {"mean_interval", {change.mean.low, change.mean.high}},
            {"higher", change.higher},   {"lower", change.lower},
            {"pairs", change.pairs},     {"clear", change.isClear()}};
}

Json jsonOf(const Variation& variation) {
    return {{"rule", variation.rule},
            {"label", variation.label},
            {"text", variation.text},
            {"scale", kScaleKeys.at(static_cast<std::size_t>(variation.scale))},
            {"position", variation.position},
            {"value", jsonOf(variation.value)}};
}

Json headOf(StudyKind kind, const Setup& setup) {
    Json json = {{"format", kResultsFormat},
                 {"kind", kStudyKindKeys.at(static_cast<std::size_t>(kind))},
                 {"game", setup.isFruit() ? "fruit" : "blocks"},
                 {"preset", setup.preset},
                 {"player", setup.player.name},
                 {"skill", Json::object()},
                 {"cap", {{"seconds", setup.cap.seconds}, {"pieces", setup.cap.pieces}}},
                 {"drought_piece", setup.droughtPiece},
                 {"has_goal", setup.hasGoal},
                 {"one_deal", setup.hasOneDeal},
                 {"pays_for_spins", setup.paysForSpins},
                 {"spin_word", setup.spinWord},
                 {"fingerprint", setup.fingerprint}};
    for (const auto& [name, value] : traitsOf(setup)) {
        json["skill"][name] = jsonOf(value);
    }
    if (!setup.player.trainedWeights.empty()) {
        json["trained_weights"] = setup.player.trainedWeights;
    }
    return json;
}

/// "points.single" is "single" within "points".
Json& placeOf(Json& json, Metric metric) {
    Json* place = &json;
    for (const std::string_view name : split(nameOf(metric).key, '.')) {
        place = &(*place)[std::string(name)];
    }
    return *place;
}

/// A basic figure is there even where it means little, as a duration does for some bots.
std::vector<Metric> figuresIn(const Setup& setup) {
    std::vector<Metric> metrics = metricsOf(setup);
    if (std::ranges::count(metrics, Metric::Duration) == 0) {
        metrics.insert(metrics.begin(), Metric::Duration);
    }
    return metrics;
}

void addTotals(Json& json, const Summary& summary) {
    json["games"] = summary.games;
    json["capped"] = summary.capped;
    json["pieces"] = summary.pieces;
    json["game_seconds"] = summary.gameSeconds;
}

void addFigures(Json& json, const Summary& summary, std::span<const Metric> metrics) {
    addTotals(json, summary);
    for (const Metric metric : metrics) {
        if (isBasic(metric) || summary.metrics[metric].games > 0) {
            // "pieces" is the total.
            Json& place =
                metric == Metric::Pieces ? json["pieces_per_game"] : placeOf(json, metric);
            place = jsonOf(summary.metrics[metric]);
        }
    }
}

void addBreakdown(Json& json, const Arm& arm) {
    for (const PointShare& source : pointSharesOf(arm.rows, arm.setup)) {
        placeOf(json, source.metric)["share"] = source.share;
        if (source.timesPerGame) {
            placeOf(json, source.metric)["times_per_game"] = *source.timesPerGame;
        }
    }
    for (const auto& [level, games] : deathsByLevel(arm.rows)) {
        json["deaths_by_level"][std::to_string(level)] = games;
    }
    const Metric axis = trendAxisOf(arm.setup);
    Json& trend = json[arm.setup.isFruit() ? "fruit_left_over_time" : "stack_height_over_time"];
    trend = {{"by", nameOf(axis).key}, {"points", Json::array()}};
    for (const TrendPoint& point : trendOf(arm.rows, axis)) {
        trend["points"].push_back({point.at, point.reading.value, point.games});
    }
}

void addStatistics(Json& json, const Arm& arm) {
    const Summary summary = summarise(arm.rows, arm.people);
    std::vector<Metric> metrics = figuresIn(arm.setup);
    addFigures(json, summary, metrics);
    json["endings"] = Json::object();
    for (const EndingCount& count : summary.endings) {
        json["endings"][std::string(keyOf(count.ending, arm.setup))] = {
            {"games", count.games},
            {"share", count.share.value},
            {"interval", {count.share.low, count.share.high}}};
    }
    const Metric length = lengthMetricFor(arm.setup.player);
    json["survival"] = {{"by", nameOf(length).key}, {"points", Json::array()}};
    for (const SurvivalPoint& point : summary.metrics[length].survival) {
        json["survival"]["points"].push_back(
            {point.at, point.share.value, point.share.low, point.share.high});
    }
    addBreakdown(json, arm);
    if (arm.setup.hasGoal) {
        std::erase_if(metrics, [](Metric metric) { return isOutcome(metric) || isPoints(metric); });
        for (const auto& [key, outcome] :
             {std::pair("won", Outcome::Won), {"lost", Outcome::Lost}}) {
            const Selection games = gamesThat(outcome, arm.rows, arm.people);
            addFigures(json[key], summarise(games.rows, games.people), metrics);
        }
    }
}

std::string dumped(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Adds a last key whose value is JSON text already. Rows are written that way, since as a tree
/// they would take twenty times the memory.
std::string withKey(std::string object, std::string_view key, std::string_view value) {
    object.pop_back();
    return object.append(fmt::format(",\"{}\":", key)).append(value).append("}");
}

template <class Number>
Json jsonOf(const blocks::BySource<Number>& amounts) {
    Json json = Json::object();
    for (const blocks::PointSourceName& name : blocks::kPointSources) {
        if (amounts[name.source] != 0) {
            json[std::string(name.key)] = amounts[name.source];
        }
    }
    return json;
}

Json jsonOf(const GameRow& row, const Setup& setup) {
    Json json = {{"seed", row.seed},        {"ending", keyOf(row.ending, setup)},
                 {"duration", row.seconds}, {"frames", row.frames},
                 {"pieces", row.pieces},    {"lines", row.lines},
                 {"score", row.score},      {"level", row.level},
                 {"drought", row.drought}};
    if (const auto* tally = std::get_if<blocks::Tally>(&row.tally)) {
        for (const auto& field : kBlocksFields) {
            json[field.key] = tally->*field.member;
        }
        json["counts"] = jsonOf(tally->counts);
        json["points"] = jsonOf(tally->points);
    }
    if (const auto* tally = std::get_if<FruitTally>(&row.tally)) {
        for (const auto& field : kFruitFields) {
            json[field.key] = tally->*field.member;
        }
        json["bonus_points"] = tally->bonusPoints;
    }
    if (row.hasTally()) {
        json["trend_frames"] = row.trend.stride;
        json["trend"] =
            std::vector(row.trend.readings.begin(), row.trend.readings.begin() + row.trend.count);
    }
    return json;
}

std::string withRows(const Json& json, const Arm& arm, JsonDetail detail) {
    if (detail.wallSeconds) {
        return dumped(json);
    }
    std::string list = "[";
    for (const GameRow& row : arm.rows) {
        list.append(list.size() > 1 ? ",\n" : "\n").append(dumped(jsonOf(row, arm.setup)));
    }
    return withKey(dumped(json), "rows", list += "\n]");
}

std::string batchText(const Arm& arm, JsonDetail detail) {
    Json json = headOf(arm.isPeople() ? StudyKind::People : StudyKind::Measure, arm.setup);
    addStatistics(json, arm);
    return withRows(json, arm, detail);
}

Json differencesOf(const Rows& first, const Rows& second, const Setup& setup) {
    Json json = Json::object();
    for (const Metric metric : figuresIn(setup)) {
        const Difference change = differenceIn(metric, first, second);
        if (isBasic(metric) || change.pairs > 0) {
            placeOf(json, metric) = jsonOf(change);
        }
    }
    return json;
}

std::string comparisonText(const Study& study, JsonDetail detail) {
    const Arm& first = study.arms[0];
    const Arm& second = study.arms[1];
    Json json = {{"format", kResultsFormat},
                 {"kind", "compare"},
                 {"changed_rules", study.changedRules},
                 {"difference", differencesOf(first.rows, second.rows, second.setup)}};
    if (second.setup.hasGoal) {
        const auto [before, after] = pairsThat(Outcome::Won, first.rows, second.rows);
        json["difference_where_both_won"] = differencesOf(before, after, second.setup);
    }
    return withKey(withKey(dumped(json), "first", batchText(first, detail)), "second",
                   batchText(second, detail));
}

std::string sampleText(const Study& study, const Arm& arm, JsonDetail detail) {
    Json json = Json::object();
    if (arm.variations.size() == 1) {
        json["value"] = jsonOf(arm.variations[0].value);
        if (arm.variations[0].scale == Scale::Factor) {
            json["factor"] = arm.variations[0].position;
        }
    }
    json["varies"] = Json::array();
    for (const Variation& variation : arm.variations) {
        json["varies"].push_back(jsonOf(variation));
    }
    json["setup"] = headOf(StudyKind::Measure, arm.setup);
    if (!arm.fault.empty()) {
        json["fault"] = arm.fault;
    } else if (study.kind == StudyKind::Sweep || study.kind == StudyKind::Tune) {
        addStatistics(json, arm);
    } else {
        // These have up to thousands of arms.
        addFigures(json, summarise(arm.rows), std::array{study.target.metric});
    }
    return withRows(json, arm, detail);
}

void addTuning(Json& json, const Study& study) {
    constexpr std::array kVerdictKeys = {"met", "jumps-over", "out-of-reach", "capped",
                                         "cancelled"};
    const TuneOutcome outcome = study.tuning.value_or(TuneOutcome{});
    json["target"] = json["figure"];
    json["target"]["value"] = study.target.value;
    json["verdict"] = kVerdictKeys.at(static_cast<std::size_t>(outcome.verdict));
    if (outcome.best) {
        const Arm& best = study.arms[*outcome.best];
        json["value"] = jsonOf(best.variations.front().value);
        json["result"] = jsonOf(study.target.in(summarise(best.rows)));
    }
    if (outcome.check) {
        json["check"] = jsonOf(*outcome.check);
    }
}

Json rankingOf(const Study& study) {
    Json ranking = Json::array();
    for (const Effect& effect : effectsOf(study)) {
        ranking.push_back(jsonOf(study.arms[effect.arm].variations.front()));
        ranking.back()["difference"] = jsonOf(effect.change);
    }
    return ranking;
}

std::string samplesText(const Study& study, JsonDetail detail) {
    Json head = headOf(study.kind, study.setup);
    head["figure"] = {{"statistic", toText(study.target.statistic)},
                      {"metric", nameOf(study.target.metric).key}};
    if (study.kind == StudyKind::Ranking) {
        head["ranking"] = rankingOf(study);
    } else if (!study.arms.empty() && study.arms.front().variations.size() == 1) {
        head["rule"] = study.arms.front().variations.front().rule;
    }
    if (study.kind == StudyKind::Tune) {
        addTuning(head, study);
    }
    std::vector<std::string> texts;
    for (const Arm& arm : study.arms) {
        texts.push_back(sampleText(study, arm, detail));
    }
    return withKey(dumped(head), "samples", fmt::format("[{}]", join(texts, ",\n")));
}

/// All the people's games as one batch, and then each variant and each bot beside them.
std::string peopleText(const Study& study, JsonDetail detail) {
    Arm everyone{.setup = study.setup};
    std::vector<std::string> variants;
    std::vector<std::string> bots;
    for (const Arm& arm : study.arms) {
        (arm.isPeople() ? variants : bots).push_back(batchText(arm, JsonDetail::report(0)));
        if (arm.isPeople()) {
            everyone.rows.insert(everyone.rows.end(), arm.rows.begin(), arm.rows.end());
            everyone.people.insert(everyone.people.end(), arm.people.begin(), arm.people.end());
        }
    }
    return withKey(
        withKey(batchText(everyone, detail), "variants", fmt::format("[{}]", join(variants, ","))),
        "bots", fmt::format("[{}]", join(bots, ",")));
}

std::string studyText(const Study& study, JsonDetail detail) {
    switch (study.kind) {
        case StudyKind::Measure: return batchText(study.arms.front(), detail);
        case StudyKind::Compare: return comparisonText(study, detail);
        case StudyKind::People: return peopleText(study, detail);
        default: return samplesText(study, detail);
    }
}

}  // namespace

std::string toJson(const Study& study, JsonDetail detail, std::string_view moreKeys) {
    std::string object = studyText(study, detail);
    if (study.isPart) {
        object = withKey(std::move(object), "part", "true");
    }
    if (detail.wallSeconds) {
        object = withKey(std::move(object), "seconds", dumped(*detail.wallSeconds));
    }
    if (!moreKeys.empty()) {
        object.back() = ',';
        object += moreKeys.substr(1);
    }
    return object += '\n';
}

std::string toJson(const Results& results, JsonDetail detail) {
    return toJson(studyOf(results), detail);
}

std::string toJson(const Results& first, const Results& second, JsonDetail detail) {
    return toJson(studyOf(first, second), detail);
}

std::string toJson(const Setup& setup, const Dial& dial, const Samples& samples,
                   JsonDetail detail) {
    return toJson(studyOf(setup, dial, samples), detail);
}

std::string toJson(const Setup& setup, const Dial& dial, const Target& target, const Tuning& tuning,
                   JsonDetail detail) {
    return toJson(studyOf(setup, dial, target, tuning), detail);
}

}  // namespace minolab::playtest
