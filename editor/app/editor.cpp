#include "app/editor.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "app/bars.hpp"
#include "app/help_dialogs.hpp"
#include "app/panes.hpp"
#include "app/screenshot_dialog.hpp"
#include "app/view_commands.hpp"
#include "base/overloaded.hpp"
#include "io/screenshot/screenshot.hpp"
#include "model/jobs.hpp"
#include "model/layout.hpp"
#include "model/open_file.hpp"
#include "model/storage.hpp"
#include "panels/keyboard.hpp"
#include "render/scene.hpp"
#include "scene/palette.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

constexpr int kFramesToSettle = 4;
/// A message in the status bar lasts this long, and then until the user does something.
constexpr double kStatusSeconds = 5;

/// Those that a text field has no use for.
bool worksWhileTyping(Shortcut keys) {
    constexpr std::string_view kOfTextFields = "ACVXYZ";
    if (keys.key >= Key::Escape) {
        return keys.key >= Key::F1;
    }
    return keys.ctrl && kOfTextFields.find(static_cast<char>(keys.key)) == std::string_view::npos;
}

}  // namespace

Editor::Editor(Window& window, Launch launch) : window_(window), framesToSettle_(kFramesToSettle) {
    ui().keyOfCommand = [this](std::string_view label) {
        const auto found = std::ranges::find(game().commands, label, &Command::label);
        return found == game().commands.end() ? "" : toText(shortcutOf(*found, model_.preferences));
    };
    for (GameUi& each : games_) {
        addFileCommands(each.commands);
        addEditCommands(each.commands);
        addWorkspaceCommands(each.commands, model_.layout, modals_);
    }
    addPanels(games_, model_);
    for (GameUi& each : games_) {
        addLookCommands(each.commands);
        addLastCommands(each);
    }
    apply([] {});
    if (launch == Launch::PlayOnly) {
        // Recovered work stays on offer for the next launch of the editor.
        model_.layout.setSolo(panel::kPlayfield);
        return;
    }
    if (!std::exchange(model_.preferences.welcomed, true)) {
        chooseScale(model_.preferences.scalePercent);
        modals_.show(welcomeDialog(modals_));
    }
    recovery_.offer();
}

void Editor::update(double seconds) {
    framesToSettle_ = window_.events.empty() ? framesToSettle_ - 1 : kFramesToSettle;
    gui_.takeEvents([this](const WindowEvent& event) { return isCommand(event); },
                    [this](const WindowEvent& event) { onEvent(event); });
    doChores(seconds);
    applyLook();
    gui_.beginFrame(seconds);
    model_.time.seconds = modals_.anyOpen() ? 0 : seconds;
    for (const Action& update : game().updates) {
        apply(update);
    }

    Actions actions;
    drawWindow(actions);
    modals_.draw(actions);
    const bool gestureIsOver = !ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown();
    ImGui::EndFrame();

    apply(actions);
    if (gestureIsOver) {
        model_.file.endGesture();
    }
    window_.setTitle((model_.file.hasUnsavedEdits() ? "• " : "") + model_.file.name() +
                     " – Minolab");
}

void Editor::drawWindow(Actions& actions) {
    constexpr ImGuiWindowFlags kFixed =
        ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    const bool hasBars = model_.layout.solo().empty();
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({});
    ImGui::SetNextWindowSize(display);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.47F), em(0.3F)});
    // With no background of its own: clearing the window paints that, and costs less.
    ImGui::Begin("Minolab", nullptr,
                 kFixed | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     ImGuiWindowFlags_NoNav | (hasBars ? ImGuiWindowFlags_MenuBar : 0));
    ImGui::PopStyleVar(4);

    Box area{0, 0, display.x, display.y};
    if (hasBars) {
        drawMenuBar(game(), model_.file, model_.preferences, actions);
        area.y = ImGui::GetCursorScreenPos().y + 1;
        area.height = display.y - ImGui::GetFrameHeight() - 3 - area.y;
    }
    drawPanes(model_.layout, game().panels, area, actions);
    if (hasBars) {
        for (const float y : {area.y - 1, area.bottom()}) {
            ImGui::GetWindowDrawList()->AddRectFilled({0, y}, {display.x, y + 1},
                                                      toU32(palette().line));
        }
        ImGui::SetCursorScreenPos({em(0.67F), area.bottom() + 2});
        ImGui::BeginChild("Status", {-em(0.3F), 0}, 0, kFixed);
        drawStatusBar(model_.jobs, model_.dialogs.status, actions);
        ImGui::EndChild();
    }
    ImGui::End();
}

