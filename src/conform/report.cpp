#include "conform/report.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "blocks/script/script.hpp"

namespace minolab::conform {
namespace {

std::string nameOrEmpty(const blocks::Rules& rules, blocks::PieceId piece) {
    return piece == blocks::PieceId::None ? "" : rules.nameOf(piece);
}

std::vector<std::string> queueNames(const blocks::Rules& rules, const blocks::State& state) {
    std::vector<std::string> names;
    for (const blocks::PieceId piece : previews(rules, state)) {
        names.push_back(rules.nameOf(piece));
    }
    return names;
}

std::vector<std::string> eventKinds(const blocks::State& state) {
    std::vector<std::string> kinds;
    for (const blocks::GameEvent& event : state.events) {
        kinds.emplace_back(keyOf(event.kind));
    }
    return kinds;
}

Variables variablesOf(const blocks::Rules& rules, const blocks::State& state) {
    Variables variables;
    for (std::size_t i = 0; rules.script && i < rules.script->variables.size(); ++i) {
        variables[rules.script->variables[i].name] = state.script.variables[i];
    }
    return variables;
}

bool boardAgrees(const std::vector<std::string>& rows, const blocks::Board& board) {
    int y = board.stackHeight();
    return std::ssize(rows) == y && std::ranges::all_of(rows, [&](const std::string& row) {
               --y;
               bool agrees = std::ssize(row) == board.width();
               for (int x = 0; agrees && x < board.width(); ++x) {
                   const blocks::Cell cell = board.at({x, y});
                   agrees = row[x] == kAnyCell ? !cell.isEmpty() : row[x] == cell.symbol();
               }
               return agrees;
           });
}

bool cellsAgree(const std::vector<Point>& cells, const blocks::ActivePiece& piece) {
    std::size_t count = 0;
    bool found = true;
    piece.shape().forEachCell(piece.pose.origin, [&](Point cell) {
        ++count;
        found = found && std::ranges::binary_search(cells, cell);
    });
    return found && count == cells.size();
}

bool pieceAgrees(const ReportedPiece& told, const blocks::Rules& rules,
                 const blocks::State& state) {
    if (!told.exists || !state.piece) {
        return told.exists == state.piece.has_value();
    }
    const blocks::ActivePiece& piece = *state.piece;
    return (!told.name || *told.name == rules.nameOf(piece.id)) &&
           (!told.cells || cellsAgree(*told.cells, piece)) &&
           (!told.orientation || *told.orientation == static_cast<int>(piece.pose.orientation));
}

/// Calls `differs(key, member)` for each key that is told and is not ours.
template <class Differs>
void compareKeys(const Report& told, const blocks::Rules& rules, const blocks::State& state,
                 Differs differs) {
    const auto compare = [&](std::string_view key, auto member, auto agrees) {
        if (told.*member && !agrees(*(told.*member))) {
            differs(key, member);
        }
    };
    const auto equals = [](auto ours) { return [ours](auto theirs) { return theirs == ours; }; };
    compare("piece", &Report::piece,
            [&](const auto& piece) { return pieceAgrees(piece, rules, state); });
    compare("board", &Report::board,
            [&](const auto& rows) { return boardAgrees(rows, state.board); });
    compare("score", &Report::score, equals(state.score));
    compare("level", &Report::level, equals(state.level));
    compare("lines", &Report::lines, equals(state.lines));
    compare("attack", &Report::attack, equals(state.attack));
    compare("over", &Report::over, equals(state.isOver()));
    compare("hold", &Report::hold,
            [&](const auto& name) { return name == nameOrEmpty(rules, state.held); });
    compare("queue", &Report::queue,
            [&](const auto& names) { return names == queueNames(rules, state); });
    compare("events", &Report::events,
            [&](const auto& kinds) { return kinds == eventKinds(state); });
    compare("locked", &Report::locked, equals(state.events.has(blocks::Event::Lock)));
    compare("variables", &Report::variables, [&](const Variables& some) {
        return std::ranges::includes(variablesOf(rules, state), some);
    });
}

std::string wordsFor(const ReportedPiece& piece) {
    if (!piece.exists) {
        return "none";
    }
    std::string words = piece.name.value_or("a piece");
    if (piece.cells) {
        words += " at";
        for (const Point cell : *piece.cells) {
            words += fmt::format(" ({},{})", cell.x, cell.y);
        }
    }
    return piece.orientation ? fmt::format("{}, orientation {}", words, *piece.orientation) : words;
}

std::string wordsFor(const std::vector<std::string>& items) {
    return items.empty() ? "empty" : join(items, " ");
}

std::string wordsFor(const std::string& name) {
    return name.empty() ? "none" : name;
}

std::string wordsFor(const Variables& variables) {
    std::vector<std::string> items;
    for (const auto& [name, value] : variables) {
        items.push_back(fmt::format("{}={}", name, value));
    }
    return wordsFor(items);
}

template <class Scalar>
std::string wordsFor(Scalar value) {
    return fmt::to_string(value);
}

/// Plays on to the first report that differs, and returns it. A game that is over stays as it is.
const Report* playUntilDifferent(Engine& engine, const Evidence& evidence, blocks::State& state) {
    for (const Report& told : evidence.log) {
        while (!state.isOver() && state.frame < std::min(told.frame, evidence.played.length())) {
            tick(engine.rules(), state, evidence.played.inputs[state.frame]);
        }
        if (state.isOver() && state.frame < told.frame) {
            tick(engine.rules(), state, {});  // Its last events pass.
        }
        bool agrees = true;
        compareKeys(told, engine.rules(), state,
                    [&](std::string_view /*key*/, auto /*member*/) { agrees = false; });
        if (!agrees) {
            return &told;
        }
    }
    return nullptr;
}

}  // namespace

void dropEmptyTopRows(std::vector<std::string>& rows) {
    const auto hasCell = [](const std::string& row) {
        return row.find_first_not_of('.') != std::string::npos;
    };
    rows.erase(rows.begin(), std::ranges::find_if(rows, hasCell));
}

Report reportOf(const blocks::Rules& rules, const blocks::State& state) {
    ReportedPiece piece;
    if (state.piece) {
        piece = {true, rules.nameOf(state.piece->id), state.piece->cells(),
                 static_cast<int>(state.piece->pose.orientation)};
        std::ranges::sort(*piece.cells);
    }
    return {state.frame,
            toRows(state.board),
            std::move(piece),
            state.score,
            state.level,
            state.lines,
            state.attack,
            state.isOver(),
            nameOrEmpty(rules, state.held),
            queueNames(rules, state),
            eventKinds(state),
            state.events.has(blocks::Event::Lock),
            variablesOf(rules, state)};
}

Log logOf(Engine& engine, const Case& played) {
    Log log;
    engine.play(played, [&](const blocks::State& state) {
        log.push_back(reportOf(engine.rules(), state));
        return true;
    });
    return log;
}

Keys keysToldIn(std::span<const Evidence> evidence) {
    Keys keys;
    forEachKey([&](const char* key, auto member) {
        const auto tells = [&](const Report& told) { return (told.*member).has_value(); };
        if (std::ranges::any_of(evidence, [&](const Evidence& one) {
                return std::ranges::any_of(one.log, tells);
            })) {
            keys.insert(key);
        }
    });
    return keys;
}

void keepOnly(const Keys& keys, Log& log) {
    forEachKey([&](const char* key, auto member) {
        if (!keys.contains(key)) {
            std::ranges::for_each(log, [&](Report& told) { (told.*member).reset(); });
        }
    });
}

void fillFramesWithoutLocks(Evidence& evidence) {
    Log filled;
    const auto fillUpTo = [&](Frame last) {
        for (Frame frame = filled.empty() ? 1 : filled.back().frame + 1; frame <= last; ++frame) {
            filled.push_back({.frame = frame, .locked = false});
        }
    };
    for (Report& told : evidence.log) {
        fillUpTo(told.frame - 1);
        filled.push_back(std::move(told));
    }
    fillUpTo(evidence.played.length());
    evidence.log = std::move(filled);
}

std::optional<Frame> firstDifferingFrame(Engine& engine, const Evidence& evidence) {
    blocks::State state = engine.begin(evidence.played);
    const Report* told = playUntilDifferent(engine, evidence, state);
    return told != nullptr ? std::optional(told->frame) : std::nullopt;
}

std::optional<Difference> findDifference(Engine& engine, const Evidence& evidence) {
    blocks::State state = engine.begin(evidence.played);
    const Report* told = playUntilDifferent(engine, evidence, state);
    if (told == nullptr) {
        return std::nullopt;
    }
    Difference difference{
        .frame = told->frame, .ours = reportOf(engine.rules(), state), .theirs = *told};
    compareKeys(*told, engine.rules(), state, [&](std::string_view key, auto member) {
        difference.keys.push_back(
            {std::string(key), wordsFor(*(difference.ours.*member)), wordsFor(*(told->*member))});
    });
    return difference;
}

}  // namespace minolab::conform
