#include "model/preferences.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <optional>

#include "base/text.hpp"
#include "io/text/key_reader.hpp"
#include "io/text/toml_reader.hpp"
#include "io/text/toml_writer.hpp"
#include "model/layout_preferences.hpp"

namespace minolab::editor {
namespace {

constexpr std::size_t kMaxRecentFiles = 10;

io::Path preferencesPath() {
    return io::dataFolder() / "preferences.toml";
}

/// Calls `use(key, member)` for each plain value, so that reading and writing cannot drift apart.
template <class Held, class Use>
void forEachPreference(Held& preferences, Use use) {
    use({"look", "light"}, preferences.lightTheme);
    use({"look", "colour_blind"}, preferences.colourBlind);
    use({"look", "scale"}, preferences.scalePercent);
    use({"look", "welcomed"}, preferences.welcomed);
    use({"window", "width"}, preferences.windowWidth);
    use({"window", "height"}, preferences.windowHeight);
    use({"files", "last"}, preferences.lastFile);
}

/// Each is such as "Save=Ctrl+83", with the key's code last.
void readShortcuts(const io::Table& table, Preferences& preferences) {
    const io::Entry* entry = table.find({"keys", "commands"});
    const auto lines = entry != nullptr ? io::listIn(entry->value, io::textIn) : std::nullopt;
    for (const std::string& line : lines.value_or(std::vector<std::string>{})) {
        const std::size_t equals = line.rfind('=');
        const std::string keys = line.substr(equals + 1);
        const std::optional<double> code = parseNumber(keys.substr(keys.rfind('+') + 1));
        if (equals != std::string::npos && code && *code >= 0 && *code < 1000) {
            preferences.shortcuts[line.substr(0, equals)] = {
                static_cast<Key>(static_cast<int>(*code)), keys.starts_with("Ctrl+"),
                keys.find("Shift+") != std::string::npos};
        }
    }
}

void writeShortcuts(const Preferences& preferences, io::Table& table) {
    io::Value::Array lines;
    for (const auto& [label, keys] : preferences.shortcuts) {
        lines.emplace_back(fmt::format("{}={}{}{}", label, keys.ctrl ? "Ctrl+" : "",
                                       keys.shift ? "Shift+" : "", static_cast<int>(keys.key)));
    }
    table.set({"keys", "commands"}, lines);
}

}  // namespace

void Preferences::addRecentFile(const io::Path& path) {
    std::error_code ignored;
    const std::string address = io::toText(std::filesystem::absolute(path, ignored));
    lastFile = address;
    std::erase(recentFiles, address);
    recentFiles.insert(recentFiles.begin(), address);
    recentFiles.resize(std::min(recentFiles.size(), kMaxRecentFiles));
}

Preferences loadPreferences() try {
    constexpr int kSmallestWindow = 480;
    constexpr int kLargestWindow = 8192;
    const io::Table table = io::parseToml(io::readText(preferencesPath()).text, "");
    io::KeyReader reader(table, "");
    Preferences preferences;
    forEachPreference(preferences,
                      [&](const io::Key& key, auto& value) { reader.read(key, value); });
    preferences.player = readPlayer(table);
    readWorkspaces(table, preferences);
    readShortcuts(table, preferences);
    reader.read(
        {"files", "recent"}, preferences.recentFiles,
        [](const io::Value& value) { return io::listIn(value, io::textIn); }, "a list");
    preferences.scalePercent = std::clamp(preferences.scalePercent, kSmallestScale, kLargestScale);
    preferences.windowWidth = std::clamp(preferences.windowWidth, kSmallestWindow, kLargestWindow);
    preferences.windowHeight =
        std::clamp(preferences.windowHeight, kSmallestWindow, kLargestWindow);
    return preferences;
} catch (const InputError& error) {
    // The next save would bury the keys and best results that it may still hold.
    const io::Path aside = io::dataFolder() / "preferences.damaged.toml";
    std::error_code missing;
    std::filesystem::rename(preferencesPath(), aside, missing);
    if (!missing) {
        fmt::print(stderr, "minolab: the preferences cannot be read ({}), and were moved to {}\n",
                   error.what(), io::toText(aside));
    }
    return {};
}

void savePreferences(const Preferences& preferences) {
    io::Table table;
    table.set({"format"}, 1);
    forEachPreference(preferences,
                      [&](const io::Key& key, const auto& value) { table.set(key, value); });
    writePlayer(preferences.player, table);
    writeWorkspaces(preferences, table);
    writeShortcuts(preferences, table);
    table.set({"files", "recent"},
              io::Value::Array(preferences.recentFiles.begin(), preferences.recentFiles.end()));
    io::createFolders(io::dataFolder());
    io::writeAtomically(preferencesPath(), io::toToml(table));
}

}  // namespace minolab::editor
