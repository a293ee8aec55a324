#include "io/fumen/format.hpp"

#include "base/overloaded.hpp"
#include "io/exchange/fumen_levels.hpp"
#include "io/fumen/codec.hpp"
#include "io/fumen/translator.hpp"

namespace minolab::io {
namespace {

[[noreturn]] void refuseFruitAsFumen() {
    throw InputError(Place{}, "a fumen cannot hold Fruit Box; export it as text or as an image");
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

}  // namespace

std::optional<Imported> readFumen(const Source& source, const GivenRules& rules) {
    if (fumen::findMarker(source.text) == std::string::npos) {
        return std::nullopt;
    }
    Notes notes;
    const fumen::Pages pages = fumen::decodeAll(source.text, source.name, notes);
    Content content = levelOrPack(levelsOf(pages, blankLevel<blocks::Game>(rules), notes),
                                  titleFor(source, "Fumen"));
    return Imported{std::move(content), std::move(notes), {}, ImportFormat::Fumen};
}

fumen::Pages pagesOf(const Content& content, Notes& notes) {
    const auto pages = Overloaded{
        [&](const AnyDocument& level) {
            return pagesOfLevels({&level, 1}, notes);
        },
        [&](const Pack& pack) { return pagesOfLevels(pack.levels, notes); },
        [&](const AnyReplay& replay) {
            const auto* game = std::get_if<Replay<blocks::Game>>(&replay);
            if (game == nullptr) {
                refuseFruitAsFumen();
            }
            return fumen::pagesOf(game->recording, notes);
        },
    };
    return std::visit(pages, content);
}

Exported writeFumen(const Content& content, const ExportOptions& /*options*/,
                    Progress& /*progress*/) {
    Notes notes;
    if (std::holds_alternative<Pack>(content)) {
        notes.emplace_back("A fumen has no place for the pack's own title and notes.");
    }
    std::string text = fumen::encode(pagesOf(content, notes));
    return {std::move(text), std::move(notes)};
}

}  // namespace minolab::io
