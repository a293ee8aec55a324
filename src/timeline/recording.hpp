// The whole truth about one game. Every state follows from it.
#pragma once

#include <variant>

#include "timeline/game.hpp"
#include "timeline/input_log.hpp"

namespace minolab {

template <Playable G>
using RulesPtr = std::shared_ptr<const typename G::Rules>;

/// New rules, or a change such as a painted cell, made after `frame` and before the next.
template <Playable G>
struct Edit {
    Frame frame = 0;
    std::variant<RulesPtr<G>, typename G::Change> what;

    const RulesPtr<G>* rules() const { return std::get_if<RulesPtr<G>>(&what); }
};

struct Bookmark {
    Frame frame = 0;
    std::string name;

    bool operator==(const Bookmark&) const = default;
};

template <Playable G>
struct Recording {
    RulesPtr<G> rules;
    typename G::Start start;
    Seed seed{};
    InputLog<typename G::Input> inputs;
    std::vector<Edit<G>> edits;       ///< In order of frame.
    std::vector<Bookmark> bookmarks;  ///< In order of frame.
};

/// One moment of a recording, which can move forward through it.
template <Playable G>
struct Playhead {
    RulesPtr<G> rules;
    typename G::State state;
    Frame frame = 0;
    std::size_t editsApplied = 0;

    Playhead() = default;
    /// At frame 0, before its edits.
    explicit Playhead(const Recording<G>& recording)
        : rules(recording.rules), state(G::begin(*rules, recording.start, recording.seed)) {}

    /// Plays the next frame, and leaves the edits that follow it to `applyEdits`.
    void tick(const Recording<G>& recording) {
        G::tick(*rules, state, recording.inputs.at(++frame));
    }
    void applyEdits(const Recording<G>& recording) {
        const std::vector<Edit<G>>& edits = recording.edits;
        for (; editsApplied < edits.size() && edits[editsApplied].frame <= frame; ++editsApplied) {
            const Edit<G>& edit = edits[editsApplied];
            if (const RulesPtr<G>* edited = edit.rules()) {
                G::adopt(*rules, **edited, state);
                rules = *edited;
            } else {
                G::apply(*rules, state, std::get<typename G::Change>(edit.what));
            }
        }
    }
    void advance(const Recording<G>& recording) {
        tick(recording);
        applyEdits(recording);
    }
    bool atEnd(const Recording<G>& recording) const {
        return frame >= recording.inputs.length() || G::isOver(state);
    }
};

/// Frame 0, with its edits.
template <Playable G>
Playhead<G> beginningOf(const Recording<G>& recording) {
    Playhead<G> playhead(recording);
    playhead.applyEdits(recording);
    return playhead;
}

/// Calls `visit(playhead)` after each frame from 1, up to the last input or the end of the game.
template <Playable G, class Visit>
Playhead<G> playThrough(const Recording<G>& recording, Visit visit) {
    Playhead<G> playhead = beginningOf(recording);
    while (!playhead.atEnd(recording)) {
        playhead.advance(recording);
        visit(playhead);
    }
    return playhead;
}

template <Playable G>
Playhead<G> endOf(const Recording<G>& recording) {
    return playThrough(recording, [](const Playhead<G>&) {});
}

}  // namespace minolab
