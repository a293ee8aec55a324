#include "io/images/format.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/overloaded.hpp"
#include "io/exchange/fumen_levels.hpp"
#include "io/fumen/translator.hpp"
#include "io/images/raster.hpp"
#include "scene/blocks_scene.hpp"
#include "scene/picture.hpp"

namespace minolab::io {
namespace {

/// A scene, and the size of its image.
struct Shot {
    Size size;
    scene::Scene scene;
    scene::GridView grid;

    Picture picture() const { return rasterise(scene, size); }
};

float cellSideOf(const AnimationOptions& options) {
    return static_cast<float>(std::clamp(options.cellPixels, kMinCellPixels, kMaxCellPixels));
}

/// Shoots the states of one game, each at the size and place that suit the first.
template <Playable G>
class Camera {
public:
    Camera(const Playhead<G>& first, float cell) : style_{.em = std::max(cell * 0.6F, 11.0F)} {
        const scene::Pixel room = scene::roomFor(cell, *first.rules, first.state, style_.em);
        const float margin = std::floor(cell / 2);
        size_ = {static_cast<int>(room.x + 2 * margin), static_cast<int>(room.y + margin)};
        layout_ =
            scene::layoutOf({margin, margin, room.x, room.y}, *first.rules, first.state, style_.em);
    }

    /// Plays a frame, and keeps its labels. Gives the time that it takes to watch.
    double advance(Playhead<G>& playhead, const Recording<G>& recording, double speed) {
        const double seconds = 1 / (G::frameRate(*playhead.rules) * speed);
        playhead.advance(recording);
        feedback_.letPass(seconds);
        feedback_.follow(*playhead.rules, playhead.state);
        return seconds;
    }

