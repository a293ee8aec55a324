#include "conform/json.hpp"

#include "conform/files.hpp"
#include "io/documents/games/inputs.hpp"

namespace minolab::conform {
namespace {

io::Json eventJson(const blocks::GameEvent& event) {
    io::Json json{{"kind", keyOf(event.kind)}};
    if (event.count != 0) {
        json["count"] = event.count;
    }
    if (event.spin != blocks::Spin::None) {
        json["spin"] = keyOf(event.spin);
    }
    for (blocks::RowSet rows = event.rows; rows != 0; rows &= rows - 1) {
        json["rows"].push_back(std::countr_zero(rows));
    }
    if (event.kind == blocks::Event::Points) {
        json["award"] = keyOf(event.award);
        json["points"] = event.points;
    }
    return json;
}

io::Json expectedJson(Engine& engine, const Case& played) {
    io::Json json = caseJson(played);
    json["checks"] = played.checks;
    json["changes"] = io::Json::array();
    io::Json before = io::Json::object();
    engine.play(played, [&](const blocks::State& state) {
        io::Json now = stateJson(engine.rules(), state);
        io::Json change = io::Json::object();
        for (const auto& [key, value] : now.items()) {
            if (!before.contains(key) || before[key] != value) {
                change[key] = value;
            }
        }
        if (change.size() > 1) {
            json["changes"].push_back(std::move(change));
        }
        before = std::move(now);
        return true;
    });
    return json;
}

}  // namespace

io::Json stateJson(const blocks::Rules& rules, const blocks::State& state) {
    Report report = reportOf(rules, state);
    io::Json piece;
    if (state.piece) {
        piece["name"] = *report.piece->name;
        for (const Point cell : state.piece->cells()) {
            piece["cells"].push_back({cell.x, cell.y});
        }
        piece["orientation"] = *report.piece->orientation;
    }
    io::Json json{{"frame", state.frame},  {"board", *report.board}, {"piece", piece},
                  {"score", state.score},  {"level", state.level},   {"lines", state.lines},
                  {"over", state.isOver()}};
    json["hold"] = report.hold->empty() ? io::Json() : io::Json(*report.hold);
    json["queue"] = *report.queue;
    if (rules.settings().attack.enabled) {
        json["attack"] = state.attack;
    }
    if (!report.variables->empty()) {
        json["variables"] = *report.variables;
    }
    json["locked"] = *report.locked;
    json["events"] = io::Json::array();
    for (const blocks::GameEvent& event : state.events) {
        json["events"].push_back(eventJson(event));
    }
    return json;
}

io::Json caseJson(const Case& played) {
    io::Json json{{"name", played.name},
                  {"board", toRows(played.start.board)},
                  {"queue", played.start.queue},
                  {"seed", static_cast<std::uint64_t>(played.seed)}};
    if (played.level) {
        json["level"] = *played.level;
    }
    if (played.headStart) {
        json["head_start"] = *played.headStart;
    }
    if (played.start.held != blocks::PieceId::None) {
        json["held"] = std::string(1, symbolOf(played.start.held));
    }
    const std::string inputs = io::writeInputs(InputLog<blocks::Input>(played.inputs));
    json["inputs"] = splitLines(inputs);
    return json;
}

std::string writeCases(const blocks::Spec& spec, const std::vector<Case>& cases) {
    Engine engine(*blocks::compile(spec).orThrow());
    std::string text;
    for (const Case& played : cases) {
        text += expectedJson(engine, played).dump() + '\n';
    }
    return text;
}

}  // namespace minolab::conform
