// What src/web/page/engine.js calls. It writes a request in JSON, and reads an answer in JSON;
// long lists of numbers go by their address instead.
#include <map>

#include "base/text.hpp"
#include "web/engine/page_game.hpp"

namespace minolab::web {
namespace {

using Json = nlohmann::json;

std::unique_ptr<PageGame> game;
std::string mailbox;
std::vector<float> numbers;

Json whereNumbersAre() {
    return {{"address", reinterpret_cast<std::uintptr_t>(numbers.data())},
            {"count", numbers.size()}};
}

scene::Box boxFrom(const Json& box) {
    return {box["x"], box["y"], box["width"], box["height"]};
}

Json toJson(scene::Box box) {
    return {{"x", box.x}, {"y", box.y}, {"width", box.width}, {"height", box.height}};
}

int rgbOf(Colour colour) {
    return (colour.red * 256 + colour.green) * 256 + colour.blue;
}

Json onBegin(const Json& request) {
    const auto seed = static_cast<Seed>(*parseWhole(request["seed"].get<std::string>()));
    const auto begin = request["game"] == "fruit" ? beginFruit : beginBlocks;
    game = begin(request["setup"].get<std::string>(), seed);
    return {};
}

Json onEdit(const Json& edit) {
    if (edit.contains("setup")) {
        game->adopt(edit["setup"].get<std::string>());
    } else {
        game->apply(edit["change"].get<std::string>());
    }
    return {};
}

Json onDraw(const Json& request) {
    const Json& outline = request["outline"];
    scene::Scene scene;
    const scene::GridView grid =
        game->draw(scene, {boxFrom(request["area"]), request["em"], request["seconds"],
                           outline.is_null() ? std::nullopt : std::optional(boxFrom(outline))});
    numbers.clear();
    for (const auto& [look, box, paint, radius, stroke, variant] : scene.sprites) {
        numbers.insert(numbers.end(), {static_cast<float>(look), box.x, box.y, box.width,
                                       box.height, static_cast<float>(rgbOf(paint.colour)),
                                       paint.opacity, radius, stroke, static_cast<float>(variant)});
    }
    Json texts = Json::array();
    for (const scene::Text& text : scene.texts) {
        texts.push_back({{"box", toJson(text.box)},
                         {"words", text.words},
                         {"rgb", rgbOf(text.paint.colour)},
                         {"opacity", text.paint.opacity},
                         {"align", text.align},
                         {"bold", text.bold}});
    }
    return {{"sprites", whereNumbersAre()},
            {"texts", std::move(texts)},
            {"board", toJson(grid.bounds())},
            {"cell", grid.cell}};
}

Json onTakeCues(const Json& /*request*/) {
    Json cues = Json::array();
    for (const scene::Cue cue : game->takeCues()) {
        cues.push_back({{"sound", cue.sound}, {"semitones", cue.semitones}});
    }
    return cues;
}

Json onSynthesise(const Json& cue) {
    numbers = scene::synthesise({cue["sound"], cue["semitones"]});
    return {{"samples", whereNumbersAre()}, {"rate", scene::kSampleRate}};
}

const std::map<std::string, Json (*)(const Json&)> kVerbs = {
    {"begin", onBegin},
    {"tick", [](const Json& input) -> Json { return game->tick(input.get<std::string>()); }},
    {"status", [](const Json& /*request*/) { return game->status(); }},
    {"edit", onEdit},
    {"draw", onDraw},
    {"dragOf", [](const Json& outline) -> Json { return game->dragOf(boxFrom(outline)); }},
    {"takeCues", onTakeCues},
    {"synthesise", onSynthesise},
};

}  // namespace

/// Where to write a request of this many bytes: [verb, argument].
[[clang::export_name("reserve")]] char* reserveRequest(std::size_t bytes) {
    mailbox.resize(bytes);
    return mailbox.data();
}

/// The answer ends with a zero, and lasts until the next request.
[[clang::export_name("answer")]] const char* answerRequest() {
    const Json request = Json::parse(mailbox);
    mailbox =
        kVerbs.at(request[0])(request[1]).dump(-1, ' ', false, Json::error_handler_t::replace);
    return mailbox.c_str();
}

}  // namespace minolab::web