    Shot shoot(const Playhead<G>& playhead) const {
        Shot shot{size_, {}, layout_.grid};
        scene::drawBoard(shot.scene, layout_.grid, *playhead.rules, playhead.state, style_);
        scene::drawSides(shot.scene, layout_, *playhead.rules, playhead.state, style_,
                         {.pace = false, .feedback = &feedback_});
        return shot;
    }

private:
    scene::Style style_;
    Size size_;
    scene::Layout layout_;
    scene::Feedback feedback_;
};

/// Empty, with half a cell around the grid.
Shot shotOfGrid(Size cells, float cell) {
    const int side = static_cast<int>(cell);
    const Size size{(cells.width + 1) * side, (cells.height + 1) * side};
    const float margin = std::floor(cell / 2);
    return {size, {}, {cells, {margin, margin + cell * static_cast<float>(cells.height)}, cell}};
}

Shot shotOfBoard(const blocks::Rules& rules, const blocks::State& state, float cell) {
    const int rows = std::max(rules.settings().board.height, state.board.stackHeight());
    Shot shot = shotOfGrid({state.board.width(), rows}, cell);
    scene::drawWell(shot.scene, shot.grid, rules, scene::darkPalette());
    scene::drawStack(shot.scene, shot.grid, state, scene::darkPalette());
    return shot;
}

Shot shotOfBoard(const fruit::Rules& rules, const fruit::State& state, float cell) {
    Shot shot = shotOfGrid(state.grid.size(), cell);
    scene::drawBoard(shot.scene, shot.grid, rules, state, {});
    return shot;
}

template <Playable G>
Shot shotOf(const Document<G>& level, const ExportOptions& options) {
    const Playhead<G> start(newGame(level));
    const float cell = cellSideOf(options.animation);
    Shot shot = options.framing == Framing::Game ? Camera<G>(start, cell).shoot(start)
                                                 : shotOfBoard(*start.rules, start.state, cell);
    if constexpr (std::is_same_v<G, blocks::Game>) {
        if (const std::optional<fumen::Piece> piece = keptPage(level).piece) {
            Notes ignored;
            const blocks::Cell filling =
                fumen::Translator(*start.rules, ignored).cellOf(piece->type);
            scene::drawBlocks(shot.scene, shot.grid, piece->cells(), start.state.colourOf(filling));
        }
    }
    return shot;
}

template <Playable G>
Shot shotOf(const Replay<G>& replay, const ExportOptions& options) {
    Playhead<G> playhead = beginningOf(replay.recording);
    Camera<G> camera(playhead, cellSideOf(options.animation));
    while (playhead.frame < options.animation.last && !playhead.atEnd(replay.recording)) {
        camera.advance(playhead, replay.recording, options.animation.speed);
    }
    return camera.shoot(playhead);
}

template <class... Held>
Shot shotOf(const std::variant<Held...>& any, const ExportOptions& options) {
    return std::visit([&](const auto& held) { return shotOf(held, options); }, any);
}

/// The levels one after another, as a fumen's pages are browsed.
std::string slideShowOf(const Pack& pack, const ExportOptions& options, Progress& progress) {
    const double secondsEach = 0.5 / options.animation.speed;
    Size size;
    for (const AnyDocument& level : pack.levels) {
        const Size own = shotOf(level, options).size;
        size = {std::max(size.width, own.width), std::max(size.height, own.height)};
    }
    const auto slide = [&](int index) {
        return rasterise(shotOf(pack.levels[index], options).scene, size);
    };
    Animation animation(slide(0));
    const auto count = static_cast<int>(pack.levels.size());
    for (int index = 1; index < count; ++index) {
        if (progress.cancelled()) {
            return {};
        }
        animation.show(slide(index), index * secondsEach);
        progress.report(static_cast<double>(index) / count);
    }
    return animation.finish(count * secondsEach);
}

/// Comparing scenes costs far less than painting them.
void showIfChanged(Animation& animation, Shot& shown, Shot next, double seconds) {
    if (next.scene != shown.scene) {
        shown = std::move(next);
        animation.show(shown.picture(), seconds);
    }
}

}  // namespace

template <Playable G>
std::optional<std::string> encodeGif(const Recording<G>& recording, const AnimationOptions& options,
                                     Progress& progress) {
    Playhead<G> playhead = beginningOf(recording);
    Camera<G> camera(playhead, cellSideOf(options));
    while (playhead.frame < options.first && !playhead.atEnd(recording)) {
        camera.advance(playhead, recording, options.speed);
    }
    if (playhead.frame < options.first) {
        throw InputError(Place{}, fmt::format("the game ends at frame {}, before the first frame "
                                              "that was asked for",
                                              playhead.frame));
    }
    Shot shown = camera.shoot(playhead);
    Animation animation(shown.picture());
    double seconds = 0;
    const Frame last = std::min(options.last, recording.inputs.length());
    while (playhead.frame < last && !playhead.atEnd(recording)) {
        if (progress.cancelled()) {
            return std::nullopt;
        }
        seconds += camera.advance(playhead, recording, options.speed);
        if (animation.isDue(seconds)) {
            showIfChanged(animation, shown, camera.shoot(playhead), seconds);
            progress.report(static_cast<double>(playhead.frame - options.first) /
                            (last - options.first));
        }
    }
    showIfChanged(animation, shown, camera.shoot(playhead), seconds);
    return animation.finish(seconds);
}

template std::optional<std::string> encodeGif(const Recording<blocks::Game>&,
                                              const AnimationOptions&, Progress&);
template std::optional<std::string> encodeGif(const Recording<fruit::Game>&,
                                              const AnimationOptions&, Progress&);

Exported writePng(const Content& content, const ExportOptions& options, Progress& /*progress*/) {
    Notes notes;
    const auto* replay = std::get_if<AnyReplay>(&content);
    const Shot shot = replay != nullptr ? shotOf(*replay, options)
                                        : shotOf(shownLevel(content, options, notes), options);
    return {encodePng(shot.picture()), std::move(notes)};
}

Exported writeGif(const Content& content, const ExportOptions& options, Progress& progress) {
    const auto animate = [&](const AnyReplay& replay) {
        return std::visit(
            [&](const auto& held) {
                return encodeGif(held.recording, options.animation, progress).value_or("");
            },
            replay);
    };
    return {std::visit(
        Overloaded{animate, [&](const AnyDocument& level) { return animate(solutionOf(level)); },
                   [&](const Pack& pack) { return slideShowOf(pack, options, progress); }},
        content)};
}

}  // namespace minolab::io
