#include "io/documents/catalogue.hpp"

#include <algorithm>

#include "io/text/toml_reader.hpp"

namespace minolab::io {
namespace {

void readTop(CatalogueEntry& entry, std::string_view text) {
    const Table table = parseToml(text.substr(0, text.find("\n[")), entry.name);
    KeyReader reader(table, entry.name);
    entry.header = readHeader(reader);
    reader.read({"title"}, entry.title);
    reader.read({"notes"}, entry.notes);
}

}  // namespace

std::vector<CatalogueEntry> readCatalogue() {
    std::vector<CatalogueEntry> entries;
    for (const ShippedFile& file : shippedFiles()) {
        readTop(entries.emplace_back(CatalogueEntry{std::string(file.name)}), file.text);
    }
    for (const Path& path : userLibraryFiles()) {
        CatalogueEntry& entry = entries.emplace_back(CatalogueEntry{toText(path.stem()), path});
        try {
            readTop(entry, readText(path).text);
        } catch (const InputError& error) {
            entry.notes = error.what();
        }
        entry.title = entry.title.empty() ? entry.name : entry.title;
    }
    for (CatalogueEntry& entry : entries) {
        entry.sharesTitle = std::ranges::count(entries, entry.title, &CatalogueEntry::title) > 1;
    }
    return entries;
}

}  // namespace minolab::io
