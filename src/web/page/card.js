// The one card that lies over the game whenever it is not being played.
import { byId, element, fill } from "./dom.js";

/** @param {string} text */
export function heading(text) {
  return element("h1", { id: "heading" }, text);
}

/** @param {import("./dom.js").Child[]} children */
export function showCard(...children) {
  fill(byId("card"), children);
  byId("veil").hidden = false;
  byId("veil").scrollTop = 0;
  const first = byId("card").querySelector(".primary") ?? byId("card").querySelector("button");
  /** @type {?HTMLElement} */ (first)?.focus({ preventScroll: true });
}

export function hideCard() {
  fill(byId("card"), []);
  byId("veil").hidden = true;
}

export function isCardShown() {
  return !byId("veil").hidden;
}

/** @type {Record<string, number>} */
const FOCUS_STEPS = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
  Pad12: -1,
  Pad14: -1,
  Pad13: 1,
  Pad15: 1,
};

/** Works the card's buttons by arrows or a gamepad. Returns whether it used the press. @param {string} code */
export function steerCard(code) {
  const back = byId("card").querySelector(".back");
  if (back instanceof HTMLElement && (code === "Escape" || code === "Pad1")) {
    back.click();
    return true;
  }
  const buttons = [...byId("card").querySelectorAll("button")].filter((button) => !button.disabled);
  const at = buttons.findIndex((button) => button === document.activeElement);
  if (code in FOCUS_STEPS) {
    // A browser shows no focus for a gamepad unless it is asked to.
    const options = { focusVisible: true, preventScroll: false };
    buttons.at((at + FOCUS_STEPS[code]) % buttons.length)?.focus(options);
  } else if (code === "Pad0") {
    buttons[Math.max(at, 0)]?.click();
  }
  return code in FOCUS_STEPS || code === "Pad0";
}
