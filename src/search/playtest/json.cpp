#include "search/playtest/json.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace minolab::playtest {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kResultsFormat = 1;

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

Json headOf(std::string_view kind, const Setup& setup) {
    Json json = {{"format", kResultsFormat},
                 {"kind", kind},
                 {"preset", setup.preset},
                 {"player", setup.player.name},
                 {"skill", Json::object()},
                 {"cap", {{"seconds", setup.cap.seconds}, {"pieces", setup.cap.pieces}}},
                 {"drought_piece", setup.droughtPiece},
                 {"fingerprint", setup.fingerprint}};
    for (const Rule<bots::Profile>& trait : bots::skillTable()) {
        if (trait.applies(setup.player)) {
            json["skill"][trait.name] = jsonOf(trait.get(setup.player));
        }
    }
    return json;
}

void addSummary(Json& json, const Summary& summary, Metric length) {
    json["games"] = summary.games;
    json["capped"] = summary.capped;
    json["pieces"] = summary.pieces;
    json["game_seconds"] = summary.gameSeconds;
    for (const MetricName& name : kMetrics) {
        // "pieces" is the total.
        json[std::string(name.metric == Metric::Pieces ? "pieces_per_game" : name.key)] =
            jsonOf(summary.metrics[name.metric]);
    }
    json["endings"] = Json::object();
    for (const EndingCount& count : summary.endings) {
        json["endings"][std::string(nameOf(count.ending).key)] = {
            {"games", count.games},
            {"share", count.share.value},
            {"interval", {count.share.low, count.share.high}}};
    }
    json["survival"] = {{"by", nameOf(length).key}, {"points", Json::array()}};
    for (const SurvivalPoint& point : summary.metrics[length].survival) {
        json["survival"]["points"].push_back(
            {point.at, point.share.value, point.share.low, point.share.high});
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

std::string withRows(const Json& json, const Rows& rows, JsonDetail detail) {
    if (detail.wallSeconds) {
        return dumped(json);
    }
    std::string list = "[";
    for (const GameRow& row : rows) {
        list += fmt::format(
            "{}\n{{\"seed\":{},\"ending\":\"{}\",\"duration\":{},\"frames\":{},"
            "\"pieces\":{},\"lines\":{},\"score\":{},\"level\":{},\"drought\":{}}}",
            list.size() > 1 ? "," : "", row.seed, nameOf(row.ending).key, row.seconds, row.frames,
            row.pieces, row.lines, row.score, row.level, row.drought);
    }
    return withKey(dumped(json), "rows", list += "\n]");
}

std::string finished(std::string object, JsonDetail detail) {
    if (detail.wallSeconds) {
        object = withKey(std::move(object), "seconds", dumped(*detail.wallSeconds));
    }
    return object += '\n';
}

std::string batchText(const Results& results, JsonDetail detail) {
    Json json = headOf("playtest", results.setup);
    addSummary(json, summarise(results.rows), lengthMetricFor(results.setup.player));
    return withRows(json, results.rows, detail);
}

std::string withSamples(Json head, const Setup& setup, const Dial& dial, const Samples& samples,
                        JsonDetail detail) {
    head["rule"] = dial.rule().key();
    std::vector<std::string> texts;
    for (const Sample& sample : samples) {
        Json json = {{"value", jsonOf(dial.valueAt(sample.position))}};
        if (dial.scalesTable()) {
            json["factor"] = sample.position;
        }
        if (sample.fault.empty()) {
            addSummary(json, sample.summary, lengthMetricFor(setup.player));
        } else {
            json["fault"] = sample.fault;
        }
        texts.push_back(withRows(json, sample.rows, detail));
    }
    return finished(withKey(dumped(head), "samples", fmt::format("[{}]", join(texts, ",\n"))),
                    detail);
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
            fmt::format("'{}' is {}; it must be a number from 0 to {}", key, dumped(value), most));
    }
    return value.get<Number>();
}

GameRow rowFrom(const Json& json) {
    const auto key = json.at("ending").get<std::string>();
    const auto* const ending = std::ranges::find(kEndings, key, &EndingName::key);
    if (ending == kEndings.end()) {
        throw std::invalid_argument(fmt::format("there is no ending '{}'", key));
    }
    return {.seed = numberAt<std::uint64_t>(json, "seed"),
            .seconds = numberAt<double>(json, "duration", kMaxFrames),
            .score = numberAt<Score>(json, "score"),
            .frames = numberAt<Frame>(json, "frames"),
            .pieces = numberAt<int>(json, "pieces"),
            .lines = numberAt<int>(json, "lines"),
            .level = numberAt<int>(json, "level"),
            .drought = numberAt<int>(json, "drought"),
            .ending = static_cast<blocks::Ending>(ending - kEndings.begin())};
}

