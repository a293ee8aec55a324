#include "io/text/toml_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "base/overloaded.hpp"
#include "base/text.hpp"

namespace minolab::io {
namespace {

enum class LineEnds { Escaped, Kept };

std::string escaped(std::string_view text, LineEnds lineEnds) {
    std::string result;
    for (const char c : text) {
        const bool control = static_cast<unsigned char>(c) < ' ' || c == '\x7F';
        if (c == '"' || c == '\\') {
            result += {'\\', c};
        } else if (control && (c != '\n' || lineEnds == LineEnds::Escaped)) {
            result += fmt::format("\\u{:04X}", static_cast<int>(c));
        } else {
            result += c;
        }
    }
    return result;
}

std::string textToToml(const std::string& text) {
    if (text.find('\n') != std::string::npos) {
        // Scripts are full of quotes, which read better with no escapes.
        const auto isControl = [](unsigned char c) {
            return (c < ' ' && c != '\n' && c != '\t') || c == 0x7F;
        };
        if (text.find_first_of("\"\\") != std::string::npos &&
            text.find("'''") == std::string::npos && !text.ends_with('\'') &&
            std::ranges::none_of(text, isControl)) {
            return fmt::format("'''\n{}'''", text);
        }
        return fmt::format("\"\"\"\n{}\"\"\"", escaped(text, LineEnds::Kept));
    }
    return fmt::format("\"{}\"", escaped(text, LineEnds::Escaped));
}

bool isBareKey(std::string_view name) {
    return !name.empty() && std::ranges::all_of(name, [](unsigned char c) {
        return (c < 0x80 && std::isalnum(c) != 0) || c == '_' || c == '-';
    });
}

}  // namespace

std::string toToml(const Value& value) {
    return std::visit(Overloaded{
                          [](const std::string& text) { return textToToml(text); },
                          [](const Value::Array& items) {
                              std::vector<std::string> parts;
                              for (const Value& item : items) {
                                  parts.push_back(toToml(item));
                              }
                              return fmt::format("[{}]", join(parts, ", "));
                          },
                          [](auto scalar) { return fmt::format("{}", scalar); },
                      },
                      value.held);
}

std::string keyToToml(const Key& key) {
    std::vector<std::string> parts;
    for (const std::string& name : key) {
        parts.push_back(isBareKey(name) ? name
                                        : fmt::format("\"{}\"", escaped(name, LineEnds::Escaped)));
    }
    return join(parts, ".");
}

std::string toToml(const Table& table) {
    std::vector<std::string> sections(1);
    std::map<Key, std::size_t> placeOfSection{{Key{}, 0}};
    for (const Entry& entry : table.entries()) {
        const Key section(entry.key.begin(), entry.key.end() - 1);
        const auto [at, isNew] = placeOfSection.try_emplace(section, sections.size());
        if (isNew) {
            sections.push_back(fmt::format("[{}]\n", keyToToml(section)));
        }
        sections[at->second] +=
            fmt::format("{} = {}\n", keyToToml({entry.key.back()}), toToml(entry.value));
    }
    return join(sections, "\n");
}

}  // namespace minolab::io
