// Prints a long replay of a preset, with live edits, for tests/pinned: pin_replay PRESET
// A pinned file is made once, when its preset first ships, and never again.
#include <iostream>

#include "fruit/moves.hpp"
#include "io/documents/reading.hpp"
#include "io/documents/rule_changes.hpp"
#include "io/documents/writing.hpp"
#include "search/bots/player.hpp"

namespace {

using namespace minolab;

constexpr Frame kFrames = 5400;
constexpr Frame kFramesBetweenEdits = 900;

template <class G>
RulesPtr<G> editedRules(io::Document<G>& document, const std::string& assignment) {
    io::applyAssignments(document, {assignment}, "the edit");
    return G::compile(document.spec).orThrow();
}

/// A bot keeps the game alive, and bursts of random buttons reach what a bot never does.
Recording<blocks::Game> record(io::BlocksDocument document) {
    const std::array<std::string, 5> edits = {"repeat.delay=7", "lock.delay=20",
                                              "garbage.interval=400", "score.lines=[1,5,9,20]",
                                              "timing.entry_delay=4"};
    Recording<blocks::Game> game = io::newGame(document, Seed{11});
    Playhead<blocks::Game> now = beginningOf(game);
    Random random(Seed{12});
    std::optional<bots::Player> player;
    blocks::Buttons mashed;
    while (now.frame < kFrames && !now.state.isOver()) {
        if (now.frame % 300 < 288) {
            if (!player) {
                player.emplace(*now.rules, bots::findProfile("expert"));
                player->takeOver(now.state, Seed{13});
            }
            game.inputs.append(player->act(now.state));
        } else {
            player.reset();
            const blocks::Button button = blocks::kButtons.at(random.below(8)).button;
            mashed.set(button, button != blocks::Button::Hard && !mashed.has(button));
            game.inputs.append(mashed);
        }
        const Frame frame = now.frame + 1;
        if (frame % kFramesBetweenEdits == 0 && frame < kFrames) {
            const std::string& edit = edits.at(frame / kFramesBetweenEdits - 1);
            game.edits.push_back({frame, editedRules(document, edit)});
            game.edits.push_back({frame, blocks::PaintCell{{0, 0}, blocks::Cell::grey()}});
        }
        now.advance(game);
    }
    return game;
}

Recording<fruit::Game> record(io::FruitDocument document) {
    Recording<fruit::Game> game = io::newGame(document, Seed{11});
    Playhead<fruit::Game> now = beginningOf(game);
    Random random(Seed{12});
    while (now.frame < kFrames && !now.state.isOver()) {
        const Frame frame = now.frame + 1;
        const auto moves =
            fruit::legalMoves(now.state.grid, now.rules->spec.settings.digits.target);
        fruit::Input input;
        if (frame % 150 == 0 && !moves.empty()) {
            input = fruit::Input::drag(moves.at(random.below(static_cast<int>(moves.size()))));
        } else if (frame % 170 == 0) {
            input = fruit::Input::drag({0, 0, random.below(5), random.below(5)});
        }
        game.inputs.append(input);
        if (frame % kFramesBetweenEdits == 0 && frame < kFrames) {
            const std::string edit = "digits.target=" + std::to_string(random.between(9, 12));
            game.edits.push_back({frame, editedRules(document, edit)});
            game.edits.push_back({frame, fruit::Change{{1, 1}, 5}});
        }
        now.advance(game);
    }
    return game;
}

}  // namespace

int main(int argc, char** argv) try {
    const auto pinned = [](const auto& document) {
        return io::AnyReplay(io::makeReplay(document.title, record(document)));
    };
    std::cout << io::writeContent(std::visit(pinned, io::loadDocument(argc > 1 ? argv[1] : "")));
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
