// Which key or gamepad button does what.

/** @typedef {[?string, ?string, ?string]} Slots Two keys by their place, then a gamepad button. */

export const GAMEPAD_SLOT = 2;

/** @type {Record<string, {label: string, slots: Slots}>} */
export const ACTIONS = {
  left: { label: "Left", slots: ["ArrowLeft", null, "Pad14"] },
  right: { label: "Right", slots: ["ArrowRight", null, "Pad15"] },
  soft: { label: "Soft drop", slots: ["ArrowDown", null, "Pad13"] },
  hard: { label: "Hard drop", slots: ["Space", null, "Pad12"] },
  cw: { label: "Rotate right", slots: ["ArrowUp", "KeyX", "Pad1"] },
  ccw: { label: "Rotate left", slots: ["KeyZ", null, "Pad0"] },
  flip: { label: "Rotate 180°", slots: ["KeyA", null, "Pad3"] },
  hold: { label: "Hold", slots: ["KeyC", "ShiftLeft", "Pad4"] },
  west: { label: "Left", slots: ["ArrowLeft", null, "Pad14"] },
  east: { label: "Right", slots: ["ArrowRight", null, "Pad15"] },
  north: { label: "Up", slots: ["ArrowUp", null, "Pad12"] },
  south: { label: "Down", slots: ["ArrowDown", null, "Pad13"] },
  select: { label: "Hold to box", slots: ["Space", null, "Pad0"] },
  pause: { label: "Pause", slots: ["Escape", "KeyP", "Pad9"] },
  restart: { label: "Restart", slots: ["KeyR", null, "Pad8"] },
};

/** In the order of the standard gamepad's buttons. */
const PAD_LABELS = [
  "A",
  "B",
  "X",
  "Y",
  "LB",
  "RB",
  "LT",
  "RT",
  "Back",
  "Start",
  "LS",
  "RS",
  "↑",
  "↓",
  "←",
  "→",
];

/** @type {Record<string, string>} */
const KEY_LABELS = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
  ShiftLeft: "Shift",
};

export class Bindings {
  #shelf;
  /** What each key types on this keyboard, as far as is known. @type {Map<string, string>} */
  #letters;

  /** @param {import("./store.js").Shelf} shelf */
  constructor(shelf) {
    this.#shelf = shelf;
    this.#letters = new Map(shelf.get("letters", []));
  }

  /** Only some browsers tell, and not in a frame; the others are learnt from as keys are pressed. */
  async learnLayout() {
    const keyboard = /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (
      navigator
    ).keyboard;
    const layout = await keyboard?.getLayoutMap().catch(() => null);
    layout?.forEach((letter, code) => this.#letters.set(code, letter));
  }

  /** @param {KeyboardEvent} event */
  learnKey({ code, key, shiftKey }) {
    if (key.trim().length === 1 && !shiftKey && this.#letters.get(code) !== key) {
      this.#shelf.set("letters", [...this.#letters.set(code, key)]);
    }
  }

  /** @param {string} action @returns {Slots} */
  slotsOf(action) {
    return this.#changes[action] ?? ACTIONS[action].slots;
  }

  /** @param {string} code @param {string[]} actions */
  actionOf(code, actions) {
    return actions.find((action) => this.slotsOf(action).includes(code));
  }

  /**
   * An action of `rivals` that had the code gets the slot's old one in exchange.
   * @param {string} action @param {number} slot @param {string} code @param {string[]} rivals
   */
  bind(action, slot, code, rivals) {
    const changes = { ...this.#changes };
    const old = this.slotsOf(action)[slot];
    for (const rival of rivals.filter(
      (other) => this.slotsOf(other).includes(code) || other === action,
    )) {
      changes[rival] = /** @type {Slots} */ (
        this.slotsOf(rival).map((held) => (held === code ? old : held))
      );
    }
    changes[action][slot] = code;
    this.#shelf.set("bindings", changes);
  }

  reset() {
    this.#shelf.set("bindings", {});
  }

  /** @param {string} code */
  labelOf(code) {
    if (code.startsWith("Pad")) {
      return PAD_LABELS[Number(code.slice("Pad".length))] ?? code;
    }
    if (code.startsWith("Numpad")) {
      return code.replace("Numpad", "Num ");
    }
    const named = code.replace(/^(Key|Digit)/, "").replace(/(.+)(Left|Right)$/, "$2 $1");
    return KEY_LABELS[code] ?? this.#letters.get(code)?.toUpperCase() ?? named;
  }

  /** @returns {Record<string, Slots>} */
  get #changes() {
    return this.#shelf.get("bindings", {});
  }
}
