// Points, each with its arithmetic for the log.
#include "base/text.hpp"
#include "blocks/phases/frame.hpp"

namespace minolab::blocks {
namespace {

template <class Words>
void award(FrameInPlay& frame, Score points, Words arithmetic) {
    if (points <= 0) {
        return;
    }
    const Score cap = frame.settings().score.cap;
    const Score total = frame.state.score + points;
    const bool capped = cap > 0 && total > cap;
    frame.state.score = capped ? std::max(cap, frame.state.score) : total;
    frame.raise(Event::Points);
    frame.note(
        [&] {
            return fmt::format("{} = {}{}", arithmetic(), points,
                               capped ? ", but the score is at its cap" : "");
        },
        StepKind::Award);
}

/// Past its end a table goes on by its last step, so that any number of lines scores.
Score entryOf(const List& table, int index) {
    const int last = static_cast<int>(table.size()) - 1;
    if (index <= last) {
        return table[index];
    }
    const Score step = table[last] - (last > 0 ? table[last - 1] : 0);
    return table[last] + std::max<Score>(step, 0) * (index - last);
}

Score tableValue(const ScoreRules& rules, const Clear& clear) {
    switch (clear.spin) {
        case Spin::Full: return entryOf(rules.spin, clear.lines);
        case Spin::Mini: return entryOf(rules.miniSpin, clear.lines);
        case Spin::None: break;
    }
    return clear.lines > 0 ? entryOf(rules.lines, clear.lines - 1) : 0;
}

std::string nameOf(const Clear& clear) {
    constexpr std::array kPrefixes = {"", "Mini spin, ", "Spin, "};
    return kPrefixes.at(static_cast<std::size_t>(clear.spin)) + counted(clear.lines, "line");
}

void awardByTable(FrameInPlay& frame, const Clear& clear, bool backToBack) {
    const ScoreRules& rules = frame.settings().score;
    const bool plusOne = rules.multiplier == LevelMultiplier::LevelPlusOne;
    const Score times =
        rules.multiplier == LevelMultiplier::None ? 1 : clear.level + (plusOne ? 1 : 0);
    const auto timesText = [&]() -> std::string {
        if (rules.multiplier == LevelMultiplier::None) {
            return "";
        }
        return plusOne ? fmt::format(" × (level {} + 1)", clear.level)
                       : fmt::format(" × level {}", clear.level);
    };

    const Score value = tableValue(rules, clear);
    const int percent = backToBack ? rules.backToBack : 100;
    award(frame, value * percent / 100 * times, [&] {
        const std::string bonus = percent == 100 ? "" : fmt::format(" × {}% back-to-back", percent);
        return fmt::format("{}: {}{}{}", nameOf(clear), value, bonus, timesText());
    });
    const int links = frame.state.combo - 1;
    award(frame, times * rules.combo * links,
          [&] { return fmt::format("Combo: {} × {}{}", rules.combo, links, timesText()); });
    if (clear.perfect) {
        const Score bonus = entryOf(rules.perfectClear, clear.lines - 1);
        award(frame, bonus * times,
              [&] { return fmt::format("Perfect clear: {}{}", bonus, timesText()); });
    }
}

void awardByTgmFormula(FrameInPlay& frame, const Clear& clear) {
    const Score base = (clear.level + clear.lines + 3) / 4;
    const int combo = frame.state.tgmCombo;
    const int bravo = clear.perfect ? 4 : 1;
    award(frame, (base + clear.softRows) * clear.lines * combo * bravo, [&] {
        return fmt::format("{}: (ceil((level {} + {}) / 4) + {} soft) × {} × combo {} × bravo {}",
                           counted(clear.lines, "line"), clear.level, clear.lines, clear.softRows,
                           clear.lines, combo, bravo);
    });
}

}  // namespace

void awardClear(FrameInPlay& frame, const Clear& clear) {
    State& state = frame.state;
    const ScoreRules& rules = frame.settings().score;
    const bool cleared = clear.lines > 0;
    const bool difficult =
        cleared && (clear.lines >= rules.difficultLines || clear.spin != Spin::None);
    const bool backToBack = difficult && state.lastClearDifficult;
    state.lastClearDifficult = cleared ? difficult : state.lastClearDifficult;
    state.combo = cleared ? state.combo + 1 : 0;
    state.tgmCombo = cleared ? state.tgmCombo + 2 * clear.lines - 2 : 1;
    if (rules.formula == ScoreFormula::Table) {
        awardByTable(frame, clear, backToBack);
    } else {
        awardByTgmFormula(frame, clear);
    }
}

void awardDrop(FrameInPlay& frame, std::string_view name, int rows, int pointsARow) {
    award(frame, Score{rows} * pointsARow,
          [&] { return fmt::format("{}: {} × {}", name, counted(rows, "row"), pointsARow); });
}

}  // namespace minolab::blocks
