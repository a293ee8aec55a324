// What lingers on the picture after a frame: its labels and flashes. They fade by the wall clock,
// so they also finish when the game is paused or over.
#pragma once

#include "scene/announcements.hpp"
#include "scene/fruit_scene.hpp"

namespace minolab::scene {

class Feedback {
public:
    /// Call these for a game's first state, and after each tick. A state that does not follow the
    /// last one, as in a new game or after a seek, wipes what was showing.
    void follow(const blocks::Rules& rules, const blocks::State& state);
    void follow(const fruit::Rules& rules, const fruit::State& state);
    void letPass(double seconds);
    bool isFading() const { return !labels_.empty() || !flashes_.empty() || drag_; }

    /// From the top of `area`, as many as fit.
    void drawLabels(Scene& scene, Box area, const Palette& palette, float em) const;
    void drawFlashes(Scene& scene, const GridView& grid, const Palette& palette) const;
    /// The fruit of `board`, in motion if the last drag made it so.
    std::vector<ShownFruit> fruitOf(const GridView& grid, const fruit::Grid& board) const;

private:
    enum class FlashKind { Lock, Clear, Trail };
    struct Flash {
        FlashKind kind = FlashKind::Lock;
        Rect cells;
        Colour colour;
        float phase = 0;  ///< From 0 to 1.
    };
    struct RecentDrag {
        fruit::Drag drag;
        Clearing clearing;
        float phase = 0;
    };

    bool advancesTo(Frame frame);
    void addFlashes(const blocks::GameEvent& event, const blocks::Rules& rules,
                    const blocks::State& state);

    Frame frame_ = 0;
    std::vector<Label> labels_;
    float labelPhase_ = 0;
    std::vector<Flash> flashes_;
    fruit::Grid grid_;
    std::optional<RecentDrag> drag_;
};

}  // namespace minolab::scene
