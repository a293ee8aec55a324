// Points, each with its arithmetic for the log.
#include "base/text.hpp"
#include "blocks/attack.hpp"
#include "blocks/phases/frame.hpp"

namespace minolab::blocks {
namespace {

/// Raises the score as far as its cap allows, and returns by how much.
Score pay(const FrameInPlay& frame, Award reason, Score points, const Clear& clear) {
    if (points <= 0) {
        return 0;
    }
    const Score cap = frame.settings().score.cap;
    const Score paid = cap > 0 ? std::clamp<Score>(cap - frame.state.score, 0, points) : points;
    frame.state.score += paid;
    frame.raise({.kind = Event::Points,
                 .spin = clear.spin,
                 .award = reason,
                 .count = clear.lines,
                 .points = paid});
    return paid;
}

template <class Words>
void traceAward(const FrameInPlay& frame, Score points, Score paid, Words arithmetic) {
    if (points <= 0) {
        return;
    }
    frame.note(
        [&] {
            return fmt::format("{} = {}{}", arithmetic(), points,
                               paid < points ? ", but the score is at its cap" : "");
        },
        StepKind::Award);
}

template <class Words>
void award(const FrameInPlay& frame, Award reason, Score points, const Clear& clear,
           Words arithmetic) {
    traceAward(frame, points, pay(frame, reason, points, clear), arithmetic);
}

void awardDrop(const FrameInPlay& frame, Award reason, int rows, int pointsARow) {
    award(frame, reason, Score{rows} * pointsARow, {}, [&] {
        return fmt::format("{} drop: {} × {}", reason == Award::SoftDrop ? "Soft" : "Hard",
                           counted(rows, "row"), pointsARow);
    });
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

/// Scores and attacks have the same three tables.
template <class Tables>
Score tableValue(const Tables& rules, const Clear& clear) {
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

Score levelFactor(const ScoreRules& rules, int level) {
    if (rules.multiplier == LevelMultiplier::None) {
        return 1;
    }
    return rules.multiplier == LevelMultiplier::LevelPlusOne ? level + 1 : level;
}

std::string levelFactorText(const ScoreRules& rules, int level) {
    switch (rules.multiplier) {
        case LevelMultiplier::Level: return fmt::format(" × level {}", level);
        case LevelMultiplier::LevelPlusOne: return fmt::format(" × (level {} + 1)", level);
        case LevelMultiplier::None: break;
    }
    return "";
}

void awardByTable(FrameInPlay& frame, const Clear& clear, bool backToBack) {
    const ScoreRules& rules = frame.settings().score;
    const Score times = levelFactor(rules, clear.level);
    const auto timesText = [&] { return levelFactorText(rules, clear.level); };

    const Score value = tableValue(rules, clear);
    const int percent = backToBack ? rules.backToBack : 100;
    const Score total = value * percent / 100 * times;
    const Score plain = std::min(value * times, total);
    Score paid = pay(frame, Award::Clear, plain, clear);
    paid += pay(frame, Award::BackToBack, total - plain, clear);
    traceAward(frame, total, paid, [&] {
        const std::string bonus = percent == 100 ? "" : fmt::format(" × {}% back-to-back", percent);
        return fmt::format("{}: {}{}{}", nameOf(clear), value, bonus, timesText());
    });
    const int links = frame.state.combo - 1;
    award(frame, Award::Combo, times * rules.combo * links, clear,
          [&] { return fmt::format("Combo: {} × {}{}", rules.combo, links, timesText()); });
    if (clear.perfect) {
        const Score bonus = entryOf(rules.perfectClear, clear.lines - 1);
        award(frame, Award::PerfectClear, bonus * times, clear,
              [&] { return fmt::format("Perfect clear: {}{}", bonus, timesText()); });
    }
}

void awardByTgmFormula(FrameInPlay& frame, const Clear& clear) {
    const Score base = (clear.level + clear.lines + 3) / 4;
    const int combo = frame.state.tgmCombo;
    const int bravo = clear.perfect ? 4 : 1;
    award(frame, Award::Clear, (base + clear.softRows) * clear.lines * combo * bravo, clear, [&] {
        return fmt::format("{}: (ceil((level {} + {}) / 4) + {} soft) × {} × combo {} × bravo {}",
                           counted(clear.lines, "line"), clear.level, clear.lines, clear.softRows,
                           clear.lines, combo, bravo);
    });
}

void sendAttack(const FrameInPlay& frame, const Clear& clear, int combo, bool backToBack) {
    const Attack attack = attackOf(frame.settings().attack,
                                   {clear.lines, clear.spin, combo, backToBack, clear.perfect});
    const int lines = attack.lines();
    if (lines == 0) {
        return;
    }
    frame.state.attack += lines;
    frame.raise({.kind = Event::Attack, .spin = clear.spin, .count = lines});
    frame.note([&] {
        return fmt::format("Attack: {} + {} combo + {} back-to-back + {} perfect clear = {}",
                           attack.forClear, attack.forCombo, attack.forBackToBack,
                           attack.forPerfectClear, counted(lines, "line"));
    });
}

/// What the score gains when `points` are added in binary to its last two decimal digits.
Score gainInBcd(Score score, Score points) {
    const Score digits = score % 100;
    const Score sum = digits / 10 * 16 + digits % 10 + points;
    const Score read = sum / 16 * 10 + sum % 16;
    return (read >= 100 ? read / 10 * 10 : read) - digits;
}

}  // namespace

Attack attackOf(const AttackRules& rules, const AttackingClear& clear) {
    const std::size_t link = std::min<std::size_t>(clear.combo, rules.combo.size());
    return {static_cast<int>(tableValue(rules, {clear.lines, clear.spin})),
            link > 0 ? rules.combo[link - 1] : 0, clear.backToBack ? rules.backToBack : 0,
            clear.perfect ? rules.perfectClear : 0};
}

void awardClear(FrameInPlay& frame, const Clear& clear) {
    State& state = frame.state;
    const ScoreRules& rules = frame.settings().score;
    const bool cleared = clear.lines > 0;
    if (!cleared && clear.spin == Spin::None) {
        state.combo = 0;
        state.tgmCombo = 1;
        return;
    }
    const bool difficult =
        cleared && (clear.lines >= rules.difficultLines || clear.spin != Spin::None);
    const bool backToBack = difficult && state.lastClearDifficult;
    state.lastClearDifficult = cleared ? difficult : state.lastClearDifficult;
    state.combo = cleared ? state.combo + 1 : 0;
    state.tgmCombo = cleared ? state.tgmCombo + 2 * clear.lines - 2 : 1;
    if (cleared) {
        state.backToBack = backToBack ? state.backToBack + 1 : 0;
    }
    if (backToBack) {
        frame.raise(Event::BackToBack, state.backToBack);
    }
    if (state.combo > 1) {
        frame.raise(Event::Combo, state.combo - 1);
    }
    if (rules.formula == ScoreFormula::Table) {
        awardByTable(frame, clear, backToBack);
    } else {
        awardByTgmFormula(frame, clear);
    }
    if (frame.settings().attack.enabled) {
        sendAttack(frame, clear, state.combo, backToBack);
    }
}

void awardChain(FrameInPlay& frame, const Clear& clear, int link) {
    const ScoreRules& rules = frame.settings().score;
    if (rules.formula == ScoreFormula::Table) {
        const Score value = tableValue(rules, clear);
        const Score points = (value + Score{rules.chain} * link) * levelFactor(rules, clear.level);
        award(frame, Award::Clear, points, clear, [&] {
            return fmt::format("Chain {}, {}: ({} + {} × {}){}", link + 1, nameOf(clear), value,
                               rules.chain, link, levelFactorText(rules, clear.level));
        });
    } else {
        awardByTgmFormula(frame, clear);
    }
    if (frame.settings().attack.enabled) {
        sendAttack(frame, clear, 0, false);
    }
}

void awardSoftDropAtLock(FrameInPlay& frame, int rows) {
    const ScoreRules& rules = frame.settings().score;
    if (!rules.softDropBcd || rows <= 0) {
        awardSoftDrop(frame, rows);
        return;
    }
    award(frame, Award::SoftDrop, gainInBcd(frame.state.score, Score{rows} * rules.softDrop), {},
          [&] {
              return fmt::format("Soft drop: {} × {}, added in BCD", counted(rows, "row"),
                                 rules.softDrop);
          });
}

void awardSoftDrop(FrameInPlay& frame, int rows) {
    awardDrop(frame, Award::SoftDrop, rows, frame.settings().score.softDrop);
}

void awardScriptPoints(const FrameInPlay& frame, Score points, std::string_view reason) {
    const auto words = [&] { return reason.empty() ? "Script" : reason; };
    if (points >= 0) {
        award(frame, Award::Script, points, {}, words);
        return;
    }
    const Score taken = std::min(-points, frame.state.score);
    frame.state.score -= taken;
    frame.raise({.kind = Event::Points, .award = Award::Script, .points = -taken});
    frame.note([&] { return fmt::format("{} = {}", words(), -taken); }, StepKind::Award);
}

void awardHardDrop(FrameInPlay& frame, int rows) {
    awardDrop(frame, Award::HardDrop, rows, frame.settings().score.hardDrop);
}

}  // namespace minolab::blocks
