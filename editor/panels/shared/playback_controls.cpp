#include "panels/shared/playback_controls.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "blocks/game.hpp"
#include "fruit/game.hpp"
#include "model/debugger.hpp"
#include "model/dialogs.hpp"
#include "model/keys.hpp"
#include "model/layout.hpp"
#include "model/model.hpp"
#include "model/playback.hpp"
#include "model/session.hpp"
#include "panels/command.hpp"
#include "panels/command_names.hpp"
#include "timeline/game.hpp"
#include "timeline/input_log.hpp"
#include "timeline/timeline.hpp"
#include "widgets/controls.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

constexpr std::array kSpeeds = {kSlowestSpeed, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, kFastestSpeed};

std::string speedText(double speed) {
    return fmt::format("{:g}×", speed);
}

double nextSpeed(double speed, Direction direction) {
    const auto place = std::ranges::lower_bound(kSpeeds, speed) - kSpeeds.begin();
    const auto next = place + static_cast<int>(direction);
    return kSpeeds[static_cast<std::size_t>(std::clamp(next, {}, std::ssize(kSpeeds) - 1))];
}

template <Playable G>
void drawPlaybackButtons(const Sandbox<G>& sandbox, const Controls<G>& controls, Actions& actions) {
    const Timeline<G>& timeline = sandbox.session.timeline();
    const bool playing = sandbox.session.isPlaying();
    if (iconButton(Icon::ToStart, "To the start", withKey("To the start", command_name::kToStart),
                   timeline.frame() > 0)) {
        actions.seek<G>(0);
    }
    if (iconButton(Icon::StepBack, "Step back",
                   withKey("One frame back",
                           command_name::step(Direction::Backward, command_name::kFrame)),
                   timeline.frame() > 0)) {
        actions.add(stepBy(StepSize::Frame, Direction::Backward, controls));
    }
    if (iconButton(playing ? Icon::Pause : Icon::Play, "Play or pause",
                   withKey(playing ? "Pause" : "Play", command_name::kPlayOrPause))) {
        actions.add([](Playback<G>& playback) { playback.togglePlay(); });
    }
    if (iconButton(Icon::StepForward, "Step forward",
                   withKey("One frame on",
                           command_name::step(Direction::Forward, command_name::kFrame)))) {
        actions.add(stepBy(StepSize::Frame, Direction::Forward, controls));
    }
    if (iconButton(Icon::ToEnd, "To the end", withKey("To the end", command_name::kToEnd),
                   !timeline.atEnd())) {
        actions.seek<G>(timeline.lastFrame());
    }
    static const std::vector<std::string> speeds = labelsOf(kSpeeds, speedText);
    ImGui::SetNextItemWidth(em(4.8F));
    if (const auto picked = choice("Speed", speedText(sandbox.playback.speed), speeds)) {
        actions.add(
            [speed = kSpeeds.at(*picked)](Playback<G>& playback) { playback.speed = speed; });
    }
    tooltip("Speed");
    if (button("New game", withKey("Start again", command_name::kNewGame))) {
        actions.add([](Playback<G>& playback) { playback.playNewGame(); });
    }
}

template <Playable G>
void addPlayCommands(Commands& commands) {
    const auto again = [](Session<G>& session, Playback<G>& playback) {
        session.newGame(session.timeline().recording().seed);
        playback.play();
    };
    const auto editOrPlay = [](Session<G>& session, Playback<G>& playback, const Layout& layout) {
        if (session.isEditingStart()) {
            playback.play();
        } else if (layout.solo().empty()) {  // The play-only view has no tools to paint with.
            session.setMode(Mode::EditingStart);
        }
    };
    const auto takeOver = [](Session<G>& session, Playback<G>& playback) {
        session.takeOver();
        playback.pilot = nullptr;
        playback.play();
    };
    const auto changeSpeed = [](Direction direction) {
        return [direction](Playback<G>& playback) {
            playback.speed = nextSpeed(playback.speed, direction);
        };
    };
    commands.insert(commands.end(),
                    {{Menu::Play, command_name::kPlayOrPause, plain('P'),
                      [](Playback<G>& playback) { playback.togglePlay(); }},
                     {Menu::Play, command_name::kNewGame, plain('N'),
                      [](Playback<G>& playback) { playback.playNewGame(); }},
                     {Menu::Play, "Same game again", shifted(plain('N')), again},
                     {Menu::Play, command_name::kEditOrPlay, {Key::Tab}, editOrPlay},
                     {Menu::Play, "Take over from this frame", {Key::Enter}, takeOver},
                     {.menu = Menu::Play,
                      .label = "Slower",
                      .shortcut = plain('['),
                      .run = changeSpeed(Direction::Backward),
                      .startsGroup = true},
                     {Menu::Play, "Faster", plain(']'), changeSpeed(Direction::Forward)}});
}

