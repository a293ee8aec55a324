// Trials of the shipped presets, changed as `--set` would change them.
#pragma once

#include "cli/playtest/options.hpp"

namespace minolab::test {

/// The champion, with little enough effort for a test.
inline playtest::Trial championAt(const std::string& preset, std::vector<std::string> changes = {},
                                  int pieces = 200) {
    cli::LabOptions options{.player = "champion", .cap = {.pieces = pieces}};
    changes.insert(changes.begin(), "player.effort=1500");
    options.setup.preset = preset;
    options.setup.assignments = std::move(changes);
    return *options.subject().subject.blocksTrial();
}

}  // namespace minolab::test
