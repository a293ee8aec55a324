// Plays the cases that `minolab-cli conform --program` sends.
// usage: node conform.js RULES.json [BUG...]
import { readFileSync } from "node:fs";
import process from "node:process";
import { createInterface } from "node:readline";

import { BUGS, Game } from "./game.js";

const [file, ...bugs] = process.argv.slice(2);
if (!file || bugs.some((bug) => !BUGS.includes(bug))) {
  process.stderr.write(`usage: node conform.js RULES.json [${BUGS.join("] [")}]\n`);
  process.exit(2);
}
/** @type {import("./rules.js").Preset} */
const preset = JSON.parse(readFileSync(file, "utf8"));

/** @type {(game: Game) => object} The state after a frame, as docs/conform.md asks for it. */
function stateOf({ frame, score, level, lines, over, locked, board, active, held, previews }) {
  const piece = active && {
    name: active.piece.name,
    cells: active.cells(),
    orientation: active.orientation,
  };
  const rows = board.rows.map((row) => row.join("")).reverse();
  const hold = held?.name ?? null;
  const queue = previews.map(({ name }) => name);
  return { frame, score, level, lines, over, locked, board: rows, piece, hold, queue };
}

for await (const line of createInterface({ input: process.stdin })) {
  /** @type {import("./rules.js").Start & {inputs: string[]}} */
  const wanted = JSON.parse(line);
  const game = new Game(preset, wanted, bugs);
  let states = "";
  for (const [count, ...buttons] of wanted.inputs.map((run) => run.split(" "))) {
    for (let frame = 0; frame < Number(count) && !game.over; frame++) {
      game.tick(buttons);
      states += `${JSON.stringify(stateOf(game))}\n`;
    }
  }
  process.stdout.write(`${states}\n`);
}
