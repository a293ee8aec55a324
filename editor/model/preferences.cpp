#include "model/preferences.hpp"

#include <algorithm>

#include "io/text/key_reader.hpp"
#include "io/text/toml_reader.hpp"
#include "io/text/toml_writer.hpp"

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
    use({"window", "left_pane"}, preferences.panes.left);
    use({"window", "right_pane"}, preferences.panes.right);
    use({"window", "timeline"}, preferences.panes.timeline);
    use({"window", "show_left_pane"}, preferences.panes.showsLeft);
    use({"window", "show_timeline"}, preferences.panes.showsTimeline);
    use({"window", "tab"}, preferences.tab);
    for (const blocks::ButtonName& name : blocks::kButtons) {
        use({"keys", std::string(name.key)},
            preferences.gameKeys[static_cast<std::size_t>(name.button)]);
    }
}

struct PreferenceReader {
    io::KeyReader& reader;

    template <class Value>
    void operator()(const io::Key& key, Value& value) const {
        if constexpr (std::is_same_v<Value, float>) {
            double number = value;
            reader.read(key, number, io::numberIn, "a number");
            value = static_cast<float>(std::clamp(number, 0.0, 1000.0));
        } else if constexpr (std::is_same_v<Value, Key>) {
            int code = static_cast<int>(value);
            reader.read(key, code);
            value = static_cast<Key>(code);
        } else if constexpr (std::is_same_v<Value, TabName>) {
            std::string label;
            reader.read(key, label);
            const auto known = std::ranges::find(kTabLabels, label);
            value = known == kTabLabels.end() ? value
                                              : static_cast<TabName>(known - kTabLabels.begin());
        } else {
            reader.read(key, value);
        }
    }
};

struct PreferenceWriter {
    io::Table& table;

    template <class Value>
    void operator()(const io::Key& key, const Value& value) const {
        if constexpr (std::is_same_v<Value, Key>) {
            table.set(key, static_cast<int>(value));
        } else if constexpr (std::is_same_v<Value, TabName>) {
            table.set(key, labelOf(value));
        } else {
            table.set(key, value);
        }
    }
};

}  // namespace

void Preferences::addRecentFile(const io::Path& path) {
    std::error_code ignored;
    const std::string address = io::toText(std::filesystem::absolute(path, ignored));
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
    forEachPreference(preferences, PreferenceReader{reader});
    reader.read(
        {"files", "recent"}, preferences.recentFiles,
        [](const io::Value& value) { return io::listIn(value, io::textIn); }, "a list");
    preferences.scalePercent = std::clamp(preferences.scalePercent, kSmallestScale, kLargestScale);
    preferences.windowWidth = std::clamp(preferences.windowWidth, kSmallestWindow, kLargestWindow);
    preferences.windowHeight =
        std::clamp(preferences.windowHeight, kSmallestWindow, kLargestWindow);
    return preferences;
} catch (const InputError&) {
    return {};
}

void savePreferences(const Preferences& preferences) {
    io::Table table;
    table.set({"format"}, 1);
    forEachPreference(preferences, PreferenceWriter{table});
    table.set({"files", "recent"},
              io::Value::Array(preferences.recentFiles.begin(), preferences.recentFiles.end()));
    io::createFolders(io::dataFolder());
    io::writeAtomically(preferencesPath(), io::toToml(table));
}

}  // namespace minolab::editor
