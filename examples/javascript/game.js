// A guideline game, from a preset's resolved rules and docs/frame.md. It takes its shapes, kicks,
// timings and scores from the file, and plays the options that srs-modern chooses.
import { bag } from "./bag.js";

/** @typedef {import("./rules.js").Piece} Piece */
/** @typedef {import("./rules.js").Point} Point */
/** @typedef {{board?: string[], queue?: string, seed?: number, level?: number, held?: string}} Start */

/**
 * @typedef {object} Active
 * @property {Piece} piece
 * @property {number} x
 * @property {number} y
 * @property {number} orientation
 * @property {import("./rules.js").Kick | null} lastKick Null unless it last moved by rotating.
 * @property {number} lowest
 * @property {boolean} landed
 * @property {number} lockTimer
 * @property {number} resets
 */

/** Mistakes that many games make. Any of them can be switched on. */
export const BUGS = {
  "kicks-y-down": "The kick tables are read with y growing downward",
  "lock-one-early": "The lock delay is one frame short",
  "level-before-score": "The level rises before the clear is paid",
};

const QUARTER_TURNS = { cw: 1, flip: 2, ccw: 3 };

/**
 * Past its end a table goes on by its last step.
 * @param {number[]} table
 * @param {number} index
 */
function entry(table, index) {
  const last = table.length - 1;
  const step = Math.max(table[last] - (table[last - 1] ?? 0), 0);
  return index <= last ? table[index] : table[last] + step * (index - last);
}

export class Game {
  frame = 0;
  score = 0;
  lines = 0;
  over = false;
  combo = 0;
  lastClearDifficult = false;
  holdUsed = false;
  dropTimer = 0;
  delay = 0;
  direction = 0;
  charge = 0;
  /** @type {Active | null} */
  active = null;
  /** @type {string[]} */
  buttons = [];

  /**
   * @param {import("./rules.js").Preset} preset
   * @param {Start} start
   * @param {string[]} bugs
   */
  constructor(preset, start = {}, bugs = []) {
    this.preset = preset;
    this.rules = preset.rules;
    this.bugs = bugs;
    this.level = start.level ?? this.rules.level.start;
    /** Rows from the floor, as far as the highest that was ever filled. */
    this.board = (start.board ?? []).map((row) => [...row]).reverse();
    /** @param {string} symbols */
    const piecesOf = (symbols) =>
      [...symbols].flatMap((symbol) => preset.pieces.filter((piece) => piece.symbol === symbol));
    this.coming = piecesOf(start.queue ?? "");
    this.held = piecesOf(start.held ?? "").at(0);
    this.bag = bag(preset, start.seed ?? 0);
    this.spawn(this.take());
  }

  get now() {
    return this.preset.levels.reduce((found, level) => (level.from <= this.level ? level : found));
  }

  take() {
    while (this.coming.length < 8) {
      this.coming.push(this.bag.next().value);
    }
    return this.coming.splice(0, 1)[0];
  }

  /**
   * @param {Active} active
   * @returns {Point[]}
   */
  cellsOf({ piece, x, y, orientation }) {
    return piece.orientations[orientation].cells.map(([right, up]) => [x + right, y + up]);
  }

  /** @param {Point} cell */
  isBlocked([x, y]) {
    return x < 0 || x >= this.rules.board.width || y < 0 || (this.board[y]?.[x] ?? ".") !== ".";
  }

  /**
   * @param {Active} active
   * @param {Point} offset
   */
  fits(active, [right, up], orientation = active.orientation) {
    const moved = { ...active, x: active.x + right, y: active.y + up, orientation };
    return !this.cellsOf(moved).some((cell) => this.isBlocked(cell));
  }

  /** @param {Piece} piece */
  spawn(piece) {
    const [x, y] = piece.spawn;
    this.active = {
      piece,
      x,
      y,
      orientation: 0,
      lastKick: null,
      lowest: y,
      landed: false,
      lockTimer: 0,
      resets: 0,
    };
    this.dropTimer = 0;
    this.over = !this.fits(this.active, [0, 0]);
  }

  /** The piece in play, if there is one. */
  playing() {
    return this.over ? null : this.active;
  }

