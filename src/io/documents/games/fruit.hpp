// How files spell Fruit Box. formats/blocks.hpp explains each function.
#pragma once

#include "fruit/game.hpp"
#include "io/documents/games/words.hpp"
#include "io/text/key_reader.hpp"

namespace minolab::io {

void readSpec(KeyReader& reader, fruit::Spec& spec);
Table describe(const fruit::Spec& spec);
Table impliedKeys(const fruit::Spec& spec, const fruit::Spec& base);
Table neededKeys(const fruit::Spec& spec, const fruit::Spec& base);

void readStart(KeyReader& reader, const fruit::Rules& rules, fruit::Start& start);
Table describe(const fruit::Start& start);

void readInput(Words& words, fruit::Input& input);
std::string toWords(fruit::Input input);
void readChange(Words& words, fruit::Change& change);
std::string toWords(const fruit::Change& change);

}  // namespace minolab::io
