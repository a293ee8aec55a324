// Gamepads send no events, so they are polled: faster than any display, lest a tap be missed.

const POLL_MILLISECONDS = 4;
const STICK_THRESHOLD = 0.6;

/** The left stick counts as the cross, but for up: a slip there would drop a piece. */
function pressedOnPads() {
  const pressed = new Set();
  for (const pad of navigator.getGamepads()) {
    pad?.buttons.forEach((button, index) => button.pressed && pressed.add(`Pad${index}`));
    const [across = 0, down = 0] = pad?.axes ?? [];
    if (Math.abs(across) > STICK_THRESHOLD) {
      pressed.add(across < 0 ? "Pad14" : "Pad15");
    } else if (down > STICK_THRESHOLD) {
      pressed.add("Pad13");
    }
  }
  return /** @type {Set<string>} */ (pressed);
}

/** @param {(code: string) => void} onPress @param {(code: string) => void} onRelease */
export function watchGamepads(onPress, onRelease) {
  /** @type {Set<string>} */
  let before = new Set();
  const poll = () => {
    const now = pressedOnPads();
    [...before].filter((code) => !now.has(code)).forEach(onRelease);
    [...now].filter((code) => !before.has(code)).forEach(onPress);
    before = now;
  };
  addEventListener("gamepadconnected", () => setInterval(poll, POLL_MILLISECONDS), { once: true });
}
