// The sprites that are shaded. Each is drawn once, in a square from -1 to 1 with y down.

/** @typedef {CanvasRenderingContext2D} Pen */

const LEAF_GREEN = "#54b345";

/** @param {number} rgb */
export function cssColour(rgb) {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

/** @param {Pen} pen @param {string} path As in SVG. @param {string | CanvasGradient} paint */
function fillPath(pen, path, paint) {
  pen.fillStyle = paint;
  pen.fill(new Path2D(path));
}

/** @param {CanvasGradient} gradient @param {string[]} colours Evenly spaced. */
function through(gradient, colours) {
  colours.forEach((colour, i) => gradient.addColorStop(i / (colours.length - 1), colour));
  return gradient;
}

/** @param {Pen} pen @param {number} rgb */
export function stampBlock(pen, rgb) {
  const whole = "M-1-1H1V1H-1Z";
  pen.roundRect(-0.96, -0.96, 1.92, 1.92, 0.18);
  pen.clip();
  fillPath(pen, whole, cssColour(rgb));
  // Lifting the darkest colours keeps navy visible on a dark board.
  fillPath(pen, whole, "#9e9e9e1f");
  fillPath(pen, whole, through(pen.createLinearGradient(0, -1, 0, 1), ["#ffffff21", "#0000000d"]));
  fillPath(pen, "M-1-1H1L.72-.72H-.72V.72L-1 1Z", "#ffffff47");
  fillPath(pen, "M1 1H-1L-.72.72H.72V-.72L1-1Z", "#00000038");
}

/** In the order of `fruit::Look`: apple, tomato, orange. */
const FRUIT_SHAPES = [
  {
    body: "M0-.6C.4-.88.98-.66.97-.02.96.52.56 1.06.16.96Q0 .9-.16.96C-.56 1.06-.96.52-.97-.02-.98-.66-.4-.88 0-.6Z",
    stalk: "M.05-.55L-.05-.96H-.16L-.05-.55Z",
    leaves: "M-.02-.7Q.2-1.08.62-.93Q.4-.56-.02-.7Z",
  },
  {
    body: "M-.98.12A.98.85 0 1 1 .98.12A.98.85 0 1 1-.98.12Z",
    stalk: "",
    leaves:
      "M-.62-.62L-.2-.76-.38-.92-.04-.8 0-.98.1-.96.08-.8.38-.92.2-.76.62-.62.18-.6.3-.38 0-.55-.3-.38-.18-.6Z",
  },
  {
    body: "M-.9.08A.9.9 0 1 1 .9.08A.9.9 0 1 1-.9.08Z",
    stalk: "M-.08-.74A.08.08 0 1 1 .08-.74A.08.08 0 1 1-.08-.74Z",
    leaves: "M0-.74Q.28-1.08.68-.88Q.4-.54 0-.74Z",
  },
];

/** @param {Pen} pen @param {number} rgb @param {number} kind */
export function stampFruit(pen, rgb, kind) {
  const { body, stalk, leaves } = FRUIT_SHAPES[kind];
  fillPath(pen, body, cssColour(rgb));
  const light = pen.createRadialGradient(-0.5, -0.3, 0, -0.3, -0.2, 1.5);
  fillPath(pen, body, through(light, ["#ffffff55", "#ffffff00", "#00000018", "#00000060"]));
  fillPath(pen, stalk, "#80542e");
  fillPath(pen, leaves, LEAF_GREEN);
}

/** @param {Pen} pen @param {number} rgb @param {number} digit */
export function stampDigit(pen, rgb, digit) {
  // Browsers round a font's size, so it is drawn large and scaled down.
  pen.scale(0.01, 0.01);
  Object.assign(pen, {
    font: "700 200px Inter, system-ui, sans-serif",
    textAlign: "center",
    lineJoin: "round",
  });
  Object.assign(pen, { fillStyle: cssColour(rgb), strokeStyle: "#00000059", lineWidth: 18 });
  const baseline = pen.measureText("1").actualBoundingBoxAscent / 2;
  pen.strokeText(String(digit), 0, baseline);
  pen.fillText(String(digit), 0, baseline);
}
