#include "app/editor.hpp"

#include <cmath>

#include "app/desks.hpp"
#include "app/keyboard.hpp"
#include "app/layout.hpp"
#include "app/sheets.hpp"
#include "base/overloaded.hpp"
#include "panels/shared/pack_panel.hpp"

namespace minolab::editor {
namespace {

constexpr int kFramesToSettle = 4;
/// A message in the status bar lasts this long, and then until the user does something.
constexpr double kStatusSeconds = 5;

}  // namespace

Editor::Editor(Window& window) : window_(window), framesToSettle_(kFramesToSettle) {
    context_.keyName = nameOfKeyAt;
    addCommands();
    addHelpCommands();
    furnishBlocksDesk(desks_[0], context_);
    furnishFruitDesk(desks_[1], context_);
    addPackPanel(desks_, context_);
    if (!std::exchange(context_.preferences.welcomed, true)) {
        chooseScale(context_.preferences.scalePercent);
        modals_.show(welcomeSheet(context_, modals_));
    }
    recovery_.offer();
}

Editor::~Editor() = default;

void Editor::update(double seconds) {
    framesToSettle_ = window_.events.empty() ? framesToSettle_ - 1 : kFramesToSettle;
    gui_.takeEvents([this](const WindowEvent& event) { onEvent(event); });
    doChores(seconds);
    applyLook();
    gui_.beginFrame(seconds);
    for (const auto& updateDesk : desk().updates) {
        guarded([&] { updateDesk(modals_.anyOpen() ? 0 : seconds); });
    }
    drawLayout(context_, desk(), commands());
    modals_.draw();
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) {
        context_.workspace.endGesture();
    }
    ImGui::EndFrame();
    runPending();
    context_.workspace.visit([](auto& sandbox) { sandbox.session.tidy(); });
    window_.setTitle((context_.workspace.hasUnsavedEdits() ? "• " : "") +
                     context_.workspace.name() + " – Minolab");
}

void Editor::render() {
    gui_.render(palette().window);
}

void Editor::doChores(double seconds) {
    recovery_.update(seconds);
    watcher_.update(seconds);
    guarded([this] {
        if (context_.jobs.poll()) {
            framesToSettle_ = kFramesToSettle;
        }
    });
    statusSeconds_ += seconds;
    if (shownStatus_ != context_.dialogs.status) {
        statusSeconds_ = 0;
        shownStatus_ = context_.dialogs.status;
        framesToSettle_ = kFramesToSettle;
    }
    const Size size = window_.size();
    context_.preferences.windowWidth = size.width;
    context_.preferences.windowHeight = size.height;
    if (context_.preferences != savedPreferences_ && !ImGui::IsAnyMouseDown()) {
        savedPreferences_ = context_.preferences;
        try {
            savePreferences(savedPreferences_);
        } catch (const InputError& error) {
            context_.dialogs.say(std::string("The preferences were not saved: ") + error.what());
        }
    }
}

bool Editor::needsFrame() {
    const bool playing =
        context_.workspace.visit([](auto& sandbox) { return sandbox.session.isPlaying(); });
    const bool showsProgress = std::ranges::any_of(
        context_.jobs.running(), [](const auto& job) { return !job->label.empty(); });
    if ((playing && !modals_.anyOpen()) || showsProgress || ui().animating ||
        ui().fonts.isStale()) {
        framesToSettle_ = kFramesToSettle;
    }
    return framesToSettle_ > 0 || !window_.events.empty() || ImGui::IsAnyMouseDown();
}

Desk& Editor::desk() {
    return desks_[context_.workspace.project().level().draft->index()];
}

std::vector<const Command*> Editor::commands() {
    std::vector<const Command*> all;
    for (const Commands* list : {&commands_, &desk().commands}) {
        for (const Command& command : *list) {
            all.push_back(&command);
        }
    }
    // Quit stays last in its menu, after all that a game adds.
    std::stable_partition(all.begin(), all.end(),
                          [](const Command* c) { return c->shortcut != ctrl('Q'); });
    return all;
}

void Editor::applyLook() {
    const Preferences& preferences = context_.preferences;
    const Palette plain = preferences.lightTheme ? lightPalette() : darkPalette();
    ui().palette = preferences.colourBlind ? forColourBlind(plain) : plain;
    // In a window too small for the chosen scale, the panes would leave no playfield.
    const Size size = window_.size();
    const float fitting = std::min(static_cast<float>(size.width) / kSmallestLayout.width,
                                   static_cast<float>(size.height) / kSmallestLayout.height);
    const float wanted =
        window_.contentScale() * static_cast<float>(preferences.scalePercent) / 100;
    ui().fonts.setScale(std::min(wanted, std::max(1.0F, std::floor(fitting * 4) / 4)));
}

