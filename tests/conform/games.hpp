#pragma once

#include "base/text.hpp"
#include "conform/report.hpp"
#include "io/documents/games/inputs.hpp"
#include "io/documents/reading.hpp"
#include "io/documents/rule_changes.hpp"
#include "support/catch.hpp"

namespace minolab::conform::test {

using minolab::test::contains;
using Texts = std::vector<std::string>;

inline blocks::Spec specOf(const std::string& preset, const Texts& changes = {}) {
    io::BlocksDocument document = io::load<blocks::Game>(preset);
    io::applyAssignments(document, changes, "test");
    return document.spec;
}

/// The lines of inputs are split by ';'.
inline Case caseOf(const blocks::Spec& spec, const std::string& queue, std::string inputs) {
    std::ranges::replace(inputs, ';', '\n');
    return {.name = "test",
            .start = {blocks::Board(spec.boardSize()), queue},
            .inputs = framesOf(io::readInputs<blocks::Input>(inputs, {}))};
}

/// The case as a game under these rules plays it, with every key of every frame.
inline Evidence playedUnder(const blocks::Spec& spec, const Case& played) {
    Engine engine = Engine::of(spec).value();
    return {played, logOf(engine, played)};
}

}  // namespace minolab::conform::test
