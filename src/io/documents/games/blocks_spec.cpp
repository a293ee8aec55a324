// Settings, pieces and kick tables.
#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "io/documents/games/blocks.hpp"
#include "io/documents/games/settings.hpp"

namespace minolab::io {
namespace {

using namespace blocks;

constexpr std::string_view kFullSpin = "full";
constexpr std::string_view kMiddlePivot = "middle";

PieceSpec blankPiece(PieceId id) {
    return {.id = id, .name = std::string(1, symbolOf(id)), .colour = kGrey};
}

template <class Item, class Id>
Item& findOrAdd(std::vector<Item>& items, Id Item::*id, const Item& blank) {
    const auto found = std::ranges::find(items, blank.*id, id);
    return found != items.end() ? *found : items.emplace_back(blank);
}

std::optional<Colour> colourIn(const Value& value) {
    return parseColour(textIn(value).value_or(""));
}

std::optional<Drawing> drawingIn(const Value& value) {
    const std::optional<std::string> text = textIn(value);
    return text ? parseDrawing(*text) : std::nullopt;
}

std::optional<std::vector<Drawing>> drawingsIn(const Value& value) {
    if (const std::optional<Drawing> single = drawingIn(value)) {
        return std::vector{*single};
    }
    const auto all = listIn(value, drawingIn);
    return all && all->size() == kOrientations.size() ? all : std::nullopt;
}

std::optional<Turning> turningIn(const Value& value) {
    if (value == Value("pivot")) {
        return Turning::Pivot;
    }
    return value == Value("corner") ? std::optional(Turning::Corner) : std::nullopt;
}

std::optional<Point> pointIn(const Value& value) {
    const auto pair = listIn(value, wholeIn);
    return pair && pair->size() == 2 ? std::optional(Point{pair->front(), pair->back()})
                                     : std::nullopt;
}

/// The outer optional says whether the value is allowed.
std::optional<std::optional<Pivot>> pivotIn(const Value& value) {
    if (textIn(value) == kMiddlePivot) {
        return std::make_optional(std::optional<Pivot>());
    }
    const auto pair = listIn(value, numberIn);
    if (!pair || pair->size() != 2) {
        return std::nullopt;
    }
    const std::optional<int> halfColumns = wholeIn(pair->front() * 2);
    const std::optional<int> halfRows = wholeIn(pair->back() * 2);
    if (!halfColumns || !halfRows) {
        return std::nullopt;
    }
    return Pivot{*halfColumns, *halfRows};
}

std::optional<Kick> kickIn(const Value& value) {
    const auto* items = value.as<Value::Array>();
    const bool full = items != nullptr && items->size() == 3 && textIn(items->back()) == kFullSpin;
    const auto offset = pointIn(full ? Value(Value::Array{(*items)[0], (*items)[1]}) : value);
    return offset ? std::optional(Kick{*offset, full}) : std::nullopt;
}

void readShape(KeyReader& reader, const Key& section, PieceSpec& piece) {
    std::vector<Drawing> drawings;
    reader.read(section + Key{"shape"}, drawings, drawingsIn,
                "rows of # and . split by /, all as long and within 6 × 6; or a list of four such");
    Turning derived = piece.turning == Turning::Corner ? Turning::Corner : Turning::Pivot;
    reader.read(section + Key{"turning"}, derived, turningIn, "pivot or corner");
    const bool drawn = drawings.empty() ? piece.turning == Turning::Drawn : drawings.size() > 1;
    piece.turning = drawn ? Turning::Drawn : derived;
    if (!drawings.empty()) {
        piece.drawings = {};
        std::ranges::copy(drawings, piece.drawings.begin());
    }
}

void readPiece(KeyReader& reader, const Key& section, PieceSpec& piece) {
    const auto key = [&](const char* name) { return section + Key{name}; };
    reader.read(key("name"), piece.name);
    reader.read(key("colour"), piece.colour, colourIn, "a colour such as \"#ff8800\"");
    reader.read(key("weight"), piece.weight);
    readShape(reader, section, piece);
    reader.read(key("pivot"), piece.pivot, pivotIn, "\"middle\" or [column, row], in halves");
    reader.read(key("spawn_offset"), piece.spawnOffset, pointIn, "[right, up], in whole cells");
    reader.read(key("kicks"), piece.kicks);
    reader.read(key("spins"), piece.spins);
    reader.read(key("centre_column"), piece.centreColumnRule);
}

void readPieces(KeyReader& reader, std::vector<PieceSpec>& pieces) {
    for (const std::string& symbol : reader.sections({"pieces"})) {
        PieceSpec unnamed;
        if (symbol.size() != 1) {
            reader.fail({"pieces", symbol},
                        fmt::format("'{}' is not a symbol; head a piece with one character, as in "
                                    "[pieces.T], and give it a longer name with name = \"...\"",
                                    symbol));
        }
        readPiece(reader, {"pieces", symbol},
                  symbol.size() == 1
                      ? findOrAdd(pieces, &PieceSpec::id, blankPiece(pieceId(symbol[0])))
                      : unnamed);
    }
    reader.parse({"pieces", "order"}, [&](const std::string& symbols, const Place& origin) {
        std::vector<PieceSpec> ordered;
        for (std::size_t i = 0; i < std::min<std::size_t>(symbols.size(), kMaxPieces + 1); ++i) {
            const auto found = std::ranges::find(pieces, pieceId(symbols[i]), &PieceSpec::id);
            if (found == pieces.end()) {
                throw InputError(origin, fmt::format("pieces.order holds '{}'; it may hold only "
                                                     "the symbols of pieces that are described",
                                                     characterAt(symbols, i)));
            }
            ordered.push_back(*found);
        }
        pieces = std::move(ordered);
    });
}

void readKickTables(KeyReader& reader, std::vector<KickTable>& tables) {
    const auto testsIn = [](const Value& value) { return listIn(value, kickIn); };
    const std::vector<std::string> names = reader.sections({"kicks"});
    if (names.size() > kMaxKickTables) {
        reader.fail({"kicks"}, fmt::format("there may be at most {} kick tables", kMaxKickTables));
        return;
    }
    for (const std::string& name : names) {
        KickTable& table = findOrAdd(tables, &KickTable::name, KickTable{name});
        for (const Orientation from : kOrientations) {
            for (const Turn turn : kTurns) {
                reader.read({"kicks", name, turnKey(from, turn)}, table.turns.of(from, turn),
                            testsIn, "a list of tests such as [[0, 0], [-1, 2, \"full\"]]");
            }
        }
    }
    const auto inOrder = [&](const Value& value) -> std::optional<std::vector<KickTable>> {
        const auto order = listIn(value, textIn);
        if (!order || order->size() > kMaxKickTables) {
            return std::nullopt;
        }
        std::vector<KickTable> ordered;
        for (const std::string& name : *order) {
            ordered.push_back(findOrAdd(tables, &KickTable::name, KickTable{name}));
        }
        return ordered;
    };
    reader.read({"kicks", "order"}, tables, inOrder, "a list of the names of kick tables");
}

Value pairOf(Point point) {
    return Value::Array{point.x, point.y};
}

Table describePiece(const PieceSpec& piece) {
    Value::Array drawings;
    for (const Drawing& drawing : piece.drawings) {
        drawings.emplace_back(toText(drawing));
    }
    Table table;
    table.set({"name"}, piece.name);
    table.set({"shape"}, piece.turning == Turning::Drawn ? Value(drawings) : drawings.front());
    table.set({"colour"}, toText(piece.colour));
    table.set({"weight"}, piece.weight);
    table.set({"turning"}, piece.turning == Turning::Corner ? "corner" : "pivot");
    table.set({"pivot"}, piece.pivot ? Value(Value::Array{toValue(piece.pivot->halfColumns / 2.0),
                                                          toValue(piece.pivot->halfRows / 2.0)})
                                     : Value(std::string(kMiddlePivot)));
    table.set({"spawn_offset"}, pairOf(piece.spawnOffset));
    table.set({"kicks"}, piece.kicks);
    table.set({"spins"}, piece.spins);
    table.set({"centre_column"}, piece.centreColumnRule);
    return table;
}

Table describeKicks(const TurnKicks& turns) {
    Table table;
    for (const Orientation from : kOrientations) {
        for (const Turn turn : kTurns) {
            Value::Array tests;
            for (const Kick& kick : turns.of(from, turn)) {
                Value::Array test{kick.offset.x, kick.offset.y};
                if (kick.fullSpin) {
                    test.emplace_back(std::string(kFullSpin));
                }
                tests.emplace_back(test);
            }
            table.set({turnKey(from, turn)}, tests);
        }
    }
    return table;
}

/// After the script, which says what they are. Values for an earlier script's are dropped.
void readScriptParameters(KeyReader& reader, blocks::Settings& settings) {
    const RuleTable<blocks::Settings>& rules = blocks::ruleTable(settings);
    std::erase_if(settings.script.parameters, [&](const auto& parameter) {
        return findRule(rules, "script." + parameter.first) == nullptr;
    });
    for (const auto& rule : std::span(rules).subspan(blocks::ruleTable().size())) {
        if (const std::optional<RuleValue> value = readRule(reader, rule)) {
            rule.set(settings, *value);
        }
    }
}

}  // namespace

void readSpec(KeyReader& reader, blocks::Spec& spec) {
    readSettings(reader, blocks::ruleTable(), spec.settings);
    readScriptParameters(reader, spec.settings);
    readPieces(reader, spec.pieces);
    readKickTables(reader, spec.kickTables);
}

Table describe(const blocks::Spec& spec) {
    Table table = describeSettings(blocks::ruleTable(spec.settings), spec.settings);
    std::string symbols;
    for (const PieceSpec& piece : spec.pieces) {
        symbols += symbolOf(piece.id);
    }
    table.set({"pieces", "order"}, symbols);
    for (const PieceSpec& piece : spec.pieces) {
        table.include(describePiece(piece), {"pieces", std::string(1, symbolOf(piece.id))});
    }
    Value::Array names;
    for (const KickTable& kicks : spec.kickTables) {
        names.emplace_back(kicks.name);
    }
    table.set({"kicks", "order"}, names);
    for (const KickTable& kicks : spec.kickTables) {
        table.include(describeKicks(kicks.turns), {"kicks", kicks.name});
    }
    return table;
}

Table impliedKeys(const blocks::Spec& spec, const blocks::Spec& base) {
    blocks::Spec implied = base;
    for (const PieceSpec& piece : spec.pieces) {
        findOrAdd(implied.pieces, &PieceSpec::id, blankPiece(piece.id));
    }
    for (const KickTable& table : spec.kickTables) {
        // A table with no key of its own would vanish.
        if (table.turns != TurnKicks{}) {
            findOrAdd(implied.kickTables, &KickTable::name, KickTable{table.name});
        }
    }
    return describe(implied);
}

Table neededKeys(const blocks::Spec& spec, const blocks::Spec& base) {
    // Nearly every level keeps its base's pieces, whose keys cost far more than the rest.
    if (spec.pieces == base.pieces && spec.kickTables == base.kickTables &&
        spec.settings.script.lua == base.settings.script.lua) {
        return changedSettings(blocks::ruleTable(spec.settings), spec.settings, base.settings);
    }
    return describe(spec).without(impliedKeys(spec, base));
}

}  // namespace minolab::io
