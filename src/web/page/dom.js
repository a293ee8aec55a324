// Building elements. Text only ever becomes text nodes, so a title cannot be markup.

/** @typedef {Node | string | false | null} Child False and null are left out. */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, children) {
  parent.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {Child[]} children
 */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  fill(made, children);
  return made;
}

/** Nothing if there is no text. @param {string} className @param {string} text */
export function paragraph(className, text) {
  return text !== "" && element("p", { className }, text);
}

/** @param {string} label @param {() => void} onclick */
export function button(label, onclick, className = "") {
  return element("button", { type: "button", className, onclick }, label);
}

/** @param {Child[]} children */
export function row(...children) {
  return element("div", { className: "row" }, ...children);
}

/** @param {[string, ...Child[]][]} entries Each is a label, then its value. */
export function facts(entries, className = "") {
  const items = entries.map(([label, ...value]) =>
    element("div", {}, element("dt", {}, label), element("dd", {}, ...value)),
  );
  return element("dl", { className: `facts ${className}` }, ...items);
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
