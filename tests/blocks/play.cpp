#include "play.hpp"

#include <map>

#include "blocks/board_text.hpp"
#include "io/documents/games/inputs.hpp"
#include "io/documents/reading.hpp"
#include "io/documents/rule_changes.hpp"

namespace minolab::blocks::test {

Spec specOf(const std::string& preset, const Texts& changes) {
    static std::map<std::string, io::BlocksDocument> loaded;
    if (!loaded.contains(preset)) {
        loaded[preset] = io::load<Game>(preset);
    }
    io::BlocksDocument document = loaded[preset];
    if (!changes.empty()) {
        io::applyAssignments(document, changes, "test");
    }
    return document.spec;
}

std::vector<Input> inputsOf(std::string script) {
    std::ranges::replace(script, ';', '\n');
    const InputLog<Input> log = io::readInputs<Input>(script, {"script"});
    std::vector<Input> inputs;
    for (Frame frame = 1; frame <= log.length(); ++frame) {
        inputs.push_back(log.at(frame));
    }
    return inputs;
}

std::vector<Point> cellsOf(std::string_view drawing, Point corner) {
    std::vector<Point> cells = parseDrawing(drawing).value().cells();
    for (Point& cell : cells) {
        cell = cell + corner;
    }
    return cells;
}

std::vector<Point> offsetsOf(std::string text) {
    std::erase(text, '(');
    std::erase(text, ')');
    std::vector<Point> offsets;
    for (const std::string_view pair : splitWords(text)) {
        const auto parts = split(pair, ',');
        offsets.push_back({static_cast<int>(parseWhole(parts[0]).value()),
                           static_cast<int>(parseWhole(parts[1]).value())});
    }
    return offsets;
}

std::string rowsOf(const std::string& row, int count) {
    return join(Texts(count, row), "/");
}

std::vector<Input> mashing(Seed seed, int frames) {
    Random random(seed);
    Buttons held;
    std::vector<Input> inputs;
    for (int frame = 0; frame < frames; ++frame) {
        for (const ButtonName& name : kButtons) {
            const int meanRest =
                name.button == Button::Hard || name.button == Button::Hold ? 150 : 40;
            if (random.below(held.has(name.button) ? 15 : meanRest) == 0) {
                held.set(name.button, !held.has(name.button));
            }
        }
        inputs.emplace_back(held);
    }
    return inputs;
}

namespace {

Board boardFrom(std::string rows, const Rules& rules) {
    std::ranges::replace(rows, '/', '\n');
    return readBoard(rows, rules, {"board"});
}

}  // namespace

Play::Play(const Spec& spec, const std::string& queue, const std::string& board, Seed seed)
    : rules(*compile(spec).orThrow()),
      state(begin(rules, {boardFrom(board, rules), queue}, seed)) {}

Play& Play::run(const std::string& script) {
    for (const Input input : inputsOf(script)) {
        tick(rules, state, input);
    }
    return *this;
}

std::string Play::explain(Input input) {
    std::string text;
    for (const TraceStep<Moment>& step : tickTraced(rules, state, input)) {
        text += step.text + "\n";
    }
    return text;
}

int Play::framesUntil(Event event, Buttons held) {
    constexpr int kPatience = 10'000;
    for (int frames = 1; frames < kPatience; ++frames) {
        tick(rules, state, held);
        if (state.events.has(event)) {
            return frames;
        }
    }
    FAIL("the event never came");
    return 0;
}

std::vector<int> Play::movesIn(const std::string& script) {
    std::vector<int> frames;
    int frame = 0;
    for (const Input input : inputsOf(script)) {
        const Pose before = pose();
        tick(rules, state, input);
        ++frame;
        if (pose() != before) {
            frames.push_back(frame);
        }
    }
    return frames;
}

Play& Play::put(Point origin, Orientation orientation) {
    apply(rules, state, SetPiece{state.piece->id, {origin, orientation}});
    return *this;
}

Play& Play::setBoard(const std::string& rows) {
    state.board = boardFrom(rows, rules);
    return *this;
}

Score Play::clear(int lines, bool perfect) {
    if (!state.piece) {
        framesUntil(Event::Spawn);
    }
    state.board = Board(state.board.size());
    for (int y = 0; y < lines; ++y) {
        for (int x = 1; x < state.board.width(); ++x) {
            state.board.set({x, y}, Cell::grey());
        }
    }
    if (!perfect) {
        state.board.set({1, lines}, Cell::grey());
    }
    apply(rules, state, SetPiece{pieceId('I'), pose()});
    const bool spawnsUpright = state.piece->body.shape(Orientation::Spawn).width == 1;
    const Orientation upright = spawnsUpright ? Orientation::Spawn : Orientation::Right;
    const Shape shape = state.piece->body.shape(upright);
    const Score before = state.score;
    tick(rules, state, Input::placing({{-shape.left, -shape.bottom}, upright}));
    REQUIRE(state.events.lines == lines);
    return state.score - before;
}

void Play::edit(const Spec& spec) {
    const Rules edited = *compile(spec).orThrow();
    adopt(rules, edited, state);
    rules = edited;
}

std::string Play::deal(int count) {
    std::string symbols;
    for (int i = 0; i < count; ++i) {
        symbols += symbolOf(state.dealer.take(rules));
    }
    return symbols;
}

void checkKicks(const Spec& spec, char piece, Orientation from, Turn turn,
                const std::vector<Point>& tests) {
    INFO(piece << " " << turnKey(from, turn));
    constexpr Point kMiddle{3, 10};
    Play buried(spec, std::string(1, piece));
    for (int y = 0; y < 16; ++y) {
        for (int x = 0; x < buried.state.board.width(); ++x) {
            buried.state.board.set({x, y}, Cell::grey());
        }
    }
    buried.put(kMiddle, from);
    for (std::size_t i = 0; i < tests.size(); ++i) {
        // The only hole in the stack is where this test would put the piece.
        Play play = buried;
        const Pose wanted{kMiddle + tests[i], turned(from, turn)};
        play.state.piece->body.shape(wanted.orientation)
            .forEachCell(wanted.origin, [&](Point cell) { play.state.board.set(cell, {}); });
        tick(play.rules, play.state, {buttonFor(turn)});
        CHECK(play.pose() == wanted);
        CHECK(play.state.events.kickTest == static_cast<int>(i) + 1);
    }
    CHECK_THAT(buried.explain({buttonFor(turn)}),
               contains(fmt::format("test 1 of {},", tests.size())));
    CHECK(buried.state.events.has(Event::FailedTurn));
    CHECK(buried.pose() == Pose{kMiddle, from});
}

void checkShapes(const Spec& spec, const ShapeRow& row) {
    INFO(row.piece);
    Play play(spec, std::string(1, row.piece));
    CHECK(play.cells() == cellsOf(row.drawings[0], row.corner));
    for (const std::size_t state : {1, 2, 3, 0}) {
        CHECK(play.tap("cw").cells() == cellsOf(row.drawings.at(state), row.corner));
    }
    for (const std::size_t state : {3, 2, 1, 0}) {
        CHECK(play.tap("ccw").cells() == cellsOf(row.drawings.at(state), row.corner));
    }
}

}  // namespace minolab::blocks::test
