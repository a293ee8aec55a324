#include "model/lab/kept_games.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <chrono>
#include <mutex>
#include <set>
#include <utility>

#include "io/documents/writing.hpp"

namespace minolab::editor {
namespace {

/// A game that is restarted in full flight is kept up to its last copy.
constexpr Frame kFramesBetweenCopies = 15;
constexpr std::string_view kKeptPrefix = "game ";

/// Such names sort by age.
io::Path newKeptPath() {
    const auto now = std::chrono::system_clock::now();
    const auto micro =
        std::chrono::duration_cast<std::chrono::microseconds>(now.time_since_epoch()).count();
    return keptGamesFolder() / fmt::format("{}{:%Y-%m-%d %H%M%S}.{:06}.toml", kKeptPrefix,
                                           fmt::gmtime(std::chrono::system_clock::to_time_t(now)),
                                           micro % 1'000'000);
}

void dropOldestKept(const io::Path& folder) {
    std::set<io::Path> kept;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (io::toText(entry.path().filename()).starts_with(kKeptPrefix)) {
            kept.insert(entry.path());
        }
    }
    while (std::ssize(kept) > kMostKeptGames) {
        std::filesystem::remove(kept.extract(kept.begin()).value());
    }
}

template <Playable G>
bool hasAnyInput(const Recording<G>& recording) {
    for (Frame frame = 1; frame <= recording.inputs.length(); ++frame) {
        if (recording.inputs.at(frame) != typename G::Input{}) {
            return true;
        }
    }
    return false;
}

/// Gives what went wrong, if anything did.
template <Playable G>
std::string writeKept(const std::string& title, const Recording<G>& recording,
                      const io::Path& path) try {
    static std::mutex oneAtATime;
    const std::lock_guard lock(oneAtATime);
    if (hasAnyInput(recording)) {
        io::createFolders(path.parent_path());
        io::writeAtomically(path,
                            io::writeContent(io::AnyReplay(io::makeReplay(title, recording))));
        dropOldestKept(path.parent_path());
    }
    return "";
} catch (const std::exception& error) {
    return error.what();
}

}  // namespace

io::Path keptGamesFolder() {
    return io::dataFolder() / "My games";
}

void KeptGames::update() {
    file_.visit([this](const auto& sandbox) { follow(sandbox); });
}

template <Playable G>
void KeptGames::follow(const Sandbox<G>& sandbox) {
    const Session<G>& session = sandbox.session;
    const Timeline<G>& timeline = session.timeline();
    const std::size_t kind = file_.project().level().valid->index();
    if (kind != followed_.kind || session.gameOrigin() != followed_.origin) {
        writeUnsaved();
        followed_ = {.kind = kind,
                     .origin = session.gameOrigin(),
                     .hadPilot = session.isWatching(),
                     .length = timeline.lastFrame()};
        wasPlayingLive_ = false;
    }
    followed_.hadPilot = followed_.hadPilot || sandbox.playback.pilot != nullptr;
    const bool hasGrown =
        std::exchange(followed_.length, timeline.lastFrame()) != timeline.lastFrame();
    const bool isLive = session.isPlaying() && hasGrown;
    const bool hasStopped = !session.isPlaying() && wasPlayingLive_;
    wasPlayingLive_ = session.isPlaying() && (wasPlayingLive_ || isLive);
    const bool isDue =
        isLive && std::abs(followed_.length - followed_.copiedLength) >= kFramesBetweenCopies;
    if (!followed_.hadPilot && (isDue || hasStopped)) {
        followed_.copiedLength = followed_.length;
        unsaved_ = {session.validDocument().title, timeline.recording()};
    }
    if (hasStopped) {
        writeUnsaved();
    }
}

void KeptGames::writeUnsaved() {
    if (!unsaved_) {
        return;
    }
    followed_.path = followed_.path.empty() ? newKeptPath() : followed_.path;
    writing_ = jobs_.start(
        "",
        [game = *std::exchange(unsaved_, std::nullopt), path = followed_.path](Progress&) {
            return std::visit(
                [&](const auto& recording) { return writeKept(game.title, recording, path); },
                game.recording);
        },
        [this](const std::string& fault) {
            if (!fault.empty()) {
                dialogs_.say("The game was not kept for the Lab: " + fault);
            }
        });
}

}  // namespace minolab::editor