void Editor::render() {
    gui_.render(palette().window);
}

void Editor::doChores(double seconds) {
    recovery_.update(seconds);
    watcher_.update(seconds);
    apply([this](Jobs& jobs) {
        if (jobs.poll()) {
            framesToSettle_ = kFramesToSettle;
        }
    });
    statusSeconds_ += seconds;
    if (shownStatus_ != model_.dialogs.status) {
        statusSeconds_ = 0;
        shownStatus_ = model_.dialogs.status;
        framesToSettle_ = kFramesToSettle;
    }
    keepPreferences();
}

void Editor::keepPreferences() {
    const Size size = window_.size();
    model_.preferences.windowWidth = size.width;
    model_.preferences.windowHeight = size.height;
    if (model_.preferences != savedPreferences_ && !ImGui::IsAnyMouseDown()) {
        savedPreferences_ = model_.preferences;
        try {
            savePreferences(savedPreferences_);
        } catch (const InputError& error) {
            model_.dialogs.say(std::string("The preferences were not saved: ") + error.what());
        }
    }
}

bool Editor::needsFrame() {
    const bool playing =
        model_.file.visit([](auto& sandbox) { return sandbox.session.isPlaying(); });
    const bool showsProgress = std::ranges::any_of(
        model_.jobs.running(), [](const auto& job) { return !job->label.empty(); });
    if ((playing && !modals_.anyOpen()) || showsProgress || ui().animating ||
        ui().fonts.isStale()) {
        framesToSettle_ = kFramesToSettle;
    }
    return framesToSettle_ > 0 || !window_.events.empty() || ImGui::IsAnyMouseDown();
}

void Editor::applyLook() {
    const Preferences& preferences = model_.preferences;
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
    model_.preferences.scalePercent = percent;
    const float scale = window_.contentScale() * static_cast<float>(percent) / 100;
    const auto scaled = [scale](Size size) {
        return Size{static_cast<int>(static_cast<float>(size.width) * scale),
                    static_cast<int>(static_cast<float>(size.height) * scale)};
    };
    const Preferences usual;
    const Size size = window_.growToward(scaled({usual.windowWidth, usual.windowHeight}));
    const Size needed = scaled(kSmallestLayout);
    if (size.width < needed.width || size.height < needed.height) {
        model_.dialogs.say(
            "The window is too small for that scale, so it shows the largest that fits");
    }
}

void Editor::onEvent(const WindowEvent& event) {
    const bool isAction =
        std::holds_alternative<KeyChanged>(event) || std::holds_alternative<ButtonChanged>(event);
    if (isAction && statusSeconds_ > kStatusSeconds && shownStatus_ == model_.dialogs.status) {
        model_.dialogs.status.clear();
        shownStatus_.clear();
    }
    Actions actions;
    std::visit(Overloaded{
                   [&](const KeyChanged& change) { onKey(change.key, actions); },
                   [&](FocusChanged change) {
                       for (const GameUi& each : games_) {
                           if (each.releaseKeys) {
                               each.releaseKeys();
                           }
                       }
                       if (change.focused) {
                           actions.add([](Storage& storage) { storage.refreshLibrary(); });
                       }
                   },
                   [&](const FilesDropped& drop) {
                       if (modals_.anyOpen()) {
                           actions.say("Close this dialog, and then drop the file again");
                       } else if (!drop.paths.empty()) {
                           onDrop(drop.paths, actions);
                       }
                   },
                   [&](CloseRequested) { actions.add([this] { requestQuit(); }); },
                   [](const auto&) {},
               },
               event);
    // At once, so that the events that follow find its effect.
    apply(actions);
}

