#pragma once

#include "blocks/board_text.hpp"
#include "io/documents/reading.hpp"
#include "scene/feedback.hpp"
#include "support/catch.hpp"

namespace minolab::scene {

/// A game under modern rules that pay nothing for drops, and what it shows.
struct BlocksPlay {
    RulesPtr<blocks::Game> rules;
    blocks::State state;
    Feedback feedback;

    explicit BlocksPlay(const std::string& queue, const std::string& rows = "..........") {
        blocks::Spec spec = io::load<blocks::Game>("srs-modern").spec;
        spec.settings.score.hardDrop = 0;
        rules = blocks::compile(spec).orThrow();
        state = blocks::begin(*rules, {blocks::readBoard(rows, *rules, {}), queue}, Seed{1});
    }

    void press(blocks::Button button) {
        for (const blocks::Input input : {blocks::Input{}, blocks::Input{button}}) {
            blocks::tick(*rules, state, input);
            feedback.follow(*rules, state);
        }
    }
};

}  // namespace minolab::scene
