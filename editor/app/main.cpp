#include <fmt/format.h>

#include <string>
#include <utility>
#include <vector>

#include "app/editor.hpp"
#include "app/window.hpp"
#include "base/stopwatch.hpp"
#include "base/version.hpp"
#include "io/screenshot/screenshot.hpp"
#include "model/preferences.hpp"

#ifdef _WIN32
#include <windows.h>
#endif

namespace minolab::editor {
namespace {

constexpr int kBadUsage = 2;
constexpr const char* kUsage = R"(Usage: minolab [--play] [FILE|PRESET]

Opens the editor, with a preset, level, pack, replay or board if one is named.
With --play the game has the whole window; F11 brings the editor back.

Examples:
  minolab
  minolab srs-modern
  minolab my-level.toml
  minolab --play first-steps

minolab-cli does the same work with no window; 'minolab-cli list' names the presets.
)";

void runEditor(const std::string& address, Launch launch) {
    constexpr double kIdleWait = 0.1;
    // Where the display does not pace the frames, this keeps a core from spinning.
    constexpr double kShortestFrame = 1.0 / 250;
    const Preferences preferences = loadPreferences();
    Window window({preferences.windowWidth, preferences.windowHeight});
    Editor editor(window, launch);
    if (address.empty()) {
        editor.model().storage.reopenLast();
    } else if (io::isScreenshot(io::pathFrom(address))) {
        editor.showScreenshot(io::pathFrom(address));
    } else {
        editor.model().storage.open(address);
    }
    Stopwatch sinceLast;
    while (!editor.hasQuit()) {
        if (editor.needsFrame()) {
            window.listen(kShortestFrame - sinceLast.seconds());
            editor.update(std::exchange(sinceLast, {}).seconds());
            editor.render();
            window.present();
        } else {
            window.listen(kIdleWait);
            editor.doChores(std::exchange(sinceLast, {}).seconds());
        }
    }
}

int runWith(std::vector<std::string> arguments) {
    const Launch launch = std::erase(arguments, "--play") > 0 ? Launch::PlayOnly : Launch::Editor;
    const std::string first = arguments.empty() ? "" : arguments.front();
    if (first == "--help" || first == "-h") {
        fmt::print("{}", kUsage);
    } else if (first == "--version") {
        fmt::print("minolab {}\n", kVersion);
    } else if (first.starts_with('-') || arguments.size() > 1) {
        fmt::print(stderr, "minolab: '{}' was not expected\n\n{}",
                   first.starts_with('-') ? first : arguments[1], kUsage);
        return kBadUsage;
    } else {
        runEditor(first, launch);
    }
    return 0;
}

}  // namespace
}  // namespace minolab::editor

int main(int argc, char** argv) try {
    return minolab::editor::runWith({argv + 1, argv + argc});
} catch (const std::exception& error) {
    std::fprintf(stderr, "minolab: %s\n", error.what());
#ifdef _WIN32
    // There is no console to read that in.
    MessageBoxA(nullptr, error.what(), "Minolab", MB_ICONERROR);
#endif
    return 1;
}
