#include "search/placements/lanes.hpp"

#include <cstring>

#include "search/placements/flood.hpp"

#if defined(__GNUC__) && defined(__x86_64__)
#include <immintrin.h>
#define MINOLAB_LANES_AVX2
#endif

namespace minolab::search {

#if defined(__GNUC__)
namespace {

using LaneVector = ShortColumn __attribute__((vector_size(sizeof(LaneColumn))));

struct PortableTest {
    MINOLAB_INLINE static bool any(const LaneVector& vector) {
        std::array<std::uint64_t, 4> words;
        std::memcpy(words.data(), &vector, sizeof vector);
        return (words[0] | words[1] | words[2] | words[3]) != 0;
    }
};

/// The compiler writes every operation for the instructions of the function that it lands in, but
/// for the test of all bits, which `Test` gives.
template <class Test>
struct LaneWord {
    static constexpr int kRows = kLaneRows;

    LaneVector bits;

    MINOLAB_INLINE static LaneWord topRow() { return {LaneVector{} + 1}; }
    MINOLAB_INLINE bool any() const { return Test::any(bits); }

    MINOLAB_INLINE LaneWord operator~() const { return {~bits}; }
    MINOLAB_INLINE LaneWord operator&(const LaneWord& b) const { return {bits & b.bits}; }
    MINOLAB_INLINE LaneWord operator|(const LaneWord& b) const { return {bits | b.bits}; }
    MINOLAB_INLINE LaneWord operator+(const LaneWord& b) const { return {bits + b.bits}; }
    MINOLAB_INLINE LaneWord operator<<(int rows) const { return {bits << rows}; }
    MINOLAB_INLINE LaneWord operator>>(int rows) const { return {bits >> rows}; }
};

template <class Test, class Visit>
MINOLAB_INLINE void floodLanes(const PiecePlan& plan, const LaneBoards& boards, Visit visit) {
    std::array<LaneWord<Test>, blocks::kMaxBoardWidth> solid;
    for (int x = 0; x < plan.board.width; ++x) {
        std::memcpy(&solid[x], &boards[x], sizeof(LaneColumn));
    }
    Flood<LaneWord<Test>> flood(plan, solid.data());
    flood.fromSky(0);
    for (int form = 0; form < flood.endForm(); ++form) {
        for (int x = 0; x < flood.columns(form); ++x) {
            visit(form, x, flood.placements(form, x).bits);
        }
    }
}

template <class Test>
MINOLAB_INLINE int countInLanes(const PiecePlan& plan, const LaneBoards& boards) {
    int count = 0;
    floodLanes<Test>(plan, boards, [&](int, int, const LaneVector& rows) {
        std::array<std::uint64_t, 4> words;
        std::memcpy(words.data(), &rows, sizeof rows);
        for (const std::uint64_t word : words) {
            count += std::popcount(word);
        }
    });
    return count;
}

template <class Test>
MINOLAB_INLINE void listInLanes(const PiecePlan& plan, const LaneBoards& boards,
                                LanePlacements& found) {
    floodLanes<Test>(plan, boards, [&](int form, int x, const LaneVector& rows) {
        std::memcpy(&found[form][x], &rows, sizeof rows);
    });
}

#ifdef MINOLAB_LANES_AVX2
struct Avx2Test {
    [[gnu::target("avx2")]] static bool any(const LaneVector& vector) {
        const auto bits = reinterpret_cast<__m256i>(vector);
        return _mm256_testz_si256(bits, bits) == 0;
    }
};

[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] int countWithAvx2(const PiecePlan& plan,
                                                                        const LaneBoards& boards) {
    return countInLanes<Avx2Test>(plan, boards);
}

[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] void listWithAvx2(const PiecePlan& plan,
                                                                        const LaneBoards& boards,
                                                                        LanePlacements& found) {
    listInLanes<Avx2Test>(plan, boards, found);
}
#endif

}  // namespace
#endif

std::vector<LaneKernel> laneKernels() {
    std::vector<LaneKernel> kernels;
#if defined(__GNUC__)
    kernels.push_back(
        {InstructionSet::Portable, countInLanes<PortableTest>, listInLanes<PortableTest>});
#endif
#ifdef MINOLAB_LANES_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
        kernels.push_back({InstructionSet::Avx2, countWithAvx2, listWithAvx2});
    }
#endif
    return kernels;
}

int highestStackInLanes(const PiecePlan& plan) {
    for (const TurnPlan& turn : plan.turns) {
        for (const Point test : turn.tests) {
            if (std::abs(test.y) + blocks::kMaxShapeSide > kLaneRows) {
                return -1;
            }
        }
    }
    return std::min(plan.highestStackUnderSky(plan.spawn), kLaneRows - plan.sky.margin);
}

}  // namespace minolab::search
