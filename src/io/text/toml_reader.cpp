#include "io/text/toml_reader.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "io/limits.hpp"
#include "io/text/encoding.hpp"

namespace minolab::io {
namespace {

Place placeOf(toml::source_position position, const std::string& source) {
    return {source, static_cast<int>(position.line), static_cast<int>(position.column)};
}

Value valueOf(const toml::node& node, const std::string& source) {
    if (const toml::array* array = node.as_array()) {
        Value::Array items;
        for (const toml::node& item : *array) {
            items.push_back(valueOf(item, source));
        }
        return items;
    }
    switch (node.type()) {
        case toml::node_type::boolean: return node.as_boolean()->get();
        case toml::node_type::integer: return node.as_integer()->get();
        case toml::node_type::floating_point: return node.as_floating_point()->get();
        case toml::node_type::string: return node.as_string()->get();
        default:
            throw InputError(placeOf(node.source().begin, source),
                             "dates, times and lists of tables have no use here; use a number, "
                             "true, false, text in quotes or a list of those");
    }
}

void flatten(const toml::table& table, const Key& prefix, const std::string& source,
             std::vector<Entry>& entries) {
    for (const auto& [name, node] : table) {
        Key key = prefix + Key{std::string(name.str())};
        if (const toml::table* inner = node.as_table()) {
            flatten(*inner, key, source, entries);
        } else {
            entries.push_back(
                {std::move(key), valueOf(node, source), placeOf(node.source().begin, source),
                 placeOf(node.source().end, source), static_cast<int>(name.source().begin.column)});
        }
    }
}

/// The offset just after the string that opens at `start`.
std::size_t endOfString(std::string_view text, std::size_t start) {
    const char quote = text[start];
    const std::string triple(3, quote);
    const bool multiline = text.substr(start, 3) == triple;
    std::size_t at = start + (multiline ? 3 : 1);
    while (at < text.size() && (multiline ? text.substr(at, 3) != triple : text[at] != quote)) {
        at += quote == '"' && text[at] == '\\' ? 2 : 1;
    }
    return std::min(multiline ? text.find_first_not_of(quote, at) : at + 1, text.size());
}

// toml++ recurses once for each level of nesting, and sets no limit on dotted keys.
void checkSize(std::string_view text, const std::string& source) {
    int depth = 0;
    int dots = 0;
    int items = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '"' || c == '\'') {
            at = endOfString(text, at) - 1;
        } else if (c == '#') {
            at = std::min(text.find('\n', at), text.size()) - 1;
        }
        const bool opens = c == '[' || c == '{';
        depth += opens ? 1 : 0;
        depth -= depth > 0 && (c == ']' || c == '}') ? 1 : 0;
        dots = c == '\n' || c == ',' || c == '=' ? 0 : dots + (c == '.' ? 1 : 0);
        // The usual keys have two dots at most; each further one costs a table.
        items += opens || c == ',' || c == '=' || (c == '.' && dots > 2) ? 1 : 0;
        if (depth > kMaxNesting || dots > kMaxNesting || items > kMaxValues) {
            const auto line = static_cast<int>(std::ranges::count(text.substr(0, at), '\n')) + 1;
            throw InputError({source, line, 1},
                             fmt::format("the file is too intricate; the limits are {} levels of "
                                         "nesting and {} values",
                                         kMaxNesting, kMaxValues));
        }
    }
}

/// The hint goes by where the fault is, since the parser's wording may change.
std::string explain(const toml::parse_error& error, std::string_view text) {
    const std::vector<std::string_view> lines = splitLines(text);
    const toml::source_position at = error.source().begin;
    const std::string_view line = at.line - 1 < lines.size() ? lines[at.line - 1] : "";
    const auto characters = std::ranges::count_if(line, startsCharacter);
    std::string message = fmt::format("this is not valid TOML ({})", error.description());
    if (at.line >= lines.size() && at.column >= characters) {
        message += "; the file may be cut off, or lack a closing mark";
    }
    if (line.find('=') < at.column) {
        message += "; a value is a number, true, false, a [list] or text in quotes";
    }
    return message;
}

}  // namespace

Table parseToml(std::string_view text, const std::string& source) {
    checkSize(text, source);
    std::vector<Entry> entries;
    try {
        flatten(toml::parse(text), {}, source, entries);
    } catch (const toml::parse_error& error) {
        throw InputError(placeOf(error.source().begin, source), explain(error, text));
    }
    std::ranges::sort(entries, {}, [](const Entry& entry) {
        return std::tuple(entry.place.line, entry.place.column);
    });
    Table table;
    for (Entry& entry : entries) {
        table.add(std::move(entry));
    }
    return table;
}

Value parseLooseValue(std::string_view text) {
    try {
        const Table table = parseToml(fmt::format("value = {}", text), "");
        const Entry* entry = table.find({"value"});
        const bool cutByComment = text.find('#') != std::string_view::npos &&
                                  text.find_first_of("\"'") == std::string_view::npos;
        if (entry != nullptr && table.entries().size() == 1 && !cutByComment) {
            return entry->value;
        }
    } catch (const InputError&) {
        // Not TOML, so it is a word without its quotes.
    }
    return std::string(trim(text));
}

}  // namespace minolab::io
