#include "io/documents/writing.hpp"

#include <fmt/format.h>

#include <algorithm>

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

std::string commentsIn(std::string_view text) try {
    return commentsOf(text);
} catch (const InputError&) {
    return "";  // It is no TOML, so its comments cannot be told from the rest.
}

/// A preset, a level or a pack, to be described a level at a time: a pack's keys all at once would
/// take gigabytes.
class DocumentWriter {
public:
    DocumentWriter(const Content& content, const Source& place, const BaseLookup& lookup)
        : pack_(std::get_if<Pack>(&content)),
          levels_(pack_ != nullptr ? std::span(pack_->levels)
                                   : std::span(&std::get<AnyDocument>(content), 1)),
          name_(place.name),
          bases_(place, lookup) {}

    /// Throws if the text would not open.
    std::string fresh() {
        std::string text = pack_ != nullptr ? toToml(head().needed()) : "";
        for (std::size_t index = 0; index < levels_.size(); ++index) {
            Table keys = pack_ != nullptr ? Table() : head().needed();
            keys.include(neededOf(levels_[index]), sectionOf(index));
            text += toToml(keys);
        }
        readEach(parseToml(text, name_), [](const Key&, const AnyDocument&) {});
        return text;
    }

    /// Nothing if the old text is not one that can be patched into the new.
    std::optional<std::string> patched(std::string_view old) try {
        Patch patch = patchFor(parseToml(old, name_));
        if (patch.changes.empty() && patch.removals.empty()) {
            return std::string(old);
        }
        const std::string text = patchToml(old, patch.changes, patch.removals);
        patch = patchFor(parseToml(text, name_));
        return patch.changes.empty() && patch.removals.empty() ? std::optional(text) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }

private:
    struct Patch {
        Table changes;
        std::vector<Key> removals;
    };

    Key sectionOf(std::size_t index) const {
        return pack_ != nullptr ? Key{"levels", std::to_string(index + 1)} : Key{};
    }

    Keys head() const {
        const bool isLevel =
            std::visit([](const auto& held) { return hasGoal(held); }, levels_.front());
        const FileKind single = isLevel ? FileKind::Level : FileKind::Preset;
        Keys keys{describeHeader(gameNameOf(levels_.front()),
                                 pack_ != nullptr ? FileKind::Pack : single)};
        if (pack_ != nullptr) {
            keys.all.set({"title"}, pack_->title);
            keys.all.set({"notes"}, pack_->notes);
            keys.implied.set({"notes"}, "");
        }
        return keys;
    }

    Table neededOf(const AnyDocument& level) {
        Table keys;
        if (level.index() != levels_.front().index()) {
            keys.set({"game"}, gameNameOf(level));
        }
        keys.include(neededKeys(level, bases_));
        return keys;
    }

    /// Returns the file's `head()` as it is meant, whatever is written.
    Table readEach(const Table& table, const TakeLevel& take) {
        KeyReader reader(table, name_);
        const Header header = readHeader(reader);
        if (header.kind == FileKind::Replay ||
            (header.kind == FileKind::Pack) != (pack_ != nullptr)) {
            throw InputError({name_}, "it is another kind of file");
        }
        if (pack_ != nullptr) {
            const Pack pack = readPack(table, reader, header.game, bases_, take);
            Table keys = describeHeader(header.gameName(), header.kind);
            keys.set({"title"}, pack.title);
            keys.set({"notes"}, pack.notes);
            return keys;
        }
        AnyDocument document = readDocument(reader, header.game, bases_);
        reader.throwIfFailed();
        const bool isLevel = std::visit([](const auto& held) { return hasGoal(held); }, document);
        take({}, std::move(document));
        return describeHeader(header.gameName(), isLevel ? FileKind::Level : FileKind::Preset);
    }

    Patch patchFor(const Table& written) {
        Patch patch;
        std::size_t index = 0;
        const Table oldHead = readEach(written, [&](const Key& section, const AnyDocument& old) {
            if (index >= levels_.size()) {
                std::ranges::transform(written.below(section), std::back_inserter(patch.removals),
                                       &Entry::key);
            } else if (old != levels_[index]) {
                patchLevel(written, section, old, levels_[index], patch);
            }
            ++index;
        });
        for (; index < levels_.size(); ++index) {
            patch.changes.include(neededOf(levels_[index]), sectionOf(index));
        }
        patch.changes.include(head().all.without(oldHead));
        return patch;
    }

    void patchLevel(const Table& written, const Key& section, const AnyDocument& old,
                    const AnyDocument& level, Patch& patch) {
        const Table needed = neededOf(level);
        patch.changes.include(needed.without(neededOf(old)), section);
        // A key that need not be there stays, with the right value.
        std::optional<Table> all;
        for (const Entry* entry : written.below(section)) {
            const Key key(entry->key.begin() + std::ssize(section), entry->key.end());
            if (needed.find(key) != nullptr ||
                (pack_ == nullptr && head().all.find(key) != nullptr)) {
                continue;
            }
            if (!all) {
                all = describeDocument(level, bases_).all;
                all->set({"game"}, gameNameOf(level));
            }
            if (const Entry* now = all->find(key); now == nullptr) {
                patch.removals.push_back(entry->key);
            } else if (now->value != entry->value) {
                patch.changes.set(entry->key, now->value);
            }
        }
    }

    const Pack* pack_;
    std::span<const AnyDocument> levels_;
    std::string name_;
    Bases bases_;
};

}  // namespace

std::string writeContent(const Content& content, const std::optional<Path>& path,
                         std::string_view previousText, const BaseLookup& lookup) {
    const Source place{.name = path ? toText(*path) : "the document", .path = path};
    try {
        if (const auto* replay = std::get_if<AnyReplay>(&content)) {
            Source file{toToml(describeReplay(*replay)), place.name};
            readContent(file, lookup);
            return std::move(file.text);
        }
        DocumentWriter writer(content, place, lookup);
        if (previousText.empty()) {
            return writer.fresh();
        }
        std::optional<std::string> patched = writer.patched(previousText);
        return patched ? std::move(*patched) : commentsIn(previousText) + writer.fresh();
    } catch (const InputError& error) {
        const auto cause =
            std::ranges::find(error.diagnostics(), Severity::Error, &Diagnostic::severity);
        throw InputError({place.name},
                         "cannot be saved: " +
                             (cause != error.diagnostics().end() ? cause->message : error.what()));
    }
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
