// Plays the cases that `minolab-cli conform --program` sends.
// usage: node conform.js RULES.json [BUG...]
import { readFileSync } from "node:fs";
import process from "node:process";
import { createInterface } from "node:readline";

import { BUGS, Game } from "./game.js";

const [file, ...bugs] = process.argv.slice(2);
if (!file || bugs.some((bug) => !(bug in BUGS))) {
  process.stderr.write(`usage: node conform.js RULES.json [${Object.keys(BUGS).join("] [")}]\n`);
  process.exit(2);
}
/** @type {import("./rules.js").Preset} */
const preset = JSON.parse(readFileSync(file, "utf8"));

for await (const line of createInterface({ input: process.stdin })) {
  /** @type {import("./game.js").Start & {inputs: string[]}} */
  const wanted = JSON.parse(line);
  const game = new Game(preset, wanted, bugs);
  let states = "";
  for (const [count, ...buttons] of wanted.inputs.map((run) => run.split(" "))) {
    for (let frame = 0; frame < Number(count) && !game.over; frame++) {
      game.tick(buttons);
      states += `${JSON.stringify(game.state())}\n`;
    }
  }
  process.stdout.write(`${states}\n`);
}
