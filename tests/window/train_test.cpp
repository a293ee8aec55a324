#include "window/driver.hpp"

namespace minolab::test {

TEST_CASE("Training in the Lab adds a player, and chooses it") {
    Driver driver;
    driver.open("research-10x10");
    driver.show("Play-test");
    driver.click("Train");
    driver.enter("Rounds value", "1");
    driver.click("Start training");
    driver.waitForJobs();
    driver.frames(2);
    CHECK(driver.shows("It is now in the list of players"));
    const bots::Profile& player = driver.model().lab.setup().subject().blocksTrial()->player;
    CHECK_FALSE(player.trainedWeights.empty());
}

}  // namespace minolab::test