  /** @param {string[]} buttons Those held in this frame. */
  tick(buttons) {
    const pressed = buttons.filter((button) => !this.buttons.includes(button));
    this.buttons = buttons;
    this.frame += 1;
    if (!this.active && --this.delay <= 0) {
      this.spawn(this.take());
    }
    if (pressed.includes("hold")) {
      this.hold();
    }
    this.shift(pressed);
    this.rotate(pressed);
    const locked = pressed.includes("hard") && this.hardDrop();
    this.applyGravity();
    if (!locked) {
      this.runLockDelay();
    }
  }

  hold() {
    const active = this.playing();
    if (active && this.rules.deal.hold && !this.holdUsed) {
      const incoming = this.held ?? this.take();
      this.held = active.piece;
      this.holdUsed = true;
      this.spawn(incoming);
    }
  }

  /**
   * @param {Active} active
   * @param {Point} offset
   * @param {import("./rules.js").Kick | null} kick
   */
  move(active, [right, up], kick) {
    active.x += right;
    active.y += up;
    active.lastKick = kick;
    if (active.landed) {
      active.lockTimer = 0;
      active.resets += 1;
    }
  }

  /**
   * Follows the buttons, and returns how many columns they ask for.
   * @param {string[]} pressed
   */
  runAutoShift(pressed) {
    /** @param {string[]} buttons */
    const sideOf = (buttons) =>
      Number(buttons.includes("right")) - Number(buttons.includes("left"));
    const both = this.buttons.includes("left") && this.buttons.includes("right");
    const before = this.direction;
    this.direction = both ? sideOf(pressed) || before : sideOf(this.buttons);
    const isPressed = pressed.includes(this.direction < 0 ? "left" : "right");
    if (this.direction === 0 || this.direction !== before || isPressed) {
      this.charge = 0;
      return this.direction !== 0 && isPressed ? 1 : 0;
    }
    const { delay, interval } = this.now.repeat;
    this.charge = Math.min(this.charge + 1, delay);
    if (this.charge < delay || !this.active) {
      return 0;
    }
    this.charge = delay - interval;
    return interval === 0 ? Infinity : 1;
  }

  /** @param {string[]} pressed */
  shift(pressed) {
    const active = this.playing();
    let columns = this.runAutoShift(pressed);
    while (active && columns-- > 0 && this.fits(active, [this.direction, 0])) {
      this.move(active, [this.direction, 0], null);
    }
  }

  /** @param {string[]} pressed */
  rotate(pressed) {
    const active = this.playing();
    if (!active) {
      return;
    }
    const { kicks } = active.piece.orientations[active.orientation];
    const turn = Object.entries(QUARTER_TURNS).find(
      ([button]) => pressed.includes(button) && kicks[button],
    );
    if (!turn) {
      return;
    }
    const orientation = (active.orientation + turn[1]) % 4;
    for (const kick of kicks[turn[0]] ?? []) {
      /** @type {Point} */
      const offset = [
        kick.offset[0],
        this.bugs.includes("kicks-y-down") ? -kick.offset[1] : kick.offset[1],
      ];
      if (this.fits(active, offset, orientation)) {
        active.orientation = orientation;
        this.move(active, offset, kick);
        return;
      }
    }
  }

  /**
   * @param {Active} active
   * @param {number} rows
   * @param {number} pointsARow
   */
  fall(active, rows, pointsARow) {
    for (let row = 0; row < rows && this.fits(active, [0, -1]); row++) {
      active.y -= 1;
      active.lastKick = null;
      this.score += pointsARow;
    }
  }

  hardDrop() {
    const active = this.playing();
    if (active) {
      this.fall(active, Infinity, this.rules.score.hard_drop);
      this.lock(active);
    }
    return active !== null;
  }

  applyGravity() {
    const active = this.playing();
    if (!active) {
      return;
    }
    const { step, soft_step: softStep, threshold } = this.now.gravity;
    const soft = this.buttons.includes("soft") && softStep > step;
    const timer = Math.min(this.dropTimer, threshold) + (soft ? softStep : step);
    this.dropTimer = timer % threshold;
    this.fall(
      active,
      Math.min(Math.floor(timer / threshold), 20),
      soft ? this.rules.score.soft_drop : 0,
    );
  }

