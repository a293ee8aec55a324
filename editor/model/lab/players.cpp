#include "model/lab/players.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "io/text/key_reader.hpp"
#include "io/text/toml_reader.hpp"
#include "io/text/toml_writer.hpp"
#include "lab/player_files.hpp"
#include "model/lab/choices.hpp"

namespace minolab::editor {
namespace {

io::Path editedPlayersPath() {
    return io::dataFolder() / "players.toml";
}

io::Path ownPlayersFolder() {
    return io::dataFolder() / "players";
}

io::Table readEditedPlayers() try {
    return io::parseToml(io::readText(editedPlayersPath()).text, "");
} catch (const InputError&) {
    return {};
}

const RuleTable<bots::Profile>& traitTableOf(const bots::Profile& /*player*/) {
    return bots::skillTable();
}

const RuleTable<fruit::Profile>& traitTableOf(const fruit::Profile& /*player*/) {
    return fruit::skillTable();
}

void setValue(LabPlayer::Profile& profile, const RuleInfo& trait, const RuleValue& value) {
    std::visit([&](auto& held) { findRule(traitTableOf(held), trait.key())->set(held, value); },
               profile);
}

io::Key keyInFile(const LabPlayer& player, const RuleInfo& trait) {
    return {(player.isFruit() ? "fruit-" : "") + player.key, trait.name};
}

std::optional<RuleValue> traitValueIn(const io::Value& value, const RuleInfo& trait) {
    if (const auto* text = std::get_if<std::string>(&value.held);
        text != nullptr && trait.type == RuleType::Choice) {
        return *text;
    }
    const std::optional<double> number = io::numberIn(value);
    if (!number || trait.type == RuleType::Choice || *number < trait.range.min ||
        *number > trait.range.max) {
        return std::nullopt;
    }
    return trait.type == RuleType::Whole ? RuleValue(static_cast<int>(*number))
                                         : RuleValue(*number);
}

/// A profile only refers to its label, and its copies may outlive the list.
std::string_view lasting(const std::string& label) {
    static std::set<std::string> labels;
    return *labels.insert(label).first;
}

}  // namespace

std::string LabPlayer::label() const {
    return std::visit([](const auto& held) { return std::string(held.label); }, profile);
}

std::string_view LabPlayer::description() const {
    return std::visit([](const auto& held) { return held.description; }, profile);
}

std::vector<const RuleInfo*> LabPlayer::traits() const {
    std::vector<const RuleInfo*> all;
    std::visit(
        [&](const auto& held) {
            for (const auto& trait : traitTableOf(held)) {
                if (trait.applies(held)) {
                    all.push_back(&trait);
                }
            }
        },
        profile);
    return all;
}

RuleValue valueOf(const LabPlayer::Profile& profile, const RuleInfo& trait) {
    return std::visit(
        [&](const auto& held) { return findRule(traitTableOf(held), trait.key())->get(held); },
        profile);
}

Players::Players() {
    const auto ship = [this](const auto& profile) {
        players_.push_back({std::string(profile.name), profile, profile});
    };
    std::ranges::for_each(bots::profiles(), ship);
    std::ranges::for_each(fruit::profiles(), ship);
    ship(bots::outsideBot(""));

    std::error_code absent;
    const std::filesystem::directory_iterator folder(ownPlayersFolder(), absent);
    for (const io::Path& path : std::set<io::Path>(begin(folder), end(folder))) {
        try {
            addFile(path, io::readText(path).text);
        } catch (const InputError&) {
            // Whatever else is kept there is no player.
        }
    }

    const io::Table edits = readEditedPlayers();
    for (LabPlayer& player : players_) {
        for (const RuleInfo* trait : player.traits()) {
            const io::Entry* entry = edits.find(keyInFile(player, *trait));
            const auto value = entry != nullptr ? traitValueIn(entry->value, *trait) : std::nullopt;
            if (value && !faultIn(*trait, *value)) {
                setValue(player.profile, *trait, *value);
            }
        }
    }
}

void Players::addFile(const io::Path& path, const std::string& text) {
    LabPlayer::Profile profile = lab::readAnyPlayer(text, io::toText(path.filename()));
    std::string label = capitalised(io::toText(path.stem()));
    std::ranges::replace(label, '-', ' ');
    std::visit(
        [&](auto& held) {
            held.label = lasting(label);
            held.description = "From a file in the data folder's “players”.";
        },
        profile);
    players_.push_back({io::toText(path.filename()), profile, profile});
}

std::string Players::add(const std::string& label, const std::string& fileText) {
    lab::readAnyPlayer(fileText, label);
    io::createFolders(ownPlayersFolder());
    const std::string name = io::fileNameFor(label);
    io::Path path = ownPlayersFolder() / io::pathFrom(name + ".json");
    for (int copy = 2; std::filesystem::exists(path); ++copy) {
        path.replace_filename(io::pathFrom(fmt::format("{} {}.json", name, copy)));
    }
    io::writeAtomically(path, fileText);
    addFile(path, fileText);
    ++revision_;
    return players_.back().key;
}

std::vector<const LabPlayer*> Players::ofGame(bool isFruit) const {
    std::vector<const LabPlayer*> all;
    for (const LabPlayer& player : players_) {
        if (player.isFruit() == isFruit) {
            all.push_back(&player);
        }
    }
    return all;
}

const LabPlayer& Players::find(std::string_view key, bool isFruit) const {
    const auto found = std::ranges::find_if(players_, [&](const LabPlayer& player) {
        return player.key == key && player.isFruit() == isFruit;
    });
    return found != players_.end() ? *found : find(LabChoices().player, isFruit);
}

void Players::setTrait(const LabPlayer& player, const RuleInfo& trait, const RuleValue& value) {
    setValue(players_[&player - players_.data()].profile, trait, value);
    ++revision_;
}

void Players::save() {
    if (std::exchange(savedRevision_, revision_) == revision_) {
        return;
    }
    io::Table table;
    table.set({"format"}, 1);
    for (const LabPlayer& player : players_) {
        for (const RuleInfo* trait : player.traits()) {
            const RuleValue value = valueOf(player.profile, *trait);
            if (value != valueOf(player.original, *trait)) {
                table.set(keyInFile(player, *trait), io::parseLooseValue(toText(value)));
            }
        }
    }
    io::createFolders(io::dataFolder());
    io::writeAtomically(editedPlayersPath(), io::toToml(table));
}

}  // namespace minolab::editor
