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

using LaneVector = ShortColumn __attribute__((vector_size(sizeof(LaneColumn) / 2), may_alias));

struct PortableTest {
    MINOLAB_INLINE static bool any(const LaneVector& vector) {
        std::array<std::uint64_t, 4> words;
        std::memcpy(words.data(), &vector, sizeof vector);
        return (words[0] | words[1] | words[2] | words[3]) != 0;
    }
};

/// The compiler writes every operation for the instructions of the function that it lands in, but
/// for the test of all bits, which `Test` gives. Two vectors share the cost of each branch.
template <class Test>
class alignas(sizeof(LaneVector)) LaneWord {
public:
    static constexpr int kRows = kLaneRows;

    LaneWord() = default;
    MINOLAB_INLINE LaneWord(const LaneVector& a, const LaneVector& b) : a_(a), b_(b) {}
    // GCC's own copy moves half a vector at a time, and the next load of the whole then stalls.
    MINOLAB_INLINE LaneWord(const LaneWord& other) : a_(other.a_), b_(other.b_) {}
    MINOLAB_INLINE LaneWord& operator=(const LaneWord& other) {
        a_ = other.a_;
        b_ = other.b_;
        return *this;
    }

    MINOLAB_INLINE static LaneWord load(const LaneColumn& column) {
        const auto* vectors = reinterpret_cast<const LaneVector*>(&column);
        return {vectors[0], vectors[1]};
    }
    MINOLAB_INLINE void store(LaneColumn& column) const {
        auto* vectors = reinterpret_cast<LaneVector*>(&column);
        vectors[0] = a_;
        vectors[1] = b_;
    }

    MINOLAB_INLINE static LaneWord topRow() { return {LaneVector{} + 1, LaneVector{} + 1}; }
    MINOLAB_INLINE bool any() const { return Test::any(a_ | b_); }

    MINOLAB_INLINE LaneWord operator~() const { return {~a_, ~b_}; }
    MINOLAB_INLINE LaneWord operator&(const LaneWord& w) const { return {a_ & w.a_, b_ & w.b_}; }
    MINOLAB_INLINE LaneWord operator|(const LaneWord& w) const { return {a_ | w.a_, b_ | w.b_}; }
    MINOLAB_INLINE LaneWord operator+(const LaneWord& w) const { return {a_ + w.a_, b_ + w.b_}; }
    MINOLAB_INLINE LaneWord operator<<(int rows) const { return {a_ << rows, b_ << rows}; }
    MINOLAB_INLINE LaneWord operator>>(int rows) const { return {a_ >> rows, b_ >> rows}; }

private:
    LaneVector a_;
    LaneVector b_;
};

template <class Test>
MINOLAB_INLINE void listInLanes(const PiecePlan& plan, const LaneBoards& boards,
                                LanePlacements& found) {
    std::array<LaneWord<Test>, blocks::kMaxBoardWidth> solid;
    for (int x = 0; x < plan.board.width; ++x) {
        solid[x] = LaneWord<Test>::load(boards[x]);
    }
    Flood<LaneWord<Test>> flood(plan, solid.data());
    flood.fromSky(0);
    for (int form = 0; form < flood.endForm(); ++form) {
        for (int x = 0, end = flood.columns(form); x < end; ++x) {
            flood.placements(form, x).store(found[form][x]);
        }
    }
}

MINOLAB_INLINE int countInLanes(const PiecePlan& plan, const LanePlacements& found) {
    int count = 0;
    for (int form = 0; form < plan.formsInPlay(); ++form) {
        for (int x = 0, end = plan.forms[form].columns; x < end; ++x) {
#pragma GCC unroll 8
            for (int lane = 0; lane < kLanes; lane += 4) {
                std::uint64_t fourLanes = 0;
                std::memcpy(&fourLanes, &found[form][x].lanes[lane], sizeof fourLanes);
                count += std::popcount(fourLanes);
            }
        }
    }
    return count;
}

#ifdef MINOLAB_LANES_AVX2
struct Avx2Test {
    [[gnu::target("avx2")]] static bool any(const LaneVector& vector) {
        const auto bits = reinterpret_cast<__m256i>(vector);
        return _mm256_testz_si256(bits, bits) == 0;
    }
};

[[gnu::target("popcnt"), gnu::flatten]] int countWithPopcnt(const PiecePlan& plan,
                                                            const LanePlacements& found) {
    return countInLanes(plan, found);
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
    kernels.push_back({InstructionSet::Portable, listInLanes<PortableTest>, countInLanes});
#endif
#ifdef MINOLAB_LANES_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
        kernels.push_back({InstructionSet::Avx2, listWithAvx2, countWithPopcnt});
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
