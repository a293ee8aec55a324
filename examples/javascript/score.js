// What a lock is worth, with the combo and back-to-back chains that it depends on.
/** @import { Spin } from "./piece.js" */
/** @import { Rules } from "./rules.js" */

/** @type {(table: number[], index: number) => number} Past its end, it goes on by its last step. */
function entry(table, index) {
  const last = table.length - 1;
  const step = Math.max(table[last] - (table[last - 1] ?? 0), 0);
  return table[index] ?? table[last] + (index - last) * step;
}

export class Awards {
  /** Clearing locks in an unbroken row. */
  combo = 0;
  lastClearWasDifficult = false;

  /** @param {Rules["score"]} rules */
  constructor(rules) {
    this.rules = rules;
  }

  /** @type {(lines: number, spin: Spin, emptied: boolean) => number} At level 1. */
  pay(lines, spin, emptied) {
    const { rules } = this;
    const table = { none: [0, ...rules.lines], mini: rules.mini_spin, full: rules.spin }[spin];
    let points = entry(table, lines);
    if (lines === 0) {
      this.combo = 0;
      return points;
    }
    const difficult = spin !== "none" || lines >= rules.difficult_lines;
    if (difficult && this.lastClearWasDifficult) {
      points = Math.floor((points * rules.back_to_back) / 100);
    }
    this.lastClearWasDifficult = difficult;
    points += rules.combo * this.combo++;
    return points + (emptied ? entry(rules.perfect_clear, lines - 1) : 0);
  }
}
