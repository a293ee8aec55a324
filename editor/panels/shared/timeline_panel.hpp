// The recording over time: a ruler to scrub, marks for events, and a lane for each button.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "model/action.hpp"
#include "model/open_file.hpp"
#include "model/project.hpp"
#include "model/session.hpp"
#include "panels/command.hpp"
#include "render/scene.hpp"
#include "widgets/canvas.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

template <class Input>
struct Lane {
    std::string label;
    std::function<bool(Input)> isOn;
    std::function<Input(Input, bool on)> with;
};

template <Playable G>
class TimelinePanel {
public:
    using Lanes = std::vector<Lane<typename G::Input>>;

    TimelinePanel(const OpenFile& file, Lanes lanes) : file_(file), lanes_(std::move(lanes)) {}

    void addCommands(Commands& commands);
    /// In a low pane, the lanes are left out.
    void draw(Actions& actions);

private:
    static constexpr double kUsualPixelsAFrame = 2;

    /// A drag in a lane, which sets or clears its button in each frame that it passes.
    struct Stroke {
        std::size_t lane = 0;
        bool on = false;
        Frame last = 0;
    };

    const Timeline<G>& timeline() const { return session_.timeline(); }
    /// Frame n fills the track from `xOf(n - 1)` to `xOf(n)`.
    float xOf(double frame) const;
    Frame frameAt(float x) const;
    double framesShown() const { return track_.width / pixelsAFrame_; }
    Box rowBox(std::size_t row) const;
    /// Calls `visit(first, last, box)` for the frames under each pixel, or each frame if wider.
    template <class Visit>
    void forEachColumn(Box row, Visit visit) const;

    void zoom(double factor, float aroundX);
    void zoomToFit();
    void moveView(const Canvas& canvas);
    void takePointer(const Canvas& canvas, Actions& actions);
    void addBookmark(Session<G>& session);
    bool showsLanes() const { return track_.height > em(3.5F); }

    void drawRuler(Canvas& canvas);
    void drawEvents(Canvas& canvas);
    void drawLanes(Canvas& canvas);
    void drawBookmarks(Canvas& canvas, Actions& actions);
    void drawBookmarkEditor(Actions& actions);

    const OpenFile& file_;
    const Session<G>& session_ = file_.sandbox<G>().session;
    Lanes lanes_;
    Box track_;
    double firstFrame_ = 0;
    double pixelsAFrame_ = kUsualPixelsAFrame;
    std::shared_ptr<Lineage> level_;  ///< The one that the view was set for.
    Frame followedFrame_ = 0;
    std::optional<Stroke> stroke_;
    std::optional<Frame> namedBookmark_;  ///< The one whose name is being edited.
};

}  // namespace minolab::editor
