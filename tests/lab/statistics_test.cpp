#include "search/playtest/statistics.hpp"

#include <cmath>

#include "support/catch.hpp"

namespace minolab::playtest {
namespace {

Rows rowsWithLines(const std::vector<int>& lines) {
    Rows rows;
    for (const int count : lines) {
        rows.push_back({.lines = count, .ending = blocks::Ending::TopRow});
    }
    return rows;
}

}  // namespace

TEST_CASE("A summary of a few games") {
    Rows rows = rowsWithLines({4, 2, 9, 4, 5, 5, 4, 7});
    const Distribution lines = summarise(rows).metrics[Metric::Lines];
    CHECK(lines.mean.value == 5);
    CHECK(lines.deviation == Approx(2.13809));
    CHECK(lines.mean.high == Approx(6.7875).epsilon(0.001));
    CHECK(lines.median.value == 4.5);
    CHECK(lines.histogram.first == 2);
    CHECK(lines.histogram.counts == std::vector{1, 0, 3, 2, 0, 1, 0, 1});
    CHECK(lines.survival[50].at == 4.5);
    CHECK(lines.survival[50].share.value == 0.5);
    CHECK(lines.survival.back().share.value == 0);

    rows.back().ending = blocks::Ending::None;
    const Summary capped = summarise(rows);
    CHECK(capped.metrics[Metric::Lines].mean.atLeast);
    CHECK_FALSE(capped.metrics[Metric::Lines].median.atLeast);
    CHECK(capped.metrics[Metric::Lines].survival.back().at == 7);
    CHECK(capped.metrics[Metric::Lines].survival.back().share.value == 0.25);
    CHECK(capped.endings.at(0).games == 7);
}

TEST_CASE("Wilson's interval") {
    CHECK(shareOf(10, 100).low == Approx(0.05523).epsilon(0.001));
    CHECK(shareOf(10, 100).high == Approx(0.17437).epsilon(0.001));
    CHECK(shareOf(0, 20).high == Approx(0.16113).epsilon(0.001));
}

TEST_CASE("Intervals hold the true value about 95 times in 100") {
    Random random(Seed{3});
    int means = 0;
    int medians = 0;
    for (int round = 0; round < 1000; ++round) {
        Rows rows(100);
        for (GameRow& row : rows) {
            row.seconds = -std::log(1 - random.unit());
        }
        const Distribution seen = summarise(rows).metrics[Metric::Duration];
        means += seen.mean.low <= 1 && 1 <= seen.mean.high ? 1 : 0;
        medians += seen.median.low <= std::log(2) && std::log(2) <= seen.median.high ? 1 : 0;
    }
    CHECK(means == Approx(950).margin(25));
    CHECK(medians == Approx(950).margin(25));
}

TEST_CASE("A comparison pairs games by seed, so a small steady change is clear") {
    const Rows first = rowsWithLines({10, 500, 90, 3000, 40});
    const Difference steady =
        differences(first, rowsWithLines({12, 503, 92, 3002, 41}))[Metric::Lines];
    CHECK(steady.mean.value == 2);
    CHECK(steady.higher == 5);
    CHECK(steady.isClear());
    CHECK_FALSE(differences(first, rowsWithLines({90, 400, 190, 2990}))[Metric::Lines].isClear());
    CHECK_FALSE(differences(first, first)[Metric::Lines].isClear());
}

TEST_CASE("Amounts are written and read as people do") {
    CHECK(toText(Metric::Duration, 179.6) == "3:00");
    CHECK(toText(Metric::Duration, 3725) == "1:02:05");
    CHECK(toText(Metric::Score, 1234567.4) == "1,234,567");
    CHECK(changeText(Metric::Duration, -4.26) == "-4.26 s");
    for (const char* text : {"180", "180s", "3:00", "3m", " 3 min ", "0:03:00", "0.05h"}) {
        CHECK(parseAmount(Metric::Duration, text) == 180);
    }
    for (const char* text : {"", "-3", "3:", "soon", "3:-1", "inf"}) {
        CHECK_FALSE(parseAmount(Metric::Duration, text));
    }
}

}  // namespace minolab::playtest
