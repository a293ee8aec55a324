#include "panels/shared/playback.hpp"

#include <fmt/format.h>

#include "widgets/controls.hpp"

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
void drawTransportBar(Sandbox<G>& sandbox, const Controls<G>& controls) {
    Transport<G>& transport = sandbox.transport;
    const Timeline<G>& timeline = sandbox.session.timeline();
    const bool playing = sandbox.session.isPlaying();
    if (iconButton(Icon::ToStart, "To the start", "To the start (Home)", timeline.frame() > 0)) {
        transport.seek(0);
    }
    if (iconButton(Icon::StepBack, "Step back", "One frame back (,)", timeline.frame() > 0)) {
        transport.stepFrame(Direction::Backward);
    }
    if (iconButton(playing ? Icon::Pause : Icon::Play, "Play or pause",
                   playing ? "Pause (P)" : "Play (P)")) {
        transport.togglePlay();
    }
    if (iconButton(Icon::StepForward, "Step forward", "One frame on (.)")) {
        transport.stepFrame(Direction::Forward, controls.forStep());
    }
    if (iconButton(Icon::ToEnd, "To the end", "To the end (End)", !timeline.atEnd())) {
        transport.seek(timeline.lastFrame());
    }
    std::vector<std::string> speeds(kSpeeds.size());
    std::ranges::transform(kSpeeds, speeds.begin(), speedText);
    ImGui::SetNextItemWidth(em(4.8F));
    if (const auto picked = choice("Speed", speedText(transport.speed), speeds)) {
        transport.speed = kSpeeds[*picked];
    }
    tooltip("Speed ([ and ])");
    if (button("New game", "Start again (N)")) {
        transport.playNewGame();
    }
}

template <Playable G>
void addPlayCommands(Commands& commands, Sandbox<G>& sandbox) {
    Session<G>& session = sandbox.session;
    Transport<G>& transport = sandbox.transport;
    const auto again = [&] {
        session.newGame(session.timeline().recording().seed);
        transport.play();
    };
    const auto editOrPlay = [&] {
        if (session.isEditingStart()) {
            transport.play();
        } else {
            session.setMode(Mode::EditingStart);
        }
    };
    const auto changeSpeed = [&](Direction direction) {
        return [&, direction] { transport.speed = nextSpeed(transport.speed, direction); };
    };
    commands.insert(commands.end(),
                    {{Menu::Play, "Play or pause", plain('P'), [&] { transport.togglePlay(); }},
                     {Menu::Play, "New game", plain('N'), [&] { transport.playNewGame(); }},
                     {Menu::Play, "Same game again", shifted(plain('N')), again},
                     {Menu::Play, "Edit the start, or play from it", {Key::Tab}, editOrPlay},
                     {Menu::Play,
                      "Take over from this frame",
                      {Key::Enter},
                      [&] {
                          session.takeOver();
                          transport.pilot = nullptr;
                          transport.play();
                      }},
                     {.menu = Menu::Play,
                      .label = "Slower",
                      .shortcut = plain('['),
                      .run = changeSpeed(Direction::Backward),
                      .startsGroup = true},
                     {Menu::Play, "Faster", plain(']'), changeSpeed(Direction::Forward)}});
}

template <Playable G>
void addStepCommands(Commands& commands, Context& context, const Controls<G>& controls) {
    Sandbox<G>& sandbox = context.workspace.sandbox<G>();
    Transport<G>& transport = sandbox.transport;
    const auto addPair = [&](const std::string& noun, Shortcut back, Shortcut on, auto step) {
        commands.push_back({.menu = Menu::Debug,
                            .label = "Previous " + noun,
                            .shortcut = back,
                            .run = [step] { step(Direction::Backward); },
                            .repeats = true,
                            .startsGroup = true});
        commands.push_back({.menu = Menu::Debug,
                            .label = "Next " + noun,
                            .shortcut = on,
                            .run = [step] { step(Direction::Forward); },
                            .repeats = true});
    };
    addPair("collision test", shifted(plain(',')), shifted(plain('.')), [&](Direction direction) {
        transport.stepTest(direction, controls.forStep());
        context.showTab(TabName::Debug);
    });
    addPair("frame", plain(','), plain('.'),
            [&](Direction direction) { transport.stepFrame(direction, controls.forStep()); });
    addPair(controls.turnNoun, {Key::PageUp}, {Key::PageDown},
            [&](Direction direction) { transport.stepToEvent(G::kTurnEvents, direction); });
    addPair("event", ctrl(','), ctrl('.'),
            [&](Direction direction) { transport.stepToEvent(markedEvents<G>(), direction); });
    addPair("breakpoint hit", shifted({Key::F5}), {Key::F5}, [&](Direction direction) {
        if (!transport.runToHit(direction)) {
            context.dialogs.say("No breakpoint is hit on that side of this frame");
        }
        context.showTab(TabName::Debug);
    });
    commands.push_back({.menu = Menu::Debug,
                        .label = "To the start",
                        .shortcut = {Key::Home},
                        .run = [&] { transport.seek(0); },
                        .startsGroup = true});
    commands.push_back({Menu::Debug, "To the end", {Key::End}, [&] {
                            transport.seek(sandbox.session.timeline().lastFrame());
                        }});
}

}  // namespace

template <Playable G>
void addPlayback(Desk& desk, Context& context, const Controls<G>& controls) {
    Sandbox<G>& sandbox = context.workspace.sandbox<G>();
    desk.transport = [&] { drawTransportBar(sandbox, controls); };
    desk.updates.emplace_back([&](double seconds) {
        const Stop stop = sandbox.transport.advance(seconds, controls.take);
        const Frame frame = sandbox.session.timeline().frame();
        if (stop == Stop::Breakpoint) {
            context.dialogs.say(fmt::format("A breakpoint was hit in frame {}", frame));
            context.showTab(TabName::Debug);
        } else if (stop == Stop::EndOfRecording) {
            context.dialogs.say("This is the end of the recording. Press P to play on.");
        }
    });
    addPlayCommands(desk.commands, sandbox);
    addStepCommands(desk.commands, context, controls);
}

std::string clockText(double seconds) {
    const auto tenths = static_cast<std::int64_t>(seconds * 10 + 1e-6);
    return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

template void addPlayback(Desk&, Context&, const Controls<blocks::Game>&);
template void addPlayback(Desk&, Context&, const Controls<fruit::Game>&);

}  // namespace minolab::editor
