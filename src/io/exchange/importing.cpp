#include "io/exchange/importing.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "blocks/board_text.hpp"
#include "fruit/board_text.hpp"
#include "io/boards/format.hpp"
#include "io/exchange/formats.hpp"
#include "io/exchange/fumen_levels.hpp"
#include "io/fumen/codec.hpp"
#include "io/page/sent_games.hpp"
#include "io/sfinder/format.hpp"
#include "io/text/json.hpp"

namespace minolab::io {
namespace {

constexpr std::string_view kFruitPreset = "fruit-box";

bool holdsFumen(std::string_view text) {
    return fumen::findMarker(text) != std::string_view::npos;
}

bool namesLinesToClear(const Source& source) {
    const std::optional<Imported> field = readFieldFile(source, {});
    return field && hasGoal(std::get<BlocksDocument>(std::get<AnyDocument>(field->content)));
}

/// Without the fence or the backticks that a chat puts round code. Every line keeps its number.
Source unfenced(Source source) {
    const std::string_view text = trim(source.text);
    if (text.size() < 2 || !text.starts_with('`') || !text.ends_with('`')) {
        return source;
    }
    const auto start = static_cast<std::size_t>(text.data() - source.text.data());
    const std::string_view first = text.substr(0, text.find('\n'));
    const bool namesLanguage =
        first.starts_with("```") && first.size() < text.size() &&
        first.find_first_not_of("`abcdefghijklmnopqrstuvwxyz") == std::string_view::npos;
    const std::size_t opening = namesLanguage ? first.size() : text.find_first_not_of('`');
    source.text.erase(start + (text.find_last_not_of('`') + 1));
    source.text.erase(start, opening);
    return source;
}

/// By the first format that claims the text, with `stop` and those after it left out.
std::optional<Imported> readUpTo(FormatReader* stop, const Source& given, const GivenRules& rules) {
    const Source source = unfenced(given);
    for (const Format& format : formats()) {
        if (format.read == nullptr) {
            continue;
        }
        if (format.read == stop) {
            break;
        }
        if (std::optional<Imported> imported = format.read(source, rules)) {
            return imported;
        }
    }
    return std::nullopt;
}

/// The first level of a text in any format but a typed board, which has no size of its own.
template <Playable G>
std::optional<Document<G>> firstLevelIn(const Source& source, const typename G::Spec& spec,
                                        Notes& notes) {
    Document<G> rules{.spec = spec};
    setAims(rules, {});
    const std::optional<Imported> imported = readUpTo(readTypedBoard, source, rules);
    if (!imported) {
        return std::nullopt;
    }
    if (imported->format == ImportFormat::ForeignRules) {
        throw InputError({source.name}, "it holds rules, and no board");
    }
    notes.insert(notes.end(), imported->notes.begin(), imported->notes.end());
    return expectGame<G>(shownLevel(imported->content, {}, notes), source.name);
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

void setBoard(BlocksDocument& level, const blocks::Board& board, Notes& notes) {
    blocks::BoardRules& field = level.spec.settings.board;
    const blocks::BoardRules before = field;
    field.width = board.width();
    if (board.stackHeight() > field.height + field.hiddenRows) {
        field.height = board.height();
        field.hiddenRows = std::min(field.hiddenRows, blocks::kMaxBoardHeight - field.height);
    }
    if (field != before) {
        noteOnce(notes, fmt::format("The board is now {} × {}, to fit the text.", field.width,
                                    field.height));
    }
    level.start.board = board.resized(level.spec.boardSize());
}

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
    if (looksLikeSentGames(source.text) && !isMinolabFile(source)) {
        throw InputError({source.name},
                         "these are a tester's games; add them under People in the Lab, or read "
                         "them with 'playtest people'");
    }
    if (std::optional<Imported> imported = readUpTo(nullptr, source, rules)) {
        if (source.style.legacy) {
            imported->notes.emplace_back(kLegacyEncodingNote);
        }
        return std::move(*imported);
    }
    std::vector<std::string> known;
    for (const Format& format : formats()) {
        if (format.read != nullptr) {
            known.emplace_back(format.label);
        }
    }
    throw InputError(
        {source.name},
        fmt::format("{}; Minolab opens these: {}, as rows such as XXXX..XXXX",
                    trim(source.text).empty() ? "it is empty" : "its format is not recognised",
                    join(known, ", ")));
}

Imported importBeside(const Source& source, AnyDocument inUse) {
    if (holdsFumen(source.text) || namesLinesToClear(source)) {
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

BlocksDocument importStart(const Source& source, const blocks::Rules& rules, Notes& notes) {
    std::optional<BlocksDocument> level = firstLevelIn<blocks::Game>(source, rules.spec, notes);
    if (!level) {
        const blocks::TypedBoard typed = blocks::readTypedBoard(source.text, rules, {source.name});
        notes.insert(notes.end(), typed.notes.begin(), typed.notes.end());
        level = {.spec = rules.spec, .start = {typed.board}};
        level->spec.settings.goal = {.lines = typed.clearLines,
                                     .perfectClear = typed.clearLines > 0};
    }
    if (keptPage(*level).piece) {
        notes.emplace_back("The board is the field of the fumen's page, without its piece.");
    }
    blocks::Board& board = level->start.board;
    const Size size = rules.spec.boardSize();
    if (board.width() != size.width || board.stackHeight() > size.height) {
        throw InputError({source.name},
                         fmt::format("its board is {} wide and {} high, but these rules' is {} × "
                                     "{}; set board.width and board.height to suit",
                                     board.width(), board.stackHeight(), size.width, size.height));
    }
    board = board.resized(size);
    return std::move(*level);
}

blocks::Board importBoard(const Source& source, const blocks::Rules& rules, Notes& notes) {
    return importStart(source, rules, notes).start.board;
}

fruit::Grid importGrid(const Source& source, const fruit::Spec& spec, Notes& notes) {
    const std::optional<FruitDocument> level = opensAsJsonObject(source.text) ||
                                                       trim(source.text).starts_with('[') ||
                                                       isMinolabFile(source)
                                                   ? firstLevelIn<fruit::Game>(source, spec, notes)
                                                   : std::nullopt;
    return level && level->start.board ? *level->start.board
                                       : fruit::readBoard(source.text, {source.name}, notes);
}

AnyDocument basedOn(const std::string& preset) {
    return std::visit(
        [&](const auto& loaded) -> AnyDocument {
            return Document<GameOf<decltype(loaded)>>{.extends = preset, .spec = loaded.spec};
        },
        loadDocument(preset));
}

}  // namespace minolab::io
