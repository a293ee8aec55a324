#include "blocks/game.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <bit>
#include <cmath>

#include "base/text.hpp"
#include "blocks/script/script.hpp"

namespace minolab::blocks {
namespace {

std::string symbolOrNone(PieceId piece) {
    return piece == PieceId::None ? "none" : std::string(1, symbolOf(piece));
}

std::string pieceFact(const State& state) {
    if (!state.piece) {
        return "none";
    }
    std::string text = symbolOrNone(state.piece->id) + " at";
    for (const Point cell : state.piece->cells()) {
        text += fmt::format(" ({},{})", cell.x, cell.y);
    }
    return text;
}

std::span<const double> variablesOf(const State& state) {
    return std::span(state.script.variables).first(state.script.variableCount);
}

template <std::size_t... kPlace>
auto variableProbes(std::index_sequence<kPlace...> /*places*/) {
    static constexpr double kLargest = 1e18;
    return std::array{+[](const State& state) {
        return static_cast<std::int64_t>(
            std::clamp(std::floor(state.script.variables[kPlace]), -kLargest, kLargest));
    }...};
}

}  // namespace

Hash Game::hash(const State& state) {
    Hasher hasher;
    hasher.add(state.score, state.level, state.lines, state.isOver(), isWon(state), state.held,
               state.dealer.coming()[0]);
    if (state.piece) {
        hasher.add(state.piece->id);
        state.piece->shape().forEachCell(state.piece->pose.origin,
                                         [&](Point cell) { hasher.add(cell.x, cell.y); });
    }
    for (int y = state.board.stackHeight() - 1; y >= 0; --y) {
        std::uint64_t row = 0;
        for (int x = 0; x < state.board.width(); ++x) {
            row = row * 257 + static_cast<std::uint64_t>(state.board.at({x, y}).code());
        }
        hasher.add(row);
    }
    for (const double value : variablesOf(state)) {
        hasher.add(std::bit_cast<std::uint64_t>(value));
    }
    return hasher.result();
}

std::vector<Fact> Game::facts(const State& state) {
    std::vector<Fact> facts = {
        {"Piece", pieceFact(state)},
        {"Board", state.board.isEmpty() ? "empty" : join(toRows(state.board), " ")},
        {"Next", symbolOrNone(state.dealer.coming()[0])},
        {"Held", symbolOrNone(state.held)},
        {"Score", std::to_string(state.score)},
        {"Level", std::to_string(state.level)},
        {"Lines", std::to_string(state.lines)},
        {"Result", whyItEnded(state)},
    };
    if (state.script.variableCount > 0) {
        facts.push_back(
            {"Script variables", fmt::format("{}", fmt::join(variablesOf(state), ", "))});
    }
    return facts;
}

std::span<const EventKind> Game::eventKinds() {
    // In the order of `Event`.
    static constexpr std::array<EventKind, 21> kKinds = {{
        {"Blocked move", Colour::fromRgb(0xD08A4A), false},
        {"Kick", Colour::fromRgb(0x4FC3F7)},
        {"Failed rotation", Colour::fromRgb(0xFF7A59)},
        {"Lock", Colour::fromRgb(0x8A94A6)},
        {"Clear", Colour::fromRgb(0x5BD68A)},
        {"Spin", Colour::fromRgb(0xC792EA)},
        {"Level up", Colour::fromRgb(0xFFD166)},
        {"Game over", Colour::fromRgb(0xFF4D6D)},
        {"Hold", Colour::fromRgb(0x82AAFF)},
        {"Garbage", Colour::fromRgb(0xB0A48E)},
        {"Spawn", Colour::fromRgb(0x8A94A6), false},
        {"Points", Colour::fromRgb(0x5BD68A), false},
        {"Move", Colour::fromRgb(0x8A94A6), false},
        {"Rotate", Colour::fromRgb(0x4FC3F7), false},
        {"Land", Colour::fromRgb(0x8A94A6), false},
        {"Hard drop", Colour::fromRgb(0x8A94A6), false},
        {"Combo", Colour::fromRgb(0x5BD68A), false},
        {"Back-to-back", Colour::fromRgb(0xC792EA), false},
        {"Perfect clear", Colour::fromRgb(0xFFD166), false},
        {"Attack", Colour::fromRgb(0xFF7A59), false},
        {"Script label", Colour::fromRgb(0x82AAFF), false},
    }};
    return kKinds;
}

std::string Game::symbols(const Rules& rules) {
    std::string symbols;
    for (const Piece& piece : rules.pieces) {
        symbols += symbolOf(piece.id);
    }
    return symbols;
}

std::span<const Probe<State>> Game::probes() {
    using Value = std::int64_t;
    static constexpr std::array<Probe<State>, 7> kProbes = {{
        {"Piece", [](const State& s) -> Value { return static_cast<Value>(s.events.piece); }, true},
        {"Kick test", [](const State& s) -> Value { return s.events.kickTest; }},
        {"Lines cleared", [](const State& s) -> Value { return s.events.lines; }},
        {"Total lines", [](const State& s) -> Value { return s.lines; }},
        {"Stack height", [](const State& s) -> Value { return s.board.stackHeight(); }},
        {"Score", [](const State& s) -> Value { return s.score; }},
        {"Level", [](const State& s) -> Value { return s.level; }},
    }};
    static const std::vector<Probe<State>> all = [] {
        std::vector<Probe<State>> probes(kProbes.begin(), kProbes.end());
        for (const auto read : variableProbes(std::make_index_sequence<kMaxScriptVariables>())) {
            probes.push_back({"Script variable", read});
        }
        return probes;
    }();
    return all;
}

std::vector<std::string> Game::probeLabels(const Rules& rules) {
    std::vector<std::string> labels;
    for (const Probe<State>& probe : probes().first(probes().size() - kMaxScriptVariables)) {
        labels.emplace_back(probe.label);
    }
    for (const Fact& variable : scriptVariables(rules, State{})) {
        labels.push_back("Script: " + variable.label);
    }
    return labels;
}

}  // namespace minolab::blocks
