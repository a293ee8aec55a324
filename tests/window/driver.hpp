// Uses the real editor in a real window, as a person would, with a fixed time step. Widgets are
// found by the names that they give to `mark`.
#pragma once

#include "app/editor.hpp"
#include "support/catch.hpp"
#include "support/home.hpp"

namespace minolab::test {

using editor::ctrl;
using editor::Key;
using editor::keyOf;
using editor::MouseButton;
using editor::Pixel;
using editor::plain;
using editor::shifted;
using editor::Shortcut;

class Driver {
public:
    /// With a data folder of its own. `address` is opened, if there is one.
    explicit Driver(const std::string& address = {}, Size size = {1280, 720});

    editor::Model& model() { return editor_->model(); }
    editor::OpenFile& file() { return model().file; }
    template <Playable G = blocks::Game>
    editor::Session<G>& session() {
        return file().sandbox<G>().session;
    }
    template <Playable G = blocks::Game>
    editor::Playback<G>& playback() {
        return file().sandbox<G>().playback;
    }
    template <Playable G = blocks::Game>
    editor::Debugger<G>& debugger() {
        return file().sandbox<G>().debugger;
    }
    const blocks::State& state() { return session().state(); }
    const TemporaryHome& home() const { return home_; }
    editor::Editor& editor() { return *editor_; }

    /// Closes the editor and starts it again, with the same data folder.
    void restart();
    void open(const std::string& address);

    /// Each is a sixtieth of a second. They are laid out, but painted only for `colourAt`.
    void frames(int count = 1);
    void waitForJobs();
    /// Posts an event, and runs frames until it has been taken.
    void send(const editor::WindowEvent& event);

    /// Scrolls to it if need be, and fails the test if there is none.
    editor::Box find(const std::string& name);
    /// Whether any name or text in the window holds these words.
    bool shows(std::string_view words);
    /// The names of all that sticks out of its pane.
    std::vector<std::string> clipped();
    Colour colourAt(Pixel at);
    /// The middle of a cell, in a grid that was given to `markGrid`.
    Pixel cell(Point at, const std::string& grid = "Board");

    void moveTo(Pixel to);
    void mouse(bool down, MouseButton button = MouseButton::Left);
    void click(Pixel at, MouseButton button = MouseButton::Left);
    void click(const std::string& name) { click(find(name).centre()); }
    void drag(Pixel from, Pixel to, MouseButton button = MouseButton::Left);
    /// Brings a panel to the front, in whichever workspace has it.
    void show(const std::string& panel);
    /// Picks an option of a drop-down list.
    void choose(const std::string& list, const std::string& option);
    /// Picks a command by its label.
    void menu(const std::string& menu, const std::string& command);

    void keyDown(Shortcut key);
    void keyUp(Shortcut key);
    /// Down and up within one frame.
    void tap(Shortcut key);
    void tap(Key key) { tap(Shortcut{key}); }
    void type(std::string_view text);
    /// Clicks a field that selects its text, types over that, and presses Enter.
    void enter(const std::string& field, std::string_view text);

    /// The same, but with no Enter: the field keeps the keyboard.
    void typeInto(const std::string& field, std::string_view text);
    /// Runs no frame.
    void postKey(Shortcut key, editor::KeyAction action);

private:
    TemporaryHome home_;
    editor::Window& window_;
    std::unique_ptr<editor::Editor> editor_;
};

}  // namespace minolab::test
