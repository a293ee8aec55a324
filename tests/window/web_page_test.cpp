// File > Share as a web page. tests/page plays the pages.
#include "io/page/page.hpp"
#include "io/text/packing.hpp"
#include "window/driver.hpp"

namespace minolab::test {
namespace {

/// The JSON that the saved page plays from.
std::string savedPageData(Driver& driver, const std::string& button) {
    const io::Path path = driver.home().path() / "page.html";
    driver.click(button);
    driver.frames(2);
    driver.enter("File name", io::toText(path));
    driver.waitForJobs();
    const std::string html = io::readBytes(path);
    const std::size_t start = html.find('>', html.find("<script id=\"data\""));
    return io::unpackText(html.substr(start, html.find('<', start) - start), 1'000'000).value();
}

}  // namespace

TEST_CASE("The open rules are shared as a web page, alone or against what they were") {
    Driver driver("srs-modern");
    driver.session().edit("Lock delay",
                          [](io::BlocksDocument& level) { level.spec.settings.lock.delay = 17; });
    driver.menu("File", "Share as a web page…");
    driver.frames(2);
    if (!io::canWritePages()) {
        CHECK(driver.shows("This build cannot write web pages"));
        return;
    }
    const std::string edit = R"([[\"lock\",\"delay\"],17])";
    SECTION("Alone") {
        CHECK_THAT(savedPageData(driver, "Save the page…"), contains(edit));
    }
    SECTION("Blind") {
        driver.choose("Test against", "Bombs");
        driver.click("Remove Bombs");
        driver.choose("Test against", "Modern (SRS), before the edits");
        CHECK(driver.clipped().empty());
        const std::string data = savedPageData(driver, "Save the blind test…");
        CHECK_THAT(data, contains("before the edits") && contains(edit) && !contains("Bombs"));
        CHECK(data.find(edit) == data.rfind(edit));
    }
}

}  // namespace minolab::test
