// Follows the guides, and takes their pictures. scripts/take-pictures runs these hidden cases.
#include <fmt/format.h>
#include <glad/gl.h>

#include <cstdlib>

#include "blocks/board_text.hpp"
#include "window/driver.hpp"

namespace minolab::test {
namespace {

class Photographer : public Driver {
public:
    explicit Photographer(const std::string& address = {}) : Driver(address, kSize) {}

    /// As NAME.ppm, in the folder that MINOLAB_PICTURES names.
    void shoot(const std::string& name) {
        const char* folder = std::getenv("MINOLAB_PICTURES");
        REQUIRE(folder != nullptr);
        frames(3);
        editor().render();
        std::string image = fmt::format("P6 {} {} 255\n", kSize.width, kSize.height);
        std::string row(std::size_t{3} * kSize.width, '\0');
        for (int y = kSize.height - 1; y >= 0; --y) {
            glReadPixels(0, y, kSize.width, 1, GL_RGB, GL_UNSIGNED_BYTE, row.data());
            image += row;
        }
        io::writeAtomically(io::pathFrom(folder) / (name + ".ppm"), image);
    }

    /// With the pointer out of the way.
    void shootStill(const std::string& name) {
        moveTo({kSize.width - 2, kSize.height - 2});
        shoot(name);
    }

    void awaitLab() {
        frames(30);
        waitForJobs();
    }

private:
    static constexpr Size kSize{1280, 720};
};

TEST_CASE("Pictures of tuning", "[.pictures]") {
    Photographer user;
    user.click("Workspace Lab");
    user.click("Number of games");
    user.enter("Games value", "300");
    user.click("Number of games");
    user.click("Lab run");
    user.awaitLab();
    user.shootStill("lab-measure");
    user.click("Tune");
    user.click("Lab run");
    user.awaitLab();
    user.shootStill("lab-tune");
    user.click("Apply value");
    user.click("Workspace Tune");
    user.awaitLab();
    CHECK(user.file().hasUnsavedEdits());
    user.shootStill("lab-rules");
}

TEST_CASE("The animation of a rule being changed", "[.pictures]") {
    Photographer user;
    int shots = 0;
    const auto film = [&](int count) {
        for (int i = 0; i < count; ++i) {
            user.frames(9);
            user.shoot(fmt::format("tuning-{:03}", shots++));
        }
    };

    user.click("Measure these rules");
    user.awaitLab();
    user.tap(shifted({Key::F7}));
    user.frames(1500);
    film(8);
    const editor::Box slider = user.find("gravity.interval_ms");
    Pixel hand{slider.x + slider.width * 0.39F, slider.centre().y};
    user.moveTo(hand);
    user.mouse(true);
    for (int i = 0; i < 8; ++i) {
        hand.x -= slider.width * 0.027F;
        user.moveTo(hand);
        user.shoot(fmt::format("tuning-{:03}", shots++));
    }
    user.mouse(false);
    user.moveTo({hand.x, 715});
    film(2);
    user.waitForJobs();
    film(18);
    CHECK(user.session().rules()->settings().gravity.intervalMs < 500);
}

TEST_CASE("Pictures of making a puzzle", "[.pictures]") {
    Photographer user;
    user.tap(ctrl('N'));
    user.click("New Puzzle");
    user.tap(plain('R'));
    user.drag(user.cell({0, 0}), user.cell({9, 2}));
    user.shootStill("puzzle-paint");
    user.drag(user.cell({3, 0}), user.cell({6, 2}), MouseButton::Right);
    user.enter("Title", "Three to clear");
    user.enter("Queue value", "TLT");
    user.click("goal.perfect_clear");
    user.enter("limit.pieces value", "3");
    user.click("limit.queue_only");
    user.shootStill("puzzle-goal");
    user.click("Tab Solver");
    user.click("Solve");
    user.waitForJobs();
    user.click("Keep the win");
    user.waitForJobs();
    user.tap(Key::End);
    CHECK(user.state().ending == blocks::Ending::Won);
    user.tap(Key::PageUp);
    user.shootStill("puzzle-proof");
    user.tap(shifted(ctrl('C')));
    user.waitForJobs();
    WARN(ImGui::GetClipboardText());
    user.shootStill("puzzle-share");
}

TEST_CASE("Pictures of debugging a rotation", "[.pictures]") {
    Photographer user;
    user.click("Workspace Debug");
    user.choose("Active kind", "T");
    user.tap(plain('P'));
    user.frames(130);
    user.tap(Key::Up);
    user.keyDown({Key::Right});
    user.frames(60);
    user.keyUp({Key::Right});
    user.tap(Key::Up);
    user.frames(20);
    user.tap(plain('P'));
    user.click("Last failed rotation");
    CHECK(user.shows("blocked by the right wall"));
    user.shootStill("failed-rotation");
    user.click("Edit the kicks of this rotation");
    user.click(user.cell({-1, 0}, "Offsets"));
    user.shootStill("added-kick");
}

TEST_CASE("Pictures of the pieces, and of a kick", "[.pictures]") {
    Photographer user("srs-modern");
    user.click("Tab Pieces");
    user.click("Piece T");
    user.click("See the board");
    user.shootStill("pieces");

    user.session().edit("Start", [&](io::BlocksDocument& level) {
        level.start = {readBoard("LL........\nL.........\nL.JJJSSZZO\nL..IJTSSZO\nI.OOZZTTTO",
                                 *user.session().rules(), {"rows"}),
                       "TIOSZ"};
    });
    user.click("Workspace Debug");
    user.tap(plain('P'));
    user.keyDown({Key::Down});
    user.frames(56);
    user.keyUp({Key::Down});
    for (const Key key : {Key::Left, Key::Left, Key::Up}) {
        user.tap(key);
    }
    user.tap(plain('P'));
    user.click("Last kick");
    user.tap(shifted(plain('.')));
    CHECK(user.shows("test 2 of 5"));
    user.shootStill("editor");
}

}  // namespace

}  // namespace minolab::test
