#pragma once

#include "model/action.hpp"
#include "model/resize.hpp"
#include "model/session.hpp"
#include "timeline/game.hpp"

namespace minolab::editor {

template <Playable G>
class ResizePopup {
public:
    explicit ResizePopup(const Session<G>& session) : session_(session) {}

    void open() { isAsked_ = true; }
    void draw(Actions& actions);

private:
    void drawAnchor();
    void drawLosses(int cropped) const;

    const Session<G>& session_;
    bool isAsked_ = false;
    Resize resize_;
};

}  // namespace minolab::editor
