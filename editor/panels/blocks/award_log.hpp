// Every award of the game, newest first, with its arithmetic.
#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "model/action.hpp"
#include "model/session.hpp"

namespace minolab::editor {

class AwardLog {
public:
    explicit AwardLog(const BlocksSession& session) : session_(session) {}

    void draw(Actions& actions);

private:
    static constexpr std::size_t kFramesAPage = 25;

    /// The newest frames to list, and one more if there is one.
    std::vector<Frame> framesToList() const;
    const std::vector<std::string>& awardsIn(Frame frame);
    void drawFrame(Frame frame, Actions& actions);

    const BlocksSession& session_;
    bool withDrops_ = false;
    std::size_t listed_ = kFramesAPage;
    /// The words come from tracing a frame again, which is worth doing only once.
    std::map<Frame, std::vector<std::string>> traced_;
    std::pair<int, int> tracedGameAndRevision_;
};

}  // namespace minolab::editor