Setup setupFrom(const Json& json, const std::string& source) {
    Setup setup{.preset = json.at("preset").get<std::string>(),
                .player = bots::findProfile(json.at("player").get<std::string>(), {source}),
                .cap = {numberAt<double>(json.at("cap"), "seconds"),
                        numberAt<int>(json.at("cap"), "pieces")},
                .droughtPiece = json.at("drought_piece").get<std::string>(),
                .fingerprint = json.at("fingerprint").get<std::string>()};
    for (const Rule<bots::Profile>& trait : bots::skillTable()) {
        if (!json.at("skill").contains(trait.name) &&
            (trait.name == "aim" || trait.name == "effort")) {
            continue;
        }
        if (trait.type == RuleType::Choice) {
            const RuleValue choice = json.at("skill").at(trait.name).get<std::string>();
            if (const auto fault = faultIn(trait, choice)) {
                throw InputError({source}, *fault);
            }
            trait.set(setup.player, choice);
        } else if (trait.applies(setup.player)) {
            const double value = numberAt(json.at("skill"), trait.name.c_str(), trait.range.max);
            trait.set(setup.player, trait.type == RuleType::Whole
                                        ? RuleValue(static_cast<int>(value))
                                        : RuleValue(value));
        }
    }
    return setup;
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

std::string toJson(const Results& results, JsonDetail detail) {
    return finished(batchText(results, detail), detail);
}

std::string toJson(const Results& first, const Results& second, JsonDetail detail) {
    Json json = {{"format", kResultsFormat}, {"kind", "compare"}};
    const ByMetric<Difference> changes = differences(first.rows, second.rows);
    for (const MetricName& name : kMetrics) {
        const Difference& change = changes[name.metric];
        json["difference"][std::string(name.key)] = {
            {"mean", change.mean.value},
            {"mean_interval", {change.mean.low, change.mean.high}},
            {"higher", change.higher},
            {"lower", change.lower},
            {"clear", change.isClear()}};
    }
    const std::string withFirst = withKey(dumped(json), "first", batchText(first, detail));
    return finished(withKey(withFirst, "second", batchText(second, detail)), detail);
}

std::string toJson(const Setup& setup, const Dial& dial, const Samples& samples,
                   JsonDetail detail) {
    return withSamples(headOf("sweep", setup), setup, dial, samples, detail);
}

std::string toJson(const Setup& setup, const Dial& dial, const Target& target, const Tuning& tuning,
                   JsonDetail detail) {
    constexpr std::array kVerdictKeys = {"met", "jumps-over", "out-of-reach", "capped",
                                         "cancelled"};
    Json json = headOf("tune", setup);
    json["target"] = {{"statistic", toText(target.statistic)},
                      {"metric", nameOf(target.metric).key},
                      {"value", target.value}};
    json["verdict"] = kVerdictKeys.at(static_cast<std::size_t>(tuning.verdict));
    if (tuning.best) {
        const Sample& best = tuning.samples[*tuning.best];
        json["value"] = jsonOf(dial.valueAt(best.position));
        json["result"] = jsonOf(target.in(best.summary));
    }
    if (tuning.check) {
        json["check"] = jsonOf(*tuning.check);
    }
    return withSamples(std::move(json), setup, dial, tuning.samples, detail);
}

Results parseResults(std::string_view text, const std::string& source) {
    std::string where;
    try {
        const Json json = parseTree(text, source);
        if (!json.is_object() || json.value("kind", "") != "playtest" || !json.contains("rows")) {
            throw InputError({source},
                             "it has no games of a single play-test; a part is what "
                             "'playtest --export FILE.json' writes");
        }
        if (json.at("format") != kResultsFormat) {
            throw InputError({source}, fmt::format("its format is {}; this version reads format {}",
                                                   dumped(json.at("format")), kResultsFormat));
        }
        Results results{.setup = setupFrom(json, source)};
        for (const Json& row : json.at("rows")) {
            where = fmt::format("row {}: ", results.rows.size() + 1);
            results.rows.push_back(rowFrom(row));
        }
        return results;
    } catch (const std::invalid_argument& error) {
        throw InputError({source}, where + error.what());
    } catch (const Json::exception& error) {
        // The library's message begins with its own code in brackets.
        const std::string_view message = error.what();
        throw InputError({source}, where.append(message.substr(message.find("] ") + 2)));
    }
}

}  // namespace minolab::playtest
