#include "io/documents/reading.hpp"

#include <fmt/format.h>

#include "base/overloaded.hpp"
#include "io/documents/document_keys.hpp"
#include "io/documents/replay_keys.hpp"
#include "io/limits.hpp"
#include "io/text/toml_reader.hpp"

namespace minolab::io {
namespace {

Frame solutionFrames(const AnyDocument& level) {
    return std::visit(
        [](const auto& held) { return held.solution ? held.solution->inputs.length() : 0; }, level);
}

Pack readPack(const Table& table, KeyReader& reader, GameKind usualGame, Bases& bases) {
    Pack pack;
    reader.read({"title"}, pack.title);
    reader.read({"notes"}, pack.notes);
    reader.skip({"levels"});
    reader.rejectUnknownKeys();
    const std::vector<std::string> names = reader.sections({"levels"});
    if (names.empty() || names.size() > kMaxLevels) {
        reader.fail({"levels"}, fmt::format("the pack has {} levels; it must have 1 to {}, headed "
                                            "[levels.1], [levels.2] and so on",
                                            names.size(), kMaxLevels));
    }
    reader.throwIfFailed();

    Frame frames = 0;
    for (const std::string& name : names) {
        KeyReader levelReader(table, reader.placeOf({}).source, {"levels", name});
        GameKind game = usualGame;
        readGame(levelReader, game);
        pack.levels.push_back(readDocument(levelReader, game, bases));
        frames += solutionFrames(pack.levels.back());
        if (frames > kMaxFrames) {
            levelReader.fail(
                {"solution", "inputs"},
                fmt::format("a pack's solutions may have {} frames in all", kMaxFrames));
        }
        levelReader.throwIfFailed();
        reader.report(levelReader.faults());
    }
    return pack;
}

Content readBody(const Table& table, KeyReader& reader, Bases& bases) {
    const Header header = readHeader(reader);
    if (header.kind == FileKind::Pack) {
        return readPack(table, reader, header.game, bases);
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
