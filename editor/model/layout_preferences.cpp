#include "model/layout_preferences.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "io/text/key_reader.hpp"
#include "model/workspace.hpp"

namespace minolab::editor {
namespace {

template <class Sizes, class Use>
void forEachSize(Sizes& sizes, Use use) {
    use("left", sizes.left);
    use("right", sizes.right);
    use("bottom", sizes.bottom);
    use("left_split", sizes.leftSplit);
    use("right_split", sizes.rightSplit);
}

std::vector<std::string> namesAt(const io::Table& table, const io::Key& key) {
    const io::Entry* entry = table.find(key);
    return entry == nullptr
               ? std::vector<std::string>{}
               : io::listIn(entry->value, io::textIn).value_or(std::vector<std::string>{});
}

std::optional<float> sizeAt(const io::Table& table, const io::Key& key) {
    const io::Entry* entry = table.find(key);
    const std::optional<double> number =
        entry != nullptr ? io::numberIn(entry->value) : std::nullopt;
    return number && *number > 0 && *number < 1000 ? std::optional(static_cast<float>(*number))
                                                   : std::nullopt;
}

void readArrangement(const io::Table& table, std::size_t workspace, Arrangement& arrangement) {
    const std::string name = kWorkspaceNames.at(workspace);
    for (std::size_t pane = 0; pane < kPaneNames.size(); ++pane) {
        for (const std::string& moved : namesAt(table, {"workspaces", name, kPaneNames.at(pane)})) {
            arrangement.moved[moved] = static_cast<Pane>(pane);
        }
    }
    std::vector<std::string> chosen = namesAt(table, {"workspaces", name, "tabs"});
    chosen.resize(kPaneNames.size());
    std::ranges::move(chosen, arrangement.chosen.begin());

    PaneSizes sizes = kUsualPaneSizes.at(workspace);
    forEachSize(sizes, [&](const char* key, float& size) {
        size = sizeAt(table, {"workspaces", name, key}).value_or(size);
    });
    if (sizes != kUsualPaneSizes.at(workspace)) {
        arrangement.sizes = sizes;
    }
}

/// The single layout had the tools and the library on the left, and every tab on the right.
void readSingleLayout(const io::Table& table, Preferences& preferences) {
    struct OldSize {
        const char* key;
        float usual;
        Workspace workspace;
        float PaneSizes::*size;
    };
    for (const OldSize& old : {OldSize{"left_pane", 13.5F, Workspace::Paint, &PaneSizes::left},
                               OldSize{"right_pane", 28, Workspace::Tune, &PaneSizes::left},
                               OldSize{"right_pane", 28, Workspace::Paint, &PaneSizes::right},
                               OldSize{"right_pane", 28, Workspace::Debug, &PaneSizes::right},
                               OldSize{"timeline", 8.6F, Workspace::Debug, &PaneSizes::bottom}}) {
        if (const float size = sizeAt(table, {"window", old.key}).value_or(old.usual);
            size != old.usual) {
            std::optional<PaneSizes>& sizes =
                preferences.arrangements.at(indexOf(old.workspace)).sizes;
            sizes = sizes.value_or(kUsualPaneSizes.at(indexOf(old.workspace)));
            (*sizes).*old.size = size;
        }
    }

    io::KeyReader reader(table, "");
    bool showsLeft = true;
    bool showsTimeline = true;
    std::string tab;
    reader.read({"window", "show_left_pane"}, showsLeft);
    reader.read({"window", "show_timeline"}, showsTimeline);
    reader.read({"window", "tab"}, tab);
    for (Arrangement& arrangement : preferences.arrangements) {
        if (!showsLeft) {
            arrangement.moved["Library"] = arrangement.moved["History"] = Pane::Hidden;
        }
        if (!showsTimeline) {
            arrangement.moved["Timeline"] = Pane::Hidden;
        }
    }
    if (tab == "Debug" || tab == "Lab") {
        preferences.workspace = tab == "Lab" ? Workspace::Lab : Workspace::Debug;
    } else if (!tab.empty()) {
        const bool isOfLevel = tab == panel::kLevel || tab == panel::kPack || tab == panel::kSolver;
        preferences.workspace = isOfLevel ? Workspace::Paint : Workspace::Tune;
        preferences.arrangements.at(indexOf(preferences.workspace))
            .chosen.at(indexOf(isOfLevel ? Pane::Right : Pane::Left)) = tab;
    }
}

}  // namespace

void readWorkspaces(const io::Table& table, Preferences& preferences) {
    std::string current;
    io::KeyReader(table, "").read({"window", "workspace"}, current);
    const auto known = std::ranges::find(kWorkspaceNames, current);
    if (known == kWorkspaceNames.end()) {
        readSingleLayout(table, preferences);
        return;
    }
    preferences.workspace = static_cast<Workspace>(known - kWorkspaceNames.begin());
    for (std::size_t i = 0; i < kWorkspaceNames.size(); ++i) {
        readArrangement(table, i, preferences.arrangements.at(i));
    }
}

void writeWorkspaces(const Preferences& preferences, io::Table& table) {
    table.set({"window", "workspace"},
              std::string(kWorkspaceNames.at(indexOf(preferences.workspace))));
    for (std::size_t i = 0; i < kWorkspaceNames.size(); ++i) {
        const Arrangement& arrangement = preferences.arrangements.at(i);
        const std::string name = kWorkspaceNames.at(i);
        table.set({"workspaces", name, "tabs"},
                  io::Value::Array(arrangement.chosen.begin(), arrangement.chosen.end()));
        std::map<Pane, io::Value::Array> movedTo;
        for (const auto& [moved, pane] : arrangement.moved) {
            movedTo[pane].emplace_back(moved);
        }
        for (const auto& [pane, names] : movedTo) {
            table.set({"workspaces", name, kPaneNames.at(indexOf(pane))}, names);
        }
        if (arrangement.sizes) {
            forEachSize(*arrangement.sizes, [&](const char* key, double size) {
                table.set({"workspaces", name, key}, size);
            });
        }
    }
}

}  // namespace minolab::editor
