// Turns presses and releases, which come at any time, into the buttons of each frame.

/** A tap shorter than a frame lasts one frame, and quick taps of one button stay apart. */
export class Latch {
  /** The button that each key, finger or gamepad button holds down. @type {Map<string, string>} */
  #held = new Map();
  /** @type {Map<string, number>} */
  #waiting = new Map();
  /** @type {string[]} */
  #lastTaken = [];

  /** @param {string} holder @param {string} button */
  press(holder, button) {
    this.#held.set(holder, button);
    this.#waiting.set(button, (this.#waiting.get(button) ?? 0) + 1);
  }

  /** @param {string} holder */
  release(holder) {
    this.#held.delete(holder);
  }

  releaseAll() {
    this.#held.clear();
    this.#waiting.clear();
  }

  /** The buttons that are down in the next frame. */
  take() {
    const down = new Set(this.#held.values());
    for (const [button, presses] of this.#waiting) {
      if (presses > 0 && this.#lastTaken.includes(button)) {
        // The engine sees a press only after a frame with the button up.
        down.delete(button);
      } else if (presses > 0) {
        down.add(button);
        this.#waiting.set(button, presses - 1);
      }
    }
    this.#lastTaken = [...down].sort();
    return this.#lastTaken;
  }
}
