// The box that a player draws round fruit, with a mouse, a finger, keys or a gamepad.

/** @typedef {{x: number, y: number}} Spot In the screen's own pixels, from the canvas's corner. */

/** @type {Record<string, Spot>} */
const CURSOR_STEPS = {
  west: { x: -1, y: 0 },
  east: { x: 1, y: 0 },
  north: { x: 0, y: -1 },
  south: { x: 0, y: 1 },
};
const FRAMES_BEFORE_REPEAT = 14;
const FRAMES_A_REPEAT = 4;

export class Lasso {
  #engine;
  /** @type {?Spot} */
  #anchor = null;
  /** @type {?Spot} */
  #tip = null;
  /** A finger or a cursor takes whole cells. A mouse is precise enough to be held to the rules. */
  #snaps = false;
  /** For how many frames each button has been down. @type {Map<string, number>} */
  #held = new Map();
  /** @type {string[]} */
  #drags = [];
  /** Where the last picture put the board. */
  grid = { board: { x: 0, y: 0, width: 1, height: 1 }, cell: 1 };

  /** @param {import("./engine.js").Engine} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /** @returns {?import("./engine.js").Box} */
  get outline() {
    if (!this.#tip) {
      return null;
    }
    const [from, to] = [this.#anchor ?? this.#tip, this.#tip].map((spot) =>
      this.#snaps ? this.#middleOfCellAt(spot) : spot,
    );
    const margin = this.#snaps ? this.grid.cell / 2 : 0;
    return {
      x: Math.min(from.x, to.x) - margin,
      y: Math.min(from.y, to.y) - margin,
      width: Math.abs(from.x - to.x) + 2 * margin,
      height: Math.abs(from.y - to.y) + 2 * margin,
    };
  }

  /** @param {Spot} spot @param {boolean} snaps */
  start(spot, snaps) {
    this.#anchor = this.#tip = spot;
    this.#snaps = snaps;
  }

  /** @param {Spot} spot */
  stretch(spot) {
    if (this.#anchor) {
      this.#tip = spot;
    }
  }

  letGo() {
    const outline = this.#anchor && this.outline;
    const drag = outline && this.#engine.dragOf(outline);
    if (drag) {
      this.#drags.push(drag);
    }
    this.#anchor = this.#tip = null;
  }

  drop() {
    this.#anchor = this.#tip = null;
    this.#drags = [];
    this.#held.clear();
  }

  /** The input of the next frame. @param {string[]} buttons Those down in it. */
  take(buttons) {
    const wasSelecting = this.#held.has("select");
    this.#held = new Map(buttons.map((button) => [button, (this.#held.get(button) ?? -1) + 1]));
    if (buttons.length > 0 || wasSelecting) {
      this.#steer(wasSelecting);
    }
    return this.#drags.shift() ?? "";
  }

  /** @param {boolean} wasSelecting */
  #steer(wasSelecting) {
    const { board, cell } = this.grid;
    let cursor = this.#middleOfCellAt(this.#tip ?? board);
    if (!wasSelecting && this.#held.has("select")) {
      this.start(cursor, true);
    } else if (wasSelecting && !this.#held.has("select")) {
      this.letGo();
    }
    for (const [button, frames] of this.#held) {
      const step = CURSOR_STEPS[button];
      if (
        step &&
        (frames === 0 || (frames >= FRAMES_BEFORE_REPEAT && frames % FRAMES_A_REPEAT === 0))
      ) {
        cursor = { x: cursor.x + step.x * cell, y: cursor.y + step.y * cell };
      }
    }
    this.#tip = cursor;
    this.#snaps = true;
  }

  /** Or of the nearest cell. @param {Spot} spot */
  #middleOfCellAt({ x, y }) {
    const { board, cell } = this.grid;
    /** @param {number} offset @param {number} length */
    const middle = (offset, length) =>
      (Math.floor(Math.max(0, Math.min(offset, length - 1)) / cell) + 0.5) * cell;
    return {
      x: board.x + middle(x - board.x, board.width),
      y: board.y + middle(y - board.y, board.height),
    };
  }
}
