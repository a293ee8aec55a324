#include "io/resolved/format.hpp"
#include "io/resolved/layout.hpp"

namespace minolab::io {
namespace {

Json typed(const char* type, const char* description) {
    return {{"type", type}, {"description", description}};
}

Json listOf(Json items, const char* description) {
    return {{"type", "array"}, {"description", description}, {"items", std::move(items)}};
}

/// Every one of the properties is required.
Json objectOf(const Json& properties) {
    Json required = Json::array();
    for (const auto& property : properties.items()) {
        required.push_back(property.key());
    }
    return {{"type", "object"}, {"required", required}, {"properties", properties}};
}

Json pairOf(const char* type, const char* description) {
    Json pair = listOf({{"type", type}}, description);
    pair.update({{"minItems", 2}, {"maxItems", 2}});
    return pair;
}

Json ruleSchema(const RuleInfo& rule) {
    const auto number = [&](const char* type) {
        return Json{{"type", type}, {"minimum", rule.range.min}, {"maximum", rule.range.max}};
    };
    Json schema{{"title", rule.label}};
    switch (rule.type) {
        case RuleType::Flag: schema["type"] = "boolean"; break;
        case RuleType::Whole: schema.update(number("integer")); break;
        case RuleType::Number: schema.update(number("number")); break;
        case RuleType::Text: schema["type"] = "string"; break;
        case RuleType::List:
            schema.update({{"type", "array"}, {"items", number("integer")}});
            break;
        case RuleType::Steps:
            schema.update({{"type", "array"}, {"items", pairOf("number", "[from, value]")}});
            break;
        case RuleType::Choice: break;
    }
    for (const RuleOption& option : rule.options) {
        schema["enum"].push_back(option.key);
    }
    return schema;
}

Json sectionsSchema(bool byLevel) {
    Json sections;
    for (const RuleInfo& rule : blocks::ruleTable()) {
        if (rule.variesByLevel == byLevel) {
            sections[rule.section][rule.name] = ruleSchema(rule);
        }
    }
    for (Json& section : sections) {
        section = objectOf(section);
    }
    return sections;
}

Json levelSchema() {
    Json level{{"from", typed("integer", "It holds from this level until the next entry's.")},
               {"gravity",
                objectOf({{"step", typed("integer", "Added to the drop timer each frame.")},
                          {"soft_step", typed("integer", "The same, while soft drop acts.")},
                          {"threshold", typed("integer", "The timer's worth of one row.")},
                          {"rows_a_frame", typed("number", "step / threshold, for people.")}})}};
    level.update(sectionsSchema(true));
    return objectOf(level);
}

Json pieceSchema() {
    const Json test =
        objectOf({{"offset", pairOf("integer", "Added to the origin: [right, up].")},
                  {"full_spin", typed("boolean", "A spin by this test is never a mini.")}});
    Json kicks = typed("object", "By button (cw, ccw, flip), for those that the rules allow.");
    kicks["additionalProperties"] =
        listOf(test, "The tests in order, the one in place among them.");
    const Json orientation = objectOf(
        {{"cells", listOf(pairOf("integer", "From the origin: [right, up]."), "In reading order.")},
         {"kicks", kicks}});
    return objectOf(
        {{"symbol", typed("string", "Its character in boards and starting queues.")},
         {"name", typed("string", "Its name in states.")},
         {"colour", typed("string", "#rrggbb")},
         {"weight", typed("integer", "Its share of the randomizer's draws.")},
         {"spins", typed("boolean", "Whether its locks are judged for spins.")},
         {"centre_column", typed("boolean", "Whether the centre-column rule applies.")},
         {"spawn", pairOf("integer", "Its origin as it appears: [x, y].")},
         {"pivot", pairOf("integer", "The pivot's cell, from the origin.")},
         {"orientations",
          listOf(orientation, "0 to 3: quarter turns clockwise from the spawn state.")}});
}

Json randomizerSchema() {
    const Json draws =
        objectOf({{"seed", typed("integer", "The game's seed.")},
                  {"numbers",
                   listOf({{"type", "string"}}, "The generator's first outputs, in hexadecimal.")},
                  {"pieces", typed("string", "The symbols of the first pieces drawn.")}});
    return objectOf({{"generator", {{"enum", {"splitmix64", "shift-register"}}}},
                     {"first_draws", listOf(draws, "To check an implementation by.")}});
}

}  // namespace

std::string resolvedSchema() {
    Json schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"},
                {"title", "Minolab resolved rules"},
                {"description",
                 "Made by `minolab-cli rules --schema`. rules.md explains each rule, and frame.md "
                 "how to play by them."}};
    schema.update(objectOf(
        {{"resolved_rules", {{"const", 1}}},
         {"title", {{"type", "string"}}},
         {"rules", objectOf(sectionsSchema(false))},
         {"levels", listOf(levelSchema(), "All that may vary by level. Times are in frames.")},
         {"frames", objectOf({{"survive", typed("integer", "goal.survive_seconds; 0 for none.")},
                              {"limit", typed("integer", "limit.seconds; 0 for none.")}})},
         {"pieces", listOf(pieceSchema(), "In the order that the randomizer goes by.")},
         {"randomizer", randomizerSchema()}}));
    return laidOut(schema);
}

}  // namespace minolab::io
