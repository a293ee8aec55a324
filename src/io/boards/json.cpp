// Boards in JSON objects, as data sets and `run --json` hold them.
#include "io/text/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "io/boards/format.hpp"
#include "io/limits.hpp"

namespace minolab::io {
namespace {

bool isListOfRows(const Json& json) {
    return json.is_array() && !json.empty() && std::ranges::all_of(json, [](const Json& row) {
               return row.is_array() && std::ranges::all_of(row, &Json::is_primitive);
           });
}

/// Each is a list of lists, or of several rows as strings.
bool isListOfBoards(const Json& json) {
    const auto isTypedRow = [](const Json& row) {
        return row.is_string() && row.get_ref<const std::string&>().size() > 1;
    };
    return json.is_array() && !json.empty() && std::ranges::all_of(json, [&](const Json& board) {
               return isListOfRows(board) || (board.is_array() && board.size() > 1 &&
                                              std::ranges::all_of(board, isTypedRow));
           });
}

/// A bare list of boards, or of rows with null, true or false in them. Any other is left to the
/// reader of typed boards.
std::optional<Json> bareListIn(const Source& source) try {
    if (!trim(source.text).starts_with('[')) {
        return std::nullopt;
    }
    Json json = parseJson(source.text, {});
    const auto hasWords = [](const Json& row) {
        return std::ranges::any_of(
            row, [](const Json& cell) { return cell.is_null() || cell.is_boolean(); });
    };
    if (isListOfBoards(json) || (isListOfRows(json) && std::ranges::any_of(json, hasWords))) {
        return std::make_optional<Json>(std::move(json));
    }
    return std::nullopt;
} catch (const InputError&) {
    return std::nullopt;
}

struct JsonBoard {
    std::string title;
    const Json* rows = nullptr;
};

class JsonBoards {
public:
    explicit JsonBoards(std::string source) : source_(std::move(source)) {}

    void find(const Json& json) {
        if (isListOfBoards(json)) {
            std::ranges::for_each(json, [this](const Json& rows) {
                boards.push_back({"", &rows});
            });
        } else if (isListOfRows(json)) {
            boards.push_back({"", &json});
        } else if (json.is_array()) {
            std::ranges::for_each(json, [this](const Json& item) { find(item); });
        } else if (json.is_object()) {
            findInObject(json);
        }
    }

    std::vector<JsonBoard> boards;
    std::set<std::string> unusedKeys;

private:
    std::string boardKeyOf(const Json& object) const {
        for (const char* key : {"board", "grid", "field", "rows", "cells"}) {
            if (object.contains(key) && (object[key].is_array() || object[key].is_string()) &&
                !isListOfBoards(object[key])) {
                return key;
            }
        }
        std::vector<std::string> keys;
        for (const auto& item : object.items()) {
            if (isListOfRows(item.value()) && !isListOfBoards(item.value())) {
                keys.push_back(item.key());
            }
        }
        if (keys.size() > 1) {
            throw InputError(
                {source_},
                fmt::format("'{}' and '{}' could each be the board; name one of them 'board'",
                            keys[0], keys[1]));
        }
        return keys.empty() ? "" : keys.front();
    }

    void findInObject(const Json& object) {
        const std::string boardKey = boardKeyOf(object);
        JsonBoard board;
        for (const auto& item : object.items()) {
            const std::string& key = item.key();
            const Json& value = item.value();
            if (!boardKey.empty() && key == boardKey) {
                board.rows = &value;
            } else if (boardKey.empty() && value.is_structured()) {
                find(value);
            } else if (!boardKey.empty() && board.title.empty() &&
                       (key == "title" || key == "name") && value.is_string()) {
                board.title = value.get<std::string>();
            } else {
                unusedKeys.insert(key);
            }
        }
        if (board.rows != nullptr) {
            boards.push_back(std::move(board));
        }
    }

    std::string source_;
};

/// One value, or one on each line.
Json jsonValuesOf(const Source& source) {
    const std::vector<std::string_view> lines = splitLines(trim(source.text));
    if (lines.size() == 1 || !trim(lines.front()).ends_with('}') ||
        !lines.front().starts_with('{')) {
        return parseJson(source.text, {source.name});
    }
    Json values = Json::array();
    Place place{source.name};
    for (const std::string_view line : splitLines(source.text)) {
        ++place.line;
        if (!trim(line).empty() && values.size() <= kMaxLevels) {
            values.push_back(parseJson(line, place));
        }
    }
    return values;
}

std::string typedRowsOf(const Json& rows) {
    if (rows.is_string()) {
        return rows.get<std::string>();
    }
    Json cells = rows;
    for (Json& row : cells) {
        if (row.is_array()) {
            std::ranges::replace(row, Json(), Json(0));
            std::ranges::replace(row, Json(false), Json(0));
            std::ranges::replace(row, Json(true), Json(1));
        }
    }
    return cells.empty() ? ".........." : cells.dump();
}

Imported importJsonBoard(const Source& source, const JsonBoard& board, std::size_t number,
                         const GivenRules& rules) try {
    std::optional<Imported> imported =
        readTypedBoard({typedRowsOf(*board.rows), source.name, source.path}, rules);
    if (!imported) {
        throw InputError(Place{}, "it is not a list of rows");
    }
    return std::move(*imported);
} catch (const InputError& error) {
    throw InputError({source.name},
                     fmt::format("board {}: {}", number, error.diagnostics().front().message));
}

}  // namespace

std::optional<Imported> readJsonBoards(const Source& source, const GivenRules& rules) {
    const std::optional<Json> json = opensAsJsonObject(source.text)
                                         ? std::make_optional<Json>(jsonValuesOf(source))
                                         : bareListIn(source);
    if (!json) {
        return std::nullopt;
    }
    JsonBoards found(source.name);
    found.find(*json);
    if (found.boards.empty() || found.boards.size() > kMaxLevels) {
        throw InputError({source.name},
                         fmt::format("this JSON has {} boards; it must have 1 to {}, each a list "
                                     "of rows under a key such as 'board'",
                                     found.boards.size(), kMaxLevels));
    }
    Imported all;
    Pack pack{.title = titleFor(source, "Pasted boards")};
    GivenRules shared = rules;
    for (const JsonBoard& board : found.boards) {
        const std::size_t number = pack.levels.size() + 1;
        Imported one = importJsonBoard(source, board, number, shared);
        AnyDocument& level =
            pack.levels.emplace_back(std::get<AnyDocument>(std::move(one.content)));
        if (!board.title.empty() || found.boards.size() > 1) {
            std::visit(
                [&](auto& held) {
                    held.title =
                        board.title.empty() ? fmt::format("Board {}", number) : board.title;
                },
                level);
        }
        if (number == 1) {
            shared = level;  // The first decides the game.
            all.format = one.format;
            all.warnings = std::move(one.warnings);
        }
        for (std::string& note : one.notes) {
            noteOnce(all.notes, std::move(note));
        }
    }
    if (!found.unusedKeys.empty()) {
        all.notes.push_back(
            fmt::format("These keys were passed over: {}.",
                        join({found.unusedKeys.begin(), found.unusedKeys.end()}, ", ")));
    }
    all.content = pack.levels.size() == 1 ? Content(std::move(pack.levels.front()))
                                          : Content(std::move(pack));
    return all;
}

}  // namespace minolab::io
