#include "model/new_file.hpp"

#include <array>
#include <string>
#include <variant>

#include "blocks/settings.hpp"
#include "io/disk/library.hpp"
#include "io/documents/reading.hpp"

namespace minolab::editor {

io::AnyDocument blankDocument(NewFile wanted) {
    const std::array<std::string, 3> bases = {std::string(io::kDefaultPreset), "srs-modern",
                                              "fruit-box"};
    const std::string& base = bases.at(static_cast<std::size_t>(wanted.kind));
    io::AnyDocument document = io::loadDocument(base);
    std::visit(
        [&](auto& blank) {
            blank.title.clear();
            blank.notes.clear();
            blank.extends = base;
        },
        document);
    if (wanted.kind == NewKind::Puzzle && !wanted.hasGravity) {
        blocks::Settings& settings = std::get<io::BlocksDocument>(document).spec.settings;
        settings.gravity.curve = blocks::GravityCurve::SpeedTable;
        settings.gravity.speedTable = {{0, 0}};
        // A multiple of no gravity would be no soft drop.
        settings.drop.soft = blocks::SoftDrop::Speed;
    }
    return document;
}

}  // namespace minolab::editor
