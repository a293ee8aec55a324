// Compares the editor with a bare ImGui window of the same size, in one run. Frames are timed by
// the CPU time of all threads, which a busy machine disturbs less than wall time.
#include <fmt/format.h>
#include <glad/gl.h>

#include <ctime>
#include <imgui_backend_shim.hpp>

#include "app/editor.hpp"
#include "base/stopwatch.hpp"
#include "io/fumen/codec.hpp"
#include "support/home.hpp"

namespace minolab::editor {
namespace {

constexpr int kFrames = 200;
constexpr Size kSize{1280, 720};

struct Timing {
    double firstFrame = 0;
    double medianFrame = 0;
    double slowestFrame = 0;
};

Timing timeFrames(Window& window, const Stopwatch& sinceStart, const std::function<void()>& draw) {
    Timing timing;
    std::vector<double> times;
    for (int i = 0; i < kFrames; ++i) {
        const std::clock_t start = std::clock();
        window.listen(0);
        draw();
        window.present();
        glFinish();
        times.push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        timing.firstFrame = i == 0 ? sinceStart.seconds() : timing.firstFrame;
    }
    std::ranges::sort(times);
    timing.medianFrame = times[times.size() / 2];
    timing.slowestFrame = times.back();
    return timing;
}

Timing timeBareWindow() {
    const Stopwatch sinceStart;
    Window window(kSize);
    glfwSwapInterval(0);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplGlfw_InitForOpenGL(window.handle(), false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    const Timing timing = timeFrames(window, sinceStart, [] {
        ImGui_ImplOpenGL3_NewFrame();
        ImGui_ImplGlfw_NewFrame();
        ImGui::NewFrame();
        ImGui::SetNextWindowPos({});
        ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
        ImGui::Begin("Bare");
        ImGui::TextUnformatted("Hello");
        ImGui::End();
        ImGui::Render();
        glClear(GL_COLOR_BUFFER_BIT);
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    });
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
    return timing;
}

/// In play, over a board that is half full.
Timing timeEditor(Workspace workspace) {
    const test::TemporaryHome home;
    savePreferences({.welcomed = true, .workspace = workspace});
    const Stopwatch sinceStart;
    Window window(kSize);
    glfwSwapInterval(0);
    Editor editor(window);
    BlocksSandbox& sandbox = editor.model().file.sandbox<blocks::Game>();
    sandbox.session.edit("Fill", [](io::BlocksDocument& level) {
        for (int i = 0; i < 100; ++i) {
            level.start.board.set({i % 10, i / 10},
                                  i % 11 == 0 ? blocks::Cell() : blocks::Cell::grey());
        }
    });
    sandbox.playback.play();
    return timeFrames(window, sinceStart, [&] {
        editor.update(1.0 / 60);
        editor.render();
    });
}

/// The slowest frame while a fumen of 2,000 pages is opened, and then turned a page a frame.
double timeLongFumen() {
    constexpr int kPages = 2000;
    io::fumen::Pages pages(kPages);
    for (int i = 0; i < kPages; ++i) {
        pages[i].field.at({i % 10, i % 7}) = io::fumen::Mino::Grey;
        pages[i].comment = fmt::format("Comment {}", i);
    }
    const io::Source fumen{io::fumen::encode(pages), "fumen"};
    const test::TemporaryHome home;
    savePreferences({.welcomed = true});
    Window window(kSize);
    glfwSwapInterval(0);
    Editor editor(window);
    OpenFile& file = editor.model().file;
    const auto draw = [&] {
        editor.update(1.0 / 60);
        editor.render();
    };
    timeFrames(window, {}, draw);
    editor.model().storage.open("Opening", [&fumen] { return io::Source(fumen); });
    const Timing timing = timeFrames(window, {}, [&] {
        if (file.project().isPack) {
            file.selectLevel(file.project().current + 1);
        }
        draw();
    });
    if (file.project().current == 0) {
        throw std::runtime_error("the fumen did not open in time");
    }
    return timing.slowestFrame;
}

}  // namespace
}  // namespace minolab::editor

int main() try {
    using namespace minolab::editor;
    timeBareWindow();  // The first window pays for loading the driver.
    for (const Workspace workspace : {Workspace::Tune, Workspace::Paint, Workspace::Debug}) {
        const Timing bare = timeBareWindow();
        const Timing editor = timeEditor(workspace);
        fmt::print("{}: a frame: bare {:.2f} ms, editor {:.2f} ms, ratio {:.2f}; ",
                   kWorkspaceNames.at(indexOf(workspace)), bare.medianFrame * 1e3,
                   editor.medianFrame * 1e3, editor.medianFrame / bare.medianFrame);
        fmt::print("first frame: bare {:.3f} s, editor {:.3f} s\n", bare.firstFrame,
                   editor.firstFrame);
    }
    fmt::print("2,000 pages: slowest frame {:.1f} ms\n", timeLongFumen() * 1e3);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
