// Recordings: seeking, tracing, saving and comparing, for both games.
#include "io/documents/games/inputs.hpp"
#include "io/documents/reading.hpp"
#include "io/documents/rule_changes.hpp"
#include "io/documents/writing.hpp"
#include "support/catch.hpp"
#include "timeline/breakpoint.hpp"

namespace minolab::io {
namespace {

using Blocks = blocks::Game;

blocks::Input nextInput(const blocks::State& state, Random& random) {
    blocks::Buttons held = state.buttons;
    const blocks::Button button = blocks::kButtons[random.below(blocks::kButtons.size())].button;
    held.set(button, random.percent(button == blocks::Button::Hard ? 5 : 40));
    return held;
}

fruit::Input nextInput(const fruit::State& state, Random& random) {
    const Point from{random.below(state.grid.size().width), random.below(state.grid.size().height)};
    return random.percent(20)
               ? fruit::Input::drag(Rect::spanning(from, from + Point{1, random.below(2)}))
               : fruit::Input{};
}

blocks::Change anyChange(const blocks::Rules& rules, Random& random) {
    const Point at{random.below(rules.spec.boardSize().width), random.below(8)};
    const blocks::PieceId piece =
        rules.pieces[random.below(static_cast<int>(rules.pieces.size()))].id;
    if (random.percent(30)) {
        return blocks::SetPiece{piece, {at, blocks::kOrientations[random.below(4)]}};
    }
    return blocks::PaintCell{at, blocks::Cell(piece).withMark(random.percent(20))};
}

fruit::Change anyChange(const fruit::Rules& /*rules*/, Random& random) {
    return {{random.below(8), random.below(8)}, static_cast<fruit::Digit>(random.below(10))};
}

void nudge(blocks::Spec& spec, Random& random) {
    spec.settings.gravity.intervalMs = random.between(20, 900);
    spec.settings.repeat.delay = random.between(1, 20);
    spec.settings.gameOver.enabled = false;
    spec.pieces.back().weight = random.between(1, 4);
    if (spec.pieces.size() > 3 && random.percent(30)) {
        spec.pieces.erase(spec.pieces.begin());
    }
}

void nudge(fruit::Spec& spec, Random& random) {
    spec.settings.score.perFruit = random.between(1, 5);
    spec.settings.gaps.afterClear = static_cast<fruit::AfterClear>(random.below(4));
}

/// Long enough to pass two keyframes, with edits in the present and in the past.
template <Playable G>
Timeline<G> randomGame(const Document<G>& document, Random& random) {
    Timeline<G> timeline(newGame(document, Seed{random.next()}));
    for (int stretch = 0; stretch < 12; ++stretch) {
        typename G::Spec spec = timeline.rules()->spec;
        nudge(spec, random);
        timeline.editRules(G::compile(spec).orThrow());
        for (int i = 0; i < 220; ++i) {
            timeline.play(nextInput(timeline.state(), random));
        }
        timeline.seek(random.below(timeline.lastFrame() + 1));
        timeline.apply(anyChange(*timeline.rules(), random));
        const Frame frame = random.between(1, timeline.lastFrame());
        timeline.editInputs(frame, frame,
                            [&](auto) { return nextInput(timeline.state(), random); });
        timeline.seek(timeline.lastFrame() - random.below(20));
    }
    return timeline;
}

void tickWithTrace(const blocks::Rules& rules, blocks::State& state, blocks::Input input) {
    blocks::tickTraced(rules, state, input);
}

void tickWithTrace(const fruit::Rules& rules, fruit::State& state, fruit::Input input) {
    const auto steps = fruit::trace(rules, state, input);
    fruit::tick(rules, state, input);
    if (!steps.empty()) {
        state.grid = steps.back().moment.grid;
    }
}

template <Playable G>
void checkRecordingOf(const Document<G>& document, Random& random) {
    Timeline<G> timeline = randomGame(document, random);
    const Recording<G> recording = timeline.recording();
    int wrongSeeks = 0;
    int wrongTraces = 0;
    for (Playhead<G> playhead = beginningOf(recording); !playhead.atEnd(recording);) {
        if (random.percent(2)) {
            timeline.seek(random.below(timeline.lastFrame()));
            timeline.seek(playhead.frame);
            wrongSeeks += timeline.state() == playhead.state ? 0 : 1;
        }
        typename G::State traced = playhead.state;
        tickWithTrace(*playhead.rules, traced, recording.inputs.at(playhead.frame + 1));
        playhead.tick(recording);
        wrongTraces += traced == playhead.state ? 0 : 1;
        playhead.applyEdits(recording);
    }
    CHECK(wrongSeeks == 0);
    CHECK(wrongTraces == 0);

    const Content saved =
        readContent({writeContent(AnyReplay(makeReplay("", recording))), ""}).content;
    const auto& replay = std::get<Replay<G>>(std::get<AnyReplay>(saved));
    CHECK_FALSE(findMismatch(replay.recording, replay.checkpoints));
    CHECK(endOf(replay.recording).state == endOf(recording).state);
}

Recording<Blocks> scripted(const std::string& queue, std::string script) {
    BlocksDocument document = load<Blocks>("srs-modern");
    document.start.queue = queue;
    Recording<Blocks> recording = newGame(document, Seed{});
    std::ranges::replace(script, ';', '\n');
    recording.inputs = readInputs<blocks::Input>(script, {});
    return recording;
}

}  // namespace

TEST_CASE("For every preset, seeking, tracing and saving all agree with plain play") {
    Random random(Seed{2026});
    for (const ShippedFile& file : shippedFiles()) {
        INFO(file.name);
        const Content content = readContent(findSource(file.name)).content;
        if (const auto* preset = std::get_if<AnyDocument>(&content)) {
            std::visit([&](const auto& document) { checkRecordingOf(document, random); }, *preset);
        }
    }
}

TEST_CASE("Playing over a rewound future leaves none of its inputs in the replay") {
    Timeline<Blocks> timeline(scripted("T", "300 right"));
    timeline.seek(0);
    for (int i = 0; i < 60; ++i) {
        timeline.play({blocks::Button::Left});
    }
    CHECK_THAT(writeContent(AnyReplay(makeReplay("", timeline.recording()))),
               minolab::test::contains("inputs = \"\"\"\n60 left\n\"\"\""));
}

TEST_CASE("A replay cut at any place is refused, and an altered one names its first bad frame") {
    const std::string text =
        writeContent(AnyReplay(makeReplay("", scripted("TZ", "9;1 left;5;1 hard"))));
    const std::size_t body = text.find("\n[");
    for (std::size_t length = body; length + 1 < text.size();
         length += length + 200 < text.size() ? 37 : 1) {
        INFO(text.substr(0, length));
        CHECK_THROWS_WITH(readContent({text.substr(0, length), "cut"}),
                          minolab::test::contains("cut off"));
    }
    std::string altered = text;
    altered.replace(altered.find("1 left"), 6, "1 right");
    const auto replay =
        std::get<Replay<Blocks>>(std::get<AnyReplay>(readContent({altered, ""}).content));
    CHECK(findMismatch(replay.recording, replay.checkpoints) == 10);
}

TEST_CASE("Breakpoints are found on both sides, by event, condition and cell") {
    Timeline<Blocks> timeline(scripted("TZO", "4;1 hard;4;1 hard;4;1 hard;5"));
    const auto hit = [&](const Breakpoint& breakpoint, Direction direction) {
        return findHit<Blocks>(timeline, {&breakpoint, 1}, direction);
    };
    const EventMask lock = maskOf(blocks::Event::Lock);
    CHECK(hit({lock}, Direction::Forward) == 5);
    CHECK(hit({lock, {{0, Comparison::Equal, 'Z'}}}, Direction::Forward) == 10);
    CHECK(hit({0, {}, Point{4, 2}}, Direction::Forward) == 10);
    CHECK_FALSE(hit({lock}, Direction::Backward));
    timeline.seek(15);
    CHECK(hit({lock}, Direction::Backward) == 10);
}

TEST_CASE("The what-if finds the first frame that differs, and only the rule behind it") {
    BlocksDocument other = load<Blocks>("srs-modern");
    applyAssignments(other, {"repeat.delay=4", "score.combo=1", "lock.delay=3"}, "");
    const WhatIf answer = whatIf(
        scripted("T", "10;20 left"),
        underRules(scripted("T", "10;20 left"), Blocks::compile(other.spec).orThrow()), Progress());
    REQUIRE(answer.divergence);
    CHECK(answer.divergence->frame == 15);
    CHECK(answer.divergence->facts.at(0).label == "Piece");
    CHECK(answer.changes.size() == 3);
    REQUIRE(answer.causes.size() == 1);
    CHECK(dotted(answer.causes[0].key) == "repeat.delay");
}

TEST_CASE("A what-if of one change keeps the game's own live edits") {
    Timeline<Blocks> timeline(scripted("T", "200;1 hard"));
    blocks::Spec faster = timeline.rules()->spec;
    faster.settings.gravity = {.intervalMs = 500};
    timeline.seek(50);
    timeline.editRules(Blocks::compile(faster).orThrow());
    const Recording<Blocks>& game = timeline.recording();
    CHECK_FALSE(whatIf(game, withChange(game, faster, faster), Progress()).divergence);

    blocks::Spec richer = faster;
    richer.settings.score.hardDrop = 9;
    richer.settings.score.combo = 9;
    const WhatIf answer = whatIf(game, withChange(game, faster, richer), Progress());
    CHECK(answer.divergence.value().frame == 201);
    REQUIRE(answer.causes.size() == 1);
    CHECK(dotted(answer.causes.front().key) == "score.hard_drop");
}

}  // namespace minolab::io
