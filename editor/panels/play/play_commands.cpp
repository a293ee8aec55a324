#include "panels/play/play_commands.hpp"

#include <utility>

#include "model/play/gamepad.hpp"
#include "model/play/undo_turn.hpp"
#include "panels/command_names.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

/// At higher speeds, sound is only noise.
constexpr double kFastestHeard = 2;

template <Playable G>
Action undoingTurn() {
    return [](Session<G>& session, Playback<G>& playback) {
        if (canUndoTurn(session)) {
            undoTurn(session, playback);
        }
    };
}

/// Ctrl+Z takes back whichever came last, a piece or an edit.
template <Playable G>
class UndoKey {
public:
    UndoKey(const Session<G>& session, const Layout& layout) : session_(session), layout_(layout) {}

    void update() {
        const std::pair now{session_.gameNumber(), session_.revision()};
        if (std::exchange(seen_, now) != now) {
            lastEdit_ = session_.timeline().frame();
        }
    }

    bool isForTurn() const {
        const Timeline<G>& timeline = session_.timeline();
        const bool isInPlay =
            session_.isPlaying() || (G::isOver(session_.state()) && !session_.isWatching());
        const Frame turn =
            timeline.findEvent(G::kTurnEvents, timeline.frame() + 1, Direction::Backward)
                .value_or(0);
        return !layout_.solo().empty() || (isInPlay && timeline.atEnd() && turn > lastEdit_);
    }

private:
    const Session<G>& session_;
    const Layout& layout_;
    std::pair<int, int> seen_;
    Frame lastEdit_ = 0;
};

bool isUndoKey(Shortcut keys, const Commands& commands, const Preferences& preferences) {
    const Command& undo = *std::ranges::find(commands, command_name::kUndo, &Command::label);
    return keys.key != Key::None && keys == shortcutOf(undo, preferences);
}

}  // namespace

void togglePlayOnly(Layout& layout, OpenFile& file) {
    layout.setSolo(layout.solo().empty() ? panel::kPlayfield : "");
    file.visit([](auto& sandbox) {
        sandbox.painter.putDown();
        if (sandbox.session.isEditingStart()) {
            sandbox.session.setMode(Mode::Paused);
        }
    });
}

template <Playable G>
void addPlayerAids(GameUi& game, const Sandbox<G>& sandbox, const Layout& layout,
                   const Preferences& preferences, Speaker& speaker) {
    const Session<G>& session = sandbox.session;
    auto& undoKey = game.make<UndoKey<G>>(session, layout);
    game.updates.emplace_back([&](const FrameTime& time, Session<G>& played, Playback<G>& playback,
                                  Preferences& kept) {
        PlayerPreferences& player = kept.player;
        played.setHandling(player.usesOwnHandling ? std::optional(player.handling) : std::nullopt);
        playback.spectator.update(time.seconds, player);
        undoKey.update();
        std::vector<scene::Cue> cues = playback.spectator.takeCues();
        const bool isRunning = played.isPlaying() && time.seconds > 0;
        if (player.volume > 0 && playback.speed <= kFastestHeard && (isRunning || !cues.empty())) {
            speaker.play(std::move(cues), static_cast<float>(player.volume) / kFullVolume);
        }
        ui().animating =
            ui().animating || (time.seconds > 0 && playback.spectator.feedback().isFading());
    });
    game.keyHandlers.emplace_back([&](KeyEvent event, Actions& actions) {
        if (event.action != KeyAction::Press) {
            return false;
        }
        if (event.place == keyOf(PadButton::Start)) {
            actions.add([](Playback<G>& playback) { playback.togglePlay(); });
        } else if (event.place == keyOf(PadButton::Back) ||
                   (isUndoKey(event.meaning, game.commands, preferences) && undoKey.isForTurn())) {
            actions.add(undoingTurn<G>());
        } else {
            return false;
        }
        return true;
    });
    const auto toggleView = [](Layout& changed, OpenFile& file) { togglePlayOnly(changed, file); };
    game.commands.push_back({.menu = Menu::Play,
                             .label = kUndoTurnLabel<G>,
                             .shortcut = {Key::Backspace},
                             .run = undoingTurn<G>(),
                             .enabled = [&] { return canUndoTurn(session); },
                             .startsGroup = true});
    game.commands.push_back({.menu = Menu::Play,
                             .label = command_name::kPlayOnly,
                             .shortcut = {Key::F11},
                             .run = toggleView,
                             .checked = [&] { return !layout.solo().empty(); }});
}

template void addPlayerAids(GameUi&, const BlocksSandbox&, const Layout&, const Preferences&,
                            Speaker&);
template void addPlayerAids(GameUi&, const FruitSandbox&, const Layout&, const Preferences&,
                            Speaker&);

}  // namespace minolab::editor
