// The card on which keys and gamepad buttons are changed.
import { ACTIONS, GAMEPAD_SLOT } from "./bindings.js";
import { heading, showCard } from "./card.js";
import { button, element, facts, paragraph, row } from "./dom.js";

/** @param {import("./bindings.js").Bindings} bindings @param {string[]} actions */
export function keyList(bindings, actions) {
  return facts(
    actions.map((action) => {
      const keys = bindings.slotsOf(action).slice(0, GAMEPAD_SLOT);
      return [
        ACTIONS[action].label,
        ...keys.map((code) => code && element("kbd", {}, bindings.labelOf(code))),
      ];
    }),
    "keys",
  );
}

/** @param {import("./controls.js").Controls} controls @param {() => void} back */
export function showKeysCard(controls, back) {
  const { bindings, actions } = controls;
  /** @type {(() => void)[]} */
  const relabellers = [];
  const settle = () => {
    controls.capture = null;
    relabellers.forEach((relabel) => relabel());
  };

  /** @param {string} action @param {number} slot */
  const slotButton = (action, slot) => {
    const made = button("", () => {
      settle();
      made.textContent = "Press…";
      controls.capture = (code) => {
        const cancels = code === "Escape" && action !== "pause";
        if (!cancels && code.startsWith("Pad") === (slot === GAMEPAD_SLOT)) {
          bindings.bind(action, slot, code, actions);
        }
        settle();
      };
    });
    made.id = `bind-${action}-${slot}`;
    relabellers.push(() => {
      const code = bindings.slotsOf(action)[slot];
      made.textContent = code ? bindings.labelOf(code) : "–";
    });
    return made;
  };

  const columns = ["", "Key", "Or", "Gamepad"].map((name) =>
    element("span", { className: "quiet" }, name),
  );
  const rows = actions.flatMap((action) => [
    element("span", {}, ACTIONS[action].label),
    ...bindings.slotsOf(action).map((_, slot) => slotButton(action, slot)),
  ]);
  settle();
  showCard(
    heading("Controls"),
    paragraph("quiet", "Choose one, then press its new key or button."),
    element("div", { className: "bindings" }, ...columns, ...rows),
    row(
      button(
        "Done",
        () => {
          settle();
          back();
        },
        "primary",
      ),
      button("Reset", () => {
        bindings.reset();
        settle();
      }),
    ),
  );
}
