#include "io/images/format.hpp"

#include "base/overloaded.hpp"
#include "io/exchange/fumen_levels.hpp"
#include "io/fumen/translator.hpp"

namespace minolab::io {
namespace {

template <Playable G>
Scene stillOf(const Document<G>& level, const ExportOptions& options) {
    const Playhead<G> start(newGame(level));
    Scene scene = sceneOf(*start.rules, start.state, options.framing);
    if constexpr (std::is_same_v<G, blocks::Game>) {
        if (const std::optional<fumen::Piece> piece = keptPage(level).piece) {
            Notes ignored;
            const blocks::Cell cell = fumen::Translator(*start.rules, ignored).cellOf(piece->type);
            for (const Point at : piece->cells()) {
                scene.tiles.push_back({at, TileStyle::Block, start.state.colourOf(cell)});
            }
        }
    }
    return scene;
}

template <Playable G>
Scene stillOf(const Replay<G>& replay, const ExportOptions& options) {
    Playhead<G> playhead = beginningOf(replay.recording);
    while (playhead.frame < options.animation.last && !playhead.atEnd(replay.recording)) {
        playhead.advance(replay.recording);
    }
    return sceneOf(*playhead.rules, playhead.state, Framing::Game);
}

template <class... Held>
Scene stillOf(const std::variant<Held...>& any, const ExportOptions& options) {
    return std::visit([&](const auto& held) { return stillOf(held, options); }, any);
}

/// The levels one after another, as a fumen's pages are browsed.
std::string slidesOf(const Pack& pack, const ExportOptions& options, Progress& progress) {
    const double secondsEach = 0.5 / options.animation.speed;
    Scene first = stillOf(pack.levels.front(), options);
    for (const AnyDocument& level : pack.levels) {
        const Size size = stillOf(level, options).size;
        first.size = {std::max(first.size.width, size.width),
                      std::max(first.size.height, size.height)};
    }
    Animation animation(first, options.animation.cellPixels);
    const auto count = static_cast<int>(pack.levels.size());
    for (int index = 1; index < count; ++index) {
        if (progress.cancelled()) {
            return {};
        }
        animation.show(stillOf(pack.levels[index], options), index * secondsEach);
        progress.report(static_cast<double>(index) / count);
    }
    return animation.finish(count * secondsEach);
}

}  // namespace

Exported writePng(const Content& content, const ExportOptions& options, Progress& /*progress*/) {
    Notes notes;
    const auto* replay = std::get_if<AnyReplay>(&content);
    const Scene scene = replay != nullptr ? stillOf(*replay, options)
                                          : stillOf(shownLevel(content, options, notes), options);
    return {encodePng(draw(scene, options.animation.cellPixels)), std::move(notes)};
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
                   [&](const Pack& pack) { return slidesOf(pack, options, progress); }},
        content)};
}

}  // namespace minolab::io
