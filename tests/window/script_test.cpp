#include "blocks/script/script.hpp"

#include "window/driver.hpp"

namespace minolab::test {

TEST_CASE("A script is edited live, and the game keeps the last valid one") {
    Driver driver("srs-modern");
    driver.show("Script");
    driver.click("Start from an example");
    driver.frames(2);
    CHECK(driver.shows("The game runs this script"));
    const auto running = driver.session().rules();
    CHECK(scriptDisplay(*running, driver.state()) == std::vector<Fact>{{"Doubles", "0"}});

    driver.click("Lua script");
    driver.type("if");
    driver.frames(2);
    CHECK(driver.shows("Line 10 of the script"));
    CHECK(driver.session().rules()->spec.settings.script.lua.ends_with("end\n"));

    driver.type(" true then end");
    driver.frames(2);
    CHECK(driver.session().rules()->spec.settings.script.lua.ends_with("if true then end"));
}

TEST_CASE("The script scrolls sideways to follow the caret along a long line") {
    Driver driver("srs-modern");
    const auto script = [&] { return driver.session().document().spec.settings.script.lua; };
    driver.session().edit("Script", [](io::BlocksDocument& level) {
        level.spec.settings.script.lua = "--" + std::string(300, 'x');
    });
    driver.show("Script");
    const editor::Box box = driver.find("Lua script");
    const auto typeNearLeftEdge = [&](const char* letter) {
        driver.click(Pixel{box.x + 30, box.y + 10});
        driver.type(letter);
        driver.frames(2);
        return script().find(letter);
    };
    CHECK(typeNearLeftEdge("a") < 10);
    driver.tap(Key::End);
    driver.frames(30);
    CHECK(typeNearLeftEdge("b") > 200);
    driver.tap(Key::Home);
    driver.frames(30);
    CHECK(typeNearLeftEdge("c") < 10);
}

TEST_CASE("A script's parameter is a slider, and its variable is in the inspector") {
    Driver driver("bombs");
    driver.show("Script");
    driver.enter("script.radius value", "3");
    CHECK(driver.session().rules()->spec.settings.script.parameters.at("radius") == 3);
    driver.show("Inspector");
    driver.frames(2);
    CHECK(driver.shows("blown"));
}

TEST_CASE("A script that never returns stops the game, and the editor goes on") {
    Driver driver("srs-modern");
    driver.session().edit("Script", [](io::BlocksDocument& level) {
        level.spec.settings.script.lua = "function on_frame()\nwhile true do end\nend";
    });
    driver.session().record({});
    driver.show("Script");
    driver.frames(2);
    CHECK(driver.shows("line 2: one call went past its budget"));
}

}  // namespace minolab::test
