#include "io/documents/writing.hpp"

#include <fmt/format.h>

#include "io/documents/document_keys.hpp"
#include "io/documents/reading.hpp"
#include "io/documents/replay_keys.hpp"
#include "io/limits.hpp"
#include "io/text/toml_patch.hpp"
#include "io/text/toml_reader.hpp"
#include "io/text/toml_writer.hpp"

namespace minolab::io {
namespace {

std::string gameNameOf(const AnyDocument& document) {
    return std::string(
        std::visit([](const auto& held) { return GameOf<decltype(held)>::kName; }, document));
}

Keys describePack(const Pack& pack, Bases& bases) {
    const std::string usualGame = gameNameOf(pack.levels.front());
    Keys keys{describeHeader(usualGame, FileKind::Pack)};
    keys.all.set({"title"}, pack.title);
    keys.all.set({"notes"}, pack.notes);
    keys.implied.set({"notes"}, "");
    int number = 0;
    for (const AnyDocument& level : pack.levels) {
        const Key section{"levels", std::to_string(++number)};
        keys.all.set(section + Key{"game"}, gameNameOf(level));
        keys.implied.set(section + Key{"game"}, usualGame);
        keys.include(describeDocument(level, bases), section);
    }
    return keys;
}

Keys describeContent(const Content& content, const Source& place, const BaseLookup& lookup) {
    if (const auto* replay = std::get_if<AnyReplay>(&content)) {
        return {describeReplay(*replay)};
    }
    Bases bases(place, lookup);
    if (const auto* pack = std::get_if<Pack>(&content)) {
        return describePack(*pack, bases);
    }
    const auto& document = std::get<AnyDocument>(content);
    const bool isLevel = std::visit([](const auto& held) { return hasGoal(held); }, document);
    Keys keys{describeHeader(gameNameOf(document), isLevel ? FileKind::Level : FileKind::Preset)};
    keys.include(describeDocument(document, bases));
    return keys;
}

/// What a file's text comes to when it is read. Throws if it cannot be.
Table meaningOf(const Source& source, const BaseLookup& lookup) {
    return describeContent(readContent(source, lookup).content, source, lookup).all;
}

/// Nothing if the old text is not one that can be patched into the new.
std::optional<std::string> patched(const Keys& keys, Source file, const BaseLookup& lookup) try {
    const Table written = parseToml(file.text, file.name);
    const Table changed = keys.all.without(meaningOf(file, lookup));
    const Table needed = keys.needed();
    Table changes;
    for (const Entry& entry : keys.all.entries()) {
        const bool isWritten = written.find(entry.key) != nullptr;
        if (changed.find(entry.key) != nullptr &&
            (isWritten || needed.find(entry.key) != nullptr)) {
            changes.add(entry);
        }
    }
    std::vector<Key> removals;
    for (const Entry& entry : written.entries()) {
        if (keys.all.find(entry.key) == nullptr) {
            removals.push_back(entry.key);
        }
    }
    file.text = patchToml(file.text, changes, removals);
    const Table result = meaningOf(file, lookup);
    const bool exact = result.without(keys.all).empty() && keys.all.without(result).empty();
    return exact ? std::optional(file.text) : std::nullopt;
} catch (const InputError&) {
    return std::nullopt;
}

}  // namespace

std::string writeContent(const Content& content, const std::optional<Path>& path,
                         std::string_view previousText, const BaseLookup& lookup) {
    Source file{std::string(previousText), path ? toText(*path) : "the document", path};
    const Keys keys = describeContent(content, file, lookup);
    std::string comments;
    if (!previousText.empty() && !std::holds_alternative<AnyReplay>(content)) {
        if (std::optional<std::string> text = patched(keys, file, lookup)) {
            return std::move(*text);
        }
        comments = commentsOf(previousText);
    }
    file.text = comments + toToml(keys.needed());
    try {
        readContent(file, lookup);
    } catch (const InputError& error) {
        throw InputError({file.name}, "cannot be saved: " + error.diagnostics().front().message);
    }
    return std::move(file.text);
}

Source saveContent(const Content& content, const Path& path, const Source& previous) {
    Source saved{writeContent(content, path, previous.text), toText(path), path, previous.style};
    const std::string bytes = encodeText(saved.text, saved.style);
    if (bytes.size() > kMaxFileBytes) {
        throw InputError({saved.name},
                         fmt::format("cannot be saved: it would take {} MB, and no file over {} MB "
                                     "can be opened",
                                     (bytes.size() >> 20U) + 1, kMaxFileBytes >> 20U));
    }
    writeAtomically(path, bytes);
    return saved;
}

}  // namespace minolab::io
