// A game of srs-modern, in the order of docs/frame.md. Its numbers, pieces and kicks come from
// the resolved rules; its choices, such as a bag, move reset and no entry delay, are written in.
/** @import { Kick, LevelRules, Piece, Preset, Start } from "./rules.js" */
import { drawFromBag } from "./bag.js";
import { Board } from "./board.js";
import { ActivePiece } from "./piece.js";
import { AutoRepeat } from "./repeat.js";
import { Awards } from "./score.js";

/** Classic mistakes to switch on, for `minolab-cli conform` to find. */
export const BUGS = ["kicks-y-down", "lock-one-early", "level-before-score"];

const QUARTER_TURNS = { cw: 1, flip: 2, ccw: 3 };
const MOST_ROWS_A_FRAME = 20;

export class Game {
  frame = 0;
  score = 0;
  lines = 0;
  over = false;
  /** Whether a piece locked in this frame. */
  locked = false;
  holdUsed = false;
  dropTimer = 0;
  /** @type {string[]} The buttons held in the last frame. */
  buttons = [];
  repeat = new AutoRepeat();
  /** @type {ActivePiece | null} */
  active = null;

  /** @param {Preset} preset @param {Start} start @param {string[]} bugs */
  constructor(preset, start, bugs) {
    /** @type {(symbol: string) => Piece[]} */
    const piecesOf = (symbol) => preset.pieces.filter((piece) => piece.symbol === symbol);
    this.levels = preset.levels;
    this.rules = preset.rules;
    this.bugs = bugs;
    this.startLevel = start.level ?? this.rules.level.start;
    this.board = new Board(this.rules.board, start.board ?? []);
    this.awards = new Awards(this.rules.score);
    this.bag = drawFromBag(preset, start.seed);
    this.queue = [...(start.queue ?? "")].flatMap(piecesOf);
    /** @type {Piece | undefined} */
    this.held = piecesOf(start.held ?? "")[0];
    this.spawn(this.takeNext());
  }

  /** @returns {number} */
  get level() {
    const { every, max } = this.rules.level;
    const risen = this.startLevel + Math.floor(this.lines / every);
    return Math.max(this.startLevel, Math.min(risen, max));
  }

  /** @returns {LevelRules} */
  get levelRules() {
    return this.levels.reduce((found, entry) => (entry.from <= this.level ? entry : found));
  }

  /** @param {string[]} held The buttons held in this frame. */
  tick(held) {
    const pressed = held.filter((button) => !this.buttons.includes(button));
    this.buttons = held;
    this.frame++;
    this.locked = false;
    /** @type {((active: ActivePiece) => unknown)[]} */
    const steps = [
      (active) => pressed.includes("hold") && this.hold(active),
      (active) => this.shift(active, held, pressed),
      (active) => this.rotate(active, pressed),
      (active) => pressed.includes("hard") && this.hardDrop(active),
      (active) => this.fall(active, held.includes("soft")),
      (active) => !this.locked && this.lockDelay(active),
    ];
    // Any step may end the game, or bring in a new piece for the later ones.
    for (const step of steps) {
      if (this.active && !this.over) {
        step(this.active);
      }
    }
  }

  /** @param {ActivePiece} active */
  hold({ piece }) {
    if (this.rules.deal.hold && !this.holdUsed) {
      this.spawn(this.held ?? this.takeNext());
      this.held = piece;
      this.holdUsed = true;
    }
  }

  /** @type {(active: ActivePiece, held: string[], pressed: string[]) => void} */
  shift(active, held, pressed) {
    const columns = this.repeat.columnsToShift(held, pressed, this.levelRules.repeat);
    active.shift(this.repeat.direction, columns);
  }

  /** @type {(active: ActivePiece, pressed: string[]) => void} */
  rotate(active, pressed) {
    for (const [button, quarterTurns] of Object.entries(QUARTER_TURNS)) {
      const kicks = active.piece.orientations[active.orientation].kicks[button];
      if (kicks && pressed.includes(button)) {
        active.rotate(quarterTurns, this.bugs.includes("kicks-y-down") ? kicks.map(flipY) : kicks);
        return;
      }
    }
  }

  /** @param {ActivePiece} active */
  hardDrop(active) {
    this.score += active.fall(Infinity) * this.rules.score.hard_drop;
    this.lock(active);
  }

  /** @type {(active: ActivePiece, soft: boolean) => void} */
  fall(active, soft) {
    const { step, soft_step, threshold } = this.levelRules.gravity;
    const timer = Math.min(this.dropTimer, threshold) + (soft ? soft_step : step);
    this.dropTimer = timer % threshold;
    const fallen = active.fall(Math.min(Math.floor(timer / threshold), MOST_ROWS_A_FRAME));
    if (soft && soft_step > step) {
      this.score += fallen * this.rules.score.soft_drop;
    }
  }

  /** @param {ActivePiece} active */
  lockDelay(active) {
    const { delay, reset_limit } = this.levelRules.lock;
    const frames = this.bugs.includes("lock-one-early") ? delay - 1 : delay;
    if (active.countLockDelay(frames, reset_limit)) {
      this.lock(active);
    }
  }

  /** @param {ActivePiece} active */
  lock(active) {
    const spin = active.spin();
    this.board.put(active.cells(), active.piece.symbol);
    this.active = null;
    this.locked = true;
    this.holdUsed = false;
    if (active.cells().every(([, y]) => y >= this.rules.board.height)) {
      this.over = true;
      return;
    }
    const levelBefore = this.level;
    const { lines, emptied } = this.board.removeFullRows();
    this.lines += lines;
    const level = this.bugs.includes("level-before-score") ? this.level : levelBefore;
    this.score += this.awards.pay(lines, spin, emptied) * level;
    this.spawn(this.takeNext());
  }

  /** @returns {Piece} */
  takeNext() {
    while (this.queue.length <= this.levelRules.deal.previews) {
      this.queue.push(this.bag.next().value);
    }
    return this.queue.splice(0, 1)[0];
  }

  /** @param {Piece} piece */
  spawn(piece) {
    this.active = new ActivePiece(piece, this.board);
    this.dropTimer = 0;
    this.over = !this.active.fits([0, 0]);
  }

  /** @returns {Piece[]} The next pieces, as many as the player may see. */
  get previews() {
    return this.queue.slice(0, this.levelRules.deal.previews);
  }
}

/** @type {(kick: Kick) => Kick} A kick as a game whose y runs downward would misread it. */
function flipY({ offset: [x, y], full_spin }) {
  return { offset: [x, -y], full_spin };
}
