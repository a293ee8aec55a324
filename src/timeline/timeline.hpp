// A recording with a cursor. Keyframes and event marks are a cache, rebuilt after any change.
#pragma once

#include <algorithm>
#include <deque>
#include <optional>

#include "timeline/recording.hpp"

namespace minolab {

enum class Direction { Backward = -1, Forward = 1 };

template <Playable G>
class Timeline {
public:
    using Input = typename G::Input;
    using State = typename G::State;

    explicit Timeline(Recording<G> recording) { replace(std::move(recording), 0); }

    const Recording<G>& recording() const { return recording_; }
    /// The last frame with an input, or the one that ends the game if that is earlier.
    Frame lastFrame() const { return static_cast<Frame>(events_.size()) - 1; }
    Frame frame() const { return now_.frame; }
    bool atEnd() const { return frame() == lastFrame(); }
    const State& state() const { return now_.state; }
    const RulesPtr<G>& rules() const { return now_.rules; }
    /// By frame, from 0 to `lastFrame()`.
    std::span<const EventMask> events() const { return events_; }
    /// Differs after any change but playing on at the end.
    int revision() const { return revision_; }

    Playhead<G> at(Frame frame) const {
        frame = std::clamp(frame, 0, lastFrame());
        const Playhead<G>& keyframe = keyframes_[static_cast<std::size_t>(frame / kKeyframeGap)];
        const bool cursorIsNearer = now_.frame >= keyframe.frame && now_.frame <= frame;
        Playhead<G> playhead = cursorIsNearer ? now_ : keyframe;
        playhead.applyEdits(recording_);
        while (playhead.frame < frame) {
            playhead.advance(recording_);
        }
        return playhead;
    }
    void seek(Frame frame) { now_ = at(frame); }

    /// Explains a frame by playing it again. Frame 0 has no steps.
    Trace<typename G::Moment> trace(Frame frame) const {
        if (frame < 1 || frame > lastFrame()) {
            return {};
        }
        const Playhead<G> before = at(frame - 1);
        return G::trace(*before.rules, before.state, recording_.inputs.at(frame));
    }

    /// The nearest frame on that side of `from` with any of these events.
    std::optional<Frame> findEvent(EventMask wanted, Frame from, Direction direction) const {
        const int step = static_cast<int>(direction);
        for (Frame frame = from + step; frame > 0 && frame <= lastFrame(); frame += step) {
            if ((events_[static_cast<std::size_t>(frame)] & wanted) != 0) {
                return frame;
            }
        }
        return std::nullopt;
    }

    /// Plays one new frame at the cursor, in place of all that came after it.
    void play(Input input) {
        if (G::isOver(now_.state) || frame() >= kMaxFrames) {
            return;
        }
        dropFuture();
        recording_.inputs.append(input);
        advanceCaching(now_);
    }

    void dropFuture() {
        if (recording_.inputs.length() > frame()) {
            recording_.inputs.truncate(frame());
            recording_.edits.resize(now_.editsApplied);
            std::erase_if(recording_.bookmarks,
                          [&](const Bookmark& mark) { return mark.frame > frame(); });
            forgetAfter(frame());
        }
    }

    /// The rules from the cursor on: later edits of the rules are dropped.
    void editRules(RulesPtr<G> rules) {
        std::vector<Edit<G>>& edits = recording_.edits;
        std::erase_if(edits, [&](const Edit<G>& edit) {
            return edit.frame > frame() && edit.rules() != nullptr;
        });
        // This frame's rules give way too, unless a change, such as to a new piece, came after
        // them.
        const auto end = std::ranges::upper_bound(edits, frame(), {}, &Edit<G>::frame);
        if (end != edits.begin() && (end - 1)->frame == frame() && (end - 1)->rules() != nullptr) {
            edits.erase(end - 1);
        }
        insert({frame(), std::move(rules)});
    }
    void apply(const typename G::Change& change) { insert({frame(), change}); }

    /// Replaces the input of each frame from `first` to `last` by `edit(input)`.
    template <class EditInput>
    void editInputs(Frame first, Frame last, EditInput edit) {
        for (Frame frame = first; frame <= last; ++frame) {
            recording_.inputs.set(frame, edit(recording_.inputs.at(frame)));
        }
        playAgainFrom(std::min(first - 1, lastFrame()));
    }

    void setBookmarks(std::vector<Bookmark> bookmarks) {
        std::ranges::stable_sort(bookmarks, {}, &Bookmark::frame);
        recording_.bookmarks = std::move(bookmarks);
    }

    void replace(Recording<G> recording, Frame cursor) {
        recording_ = std::move(recording);
        keyframes_.assign(1, Playhead<G>(recording_));
        now_.frame = cursor;
        playAgainFrom(0);
    }

    std::size_t bytesUsed() const {
        return keyframes_.size() * sizeof(Playhead<G>) + events_.capacity() * sizeof(EventMask) +
               recording_.edits.capacity() * sizeof(Edit<G>) +
               static_cast<std::size_t>(recording_.inputs.length()) * sizeof(Input);
    }

private:
    static constexpr Frame kKeyframeGap = 1024;
    /// Growing by steps, and not by doubling, keeps memory in proportion to the game's length.
    static constexpr std::size_t kEventGrowth = 65536;

    void insert(Edit<G> edit) {
        std::vector<Edit<G>>& edits = recording_.edits;
        const auto place = std::ranges::upper_bound(edits, edit.frame, {}, &Edit<G>::frame);
        edits.insert(place, std::move(edit));
        playAgainFrom(frame());
    }

    void forgetAfter(Frame frame) {
        keyframes_.resize(static_cast<std::size_t>(frame / kKeyframeGap) + 1);
        events_.resize(static_cast<std::size_t>(frame) + 1);
        ++revision_;
    }

    // A keyframe is taken before its frame's edits, so that it outlives a change to them.
    void advanceCaching(Playhead<G>& playhead) {
        playhead.tick(recording_);
        if (events_.size() == events_.capacity()) {
            events_.reserve(events_.size() + kEventGrowth);
        }
        events_.push_back(G::events(playhead.state));
        if (playhead.frame % kKeyframeGap == 0) {
            keyframes_.push_back(playhead);
        }
        playhead.applyEdits(recording_);
    }

    void playAgainFrom(Frame lastUnchanged) {
        const Frame cursor = frame();
        forgetAfter(lastUnchanged / kKeyframeGap * kKeyframeGap);
        now_ = keyframes_.back();
        now_.applyEdits(recording_);
        while (!now_.atEnd(recording_)) {
            advanceCaching(now_);
        }
        seek(cursor);
    }

    Recording<G> recording_;
    std::deque<Playhead<G>> keyframes_;
    std::vector<EventMask> events_;
    Playhead<G> now_;
    int revision_ = 0;
};

}  // namespace minolab
