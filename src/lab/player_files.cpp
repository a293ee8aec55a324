#include "lab/player_files.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "io/disk/files.hpp"
#include "search/bots/player_file.hpp"

namespace minolab::lab {
namespace {

constexpr std::string_view kFruitPlayerKind = "fruit-player";

}  // namespace

fruit::Profile readFruitPlayer(const std::string& text, const std::string& source) try {
    const auto file = nlohmann::json::parse(text.size() > bots::kMaxPlayerFileBytes ? "" : text);
    if (file.at("kind").get<std::string>() != kFruitPlayerKind || file.at("format") != 1) {
        throw InputError({source}, "it is not the file of a Fruit Box player, in format 1");
    }
    fruit::Profile player = fruit::findProfile(file.at("player").get<std::string>(), {source});
    for (const auto& [name, json] : file.at("skill").items()) {
        const Rule<fruit::Profile>* trait = findRule(fruit::skillTable(), "player." + name);
        if (trait == nullptr) {
            throw InputError({source}, fmt::format("there is no trait '{}'", name));
        }
        const auto number = json.get<double>();
        const bool isWhole = trait->type == RuleType::Whole;
        if (number < trait->range.min || number > trait->range.max ||
            (isWhole && !json.is_number_integer())) {
            throw InputError({source}, fmt::format("{} must be {}", name, allowedValues(*trait)));
        }
        trait->set(player, isWhole ? RuleValue(json.get<int>()) : RuleValue(number));
    }
    return player;
} catch (const nlohmann::json::exception&) {
    throw InputError({source},
                     "it is not a player's file, as 'playtest people --save-player' writes");
}

std::variant<bots::Profile, fruit::Profile> readAnyPlayer(const std::string& text,
                                                          const std::string& source) {
    if (text.find(kFruitPlayerKind) != std::string::npos) {
        return readFruitPlayer(text, source);
    }
    return bots::readPlayerFile(text, source);
}

void choosePlayer(Conditions& conditions, bool isFruit, const std::string& nameOrFile,
                  const Place& place) {
    const bool isFile = lowerCase(nameOrFile).ends_with(".json");
    const std::string text = isFile ? io::readText(io::pathFrom(nameOrFile)).text : "";
    if (!isFruit) {
        conditions.blocksPlayer =
            isFile ? bots::readPlayerFile(text, nameOrFile) : bots::findProfile(nameOrFile, place);
    } else {
        conditions.fruitPlayer =
            isFile ? readFruitPlayer(text, nameOrFile) : fruit::findProfile(nameOrFile, place);
    }
}

std::string playerFileOf(const playtest::Subject& subject) {
    if (const playtest::Trial* trial = subject.blocksTrial()) {
        return toPlayerFile(trial->player);
    }
    nlohmann::ordered_json file = {
        {"format", 1}, {"kind", kFruitPlayerKind}, {"player", subject.playerName()}};
    for (const auto& [name, value] : traitsOf(subject.setup(""))) {
        file["skill"][name] = nlohmann::ordered_json::parse(toText(value));
    }
    return file.dump(2) + "\n";
}

}  // namespace minolab::lab
