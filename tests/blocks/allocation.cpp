// This file replaces the program's operator new, to count its calls.
#include <cstdlib>
#include <new>

#include "blocks/play.hpp"

namespace {
thread_local std::size_t allocationCount = 0;
}

// Not inlined, or GCC takes the pair for a mismatch of new and free.
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocationCount;
    return std::malloc(std::max<std::size_t>(size, 1));
}

[[gnu::noinline]] void* operator new(std::size_t size) {
    void* memory = operator new(size, std::nothrow);
    return memory != nullptr ? memory : throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace minolab::blocks::test {

TEST_CASE("The untraced tick allocates nothing") {
    const std::string preset = GENERATE("canvas-classic", "srs-plus", "nes-ntsc", "tgm1",
                                        "pentomino", "cascade", "nes-exact", "tgm1-exact");
    Play play(specOf(preset, {"game_over.enabled=false", "garbage.interval=300"}));
    const std::vector<Input> inputs = mashing(Seed{5}, 20'000);
    const std::size_t before = allocationCount;
    for (const Input input : inputs) {
        tick(play.rules, play.state, input);
    }
    const std::size_t after = allocationCount;
    CHECK(after == before);
    CHECK(play.state.piecesLocked > 100);
    play.explain({Button::Hard});
    CHECK(allocationCount > after);
}

}  // namespace minolab::blocks::test
