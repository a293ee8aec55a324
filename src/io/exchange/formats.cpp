#include "io/exchange/formats.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/boards/format.hpp"
#include "io/documents/format.hpp"
#include "io/fumen/format.hpp"
#include "io/images/format.hpp"
#include "io/images/sheet.hpp"
#include "io/rul/format.hpp"
#include "io/sfinder/format.hpp"

namespace minolab::io {

std::span<const Format> formats() {
    static const std::vector<Format> kFormats = {
        {"minolab", "Minolab file", ".toml", readMinolab, writeMinolab},
        {"rul", "NullpoMino rules", ".rul", readRul},
        {"kicks", "solution-finder kicks", ".properties", readKickFile},
        {"fumen", "fumen", ".fumen", readFumen, writeFumen},
        // It comes last among the readers, since it has no mark of its own.
        {"text", "typed board", ".txt", readTypedBoard, writeTypedBoard},
        {"png", "PNG", ".png", nullptr, writePng, true},
        {"gif", "GIF", ".gif", nullptr, writeGif, true},
        {"sheet", "sheet of pages", ".png", nullptr, writeSheet, true},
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
