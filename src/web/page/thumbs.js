// Buttons on a touch screen, a cluster under each thumb.
import { ACTIONS } from "./bindings.js";
import { byId, element, fill } from "./dom.js";

/** Each cluster is two rows of two. */
const CLUSTERS = {
  "left-thumb": [
    ["left", "right"],
    ["soft", "hard"],
  ],
  "right-thumb": [
    ["ccw", "cw"],
    ["flip", "hold"],
  ],
};

/** SVG paths in a box of 24. @type {Record<string, string>} */
const ICONS = {
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  soft: "M5 9l7 7 7-7",
  hard: "M12 3v13M6 10l6 6 6-6M5 21h14",
  cw: "M19 14a7.5 7.5 0 1 1-1-7l2 2M20 4v5h-5",
  ccw: "M5 14a7.5 7.5 0 1 0 1-7L4 9M4 4v5h5",
  flip: "M6 20V10a6 6 0 0 1 12 0v9M14 16l4 4 4-4",
  hold: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
};

/** @param {string} action @param {boolean} isAlone */
function thumbButton(action, isAlone) {
  const space = "http://www.w3.org/2000/svg";
  const icon = document.createElementNS(space, "svg");
  icon.setAttribute("viewBox", "0 0 24 24");
  icon.appendChild(document.createElementNS(space, "path")).setAttribute("d", ICONS[action]);
  const made = element("div", {}, icon, ACTIONS[action].label);
  made.dataset.action = action;
  made.style.gridColumn = isAlone ? "span 2" : "";
  return made;
}

/** Shows only these, and lets them fill the room of the others. @param {string[]} actions */
export function showThumbButtons(actions) {
  for (const [id, cluster] of Object.entries(CLUSTERS)) {
    const rows = cluster.map((pair) => pair.filter((action) => actions.includes(action)));
    const buttons = rows.flatMap((pair) =>
      pair.map((action) => thumbButton(action, pair.length === 1)),
    );
    if (rows.some((pair) => pair.length === 0)) {
      buttons.forEach((made) => (made.style.gridRow = "span 2"));
    }
    fill(byId(id), buttons);
  }
}

/**
 * A thumb may slide from one button to the next.
 * @param {(finger: string, action: string) => void} onPress
 * @param {(finger: string) => void} onRelease
 */
export function watchThumbs(onPress, onRelease) {
  /** @type {Map<number, ?HTMLElement>} */
  const under = new Map();
  /** @param {number} finger @param {?Element} target */
  const moveTo = (finger, target) => {
    const now = target instanceof HTMLElement && target.dataset.action ? target : null;
    if (now !== under.get(finger)) {
      under.get(finger)?.classList.remove("down");
      onRelease(`Finger${finger}`);
      under.set(finger, now);
      if (now?.dataset.action) {
        now.classList.add("down");
        onPress(`Finger${finger}`, now.dataset.action);
      }
    }
  };
  /** @param {PointerEvent} event */
  const follow = (event) =>
    moveTo(event.pointerId, document.elementFromPoint(event.clientX, event.clientY));
  /** @param {PointerEvent} event */
  const lift = (event) => {
    moveTo(event.pointerId, null);
    under.delete(event.pointerId);
  };
  for (const id of Object.keys(CLUSTERS)) {
    byId(id).addEventListener("pointerdown", follow);
    byId(id).addEventListener("contextmenu", (event) => event.preventDefault());
  }
  addEventListener("pointermove", (event) => under.has(event.pointerId) && follow(event));
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
}
