// Keeps the games that the user plays as replays, without being asked, for the Lab to read.
#pragma once

#include <optional>
#include <string>

#include "io/disk/files.hpp"
#include "model/dialogs.hpp"
#include "model/jobs.hpp"
#include "model/open_file.hpp"
#include "search/playtest/subject.hpp"

namespace minolab::editor {

/// The oldest make room for new ones.
inline constexpr int kMostKeptGames = 200;

io::Path keptGamesFolder();

class KeptGames {
public:
    KeptGames(const OpenFile& file, Jobs& jobs, Dialogs& dialogs)
        : file_(file), jobs_(jobs), dialogs_(dialogs) {}
    ~KeptGames() { writeUnsaved(); }
    KeptGames(const KeptGames&) = delete;
    KeptGames& operator=(const KeptGames&) = delete;

    /// Call for each frame. A game is written when it ends, is paused, or gives way to another.
    void update();

private:
    /// The game on the timeline. Taken back and played on, it is still the same game.
    struct Followed {
        std::size_t kind = 0;
        int origin = 0;
        bool hadPilot = false;
        Frame length = 0;
        Frame copiedLength = 0;
        io::Path path;
    };
    struct Unsaved {
        std::string title;
        playtest::AnyRecording recording;
    };

    template <Playable G>
    void follow(const Sandbox<G>& sandbox);
    void writeUnsaved();

    const OpenFile& file_;
    Jobs& jobs_;
    Dialogs& dialogs_;
    Followed followed_;
    bool wasPlayingLive_ = false;
    std::optional<Unsaved> unsaved_;
    Job writing_;
};

}  // namespace minolab::editor
