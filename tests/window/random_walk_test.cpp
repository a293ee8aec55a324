// Whatever is done in the window, in any order, the saved file is what the window showed.
#include <fmt/format.h>

#include "base/random.hpp"
#include "window/driver.hpp"

namespace minolab::test {
namespace {

template <Playable G>
class RandomWalk {
public:
    RandomWalk(Driver& driver, Seed seed) : driver_(driver), random_(seed) {}

    void step() {
        switch (random_.below(8)) {
            case 0: typeTitle(); break;
            case 1:
            case 2: typeRule(); break;
            case 3: paint(); break;
            default: runCommand();
        }
    }

    void showTools() {
        driver_.model().layout.setSolo({});
        driver_.frames();
        driver_.click("Workspace Paint");
        driver_.show("Playfield");
        driver_.tap(Key::F4);
    }

private:
    const io::Document<G>& level() { return driver_.session<G>().document(); }

    template <class Items>
    auto anyOf(const Items& items) {
        return items[random_.below(static_cast<int>(items.size()))];
    }

    void typeTitle() {
        const std::string title = fmt::format("Walk 🎲 {}", random_.below(100));
        driver_.show("Level");
        driver_.typeInto("Title", title);
        leaveField();
        REQUIRE(level().title == title);
    }

    /// One more than it was, in any rule that is a whole number.
    void typeRule() {
        const typename G::Settings settings = level().spec.settings;
        std::vector<const Rule<typename G::Settings>*> rules;
        for (const auto& rule : G::ruleTable()) {
            const RuleValue value = rule.get(settings);
            if (const int* now = std::get_if<int>(&value);
                now != nullptr && *now < rule.range.max && rule.applies(settings)) {
                rules.push_back(&rule);
            }
        }
        const auto& rule = *anyOf(rules);
        const int number = std::get<int>(rule.get(settings)) + 1;
        UNSCOPED_INFO(rule.key());
        driver_.show("Rules");
        driver_.typeInto("Search rules", rule.key());
        driver_.typeInto(rule.key() + " value", std::to_string(number));
        leaveField();
        REQUIRE(rule.get(level().spec.settings) == RuleValue(number));
        if (hasErrors(driver_.session<G>().faults())) {
            driver_.model().dialogs.questions.clear();
            driver_.file().undo();
            driver_.frames(2);
        }
    }

    void leaveField() {
        switch (random_.below(4)) {
            case 0: driver_.tap(Key::Enter); break;
            case 1: driver_.tap(ctrl(static_cast<char>('1' + random_.below(4)))); break;
            case 2: driver_.click("Workspace Debug"); break;
            default: driver_.tap(ctrl('S')); driver_.waitForJobs();
        }
    }

    void paint() {
        showTools();
        const auto anyCell = [&] { return driver_.cell({random_.below(10), random_.below(6)}); };
        const Pixel from = anyCell();
        driver_.drag(from, anyCell());
    }

    /// Any that asks nothing, starts no long search, and leaves the same file in the same window.
    void runCommand() {
        constexpr std::array kLeftOut = {"…",     "Paste",   "Bookmark", "Scale", "Lab's",
                                         "Solve", "diagram", "as a",     "Hint",  "Find"};
        std::vector<const editor::Command*> commands;
        for (const editor::Command& command : driver_.editor().game().commands) {
            const auto isIn = [&](const char* words) {
                return command.label.find(words) != std::string::npos;
            };
            if (command.menu != editor::Menu::File && command.menu != editor::Menu::Help &&
                std::ranges::none_of(kLeftOut, isIn) && command.isEnabled()) {
                commands.push_back(&command);
            }
        }
        const editor::Command& command = *anyOf(commands);
        UNSCOPED_INFO(command.label);
        command.run(driver_.model());
        if (command.label == "Deal a clearable board") {
            // It works in the background, and says so if these rules allow no such board.
            driver_.waitForJobs();
            driver_.model().dialogs.questions.clear();
        }
        driver_.frames(2);
    }

    Driver& driver_;
    Random random_;
};

TEMPLATE_TEST_CASE(
    "After a random walk, a save and a reopening, the file is what the window showed", "",
    blocks::Game, fruit::Game) {
    constexpr bool kIsFruit = std::is_same_v<TestType, fruit::Game>;
    Driver driver;
    const io::Path path = driver.home().write(
        "walk.toml", fmt::format("format = 1\ngame = '{}'\nextends = '{}'\n", TestType::kName,
                                 kIsFruit ? "fruit-box" : "srs-modern"));
    driver.open(io::toText(path));
    RandomWalk<TestType> walk(driver, Seed{GENERATE(1U, 2U)});
    for (int step = 0; step < 60; ++step) {
        walk.step();
    }
    // The last stroke is still under way when the file is saved.
    walk.showTools();
    driver.tap(Key::Escape);
    driver.tap(plain('B'));
    const Point last{9, 8};
    driver.file().sandbox<TestType>().painter.paint("Erase", {last}, {});
    const auto beforeStroke = driver.session<TestType>().document();
    driver.moveTo(driver.cell(last));
    driver.mouse(true);
    driver.tap(ctrl('S'));
    driver.mouse(false);
    driver.waitForJobs();
    const auto shown = driver.session<TestType>().document();
    CHECK(shown.start != beforeStroke.start);
    CHECK_FALSE(driver.file().hasUnsavedEdits());

    driver.restart();
    driver.open(io::toText(path));
    CHECK(driver.session<TestType>().document() == shown);
}

}  // namespace

}  // namespace minolab::test
