#include "io/documents/reading.hpp"

#include "base/overloaded.hpp"
#include "io/documents/document_keys.hpp"
#include "io/documents/replay_keys.hpp"
#include "io/limits.hpp"
#include "io/text/toml_reader.hpp"

namespace minolab::io {
namespace {

Content readBody(const Table& table, KeyReader& reader, Bases& bases) {
    const Header header = readHeader(reader);
    if (header.kind == FileKind::Pack) {
        std::vector<AnyDocument> levels;
        levels.reserve(std::min<std::size_t>(reader.sections({"levels"}).size(), kMaxLevels));
        Pack pack = readPack(table, reader, header.game, bases, [&](const Key&, AnyDocument level) {
            levels.push_back(std::move(level));
        });
        pack.levels = std::move(levels);
        return pack;
    }
    if (header.kind == FileKind::Replay) {
        return readReplay(table, reader, header.game);
    }
    return readDocument(reader, header.game, bases);
}

}  // namespace

Opened readContent(const Source& source, const BaseLookup& lookup) {
    const Table table = parseToml(source.text, source.name);
    KeyReader reader(table, source.name);
    Bases bases(source, lookup);
    Content content = readBody(table, reader, bases);
    reader.throwIfFailed();
    return {std::move(content), reader.faults(), bases.files()};
}

AnyDocument documentIn(const Content& content, const std::string& source) {
    return std::visit(
        Overloaded{
            [](const AnyDocument& document) { return document; },
            [](const AnyReplay& replay) {
                return std::visit([](const auto& held) { return AnyDocument(documentOf(held)); },
                                  replay);
            },
            [&](const Pack&) -> AnyDocument {
                throw InputError({source}, "it is a pack; this needs one preset or level");
            },
        },
        content);
}

AnyDocument loadDocument(std::string_view nameOrPath) {
    const Source source = findSource(nameOrPath);
    return documentIn(readContent(source).content, source.name);
}

}  // namespace minolab::io
