#include "io/resolved/format.hpp"

#include <fmt/format.h>

#include "base/overloaded.hpp"
#include "blocks/seeds.hpp"
#include "io/documents/reading.hpp"
#include "io/resolved/layout.hpp"

namespace minolab::io {
namespace {

Json ruleJson(const RuleValue& value) {
    return std::visit(Overloaded{[](const Steps& steps) {
                                     Json rows = Json::array();
                                     for (const Step& step : steps) {
                                         rows.push_back({step.from, step.value});
                                     }
                                     return rows;
                                 },
                                 [](const auto& plain) { return Json(plain); }},
                      value);
}

/// Either the rules that may vary by level, or all the others.
void addRules(Json& json, const blocks::Settings& settings, bool byLevel) {
    for (const Rule<blocks::Settings>& rule : blocks::ruleTable(settings)) {
        if (rule.variesByLevel == byLevel) {
            json[rule.section][rule.name] = ruleJson(rule.get(settings));
        }
    }
}

Json levelsJson(const blocks::Rules& rules) {
    Json levels = Json::array();
    Json before;
    const auto count = static_cast<int>(std::max(rules.rates.size(), rules.stretchOfLevel.size()));
    for (int level = 0; level < count; ++level) {
        const blocks::DropRate rate = rules.rateAt(level);
        Json json{{"from", 0},
                  {"gravity",
                   {{"step", rate.step},
                    {"soft_step", softDropRate(rules.settingsAt(level), rate).step},
                    {"threshold", rate.threshold},
                    {"rows_a_frame", rate.rowsAFrame()}}}};
        addRules(json, rules.settingsAt(level), true);
        if (json != before) {
            before = json;
            json["from"] = level;
            levels.push_back(std::move(json));
        }
    }
    return levels;
}

Json pointJson(Point point) {
    return {point.x, point.y};
}

Json orientationJson(const blocks::Rules& rules, const blocks::Piece& piece,
                     blocks::Orientation orientation) {
    Json json;
    piece.body.shape(orientation).forEachCell({}, [&](Point cell) {
        json["cells"].push_back(pointJson(cell));
    });
    json["kicks"] = Json::object();
    for (const blocks::Turn turn : blocks::kTurns) {
        if (!rules.allows(turn)) {
            continue;
        }
        Json& tests = json["kicks"][std::string(
            blocks::kButtons[static_cast<std::size_t>(buttonFor(turn))].key)] = Json::array();
        for (const blocks::Kick& kick : rules.kicks(piece.id, orientation, turn)) {
            tests.push_back({{"offset", pointJson(kick.offset)}, {"full_spin", kick.fullSpin}});
        }
    }
    return json;
}

Json pieceJson(const blocks::Rules& rules, const blocks::Piece& piece) {
    const blocks::PieceSpec& spec = rules.pieceSpec(piece.id);
    Json json{{"symbol", std::string(1, symbolOf(piece.id))},
              {"name", spec.name},
              {"colour", toText(spec.colour)},
              {"weight", spec.weight},
              {"spins", spec.spins},
              {"centre_column", spec.centreColumnRule},
              {"spawn", pointJson(piece.spawn)},
              {"pivot", pointJson(piece.body.pivot.cell())}};
    for (const blocks::Orientation orientation : blocks::kOrientations) {
        json["orientations"].push_back(orientationJson(rules, piece, orientation));
    }
    return json;
}

Json firstDrawsJson(const blocks::Rules& rules, Seed seed) {
    constexpr int kNumbers = 3;
    constexpr std::size_t kPieces = 30;
    const bool isRegister = rules.settings().deal.method == blocks::DealMethod::ShiftRegister;
    const Seed dealSeed = dealSeedOf(rules, seed);
    Json numbers = Json::array();
    for (Random random(dealSeed); !isRegister && numbers.size() < kNumbers;) {
        numbers.push_back(fmt::format("{:#018x}", random.next()));
    }
    std::string pieces;
    // Later pieces of a shift register depend on the player.
    for (blocks::Randomizer randomizer(rules, dealSeed);
         pieces.size() < (isRegister ? 2 : kPieces);) {
        pieces += symbolOf(randomizer.draw(rules));
    }
    return {{"seed", static_cast<std::uint64_t>(seed)}, {"numbers", numbers}, {"pieces", pieces}};
}

}  // namespace

Exported writeResolved(const Content& content, const ExportOptions& options,
                       Progress& /*progress*/) {
    Exported exported;
    const BlocksDocument document =
        expectGame<blocks::Game>(shownLevel(content, options, exported.notes), "resolved rules");
    const auto rules = blocks::compile(document.spec).orThrow();
    Json json{{"resolved_rules", 1},
              {"title", document.title},
              {"rules", Json::object()},
              {"levels", levelsJson(*rules)},
              {"frames", {{"survive", rules->surviveFrames}, {"limit", rules->limitFrames}}}};
    addRules(json["rules"], rules->settings(), false);
    for (const blocks::Piece& piece : rules->pieces) {
        json["pieces"].push_back(pieceJson(*rules, piece));
    }
    const bool isRegister = rules->settings().deal.method == blocks::DealMethod::ShiftRegister;
    json["randomizer"] = {{"generator", isRegister ? "shift-register" : "splitmix64"},
                          {"first_draws", Json::array({firstDrawsJson(*rules, Seed{2}),
                                                       firstDrawsJson(*rules, Seed{12'345})})}};
    exported.bytes = laidOut(json);
    if (!document.start.board.isEmpty() || !document.start.queue.empty()) {
        exported.notes.emplace_back("Resolved rules hold no starting board or queue.");
    }
    if (rules->script) {
        exported.notes.emplace_back(
            "The script is exported as its Lua text; your game must do what it does.");
    }
    return exported;
}

}  // namespace minolab::io
