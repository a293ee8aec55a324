// Turns left and right into shifts: one on a press, and more once it has been held (DAS).
/** @import { LevelRules } from "./rules.js" */

/** @type {(buttons: string[]) => number} −1 for left, 1 for right, or 0 for both or neither. */
const directionOf = (buttons) => +buttons.includes("right") - +buttons.includes("left");

export class AutoRepeat {
  direction = 0;
  charge = 0;

  /** @type {(held: string[], pressed: string[], rules: LevelRules["repeat"]) => number} */
  columnsToShift(held, pressed, { delay, interval }) {
    const before = this.direction;
    if (!held.includes("left") || !held.includes("right")) {
      this.direction = directionOf(held);
    } else if (pressed.includes("left") || pressed.includes("right")) {
      this.direction = directionOf(pressed);
    }
    const isPressed = this.direction !== 0 && this.direction === directionOf(pressed);
    if (isPressed || this.direction !== before) {
      this.charge = 0;
      return isPressed ? 1 : 0;
    }
    if (this.direction === 0 || ++this.charge < delay) {
      return 0;
    }
    this.charge = delay - interval;
    return interval === 0 ? Infinity : 1;
  }
}