template <Playable G>
void addStepCommands(Commands& commands, const Controls<G>& controls) {
    const auto addPair = [&](const std::string& noun, Shortcut back, Shortcut on,
                             const auto& step) {
        commands.push_back({.menu = Menu::Debug,
                            .label = command_name::step(Direction::Backward, noun),
                            .shortcut = back,
                            .run = step(Direction::Backward),
                            .repeats = true,
                            .startsGroup = true});
        commands.push_back({.menu = Menu::Debug,
                            .label = command_name::step(Direction::Forward, noun),
                            .shortcut = on,
                            .run = step(Direction::Forward),
                            .repeats = true});
    };
    const auto by = [&controls](StepSize size) {
        return [&controls, size](Direction direction) { return stepBy(size, direction, controls); };
    };
    addPair(command_name::kCollisionTest, shifted(plain(',')), shifted(plain('.')),
            by(StepSize::Test));
    addPair(command_name::kFrame, plain(','), plain('.'), by(StepSize::Frame));
    addPair(controls.turnNoun, {Key::PageUp}, {Key::PageDown}, by(StepSize::Turn));
    addPair(command_name::kEvent, ctrl(','), ctrl('.'), by(StepSize::Event));
    addPair(command_name::kBreakpointHit, shifted({Key::F5}), {Key::F5}, runToBreakpoint<G>);
    commands.push_back({.menu = Menu::Debug,
                        .label = command_name::kToStart,
                        .shortcut = {Key::Home},
                        .run = [](Debugger<G>& debugger) { debugger.seek(0); },
                        .startsGroup = true});
    commands.push_back({Menu::Debug, command_name::kToEnd, {Key::End}, [](Debugger<G>& debugger) {
                            debugger.seek(kMaxFrames);
                        }});
}

}  // namespace

template <Playable G>
Action stepBy(StepSize size, Direction direction, const Controls<G>& controls) {
    return [size, direction, &controls](Debugger<G>& debugger, Layout& layout) {
        switch (size) {
            case StepSize::Test:
                debugger.stepTest(direction, controls.forStep());
                layout.show(panel::kTrace);
                break;
            case StepSize::Frame: debugger.stepFrame(direction, controls.forStep()); break;
            case StepSize::Turn: debugger.stepToEvent(G::kTurnEvents, direction); break;
            case StepSize::Event: debugger.stepToEvent(markedEvents<G>(), direction); break;
        }
    };
}

template <Playable G>
Action runToBreakpoint(Direction direction) {
    return [direction](Debugger<G>& debugger, Layout& layout, Dialogs& dialogs) {
        if (!debugger.runToHit(direction)) {
            dialogs.say("No breakpoint is hit on that side of this frame");
        }
        layout.show(panel::kTrace);
    };
}

template <Playable G>
void addPlayback(GameUi& game, const Sandbox<G>& sandbox, const Controls<G>& controls) {
    game.toolbar = [&](Actions& actions) { drawPlaybackButtons(sandbox, controls, actions); };
    game.updates.emplace_back([&](const FrameTime& time, Playback<G>& playback,
                                  Debugger<G>& debugger, Dialogs& dialogs, Layout& layout) {
        const Stop stop = playback.advance(time.seconds, controls.take);
        debugger.update();
        if (stop == Stop::Breakpoint) {
            debugger.chooseFailedTest();
            dialogs.say(fmt::format("A breakpoint was hit in frame {}",
                                    sandbox.session.timeline().frame()));
            layout.show(panel::kTrace);
        } else if (stop == Stop::EndOfRecording) {
            dialogs.say(withKey("This is the end of the recording. Resume to play on",
                                command_name::kPlayOrPause));
        }
    });
    addPlayCommands<G>(game.commands);
    addStepCommands(game.commands, controls);
}

template Action stepBy(StepSize, Direction, const Controls<blocks::Game>&);
template Action stepBy(StepSize, Direction, const Controls<fruit::Game>&);
template Action runToBreakpoint<blocks::Game>(Direction);
template Action runToBreakpoint<fruit::Game>(Direction);
template void addPlayback(GameUi&, const BlocksSandbox&, const Controls<blocks::Game>&);
template void addPlayback(GameUi&, const FruitSandbox&, const Controls<fruit::Game>&);

}  // namespace minolab::editor
