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

/** A box for each rule that the tester may set; an empty one leaves the game's. @param {import("./app.js").App} app */
function handlingFields(app) {
  return app.match.level.handling.map(({ key, label, usual, min, max }) => {
    const box = element("input", { id: key, type: "number", min, max, placeholder: usual });
    box.value = String(app.journal.tester.handling[key] ?? "");
    box.oninput = () => {
      const handling = { ...app.journal.tester.handling, [key]: box.valueAsNumber };
      if (box.value === "" || !box.validity.valid) {
        delete handling[key];
      }
      app.setHandling(handling);
    };
    box.onchange = () => box.reportValidity();
    return element("label", { className: "field" }, `${label}, in frames`, box);
  });
}

/** @param {import("./app.js").App} app @param {() => void} back */
export function showKeysCard(app, back) {
  const { controls } = app;
  const handling = handlingFields(app);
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
    handling.length > 0 && row(...handling),
    handling.length > 0 &&
      paragraph(
        "quiet",
        "DAS is the wait before a held move repeats, and ARR the wait between repeats. They apply from the next game.",
      ),
    row(
      button(
        "Done",
        () => {
          settle();
          back();
        },
        "primary back",
      ),
      button("Reset", () => {
        bindings.reset();
        app.setHandling({});
        settle();
        showKeysCard(app, back);
      }),
    ),
  );
}
