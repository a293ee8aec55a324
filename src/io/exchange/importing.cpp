#include "io/exchange/importing.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "blocks/board_text.hpp"
#include "io/exchange/formats.hpp"
#include "io/exchange/fumen_levels.hpp"
#include "io/fumen/codec.hpp"
#include "io/fumen/translator.hpp"

namespace minolab::io {
namespace {

constexpr std::string_view kFruitPreset = "fruit-box";

bool holdsFumen(std::string_view text) {
    return fumen::findMarker(text) != std::string_view::npos;
}

}  // namespace

template <Playable G>
Document<G> blankLevel(const GivenRules& rules) {
    if (const auto* given = rules ? std::get_if<Document<G>>(&*rules) : nullptr) {
        return {.extends = given->extends, .spec = given->spec};
    }
    const std::string usual(std::is_same_v<G, blocks::Game> ? kFumenPreset : kFruitPreset);
    return expectGame<G>(basedOn(usual), usual);
}

template BlocksDocument blankLevel(const GivenRules&);
template FruitDocument blankLevel(const GivenRules&);

std::string titleFor(const Source& source, std::string_view otherwise) {
    return source.path ? decodeText(toText(source.path->stem())).text : std::string(otherwise);
}

Content levelOrPack(std::vector<BlocksDocument> levels, std::string packTitle) {
    if (levels.size() == 1) {
        return AnyDocument(std::move(levels.front()));
    }
    return Pack{.title = std::move(packTitle),
                .levels = {std::move_iterator(levels.begin()), std::move_iterator(levels.end())}};
}

Imported importContent(const Source& source, const std::optional<AnyDocument>& rules) {
    std::vector<std::string> known;
    for (const Format& format : formats()) {
        if (format.read == nullptr) {
            continue;
        }
        if (std::optional<Imported> imported = format.read(source, rules)) {
            if (source.style.legacy) {
                imported->notes.emplace_back(kLegacyEncodingNote);
            }
            return std::move(*imported);
        }
        known.emplace_back(format.label);
    }
    throw InputError(
        {source.name},
        fmt::format("{}; Minolab opens these: {}, as rows such as XXXX..XXXX",
                    trim(source.text).empty() ? "it is empty" : "its format is not recognised",
                    join(known, ", ")));
}

Imported importBeside(const Source& source, AnyDocument inUse) {
    if (holdsFumen(source.text)) {
        return importContent(source);
    }
    std::visit([](auto& level) { setAims(level, {}); }, inUse);
    try {
        return importContent(source, inUse);
    } catch (const InputError& fault) {
        if (std::holds_alternative<FruitDocument>(inUse)) {
            throw;
        }
        // The rules in use may lack the pieces that a board names.
        try {
            return importContent(source);
        } catch (const InputError&) {
            throw fault;
        }
    }
}

bool isFumenArgument(const std::string& argument) {
    std::error_code ignored;
    return holdsFumen(argument) && !std::filesystem::exists(pathFrom(argument), ignored);
}

Source findSourceOrFumen(const std::string& argument) {
    return isFumenArgument(argument) ? Source{argument, "the fumen"} : findSource(argument);
}

blocks::Board importBoard(const Source& source, const blocks::Rules& rules, Notes& notes) {
    if (!holdsFumen(source.text)) {
        return blocks::readBoard(source.text, rules, {source.name});
    }
    const fumen::Pages pages = fumen::decodeAll(source.text, source.name, notes);
    if (pages.size() > 1 || pages.front().piece) {
        notes.emplace_back("The board is the field of the fumen's first page, without its piece.");
    }
    return fumen::Translator(rules, notes).boardOf(pages.front().field);
}

AnyDocument basedOn(const std::string& preset) {
    return std::visit(
        [&](const auto& loaded) -> AnyDocument {
            return Document<GameOf<decltype(loaded)>>{.extends = preset, .spec = loaded.spec};
        },
        loadDocument(preset));
}

}  // namespace minolab::io