  runLockDelay() {
    const active = this.playing();
    if (!active) {
      return;
    }
    if (active.y < active.lowest) {
      Object.assign(active, { lowest: active.y, landed: false, resets: 0, lockTimer: 0 });
    }
    if (this.fits(active, [0, -1])) {
      return;
    }
    active.landed = true;
    active.lockTimer += 1;
    const { delay, reset_limit: limit } = this.now.lock;
    const frames = this.bugs.includes("lock-one-early") ? delay - 1 : delay;
    if ((limit > 0 && active.resets >= limit) || active.lockTimer >= frames) {
      this.lock(active);
    }
  }

  /**
   * The table that pays a lock here, if it is a spin.
   * @param {Active} active
   */
  spinTable(active) {
    if (!active.lastKick || !active.piece.spins || this.rules.turn.spins !== "corners") {
      return null;
    }
    const [x, y] = [active.x + active.piece.pivot[0], active.y + active.piece.pivot[1]];
    const own = this.cellsOf(active).map(String);
    const corners = [-1, 1].flatMap((right) => [-1, 1].map((up) => [x + right, y + up]));
    const open = corners.filter(([cornerX, cornerY]) => !this.isBlocked([cornerX, cornerY]));
    if (open.length > 1) {
      return null;
    }
    const inFront = open.some(
      ([cornerX, cornerY]) => own.includes(`${cornerX},${y}`) && own.includes(`${x},${cornerY}`),
    );
    return inFront && !active.lastKick.full_spin
      ? this.rules.score.mini_spin
      : this.rules.score.spin;
  }

  /** @param {Active} active */
  lock(active) {
    const { width, height, hidden_rows: hiddenRows } = this.rules.board;
    const spinTable = this.spinTable(active);
    const cells = this.cellsOf(active);
    for (const [x, y] of cells.filter((cell) => cell[1] < height + hiddenRows)) {
      while (this.board.length <= y) {
        this.board.push([...".".repeat(width)]);
      }
      this.board[y][x] = active.piece.symbol;
    }
    this.active = null;
    this.holdUsed = false;
    this.over = cells.every((cell) => cell[1] >= height);
    if (this.over) {
      return;
    }
    const kept = this.board.filter((row) => row.includes("."));
    const lines = this.board.length - kept.length;
    this.board = kept;
    this.count(lines, spinTable);
    this.delay = this.now.timing.entry_delay + (lines > 0 ? this.now.timing.clear_delay : 0);
    if (this.delay === 0) {
      this.spawn(this.take());
    }
  }

  /**
   * @param {number} lines
   * @param {number[] | null} spinTable
   */
  count(lines, spinTable) {
    const { score, level } = this.rules;
    const levelBefore = this.level;
    const levelsUp = Math.floor(((this.lines % level.every) + lines) / level.every);
    this.level = Math.max(this.level, Math.min(this.level + levelsUp, level.max));
    this.lines += lines;

    let points = spinTable ? entry(spinTable, lines) : 0;
    this.combo = lines > 0 ? this.combo + 1 : 0;
    if (lines > 0) {
      points = spinTable ? points : entry(score.lines, lines - 1);
      const difficult = spinTable !== null || lines >= score.difficult_lines;
      if (difficult && this.lastClearDifficult) {
        points = Math.floor((points * score.back_to_back) / 100);
      }
      this.lastClearDifficult = difficult;
      points += score.combo * (this.combo - 1);
      points += this.rows().length === 0 ? entry(score.perfect_clear, lines - 1) : 0;
    }
    this.score += points * (this.bugs.includes("level-before-score") ? this.level : levelBefore);
  }

  /** From the highest row that has a cell down to the floor. */
  rows() {
    const rows = this.board.map((row) => row.join("")).reverse();
    const top = rows.findIndex((row) => /[^.]/.test(row));
    return top < 0 ? [] : rows.slice(top);
  }

  /** As `minolab-cli run --json` gives it, but for the events. */
  state() {
    const { frame, score, level, lines, over, active } = this;
    const piece = active && {
      name: active.piece.name,
      cells: this.cellsOf(active),
      orientation: active.orientation,
    };
    const queue = this.coming.slice(0, this.now.deal.previews).map((next) => next.name);
    return {
      frame,
      board: this.rows(),
      piece,
      score,
      level,
      lines,
      over,
      hold: this.held?.name ?? null,
      queue,
    };
  }
}
