#include "base/rule_table.hpp"

#include <cmath>

#include "support/catch.hpp"

namespace minolab {
namespace {

enum class Fuel { Coal, Oil };
struct Stove {
    int burners = 2;
    double heat = 0.5;
    Fuel fuel = Fuel::Coal;
    List timers = {1};
    Steps curve = {{0, 1}};
};
struct Kitchen {
    Stove stove;
};

RuleTable<Kitchen> kitchenRules() {
    RuleTable<Kitchen> table;
    SectionBuilder rules(table, &Kitchen::stove, "stove", "Stove");
    rules.add(&Stove::burners, {"burners"}, {1, 4});
    rules.add(&Stove::heat, {"heat"}, {0, 1}).when([](const Kitchen& k) {
        return k.stove.fuel == Fuel::Oil;
    });
    rules.choice(&Stove::fuel, {"fuel"}, {{"coal"}, {"oil"}});
    rules.add(&Stove::timers, {"timers"}, {0, 9});
    rules.add(&Stove::curve, {"curve"}, {0, 9}, {"minute"});
    return table;
}

}  // namespace

TEST_CASE("A rule reads and writes its member, and knows when it matters") {
    const RuleTable<Kitchen> table = kitchenRules();
    Kitchen kitchen;
    CHECK_FALSE(findRule(table, "stove.heat")->applies(kitchen));
    findRule(table, "stove.fuel")->set(kitchen, std::string("oil"));
    CHECK(kitchen.stove.fuel == Fuel::Oil);
    CHECK(toText(findRule(table, "stove.fuel")->get(kitchen)) == "oil");
    CHECK(findRule(table, "stove.heat")->applies(kitchen));
    CHECK(findRule(table, "heat") == nullptr);
}

TEST_CASE("Every value out of range is reported with its key and what is allowed") {
    const RuleTable<Kitchen> table = kitchenRules();
    CHECK(checkRanges(table, Kitchen{}).empty());
    const Diagnostics faults =
        checkRanges(table, Kitchen{{5, std::nan(""), Fuel::Oil, {}, {{3, 1}, {3, 2}}}});
    REQUIRE(faults.size() == 4);
    CHECK(faults[0].key == "stove.burners");
    CHECK(faults[0].message == "stove.burners is 5; it must be a whole number from 1 to 4");
    CHECK_THAT(faults[3].message, test::contains("[minute, value] in rising order"));
    CHECK(faultIn(*findRule(table, "stove.fuel"), std::string("gas")) ==
          "stove.fuel is gas; it must be one of coal, oil");
}

TEST_CASE("A table's row holds until the next, and the first covers all before it") {
    const Steps steps{{2, 10}, {5, 20}};
    CHECK(valueAt(steps, 0) == 10);
    CHECK(valueAt(steps, 4) == 10);
    CHECK(valueAt(steps, 5) == 20);
    CHECK(valueAt(steps, 999) == 20);
}

}  // namespace minolab
