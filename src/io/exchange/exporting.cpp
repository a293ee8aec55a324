#include "io/exchange/exporting.hpp"

#include <fmt/format.h>

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "io/documents/writing.hpp"
#include "io/exchange/fumen_levels.hpp"
#include "io/fumen/codec.hpp"
#include "io/fumen/translator.hpp"

namespace minolab::io {
namespace {

[[noreturn]] void refuseExport(std::string message) {
    throw InputError(Place{}, std::move(message));
}

[[noreturn]] void refuseFruitAsFumen() {
    refuseExport("a fumen cannot hold Fruit Box; export it as text or as an image");
}

fumen::Pages pagesOfLevels(std::span<const AnyDocument> all, Notes& notes) {
    std::vector<BlocksDocument> levels;
    for (const AnyDocument& level : all) {
        if (const auto* blocksLevel = std::get_if<BlocksDocument>(&level)) {
            levels.push_back(*blocksLevel);
        } else {
            noteOnce(notes, "A fumen cannot hold Fruit Box, so those levels are left out.");
        }
    }
    if (levels.empty()) {
        refuseFruitAsFumen();
    }
    return pagesOf(levels, notes);
}

std::string fumenOf(const Content& content, Notes& notes) {
    const auto pages = Overloaded{
        [&](const AnyDocument& level) {
            return pagesOfLevels({&level, 1}, notes);
        },
        [&](const Pack& pack) {
            notes.emplace_back("A fumen has no place for the pack's own title and notes.");
            return pagesOfLevels(pack.levels, notes);
        },
        [&](const AnyReplay& replay) {
            const auto* game = std::get_if<Replay<blocks::Game>>(&replay);
            if (game == nullptr) {
                refuseFruitAsFumen();
            }
            return fumen::pagesOf(game->recording, notes);
        },
    };
    return fumen::encode(std::visit(pages, content));
}

/// One position, as a picture or text shows it.
struct Still {
    Scene scene;
    std::vector<std::string> rows;
};

std::vector<std::string> rowsIn(const blocks::State& state) {
    return state.board.isEmpty() ? std::vector{std::string(state.board.width(), '.')}
                                 : toRows(state.board);
}

std::vector<std::string> rowsIn(const fruit::State& state) {
    return toRows(state.grid);
}

template <Playable G>
Still stillOf(const Document<G>& level, const ExportOptions& options) {
    const Playhead<G> start(newGame(level));
    Still still{sceneOf(*start.rules, start.state, options.framing), rowsIn(start.state)};
    if constexpr (std::is_same_v<G, blocks::Game>) {
        if (const std::optional<fumen::Piece> piece = keptPage(level).piece) {
            Notes ignored;
            const blocks::Cell cell = fumen::Translator(*start.rules, ignored).cellOf(piece->type);
            for (const Point at : piece->cells()) {
                still.scene.tiles.push_back({at, TileStyle::Block, start.state.colourOf(cell)});
            }
        }
    }
    return still;
}

template <Playable G>
Still stillOf(const Replay<G>& replay, const ExportOptions& options) {
    Playhead<G> playhead = beginningOf(replay.recording);
    while (playhead.frame < options.animation.last && !playhead.atEnd(replay.recording)) {
        playhead.advance(replay.recording);
    }
    return {sceneOf(*playhead.rules, playhead.state, Framing::Game), rowsIn(playhead.state)};
}

template <class... Held>
Still stillOf(const std::variant<Held...>& any, const ExportOptions& options) {
    return std::visit([&](const auto& held) { return stillOf(held, options); }, any);
}

Still firstStillOf(const Content& content, const ExportOptions& options, Notes& notes) {
    return std::visit(
        Overloaded{[&](const Pack& pack) {
                       notes.push_back(fmt::format("This is the first of {}.",
                                                   counted(std::ssize(pack.levels), "level")));
                       return stillOf(pack.levels.front(), options);
                   },
                   [&](const auto& single) { return stillOf(single, options); }},
        content);
}

/// The levels one after another, as a fumen's pages are browsed.
std::string slidesOf(const Pack& pack, const ExportOptions& options, Progress& progress) {
    const double secondsEach = 0.5 / options.animation.speed;
    Scene first = stillOf(pack.levels.front(), options).scene;
    for (const AnyDocument& level : pack.levels) {
        const Size size = stillOf(level, options).scene.size;
        first.size = {std::max(first.size.width, size.width),
                      std::max(first.size.height, size.height)};
    }
    Animation animation(first, options.animation.cellPixels);
    const auto count = static_cast<int>(pack.levels.size());
    for (int index = 1; index < count; ++index) {
        if (progress.cancelled()) {
            return {};
        }
        animation.show(stillOf(pack.levels[index], options).scene, index * secondsEach);
        progress.report(static_cast<double>(index) / count);
    }
    return animation.finish(count * secondsEach);
}

std::string gifOf(const Content& content, const ExportOptions& options, Progress& progress) {
    const auto animate = [&](const AnyReplay& replay) {
        return std::visit(
            [&](const auto& held) {
                return encodeGif(held.recording, options.animation, progress).value_or("");
            },
            replay);
    };
    return std::visit(
        Overloaded{animate, [&](const AnyDocument& level) { return animate(solutionOf(level)); },
                   [&](const Pack& pack) { return slidesOf(pack, options, progress); }},
        content);
}

}  // namespace

Exported exportContent(const Content& content, ExportFormat format, const ExportOptions& options,
                       Progress& progress) {
    Exported exported;
    switch (format) {
        case ExportFormat::Minolab: exported.bytes = writeContent(content); break;
        case ExportFormat::Fumen: exported.bytes = fumenOf(content, exported.notes); break;
        case ExportFormat::Text:
            exported.bytes = join(firstStillOf(content, options, exported.notes).rows, "\n");
            exported.notes.emplace_back("Text holds the cells alone: no rules, queue or marks.");
            break;
        case ExportFormat::Png:
            exported.bytes = encodePng(draw(firstStillOf(content, options, exported.notes).scene,
                                            options.animation.cellPixels));
            break;
        case ExportFormat::Gif: exported.bytes = gifOf(content, options, progress); break;
    }
    return exported;
}

Exported exportContent(const Content& content, ExportFormat format) {
    Progress unwatched;
    return exportContent(content, format, {}, unwatched);
}

AnyReplay solutionOf(const AnyDocument& level) {
    return std::visit(
        [](const auto& held) -> AnyReplay {
            if (!held.solution) {
                refuseExport(
                    "there is no game to show: this needs a replay, or a level that "
                    "has a solution");
            }
            return makeReplay(held.title, solutionGame(held));
        },
        level);
}

}  // namespace minolab::io
