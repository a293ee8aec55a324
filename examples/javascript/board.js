// The locked cells.
/** @import { Point, Rules } from "./rules.js" */

const EMPTY = ".";

export class Board {
  /** @param {Rules["board"]} rules @param {string[]} stack Rows on the floor, top first. */
  constructor(rules, stack) {
    this.rules = rules;
    /** Symbols, by y and then x. */
    this.rows = this.padded(stack.map((row) => [...row]).reverse());
  }

  /** @type {(rows: string[][]) => string[][]} Adds empty rows, to the top of the hidden ones. */
  padded(rows) {
    const { width, height, hidden_rows } = this.rules;
    const length = height + hidden_rows;
    return Array.from({ length }, (_, y) => rows[y] ?? Array(width).fill(EMPTY));
  }

  /** @type {(cell: Point) => boolean} */
  isFree([x, y]) {
    const inWell = x >= 0 && x < this.rules.width && y >= 0;
    return inWell && (this.rows[y] ? this.rows[y][x] === EMPTY : this.rules.ceiling === "open");
  }

  /** @type {(cells: Point[], symbol: string) => void} Cells above the hidden rows are lost. */
  put(cells, symbol) {
    for (const [x, y] of cells.filter((cell) => cell[1] < this.rows.length)) {
      this.rows[y][x] = symbol;
    }
  }

  /** @type {() => {lines: number, emptied: boolean}} */
  removeFullRows() {
    const kept = this.rows.filter((row) => row.includes(EMPTY));
    const lines = this.rows.length - kept.length;
    this.rows = this.padded(kept);
    return { lines, emptied: kept.flat().every((symbol) => symbol === EMPTY) };
  }
}
