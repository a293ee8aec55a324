// How files spell the block game. fruit.hpp has the same functions for the other game,
// so that documents and replays are written once for both.
#pragma once

#include "blocks/game.hpp"
#include "io/documents/games/words.hpp"
#include "io/text/key_reader.hpp"

namespace minolab::io {

/// Changes `spec` by the keys that the reader has.
void readSpec(KeyReader& reader, blocks::Spec& spec);
/// Every key.
Table describe(const blocks::Spec& spec);
/// The keys of `spec` that a file which extends `base` need not state.
Table impliedKeys(const blocks::Spec& spec, const blocks::Spec& base);
/// The others.
Table neededKeys(const blocks::Spec& spec, const blocks::Spec& base);

void readStart(KeyReader& reader, const blocks::Rules& rules, blocks::Start& start);
Table describe(const blocks::Start& start);

void readInput(Words& words, blocks::Input& input);
std::string toWords(blocks::Input input);
void readChange(Words& words, blocks::Change& change);
std::string toWords(const blocks::Change& change);

}  // namespace minolab::io
