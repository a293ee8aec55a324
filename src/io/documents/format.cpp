#include "io/documents/format.hpp"

#include "base/text.hpp"
#include "io/documents/writing.hpp"
#include "io/fumen/codec.hpp"

namespace minolab::io {
namespace {

/// It has one of the keys that head a file, or a rule, so that even a broken one is read as ours.
bool hasMinolabKey(std::string_view text) {
    return std::ranges::any_of(splitLines(text), [](std::string_view line) {
        const std::size_t sign = line.find('=');
        const std::string_view key = trim(line.substr(0, sign));
        return sign != std::string_view::npos &&
               (key == "format" || key == "game" || key == "kind" || key == "extends" ||
                key == "title");
    });
}

}  // namespace

bool isMinolabFile(const Source& source) {
    const bool namedAsOurs = source.name.ends_with(kFileExtension) &&
                             fumen::findMarker(source.text) == std::string::npos &&
                             source.text.find('=') != std::string::npos;
    return namedAsOurs || hasMinolabKey(source.text);
}

std::optional<Imported> readMinolab(const Source& source, const GivenRules& /*rules*/) {
    if (!isMinolabFile(source)) {
        return std::nullopt;
    }
    Opened opened = readContent(source);
    return Imported{.content = std::move(opened.content), .warnings = std::move(opened.warnings)};
}

Exported writeMinolab(const Content& content, const ExportOptions& /*options*/,
                      Progress& /*progress*/) {
    return {writeContent(content)};
}

}  // namespace minolab::io