void Editor::chooseScale(int percent) {
    context_.preferences.scalePercent = percent;
    const float scale = window_.contentScale() * static_cast<float>(percent) / 100;
    const auto scaled = [scale](Size size) {
        return Size{static_cast<int>(static_cast<float>(size.width) * scale),
                    static_cast<int>(static_cast<float>(size.height) * scale)};
    };
    const Preferences usual;
    const Size size = window_.growToward(scaled({usual.windowWidth, usual.windowHeight}));
    const Size needed = scaled(kSmallestLayout);
    if (size.width < needed.width || size.height < needed.height) {
        context_.dialogs.say(
            "The window is too small for that scale, so it shows the largest that fits");
    }
}

void Editor::onEvent(const WindowEvent& event) {
    const bool isAction =
        std::holds_alternative<KeyChanged>(event) || std::holds_alternative<ButtonChanged>(event);
    if (isAction && statusSeconds_ > kStatusSeconds && shownStatus_ == context_.dialogs.status) {
        context_.dialogs.status.clear();
        shownStatus_.clear();
    }
    std::visit(Overloaded{
                   [this](const KeyChanged& change) { onKey(change.key); },
                   [this](FocusChanged change) {
                       releaseKeys();
                       if (change.focused) {
                           context_.files.refreshLibrary();
                       }
                   },
                   [this](const FilesDropped& drop) {
                       if (!drop.paths.empty() && !modals_.anyOpen()) {
                           context_.files.open(drop.paths.front());
                       }
                   },
                   [this](CloseRequested) { requestQuit(); },
                   [](const auto&) {},
               },
               event);
}

void Editor::onKey(KeyEvent event) {
    const auto offerToDesk = [&](const Desk& offered) {
        return std::ranges::any_of(offered.keyHandlers,
                                   [&](const auto& take) { return take(event); });
    };
    if (event.action == KeyAction::Release) {
        // Wherever the keyboard is now, the key's press may have gone to any game.
        std::ranges::for_each(desks_, offerToDesk);
        return;
    }
    if (context_.keyCapture) {
        std::exchange(context_.keyCapture, nullptr)(event);
        return;
    }
    if (modals_.anyOpen()) {
        modals_.onKey(event);
        return;
    }
    // A held slider sets WantCaptureKeyboard too, but must leave the player the keys.
    const bool typing = ImGui::GetIO().WantTextInput;
    if (!typing && offerToDesk(desk())) {
        return;
    }
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        return;
    }
    for (const Command* command : commands()) {
        const bool worksWhileTyping = command->menu == Menu::File && event.meaning.ctrl &&
                                      event.meaning.key != keyOf('V') &&
                                      event.meaning.key != keyOf('C');
        if (command->shortcut == event.meaning && event.meaning.key != Key::None &&
            command->isEnabled() && (!typing || worksWhileTyping) &&
            (event.action == KeyAction::Press || command->repeats)) {
            // At once, so that the keys that follow it find its effect.
            runCommand(context_, *command);
            runPending();
            return;
        }
    }
}

void Editor::releaseKeys() {
    for (const Desk& each : desks_) {
        if (each.releaseKeys) {
            each.releaseKeys();
        }
    }
}

void Editor::requestQuit() {
    if (!context_.dialogs.questions.empty()) {
        return;
    }
    const auto quit = [this] {
        context_.files.afterConfirming([this] {
            recovery_.discard();
            quit_ = true;
        });
    };
    if (context_.jobs.anyWritesFile()) {
        context_.dialogs.ask({"An export is under way",
                              "If you quit now, its file is not written.",
                              {{"Quit anyway", quit}, {"Wait"}}});
    } else {
        quit();
    }
}

void Editor::runPending() {
    while (!context_.pending.empty()) {
        for (const auto& action : std::exchange(context_.pending, {})) {
            guarded(action);
        }
        framesToSettle_ = kFramesToSettle;
    }
}

void Editor::guarded(const std::function<void()>& action) {
    try {
        action();
        return;
    } catch (const InputError& error) {
        context_.dialogs.report("That did not work", error.diagnostics());
    } catch (const std::exception& error) {
        context_.dialogs.report("That did not work", {{{}, error.what()}});
    }
    framesToSettle_ = kFramesToSettle;
}

}  // namespace minolab::editor
