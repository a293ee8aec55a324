#include "io/page/page.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "io/documents/document_keys.hpp"
#include "io/documents/reading.hpp"
#include "io/page/page_template.hpp"
#include "io/page/setup_json.hpp"
#include "io/text/digest.hpp"
#include "io/text/json.hpp"
#include "io/text/markup.hpp"
#include "io/text/packing.hpp"
#include "scene/results.hpp"

// The JSON here is the `PageData` of src/web/page/data.js.

namespace minolab::io {
namespace {

std::string howToPlay(const blocks::Rules& /*rules*/) {
    return "Move and rotate the falling pieces. A full row clears.";
}

std::string howToPlay(const fruit::Rules& rules) {
    return fmt::format("Drag a box round fruit that add up to {}.", rules.target());
}

/// Those that do something under the rules.
std::vector<std::string_view> buttonsOnPage(const blocks::Rules& rules) {
    std::vector<std::string_view> keys;
    for (const blocks::ButtonName& name : blocks::kButtons) {
        if (scene::isInUse(name.button, rules.settings())) {
            keys.push_back(name.key);
        }
    }
    return keys;
}

std::vector<std::string_view> buttonsOnPage(const fruit::Rules& /*rules*/) {
    return {"west", "east", "north", "south", "select"};
}

/// The rules that a player may set for themselves.
nlohmann::json handlingOnPage(const blocks::Rules& rules) {
    nlohmann::json handling = nlohmann::json::array();
    if (rules.settings().repeat.playerMayChange) {
        for (const auto& [key, label] :
             {std::pair{"repeat.delay", "DAS"}, {"repeat.interval", "ARR"}}) {
            const auto& rule = *findRule(blocks::ruleTable(), key);
            const RuleValue value = rule.get(rules.settings());
            handling.push_back(
                {{"key", key},
                 {"label", label},
                 {"usual", std::holds_alternative<Steps>(value) ? "by level" : toText(value)},
                 {"min", rule.range.min},
                 {"max", rule.range.max}});
        }
    }
    return handling;
}

nlohmann::json handlingOnPage(const fruit::Rules& /*rules*/) {
    return nlohmann::json::array();
}

template <Playable G>
nlohmann::json levelOnPage(const Document<G>& level) {
    const Recording<G> game = newGame(level);
    nlohmann::json seed;
    if (level.seed) {
        seed = std::to_string(static_cast<std::int64_t>(*level.seed));
    }
    return {{"game", G::kName},
            {"title", level.title},
            {"notes", level.notes},
            {"goal", scene::goalInWords(*game.rules)},
            {"howToPlay", howToPlay(*game.rules)},
            {"winnable", hasGoal(level)},
            {"buttons", buttonsOnPage(*game.rules)},
            {"handling", handlingOnPage(*game.rules)},
            {"frameRate", G::frameRate(*game.rules)},
            {"seed", seed},
            {"setup", toSetupJson(describeSetup<G>(level.spec, {}, game.start).needed())}};
}

/// A page with the content as its one variant.
nlohmann::json contentOnPage(const Content& content, const std::string& name) {
    const auto* given = std::get_if<Pack>(&content);
    const Pack pack = given != nullptr ? *given : Pack{.levels = {documentIn(content, name)}};
    nlohmann::json levels = nlohmann::json::array();
    for (const AnyDocument& level : pack.levels) {
        levels.push_back(std::visit([](const auto& held) { return levelOnPage(held); }, level));
    }
    const std::string& title = given != nullptr ? pack.title : titleOf(pack.levels.front());
    return {{"title", title.empty() ? "Untitled" : title},
            {"notes", pack.notes},
            {"isPack", given != nullptr},
            {"variants", nlohmann::json::array({{{"name", name}, {"levels", levels}}})}};
}

void addBlindVariant(nlohmann::json& variants, nlohmann::json added) {
    const auto setupsOf = [](const nlohmann::json& variant) {
        std::vector<std::string> setups;
        for (const nlohmann::json& level : variant["levels"]) {
            setups.push_back(level["setup"]);
        }
        return setups;
    };
    const Place place{added["name"]};
    for (const nlohmann::json& other : variants) {
        const std::string name = other["name"];
        if (setupsOf(other) == setupsOf(added)) {
            throw InputError(place, fmt::format("it plays just as {} does; the variants of a blind "
                                                "test must differ",
                                                name));
        }
        if (name == place.source) {
            throw InputError(place, "two variants have this name; each needs its own");
        }
        if (other["levels"].size() != added["levels"].size()) {
            throw InputError(place,
                             fmt::format("it has {} and {} has {}; each variant needs as many",
                                         counted(std::ssize(added["levels"]), "level"), name,
                                         other["levels"].size()));
        }
    }
    // A note would give the variant away, and a tester's own handling could undo it.
    for (std::size_t i = 0; i < added["levels"].size(); ++i) {
        nlohmann::json& level = added["levels"][i];
        level["notes"] = "";
        level["handling"].clear();
        if (!variants.empty()) {
            level["seed"] = variants[0]["levels"][i]["seed"];
        }
    }
    variants.push_back(std::move(added));
}

std::string pageFrom(nlohmann::json data) {
    if (!canWritePages()) {
        throw InputError({},
                         "this build cannot write web pages; build with scripts/run, or "
                         "configure with -DMINOLAB_PAGE=ON");
    }
    data["id"] = digestOf(oneLineOf(data));

    std::string html(pageTemplate().html);
    const auto fill = [&](std::string_view gap, const std::string& text) {
        html.replace(html.find(gap), gap.size(), text);
    };
    fill("{{engine}}", packAsText(pageTemplate().engine));
    fill("{{data}}", packAsText(oneLineOf(data)));
    // Last, since a title could spell a gap's name.
    fill("{{title}}", escapedMarkup(data["title"].get<std::string>()));
    return html;
}

}  // namespace

bool canWritePages() {
    return !pageTemplate().engine.empty();
}

std::string writePage(const Content& content) {
    return pageFrom(contentOnPage(content, ""));
}

std::string writeBlindTest(const std::vector<PageVariant>& variants, const std::string& title) {
    if (variants.size() < 2 || variants.size() > kMaxPageVariants) {
        throw InputError({}, fmt::format("a blind test takes from 2 to {} variants, not {}",
                                         kMaxPageVariants, variants.size()));
    }
    nlohmann::json all = nlohmann::json::array();
    bool isPack = false;
    for (const PageVariant& variant : variants) {
        if (variant.name.empty()) {
            throw InputError({}, "each variant of a blind test needs a name");
        }
        nlohmann::json page = contentOnPage(variant.content, variant.name);
        isPack = isPack || page["isPack"].get<bool>();
        addBlindVariant(all, std::move(page["variants"][0]));
    }
    return pageFrom({{"title", title.empty() ? "Which feels better?" : title},
                     {"notes", ""},
                     {"isPack", isPack},
                     {"variants", std::move(all)}});
}

}  // namespace minolab::io
