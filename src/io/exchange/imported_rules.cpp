#include "io/exchange/imported_rules.hpp"

#include <fmt/format.h>

#include "io/rul/format.hpp"
#include "io/sfinder/format.hpp"

namespace minolab::io {
namespace {

Imported importForeignRules(const Source& source, decltype(importRul)& importer) {
    BlocksDocument preset = blankLevel<blocks::Game>(basedOn(std::string(kImportBase)));
    ImportedRules rules = importer(source.text, source.name, preset.spec);
    Imported imported{.format = ImportFormat::ForeignRules};
    for (Diagnostic& note : rules.notes) {
        imported.notes.push_back(std::move(note.message) + ".");
    }
    preset.title = rules.title.empty() ? titleFor(source, "Imported rules") : rules.title;
    preset.notes = fmt::format(
        "Imported from another tool. What its file does not say comes from {}.", kImportBase);
    preset.spec = std::move(rules.spec);
    const Compiled<blocks::Rules> compiled = blocks::compile(preset.spec);
    blocks::fit(*compiled.orThrow(), preset.start);
    imported.warnings = compiled.diagnostics;
    imported.content = AnyDocument(std::move(preset));
    return imported;
}

}  // namespace

std::optional<Imported> readRul(const Source& source, const GivenRules& /*rules*/) {
    return looksLikeRul(source.text) ? std::optional(importForeignRules(source, importRul))
                                     : std::nullopt;
}

std::optional<Imported> readKickFile(const Source& source, const GivenRules& /*rules*/) {
    return looksLikeKickFile(source.text)
               ? std::optional(importForeignRules(source, importKickFile))
               : std::nullopt;
}

}  // namespace minolab::io
