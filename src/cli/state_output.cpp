#include "cli/state_output.hpp"

#include "base/text.hpp"
#include "blocks/script/script.hpp"
#include "conform/json.hpp"

namespace minolab::cli {
namespace {

std::string whyItEnded(const fruit::State& state) {
    return std::string(describe(state.ending));
}

template <class State>
std::string endingLine(const State& state) {
    return state.isOver() ? formatPrintable("Game over: {}\n", whyItEnded(state)) : "";
}

template <class Game>
void addEnding(Json& json, const typename Game::State& state) {
    json["over"] = state.isOver();
    if (state.isOver()) {
        json["cause"] = whyItEnded(state);
        json["won"] = Game::isWon(state);
    }
}

}  // namespace

Json stateJson(const blocks::Rules& rules, const blocks::State& state) {
    Json json = conform::stateJson(rules, state);
    if (state.events.has(blocks::Event::Label)) {
        json["label"] = state.script.label.view();
    }
    addEnding<blocks::Game>(json, state);
    return json;
}

Json stateJson(const fruit::Rules& /*rules*/, const fruit::State& state) {
    Json json{{"frame", state.frame},
              {"board", toRows(state.grid)},
              {"piece", nullptr},
              {"score", state.score},
              {"level", 0},
              {"lines", 0},
              {"legal_moves", state.legalMoves}};
    addEnding<fruit::Game>(json, state);
    return json;
}

std::string stateText(const blocks::Rules& rules, const blocks::State& state) {
    std::string text = fmt::format("Frame {}: score {}, level {}, {}", state.frame, state.score,
                                   state.level, counted(state.lines, "line"));
    std::vector<Point> active;
    int height = state.board.stackHeight();
    if (state.piece) {
        text += fmt::format(", piece {} (shown as *)", printable(rules.nameOf(state.piece->id)));
        active = state.piece->cells();
        height = std::max(height, active.front().y + 1);
    }
    for (const Fact& fact : scriptDisplay(rules, state)) {
        text += formatPrintable("; {}: {}", fact.label, fact.value);
    }
    text += '\n';
    for (int y = height - 1; y >= 0; --y) {
        text += '|';
        for (int x = 0; x < state.board.width(); ++x) {
            const bool isActive = std::ranges::count(active, Point{x, y}) > 0;
            text += isActive ? '*' : state.board.at({x, y}).symbol();
        }
        text += "|\n";
    }
    return text + endingLine(state);
}

std::string stateText(const fruit::Rules& /*rules*/, const fruit::State& state) {
    return fmt::format("Frame {}: score {}, {}\n{}\n{}", state.frame, state.score,
                       counted(state.legalMoves, "legal move"), join(toRows(state.grid), "\n"),
                       endingLine(state));
}

}  // namespace minolab::cli
