// Paints the engine's scene on a canvas: see src/scene/scene.hpp. Boxes are in the screen's own
// pixels, so that cells stay sharp at any scale.
import { cssColour, stampBlock, stampDigit, stampFruit } from "./stamps.js";

const NUMBERS_A_SPRITE = 10;
const LOOKS = ["flat", "rounded", "block", "cross", "fruit", "digit"];
/** @type {Record<string, typeof stampFruit>} */
const STAMPERS = { block: stampBlock, fruit: stampFruit, digit: stampDigit };
/** @type {CanvasTextAlign[]} */
const ALIGNMENTS = ["left", "center", "right"];
const FONT_SIZE_A_LINE = 0.86;
const MOST_STAMPS = 1000;

export class Painter {
  #canvas;
  #pen;
  /** @type {Map<string, HTMLCanvasElement>} */
  #stamps = new Map();

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /** The room for a picture, and the height of its text. */
  measure() {
    const { clientWidth, clientHeight } = this.#canvas;
    const em = Math.max(13, Math.min(clientWidth / 32, clientHeight / 40, 24));
    const width = Math.round(clientWidth * devicePixelRatio);
    const height = Math.round(clientHeight * devicePixelRatio);
    return { area: { x: 0, y: 0, width, height }, em: Math.round(em * devicePixelRatio) };
  }

  /** @param {import("./engine.js").Picture} picture @param {import("./engine.js").Box} area */
  paint({ sprites, texts }, { width, height }) {
    if (this.#canvas.width !== width || this.#canvas.height !== height) {
      Object.assign(this.#canvas, { width, height });
    }
    this.#pen.clearRect(0, 0, width, height);
    for (let at = 0; at < sprites.length; at += NUMBERS_A_SPRITE) {
      this.#paintSprite(sprites.subarray(at, at + NUMBERS_A_SPRITE));
    }
    texts.forEach((text) => this.#paintText(text));
  }

  /** @param {Float32Array} sprite */
  #paintSprite([lookNumber, x, y, width, height, rgb, opacity, radius, stroke, variant]) {
    const pen = this.#pen;
    const look = LOOKS[lookNumber];
    pen.globalAlpha = opacity;
    if (look in STAMPERS) {
      const side = look === "digit" ? height : width;
      pen.drawImage(
        this.#stampOf(look, rgb, variant, side),
        x + (width - side) / 2,
        y,
        side,
        height,
      );
      return;
    }
    pen.beginPath();
    if (look === "cross") {
      pen.moveTo(x, y);
      pen.lineTo(x + width, y + height);
      pen.moveTo(x + width, y);
      pen.lineTo(x, y + height);
    } else {
      pen.roundRect(
        x + stroke / 2,
        y + stroke / 2,
        width - stroke,
        height - stroke,
        Math.max(radius - stroke / 2, 0),
      );
    }
    if (stroke > 0) {
      Object.assign(pen, { strokeStyle: cssColour(rgb), lineWidth: stroke }).stroke();
    } else {
      Object.assign(pen, { fillStyle: cssColour(rgb) }).fill();
    }
  }

  /** @param {import("./engine.js").Lettering} text */
  #paintText({ box, words, rgb, opacity, align, bold }) {
    const pen = this.#pen;
    /** @param {number} size */
    const setSize = (size) =>
      (pen.font = `${bold ? 700 : 500} ${size.toFixed(1)}px Inter, system-ui, sans-serif`);
    let size = box.height * FONT_SIZE_A_LINE;
    setSize(size);
    const width = pen.measureText(words).width;
    if (width > box.width) {
      size *= box.width / width;
      setSize(size);
    }
    Object.assign(pen, {
      globalAlpha: opacity,
      fillStyle: cssColour(rgb),
      textAlign: ALIGNMENTS[align],
    });
    const halfACapital = size * 0.36;
    pen.fillText(
      words,
      box.x + (box.width * align) / 2,
      Math.round(box.y + box.height / 2 + halfACapital),
    );
  }

  /** @param {string} look @param {number} rgb @param {number} variant @param {number} side */
  #stampOf(look, rgb, variant, side) {
    const pixels = Math.max(Math.round(side), 1);
    const key = `${look} ${rgb} ${variant} ${pixels}`;
    let stamp = this.#stamps.get(key);
    if (!stamp) {
      if (this.#stamps.size >= MOST_STAMPS) {
        this.#stamps.clear();
      }
      stamp = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
      const pen = /** @type {CanvasRenderingContext2D} */ (stamp.getContext("2d"));
      pen.setTransform(pixels / 2, 0, 0, pixels / 2, pixels / 2, pixels / 2);
      STAMPERS[look](pen, rgb, variant);
      this.#stamps.set(key, stamp);
    }
    return stamp;
  }
}
