// The same game on a canvas.
/* global document, location, addEventListener, requestAnimationFrame */
import { BUGS, Game } from "./game.js";

/** @type {Record<string, string | undefined>} */
const BUTTONS = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowDown: "soft",
  Space: "hard",
  KeyX: "cw",
  KeyZ: "ccw",
  KeyA: "flip",
  KeyC: "hold",
};
const CELL = 24;

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const status = /** @type {HTMLOutputElement} */ (document.querySelector("output"));

/** @type {import("./rules.js").Preset} */
const preset = await (await fetch("rules.json")).json();
const { width, height } = preset.rules.board;
canvas.width = width * CELL;
canvas.height = (height + 2) * CELL;

const bugs = new URLSearchParams(location.search).getAll("bug").filter((bug) => BUGS.includes(bug));
const game = new Game(preset, { seed: Date.now() }, bugs);

/** @type {Set<string>} */
const held = new Set();
/** @type {Set<string>} Keeps a tap that is over before the next frame. */
const tapped = new Set();
for (const type of /** @type {const} */ (["keydown", "keyup"])) {
  addEventListener(type, (event) => {
    const button = BUTTONS[event.code];
    if (button) {
      event.preventDefault();
      if (type === "keydown") {
        held.add(button);
        tapped.add(button);
      } else {
        held.delete(button);
      }
    }
  });
}

/**
 * @param {import("./rules.js").Point} cell
 * @param {string} symbol
 */
function drawCell([x, y], symbol) {
  pen.fillStyle = preset.pieces.find((piece) => piece.symbol === symbol)?.colour ?? "transparent";
  pen.fillRect(x * CELL, canvas.height - (y + 1) * CELL, CELL - 1, CELL - 1);
}

/** @returns {void} */
function draw() {
  pen.clearRect(0, 0, canvas.width, canvas.height);
  game.board.rows.forEach((row, y) => row.forEach((symbol, x) => drawCell([x, y], symbol)));
  const { active } = game;
  if (active) {
    active.cells().forEach((cell) => drawCell(cell, active.piece.symbol));
  }
  const { score, level, over } = game;
  const next = game.previews.map(({ name }) => name).join(" ");
  const summary = `Score ${score}, level ${level}, hold ${game.held?.name ?? "none"}, next ${next}`;
  status.value = over ? `Game over. ${summary}` : summary;
}

const frameTime = 1000 / preset.rules.timing.frame_rate;
let played = performance.now();
/** @param {number} time */
function animate(time) {
  for (
    played = Math.max(played, time - 100);
    played + frameTime <= time && !game.over;
    played += frameTime
  ) {
    game.tick([...held, ...tapped]);
    tapped.clear();
  }
  draw();
  requestAnimationFrame(animate);
}
requestAnimationFrame(animate);
