#include "panels/shared/timeline_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "base/text.hpp"
#include "model/keys.hpp"
#include "model/playback.hpp"
#include "panels/shared/playback_controls.hpp"
#include "scene/results.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/fonts.hpp"
#include "widgets/landmarks.hpp"
#include "widgets/round_steps.hpp"

namespace minolab::editor {
namespace {

constexpr std::size_t kRulerRow = 0;
constexpr std::size_t kEventRow = 1;
constexpr std::size_t kFirstLaneRow = 2;
constexpr double kWidestFrame = 28;
constexpr double kZoomStep = 1.4;

}  // namespace

template <Playable G>
void TimelinePanel<G>::addCommands(Commands& commands) {
    const auto zoomBy = [this](double factor) {
        return [this, factor] { zoom(factor, xOf(timeline().frame())); };
    };
    commands.push_back({.menu = Menu::Debug,
                        .label = "Bookmark this frame",
                        .shortcut = ctrl('B'),
                        .run = [this](Session<G>& session) { addBookmark(session); },
                        .startsGroup = true});
    commands.push_back({.menu = Menu::View,
                        .label = "Zoom the timeline in",
                        .shortcut = ctrl('='),
                        .run = zoomBy(kZoomStep),
                        .repeats = true,
                        .startsGroup = true});
    commands.push_back({.menu = Menu::View,
                        .label = "Zoom the timeline out",
                        .shortcut = ctrl('-'),
                        .run = zoomBy(1 / kZoomStep),
                        .repeats = true});
    commands.push_back({Menu::View, "Show the whole timeline", ctrl('0'), [this] { zoomToFit(); }});
}

template <Playable G>
void TimelinePanel<G>::draw(Actions& actions) {
    Canvas canvas("Timeline", {});
    const Box area = canvas.area();
    const float labels = em(5.5F);
    track_ = {area.x + labels, area.y, std::max(em(), area.width - labels - em(0.5F)), area.height};
    const std::shared_ptr<Lineage>& level = file_.project().level().lineage;
    if (std::exchange(level_, level) != level) {
        firstFrame_ = 0;
        pixelsAFrame_ = kUsualPixelsAFrame;
    }
    moveView(canvas);
    takePointer(canvas, actions);

    if (showsLanes()) {
        drawLanes(canvas);
    }
    drawEvents(canvas);
    drawRuler(canvas);
    drawBookmarks(canvas, actions);
    const float cursor = std::round(xOf(timeline().frame()));
    if (cursor >= track_.x && cursor <= track_.right()) {
        canvas.scene().fill({cursor - 1, track_.y, 2, track_.height}, palette().text);
    }
    drawBookmarkEditor(actions);
}

template <Playable G>
float TimelinePanel<G>::xOf(double frame) const {
    return track_.x + static_cast<float>((frame - firstFrame_) * pixelsAFrame_);
}

template <Playable G>
Frame TimelinePanel<G>::frameAt(float x) const {
    const double frame = std::floor(firstFrame_ + (x - track_.x) / pixelsAFrame_) + 1;
    return static_cast<Frame>(std::clamp<double>(frame, 0, kMaxFrames));
}

template <Playable G>
Box TimelinePanel<G>::rowBox(std::size_t row) const {
    const float ruler = em(1.1F);
    if (row == kRulerRow) {
        return {track_.x, track_.y, track_.width, ruler};
    }
    const float height = std::floor((track_.height - ruler) /
                                    static_cast<float>(showsLanes() ? lanes_.size() + 1 : 1));
    return {track_.x, track_.y + ruler + height * static_cast<float>(row - 1), track_.width,
            height};
}

template <Playable G>
template <class Visit>
void TimelinePanel<G>::forEachColumn(Box row, Visit visit) const {
    const auto stride = static_cast<Frame>(std::max(1.0, std::floor(1 / pixelsAFrame_)));
    const Frame end = std::min(frameAt(track_.right()), timeline().lastFrame());
    for (Frame first = (frameAt(track_.x) - 1) / stride * stride + 1; first <= end;
         first += stride) {
        const Frame last = std::min(first + stride - 1, end);
        const float left = std::max(track_.x, std::floor(xOf(first - 1)));
        const float right = std::min(track_.right(), std::floor(xOf(last)));
        visit(first, last, Box{left, row.y + 1, std::max(1.0F, right - left), row.height - 2});
    }
}

template <Playable G>
void TimelinePanel<G>::zoom(double factor, float aroundX) {
    const double anchor = firstFrame_ + (aroundX - track_.x) / pixelsAFrame_;
    const double whole = track_.width / (timeline().lastFrame() * 1.05 + 1);
    pixelsAFrame_ = std::clamp(pixelsAFrame_ * factor, std::min(whole, 0.25), kWidestFrame);
    firstFrame_ = anchor - (aroundX - track_.x) / pixelsAFrame_;
}

template <Playable G>
void TimelinePanel<G>::zoomToFit() {
    pixelsAFrame_ = std::min(track_.width / (timeline().lastFrame() * 1.05 + 1), kWidestFrame);
    firstFrame_ = 0;
}

template <Playable G>
void TimelinePanel<G>::moveView(const Canvas& canvas) {
    const ImGuiIO& io = ImGui::GetIO();
    if (canvas.hovered()) {
        const float along = io.KeyShift ? io.MouseWheel : io.MouseWheelH;
        firstFrame_ -= along * framesShown() / 10;
        if (!io.KeyShift && io.MouseWheel != 0) {
            zoom(std::pow(kZoomStep, io.MouseWheel), canvas.pointer().x);
        }
    }
    if (canvas.held(ImGuiMouseButton_Right) || canvas.held(ImGuiMouseButton_Middle)) {
        firstFrame_ -= io.MouseDelta.x / pixelsAFrame_;
    }
    // The view follows the cursor only when that moves, so that panning away is possible.
    const Frame frame = timeline().frame();
    if (std::exchange(followedFrame_, frame) != frame) {
        const double margin = canvas.held() ? 0 : framesShown() / 10;
        firstFrame_ = std::clamp(firstFrame_, frame + margin - framesShown(), frame - margin);
    }
    const double furthest = std::max(0.0, timeline().lastFrame() - framesShown() / 2);
    firstFrame_ = std::clamp(firstFrame_, 0.0, furthest);
}

template <Playable G>
void TimelinePanel<G>::takePointer(const Canvas& canvas, Actions& actions) {
    const Pixel pointer = canvas.pointer();
    const Frame frame = frameAt(pointer.x);
    if (canvas.hovered() && pointer.x >= track_.x) {
        ui().pointerHint = fmt::format("Frame {}", frame);
    }
    if (canvas.pressed() && showsLanes() && pointer.x >= track_.x &&
        pointer.y >= rowBox(kFirstLaneRow).y) {
        const Box first = rowBox(kFirstLaneRow);
        const auto lane = std::min(static_cast<std::size_t>((pointer.y - first.y) / first.height),
                                   lanes_.size() - 1);
        stroke_ = {lane, !lanes_[lane].isOn(timeline().recording().inputs.at(frame)), frame};
        actions.add([](Playback<G>& playback) { playback.pause(); });
    }
    if (!canvas.held()) {
        stroke_.reset();
    } else if (!stroke_) {
        actions.seek<G>(frame);
    } else if (canvas.pressed() || frame != stroke_->last) {
        actions.add([this, frame, stroke = *stroke_](Session<G>& session) {
            session.editInputs(std::min(frame, stroke.last), std::max(frame, stroke.last),
                               [&](typename G::Input input) {
                                   return lanes_[stroke.lane].with(input, stroke.on);
                               });
        });
        stroke_->last = frame;
    }
}

template <Playable G>
void TimelinePanel<G>::addBookmark(Session<G>& session) {
    std::vector<Bookmark> bookmarks = timeline().recording().bookmarks;
    const Frame frame = timeline().frame();
    if (std::ranges::count(bookmarks, frame, &Bookmark::frame) == 0) {
        bookmarks.push_back({frame, fmt::format("Bookmark {}", bookmarks.size() + 1)});
        session.setBookmarks(std::move(bookmarks));
    }
    session.setMode(Mode::Paused);
    namedBookmark_ = frame;
}

template <Playable G>
void TimelinePanel<G>::drawRuler(Canvas& canvas) {
    const Box row = rowBox(kRulerRow);
    const double seconds = timeline().frame() / G::frameRate(*timeline().rules());
    canvas.text({row.x - em(0.4F), row.centre().y}, clockText(seconds), palette().text, Font::Bold,
                {1, 0.5F});
    mark("Ruler", row);
    mark("Frame width", {xOf(0), row.y, static_cast<float>(pixelsAFrame_), row.height});
    const auto interval = static_cast<Frame>(roundAbove(std::max(em(4.5F) / pixelsAFrame_, 1.0)));
    const auto first = static_cast<Frame>(std::ceil(firstFrame_ / interval)) * interval;
    for (Frame frame = first; xOf(frame) < row.right() - em(3); frame += interval) {
        const float x = std::round(xOf(frame));
        canvas.scene().fill({x, row.y + em(0.2F), 1, track_.height - em(0.2F)},
                            {palette().line, 0.7F});
        canvas.text({x + em(0.25F), row.centre().y}, std::to_string(frame), palette().dimText,
                    Font::Small, {0, 0.5F});
    }
}

template <Playable G>
void TimelinePanel<G>::drawEvents(Canvas& canvas) {
    const Box row = rowBox(kEventRow);
    canvas.text({row.x - em(0.4F), row.centre().y}, "Events", palette().dimText, Font::Small,
                {1, 0.5F});
    const std::span<const EventMask> events = timeline().events();
    const std::span<const EventKind> kinds = G::eventKinds();
    const EventMask marked = markedEvents<G>();
    const Pixel pointer = canvas.pointer();
    std::vector<std::string> pointedAt;
    forEachColumn(row, [&](Frame first, Frame last, Box box) {
        EventMask mask = 0;
        for (Frame frame = first; frame <= last; ++frame) {
            mask |= events[static_cast<std::size_t>(frame)] & marked;
        }
        const bool pointed = canvas.hovered() && pointer.y < row.bottom() &&
                             std::abs(pointer.x - box.centre().x) < std::max(3.0F, box.width / 2);
        // Later kinds are the rarer ones, and are painted over the rest.
        for (std::size_t i = 0; mask >> i != 0; ++i) {
            if ((mask >> i & 1U) == 0) {
                continue;
            }
            canvas.scene().fill({box.x, box.y, std::max(2.0F, box.width), box.height},
                                palette().shown(kinds[i].colour));
            if (pointed && pointedAt.size() < kinds.size()) {
                pointedAt.push_back(fmt::format("{} at frame {}", kinds[i].label, last));
            }
        }
    });
    tooltip(join(pointedAt, "\n"));
}

template <Playable G>
void TimelinePanel<G>::drawLanes(Canvas& canvas) {
    // Zoomed far out, a sample of each column's frames keeps a frame of the editor cheap.
    constexpr Frame kSamples = 16;
    Scene& scene = canvas.scene();
    const float recorded = std::clamp(xOf(timeline().lastFrame()), track_.x, track_.right());
    const auto& inputs = timeline().recording().inputs;
    for (std::size_t i = 0; i < lanes_.size(); ++i) {
        const Box row = rowBox(kFirstLaneRow + i);
        mark("Lane " + lanes_[i].label, row);
        scene.fill({row.x, row.y + 1, recorded - row.x, row.height - 1}, {palette().control, 0.6F});
        scene.fill({recorded, row.y, row.right() - recorded, 1}, {palette().line, 0.35F});
        canvas.text({row.x - em(0.4F), row.centre().y}, lanes_[i].label, palette().dimText,
                    Font::Small, {1, 0.5F});
        forEachColumn(row, [&](Frame first, Frame last, Box box) {
            const Frame end = std::min(last, first + kSamples - 1);
            for (Frame frame = first; frame <= end; ++frame) {
                if (inputs.at(frame) != typename G::Input{} && lanes_[i].isOn(inputs.at(frame))) {
                    scene.fill(box, palette().accent);
                    return;
                }
            }
        });
    }
}

template <Playable G>
void TimelinePanel<G>::drawBookmarks(Canvas& canvas, Actions& actions) {
    const Box row = rowBox(kRulerRow);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const FontScope small(Font::Small);
    for (const Bookmark& bookmark : timeline().recording().bookmarks) {
        const float x = std::round(xOf(bookmark.frame));
        if (x < track_.x || x > track_.right()) {
            continue;
        }
        const std::string name = ellipsised(bookmark.name, em(8));
        const Box flag{x, row.y + 1, textWidth(name) + em(0.6F), row.height - 2};
        canvas.scene().fill({x, row.y, 1, track_.height}, palette().warning);
        list.AddRectFilled({flag.x, flag.y}, {flag.right(), flag.bottom()},
                           toU32(palette().warning));
        canvas.text(flag.centre(), name, palette().board, Font::Small, kCentred);
        if (canvas.hovered() &&
            ImGui::IsMouseHoveringRect({flag.x, flag.y}, {flag.right(), flag.bottom()})) {
            tooltip("Click to go there; right-click to rename or remove");
            if (canvas.held()) {
                actions.seek<G>(bookmark.frame);
            } else if (canvas.released(ImGuiMouseButton_Right)) {
                namedBookmark_ = bookmark.frame;
            }
        }
    }
}

template <Playable G>
void TimelinePanel<G>::drawBookmarkEditor(Actions& actions) {
    constexpr const char* kPopup = "Bookmark";
    if (!namedBookmark_) {
        return;
    }
    std::vector<Bookmark> bookmarks = timeline().recording().bookmarks;
    const auto bookmark = std::ranges::find(bookmarks, *namedBookmark_, &Bookmark::frame);
    const bool opening = !ImGui::GetStateStorage()->GetBool(ImGui::GetID(kPopup));
    if (opening) {
        ImGui::OpenPopup(kPopup);
    }
    const float x = std::clamp(xOf(*namedBookmark_), track_.x, track_.right() - em(13));
    ImGui::SetNextWindowPos({x, track_.y}, ImGuiCond_Always, {0, 1});
    const bool open = bookmark != bookmarks.end() && ImGui::BeginPopup(kPopup);
    if (open) {
        if (ImGui::IsWindowAppearing()) {
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::SetNextItemWidth(em(10));
        const auto name = textField("Bookmark name", bookmark->name, Commit::WhenDone);
        const bool entered = ImGui::IsItemDeactivated() && !ImGui::IsAnyMouseDown();
        ImGui::SameLine();
        const bool removed = iconButton(Icon::Remove, "Remove bookmark", "Remove this bookmark");
        bookmark->name = name.value_or(bookmark->name);
        if (removed) {
            bookmarks.erase(bookmark);
        }
        if (name || removed) {
            actions.add([bookmarks](Session<G>& session) { session.setBookmarks(bookmarks); });
        }
        if (entered || removed) {
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    } else {
        namedBookmark_.reset();
    }
    ImGui::GetStateStorage()->SetBool(ImGui::GetID(kPopup), open);
}

template class TimelinePanel<blocks::Game>;
template class TimelinePanel<fruit::Game>;

}  // namespace minolab::editor
