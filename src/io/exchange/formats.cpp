#include "io/exchange/formats.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/boards/format.hpp"
#include "io/documents/format.hpp"
#include "io/four_tris/format.hpp"
#include "io/fumen/format.hpp"
#include "io/images/format.hpp"
#include "io/images/sheet.hpp"
#include "io/jstris/format.hpp"
#include "io/nullpomino/format.hpp"
#include "io/page/format.hpp"
#include "io/resolved/format.hpp"
#include "io/rul/format.hpp"
#include "io/sfinder/format.hpp"
#include "io/techmino/format.hpp"
#include "io/tetrio/format.hpp"

namespace minolab::io {

std::span<const Format> formats() {
    static const std::vector<Format> kFormats = {
        {"minolab", "Minolab file", ".toml", readMinolab, writeMinolab},
        {"rul", "NullpoMino rules", ".rul", readRul},
        {"kicks", "solution-finder kicks", ".properties", readKickFile},
        {"map", "NullpoMino maps", ".map", readNullpoMinoMaps},
        {"jstris", "Jstris map", "", readJstris},
        {"tetrio", "TETR.IO map", "", readTetrio, writeTetrio},
        {"techmino", "Techmino code", "", readTechmino, writeTechmino},
        {"four-tris", "four-tris code", "", readFourTris, writeFourTris},
        {"field", "solution-finder field", "", readFieldFile},
        {"fumen", "fumen", ".fumen", readFumen, writeFumen},
        {"boards", "JSON boards", "", readJsonBoards},
        {"emoji", "emoji board", "", readEmojiBoard},
        // It comes last among the readers, since it has no mark of its own.
        {"text", "typed board", ".txt", readTypedBoard, writeTypedBoard},
        {"json", "resolved rules (JSON)", ".json", nullptr, writeResolved},
        {"png", "PNG", ".png", nullptr, writePng, true},
        {"gif", "GIF", ".gif", nullptr, writeGif, true},
        {"sheet", "sheet of pages", ".png", nullptr, writeSheet, true},
        {"html", "web page", ".html", nullptr, writeHtml, true},
    };
    return kFormats;
}

const Format& writableFormat(std::string_view key) {
    std::vector<std::string> known;
    for (const Format& format : formats()) {
        if (format.write == nullptr) {
            continue;
        }
        if (format.key == key) {
            return format;
        }
        known.emplace_back(format.key);
    }
    throw InputError(Place{}, fmt::format("'{}' is not a format that can be written; those are {}",
                                          key, join(known, ", ")));
}

}  // namespace minolab::io
