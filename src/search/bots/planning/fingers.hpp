// Makes strokes on the buttons, no faster than a player's skill allows, and then drops the piece.
#pragma once

#include "search/bots/hands.hpp"
#include "search/bots/planning/strokes.hpp"

namespace minolab::bots {

class Fingers {
public:
    /// With `hold`, the strokes are for the piece that it brings.
    Fingers(const Skill& skill, bool hold, std::vector<Stroke> strokes)
        : skill_(skill), hold_(hold), strokes_(std::move(strokes)) {}

    /// From here on, each wait between taps is off by up to `kWobble`, as `random` decides.
    void tremble(Random random) { random_ = random; }
    /// Adds a shift that was not meant.
    void slip(int direction) { strokes_.push_back({direction}); }
    /// The buttons for the next frame. There must be a piece.
    blocks::Buttons press(const blocks::Rules& rules, const blocks::State& state);

private:
    /// A direction that is held, for auto-repeat.
    struct Slide {
        blocks::Button button = blocks::Button::Left;
        std::optional<int> lastColumn;  ///< Of the origin; known once the first stroke is made.
        int cells = 0;                  ///< After that stroke, negative to the left.
        int framesLeft = 0;
    };

    void pause(const blocks::Rules& rules);
    bool keepsSliding(const blocks::State& state);
    blocks::Buttons comeDown(const blocks::Rules& rules, const blocks::State& state) const;
    blocks::Buttons strike(const blocks::Rules& rules, const blocks::State& state);
    void slideIfQuicker(const blocks::Rules& rules, const blocks::State& state, int direction);

    Skill skill_;
    bool hold_;
    std::vector<Stroke> strokes_;
    std::size_t next_ = 0;
    std::optional<Random> random_;
    double wait_ = 0;  ///< Frames until the next tap.
    std::optional<Slide> slide_;
    std::optional<Hands> dropping_;
};

/// Plays the fingers on a copy of the game, to see whether the piece locks in the cells of `target`
/// and as `spin`. Garbage that rises meanwhile calls for a new plan, and counts as no failure.
bool rehearse(const blocks::Rules& rules, blocks::State state, Fingers fingers, blocks::Pose target,
              std::optional<blocks::Spin> spin);

}  // namespace minolab::bots
