#include "model/lab/players.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "io/disk/files.hpp"
#include "io/text/key_reader.hpp"
#include "io/text/toml_reader.hpp"
#include "io/text/toml_writer.hpp"

namespace minolab::editor {
namespace {

io::Path playersPath() {
    return io::dataFolder() / "players.toml";
}

io::Table readPlayersFile() try {
    return io::parseToml(io::readText(playersPath()).text, "");
} catch (const InputError&) {
    return {};
}

}  // namespace

Players::Players() : players_(bots::profiles().begin(), bots::profiles().end()) {
    const io::Table table = readPlayersFile();
    for (bots::Profile& player : players_) {
        for (const Rule<bots::Profile>& trait : bots::skillTable()) {
            const io::Entry* entry = table.find({std::string(player.name), trait.name});
            const auto number = entry != nullptr ? io::numberIn(entry->value) : std::nullopt;
            if (number && *number >= trait.range.min && *number <= trait.range.max) {
                trait.set(player, trait.type == RuleType::Whole
                                      ? RuleValue(static_cast<int>(*number))
                                      : RuleValue(*number));
            }
        }
    }
}

const bots::Profile& Players::named(std::string_view name) const {
    return *std::ranges::find(players_, name, &bots::Profile::name);
}

void Players::setTrait(std::string_view name, const Rule<bots::Profile>& trait,
                       const RuleValue& value) {
    trait.set(*std::ranges::find(players_, name, &bots::Profile::name), value);
    ++revision_;
}

void Players::save() {
    if (std::exchange(savedRevision_, revision_) == revision_) {
        return;
    }
    io::Table table;
    table.set({"format"}, 1);
    for (const bots::Profile& player : players_) {
        for (const Rule<bots::Profile>& trait : bots::skillTable()) {
            if (trait.get(player) != trait.get(bots::findProfile(player.name))) {
                table.set({std::string(player.name), trait.name},
                          io::parseLooseValue(toText(trait.get(player))));
            }
        }
    }
    io::createFolders(io::dataFolder());
    io::writeAtomically(playersPath(), io::toToml(table));
}

}  // namespace minolab::editor
