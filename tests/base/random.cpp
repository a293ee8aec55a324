#include "base/random.hpp"

#include <array>
#include <atomic>
#include <set>

#include "base/hash.hpp"
#include "base/threads.hpp"
#include "support/catch.hpp"

namespace minolab {

TEST_CASE("The generator is SplitMix64, so replays mean the same everywhere") {
    Random random;
    CHECK(random.next() == 0xE220A8397B1DCDAFULL);
    CHECK(random.next() == 0x6E789E6AA1B965F4ULL);
    CHECK(random.next() == 0x06C45D188009454FULL);
}

TEST_CASE("Ranges are covered evenly, both ends included") {
    Random random(Seed{7});
    std::array<int, 5> counts{};
    for (int i = 0; i < 50'000; ++i) {
        ++counts.at(random.between(-2, 2) + 2);
    }
    for (const int count : counts) {
        CHECK(count == Approx(10'000).margin(400));
    }
}

TEST_CASE("Neighbouring seeds and streams never share a derived seed") {
    std::set<Seed> seeds;
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        for (std::uint64_t stream = 0; stream < 50; ++stream) {
            seeds.insert(deriveSeed(Seed{seed}, stream));
        }
    }
    CHECK(seeds.size() == 2500);
}

TEST_CASE("A hash depends on order and count, but not on the integers' types") {
    const auto hashOf = [](auto... values) {
        Hasher hasher;
        hasher.add(values...);
        return hasher.result();
    };
    CHECK(hashOf(1, 2) != hashOf(2, 1));
    CHECK(hashOf(0) != hashOf(0, 0));
    CHECK(hashOf(-1, true) == hashOf(std::int64_t{-1}, 1U));
}

TEST_CASE("Each thread runs once, and a worker's exception reaches the caller") {
    std::atomic<int> ran = 0;
    runOnThreads(3, [&](int index) { ran += 1 << index; });
    CHECK(ran == 0b111);
    const auto failing = [](int index) {
        if (index == 1) {
            throw std::runtime_error("worker");
        }
    };
    CHECK_THROWS_WITH(runOnThreads(2, failing), "worker");
}

}  // namespace minolab
