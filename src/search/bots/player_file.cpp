#include "search/bots/player_file.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "search/bots/planning/terms.hpp"

namespace minolab::bots {
namespace {

using PlayerJson = nlohmann::ordered_json;

constexpr int kPlayerFormat = 1;
constexpr int kDeepestPlayerJson = 4;

class PlayerReader {
public:
    explicit PlayerReader(const std::string& source) : source_(source) {}

    Profile read(std::string_view text) const {
        const PlayerJson file = parse(text);
        if (!file.is_object() || file.value("kind", PlayerJson()) != "player") {
            refuse(R"(it is not a player's file, which has "kind": "player")");
        }
        if (file.value("format", PlayerJson()) != kPlayerFormat) {
            refuse(
                fmt::format("its format must be {}; a newer Minolab may read it", kPlayerFormat));
        }
        refuseUnknownKeys(file, "key", {"format", "kind", "player", "skill", "weights"});
        if (!file.value("player", PlayerJson()).is_string()) {
            refuse(R"("player" must name the shipped player that it starts from)");
        }
        Profile profile = findProfile(file["player"].get<std::string>(), {source_});
        readSkill(file.value("skill", PlayerJson::object()), profile);
        if (file.contains("weights")) {
            profile.trainedWeights = readWeights(file["weights"]);
        }
        return profile;
    }

private:
    [[noreturn]] void refuse(const std::string& message) const {
        throw InputError({source_}, message);
    }

    PlayerJson parse(std::string_view text) const {
        if (text.size() > kMaxPlayerFileBytes) {
            refuse(fmt::format("a player's file has at most {} bytes", kMaxPlayerFileBytes));
        }
        try {
            return PlayerJson::parse(
                text,
                [&](int depth, auto /*event*/, const PlayerJson&) {
                    if (depth > kDeepestPlayerJson) {
                        refuse("it is nested more deeply than a player's file");
                    }
                    return true;
                },
                true, true);
        } catch (const PlayerJson::parse_error& error) {
            const std::string_view before = text.substr(0, error.byte - 1);
            const auto line = static_cast<int>(std::ranges::count(before, '\n')) + 1;
            const auto column = static_cast<int>(before.size() - (before.rfind('\n') + 1)) + 1;
            throw InputError({source_, line, column}, "this is not JSON, as a player's file is");
        } catch (const PlayerJson::out_of_range&) {
            refuse("a number in it is too large");
        }
    }

    void refuseUnknownKeys(const PlayerJson& object, std::string_view noun,
                           const std::vector<std::string>& known) const {
        if (!object.is_object()) {
            refuse(fmt::format("each {} must be a member of an object", noun));
        }
        for (const auto& member : object.items()) {
            if (std::ranges::count(known, member.key()) == 0) {
                refuse(fmt::format("there is no {} '{}'; did you mean '{}'?", noun, member.key(),
                                   nearest(member.key(), known)));
            }
        }
    }

    static bool isWhole(const PlayerJson& json, double most) {
        return json.is_number() && std::abs(json.get<double>()) <= most &&
               json.get<double>() == std::round(json.get<double>());
    }

    RuleValue valueOf(const RuleInfo& trait, const PlayerJson& json) const {
        if (trait.type == RuleType::Choice && json.is_string()) {
            return json.get<std::string>();
        }
        if (trait.type == RuleType::Number && json.is_number()) {
            return json.get<double>();
        }
        if (trait.type == RuleType::Whole && isWhole(json, trait.range.max)) {
            return json.get<int>();
        }
        refuse(fmt::format("{} must be {}", trait.name, allowedValues(trait)));
    }

    void readSkill(const PlayerJson& skill, Profile& profile) const {
        std::vector<std::string> names;
        for (const RuleInfo& trait : skillTable()) {
            names.push_back(trait.name);
        }
        refuseUnknownKeys(skill, "trait", names);
        for (const auto& member : skill.items()) {
            const Rule<Profile>& trait = *findRule(skillTable(), "player." + member.key());
            const RuleValue value = valueOf(trait, member.value());
            if (const std::optional<std::string> fault = faultIn(trait, value)) {
                refuse(fmt::format("{}: {}", trait.name, *fault));
            }
            trait.set(profile, value);
        }
    }

    std::vector<int> readWeights(const PlayerJson& json) const {
        std::vector<std::string> keys(kTerms.size());
        std::ranges::transform(kTerms, keys.begin(), &TermInfo::key);
        refuseUnknownKeys(json, "weight", keys);
        std::vector<int> weights;
        for (const std::string& key : keys) {
            const PlayerJson weight = json.value(key, PlayerJson(0));
            if (!isWhole(weight, kMaxTermWeight)) {
                refuse(fmt::format("the weight {} must be a whole number from {} to {}", key,
                                   -kMaxTermWeight, kMaxTermWeight));
            }
            weights.push_back(weight.get<int>());
        }
        return weights;
    }

    const std::string& source_;
};

}  // namespace

std::string toPlayerFile(const Profile& profile) {
    const std::string_view base = profile.command.empty() ? profile.name : "champion";
    PlayerJson file = {{"format", kPlayerFormat},
                       {"kind", "player"},
                       {"player", base},
                       {"skill", PlayerJson::object()}};
    for (const Rule<Profile>& trait : skillTable()) {
        if (trait.applies(profile)) {
            const std::string text = toText(trait.get(profile));
            file["skill"][trait.name] =
                trait.type == RuleType::Choice ? PlayerJson(text) : PlayerJson::parse(text);
        }
    }
    for (std::size_t i = 0; i < profile.trainedWeights.size(); ++i) {
        file["weights"][std::string(kTerms.at(i).key)] = profile.trainedWeights[i];
    }
    return file.dump(2) + "\n";
}

Profile readPlayerFile(std::string_view text, const std::string& source) {
    return PlayerReader(source).read(text);
}

}  // namespace minolab::bots
