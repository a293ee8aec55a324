// Unpacks the page and starts it.
import { App } from "./app.js";
import { heading, showCard } from "./card.js";
import { unpack } from "./data.js";
import { button, byId, paragraph } from "./dom.js";
import { Engine } from "./engine.js";

/** @param {string} advice @param {unknown} error */
function showFault(advice, error) {
  showCard(
    heading("The game has stopped"),
    paragraph("", advice),
    paragraph("quiet", String(error)),
    button("Reload", () => location.reload(), "primary"),
  );
}

try {
  const [data, code] = await Promise.all(
    ["data", "engine"].map((id) => unpack(byId(id).textContent ?? "")),
  );
  const app = new App(JSON.parse(new TextDecoder().decode(data)), await Engine.load(code));
  await app.open();
  addEventListener("error", (event) => showFault("Your earlier games are kept.", event.message));
  // For the browser's console, and for tests.
  Object.assign(globalThis, { minolab: app });
} catch (error) {
  showFault("This page is damaged, or needs a browser from 2023 or later.", error);
}
