// Watches the frames that are played, for what is shown and heard of them, and for best results.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "model/play/player.hpp"
#include "model/session.hpp"
#include "scene/feedback.hpp"

namespace minolab::editor {

template <Playable G>
class Spectator {
public:
    explicit Spectator(const Session<G>& session) : session_(session) {}

    /// Call after each frame. It is live if the player has just played it, at full speed or more.
    void follow(bool isLive);
    /// Call before drawing. It catches up with seeks and edits, and keeps a best result.
    void update(double seconds, PlayerPreferences& player);

    const scene::Feedback& feedback() const { return feedback_; }
    std::vector<scene::Cue> takeCues() { return std::exchange(cues_, {}); }

    /// On this level as it now is; empty for none.
    const std::string& best() const { return best_; }
    bool isNewBest() const { return bestGame_ == session_.gameNumber() && isUnaided(); }
    /// Each frame of the game was played live, once, under the same rules.
    bool isUnaided() const;

private:
    const Session<G>& session_;
    scene::Feedback feedback_;
    std::vector<scene::Cue> cues_;

    Position followed_;
    std::optional<Position> unaided_;  ///< The last frame, while none of its game had any aid.
    std::optional<int> bestGame_;
    std::optional<int> digestedRevision_;
    std::string digest_;
    std::string best_;
};

}  // namespace minolab::editor
