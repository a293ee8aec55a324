#include "io/exchange/exporting.hpp"

#include <fmt/format.h>

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "io/exchange/formats.hpp"

namespace minolab::io {
namespace {

template <Playable G>
AnyDocument positionIn(const Replay<G>& replay, Frame frame) {
    Playhead<G> playhead = beginningOf(replay.recording);
    while (playhead.frame < frame && !playhead.atEnd(replay.recording)) {
        playhead.advance(replay.recording);
    }
    Document<G> level{.title = replay.title, .spec = playhead.rules->spec};
    if constexpr (std::is_same_v<G, blocks::Game>) {
        level.start.board = playhead.state.board;
    } else {
        level.start.board = playhead.state.grid;
    }
    return level;
}

}  // namespace

AnyDocument shownLevel(const Content& content, const ExportOptions& options, Notes& notes) {
    const auto position = [&](const auto& replay) {
        return positionIn(replay, options.animation.last);
    };
    return std::visit(
        Overloaded{[](const AnyDocument& level) { return level; },
                   [&](const AnyReplay& replay) { return std::visit(position, replay); },
                   [&](const Pack& pack) {
                       notes.push_back(fmt::format("This is the first of {}.",
                                                   counted(std::ssize(pack.levels), "level")));
                       return pack.levels.front();
                   }},
        content);
}

Exported exportContent(const Content& content, ExportFormat format, const ExportOptions& options,
                       Progress& progress) {
    return writableFormat(kExportFormats.at(static_cast<std::size_t>(format)).key)
        .write(content, options, progress);
}

Exported exportContent(const Content& content, ExportFormat format) {
    Progress unwatched;
    return exportContent(content, format, {}, unwatched);
}

AnyReplay solutionOf(const AnyDocument& level) {
    return std::visit(
        [](const auto& held) -> AnyReplay {
            if (!held.solution) {
                throw InputError(Place{},
                                 "there is no game to show: this needs a replay, or a level that "
                                 "has a solution");
            }
            return makeReplay(held.title, solutionGame(held));
        },
        level);
}

}  // namespace minolab::io
