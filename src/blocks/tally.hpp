// The statistics of one game, whoever plays it, kept from the engine's events.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "blocks/state.hpp"

namespace minolab::blocks {

/// What points are paid for. A clear is of exactly one of the kinds up to `SpinTriple`.
enum class PointSource : std::uint8_t {
    Single,
    Double,
    Triple,
    Quad,
    Larger,  ///< Five lines or more.
    MiniSpin,
    SpinNoLines,
    SpinSingle,
    SpinDouble,
    SpinTriple,  ///< Or more.
    Combo,
    BackToBack,
    PerfectClear,
    Drop,
    Script,
};

struct PointSourceName {
    PointSource source;
    std::string_view key;
    std::string_view label;  ///< "{}" stands for the rules' word for a spin.
};

/// In the order of the enumerators.
inline constexpr std::array<PointSourceName, 15> kPointSources = {{
    {PointSource::Single, "single", "singles"},
    {PointSource::Double, "double", "doubles"},
    {PointSource::Triple, "triple", "triples"},
    {PointSource::Quad, "quad", "quads"},
    {PointSource::Larger, "larger", "clears of five or more"},
    {PointSource::MiniSpin, "mini_spin", "mini {}s"},
    {PointSource::SpinNoLines, "spin_no_lines", "{}s with no lines"},
    {PointSource::SpinSingle, "spin_single", "{} singles"},
    {PointSource::SpinDouble, "spin_double", "{} doubles"},
    {PointSource::SpinTriple, "spin_triple", "{} triples"},
    {PointSource::Combo, "combo", "combos"},
    {PointSource::BackToBack, "back_to_back", "back-to-back bonuses"},
    {PointSource::PerfectClear, "perfect_clear", "perfect clears"},
    {PointSource::Drop, "drop", "drops"},
    {PointSource::Script, "script", "the script's awards"},
}};

constexpr bool isSpin(PointSource source) {
    return source >= PointSource::MiniSpin && source <= PointSource::SpinTriple;
}

/// "T-spin" if only the piece named T can spin; else "spin".
std::string spinWordOf(const Rules& rules);
/// Such as "T-spin doubles".
std::string labelOf(PointSource source, std::string_view spinWord);

template <class Number>
struct BySource {
    std::array<Number, kPointSources.size()> values{};

    Number& operator[](PointSource source) { return values[static_cast<std::size_t>(source)]; }
    Number operator[](PointSource source) const { return values[static_cast<std::size_t>(source)]; }
    Number ofSpins() const {
        Number sum = 0;
        for (const PointSourceName& name : kPointSources) {
            sum += isSpin(name.source) ? (*this)[name.source] : 0;
        }
        return sum;
    }
    bool operator==(const BySource&) const = default;
};

/// What a `State` does not keep. Its score, lines, pieces and frame are the rest.
struct Tally {
    int keys = 0;  ///< Presses of any button.
    int holds = 0;
    int attack = 0;
    int longestCombo = 0;  ///< Clears in a row, less the first.
    int peakHeight = 0;
    int heightSum = 0;     ///< Of the stack after each lock.
    BySource<int> counts;  ///< How often each happened, paid or not; 0 for drops and scripts.
    BySource<Score> points;

    bool operator==(const Tally&) const = default;
};

class Scorekeeper {
public:
    /// Call it after each `tick` of a game that was not yet over.
    void follow(const State& state) {
        if (state.buttons != held_) {
            countKeys(state.buttons);
        }
        if (state.events.mask != 0) {
            countEvents(state);
        }
    }
    const Tally& tally() const { return tally_; }

private:
    void countKeys(Buttons held);
    void countEvents(const State& state);

    Tally tally_;
    Buttons held_;
};

}  // namespace minolab::blocks