void Editor::onKey(KeyEvent event, Actions& actions) {
    const auto offerTo = [&](const GameUi& offered) {
        return std::ranges::any_of(offered.keyHandlers,
                                   [&](const auto& take) { return take(event, actions); });
    };
    if (event.action == KeyAction::Release) {
        // Wherever the keyboard is now, the key's press may have gone to any game.
        std::ranges::for_each(games_, offerTo);
        return;
    }
    if (modals_.anyOpen()) {
        modals_.onKey(event, actions);
        return;
    }
    // A held slider sets WantCaptureKeyboard too, but must leave the player the keys.
    if (!ImGui::GetIO().WantTextInput && offerTo(game())) {
        return;
    }
    const Command* command = commandFor(event);
    if (command != nullptr || event.place == Key::Escape) {
        // A stroke under way is in the document before any command runs, but Escape gives it up.
        actions.add([escapes = event.place == Key::Escape](OpenFile& file) {
            file.visit([&](auto& sandbox) {
                if (sandbox.painter.inStroke()) {
                    escapes ? sandbox.painter.cancel() : sandbox.painter.release();
                }
            });
            file.endGesture();
        });
    }
    if (command != nullptr) {
        actions.add(command->run);
        actions.add([](OpenFile& file) { file.endGesture(); });
    }
}

const Command* Editor::commandFor(KeyEvent event) {
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) || event.meaning.key == Key::None) {
        return nullptr;
    }
    const bool typing = ImGui::GetIO().WantTextInput;
    for (const Command& command : game().commands) {
        if (shortcutOf(command, model_.preferences) == event.meaning && command.isEnabled() &&
            (!typing || worksWhileTyping(event.meaning)) &&
            (event.action == KeyAction::Press || command.repeats)) {
            return &command;
        }
    }
    return nullptr;
}

bool Editor::isCommand(const WindowEvent& event) {
    if (const auto* change = std::get_if<KeyChanged>(&event)) {
        return change->key.action == KeyAction::Press && worksWhileTyping(change->key.meaning) &&
               commandFor(change->key) != nullptr;
    }
    return std::holds_alternative<CloseRequested>(event) ||
           std::holds_alternative<FilesDropped>(event);
}

void Editor::showScreenshot(const io::Path& path) {
    modals_.show(screenshotDialog(modals_, path));
}

void Editor::onDrop(const std::vector<std::string>& names, Actions& actions) {
    std::vector<io::Path> paths(names.size());
    std::ranges::transform(names, paths.begin(), io::pathFrom);
    if (model_.labActions.wantsDrop(paths)) {
        actions.add([paths](LabActions& labActions) { labActions.addPeople(paths); });
        return;
    }
    const io::Path& path = paths.front();
    if (io::isScreenshot(path)) {
        showScreenshot(path);
    } else {
        actions.open(io::toText(path));
    }
}

void Editor::requestQuit() {
    if (!model_.dialogs.questions.empty()) {
        return;
    }
    const auto quit = [this] {
        model_.storage.afterConfirming([this] {
            recovery_.discard();
            quit_ = true;
        });
    };
    if (model_.jobs.anyWritesFile()) {
        model_.dialogs.ask({"An export is under way",
                            "If you quit now, its file is not written.",
                            {{"Quit anyway", quit}, {"Wait"}}});
    } else {
        quit();
    }
}

void Editor::apply(Actions& actions) {
    for (const Action& action : actions.take()) {
        apply(action);
        framesToSettle_ = kFramesToSettle;
    }
}

void Editor::apply(const Action& action) {
    try {
        action(model_);
    } catch (const InputError& error) {
        model_.dialogs.report("That did not work", error.diagnostics());
        framesToSettle_ = kFramesToSettle;
    } catch (const std::exception& error) {
        model_.dialogs.report("That did not work", {{{}, error.what()}});
        framesToSettle_ = kFramesToSettle;
    }
    if (shownLevel_ != model_.file.project().level().lineage) {
        shownLevel_ = model_.file.project().level().lineage;
        ui().refusal = {};
    }
    if (std::exchange(laidOut_, &game()) != &game()) {
        std::vector<Layout::Entry> entries;
        for (const Panel& listed : game().panels) {
            entries.push_back({listed.name, listed.homes});
        }
        model_.layout.setPanels(std::move(entries));
    }
}

}  // namespace minolab::editor
