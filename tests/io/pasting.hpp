#pragma once

#include "base/text.hpp"
#include "io/exchange/formats.hpp"

namespace minolab::io::pasting {

inline Imported paste(std::string text, const GivenRules& rules = {}) {
    return importContent({std::move(text), "clipboard"}, rules);
}

inline BlocksDocument levelIn(const Imported& imported) {
    return expectGame<blocks::Game>(documentIn(imported.content, ""), "");
}

inline std::string rowsOf(const AnyDocument& level) {
    const auto* blocksLevel = std::get_if<BlocksDocument>(&level);
    return join(blocksLevel != nullptr ? toRows(blocksLevel->start.board)
                                       : toRows(std::get<FruitDocument>(level).start.board.value()),
                "/");
}

inline std::string rowsPasted(std::string text) {
    return rowsOf(documentIn(paste(std::move(text)).content, ""));
}

inline std::string notesPasted(std::string text) {
    return join(paste(std::move(text)).notes, "\n");
}

}  // namespace minolab::io::pasting
