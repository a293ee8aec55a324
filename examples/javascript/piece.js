// The piece in play: where it is, how it moves, and how long it may rest.
/** @import { Board } from "./board.js" */
/** @import { Kick, Piece, Point } from "./rules.js" */

/** @typedef {"none" | "mini" | "full"} Spin */

/** @type {Point[]} */
const DIAGONALS = [[-1, -1], [-1, 1], [1, -1], [1, 1]];

export class ActivePiece {
  orientation = 0;
  /** @type {Kick | null} The test that passed, if its last move was a rotation. */
  lastKick = null;
  landed = false;
  lockTimer = 0;
  resets = 0;

  /** @param {Piece} piece @param {Board} board */
  constructor(piece, board) {
    this.piece = piece;
    this.board = board;
    this.x = piece.spawn[0];
    this.y = piece.spawn[1];
    this.lowest = this.y;
  }

  /** @type {(offset?: Point, orientation?: number) => Point[]} Its cells, if it were so moved. */
  cells([dx, dy] = [0, 0], orientation = this.orientation) {
    const { cells } = this.piece.orientations[orientation];
    return cells.map(([x, y]) => [this.x + x + dx, this.y + y + dy]);
  }

  /** @type {(offset: Point, orientation?: number) => boolean} */
  fits(offset, orientation) {
    return this.cells(offset, orientation).every((cell) => this.board.isFree(cell));
  }

  /** @type {(direction: number, columns: number) => void} */
  shift(direction, columns) {
    for (; columns > 0 && this.fits([direction, 0]); columns--) {
      this.x += direction;
      this.lastKick = null;
      this.resetLockTimer();
    }
  }

  /** @type {(quarterTurns: number, kicks: Kick[]) => void} */
  rotate(quarterTurns, kicks) {
    const orientation = (this.orientation + quarterTurns) % 4;
    const kick = kicks.find(({ offset }) => this.fits(offset, orientation));
    if (kick) {
      this.x += kick.offset[0];
      this.y += kick.offset[1];
      this.orientation = orientation;
      this.lastKick = kick;
      this.resetLockTimer();
    }
  }

  /** @type {(rows: number) => number} Returns how many of the rows it could fall. */
  fall(rows) {
    const from = this.y;
    for (; rows > 0 && this.fits([0, -1]); rows--) {
      this.y--;
      this.lastKick = null;
    }
    return from - this.y;
  }

  /** @type {() => void} */
  resetLockTimer() {
    if (this.landed) {
      this.lockTimer = 0;
      this.resets++;
    }
  }

  /** @type {(delay: number, resetLimit: number) => boolean} Returns whether it must lock. */
  countLockDelay(delay, resetLimit) {
    if (this.y < this.lowest) {
      this.lowest = this.y;
      this.landed = false;
      this.lockTimer = this.resets = 0;
    }
    if (this.fits([0, -1])) {
      return false;
    }
    this.landed = true;
    this.lockTimer++;
    return this.lockTimer >= delay || (resetLimit > 0 && this.resets >= resetLimit);
  }

  /** @type {() => Spin} By the three-corner rule. */
  spin() {
    const [x, y] = [this.x + this.piece.pivot[0], this.y + this.piece.pivot[1]];
    const open = DIAGONALS.filter(([dx, dy]) => this.board.isFree([x + dx, y + dy]));
    if (!this.piece.spins || !this.lastKick || open.length > 1) {
      return "none";
    }
    /** @type {(cell: Point) => boolean} */
    const covers = (cell) => this.cells().some((own) => own[0] === cell[0] && own[1] === cell[1]);
    const frontIsOpen = open.some(([dx, dy]) => covers([x + dx, y]) && covers([x, y + dy]));
    return frontIsOpen && !this.lastKick.full_spin ? "mini" : "full";
  }
}
