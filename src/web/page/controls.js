// Gathers the keyboard, gamepads, fingers and the mouse into the input of each frame.
import { Bindings } from "./bindings.js";
import { isCardShown, steerCard } from "./card.js";
import { byId } from "./dom.js";
import { watchGamepads } from "./gamepad.js";
import { Lasso } from "./lasso.js";
import { Latch } from "./latch.js";
import { showThumbButtons, watchThumbs } from "./thumbs.js";

export class Controls {
  #app;
  #latch = new Latch();
  #isFruit = false;
  /** Those of the game in hand. @type {string[]} */
  actions = [];
  /** Takes the next press instead of the game, to rebind it. @type {?(code: string) => void} */
  capture = null;

  /** @param {import("./app.js").App} app @param {import("./store.js").Shelf} shelf */
  constructor(app, shelf) {
    this.#app = app;
    this.bindings = new Bindings(shelf);
    this.lasso = new Lasso(app.engine);
    this.#watchKeys();
    this.#watchPointers();
    watchGamepads(
      (code) => this.#press(code, "gamepad"),
      (code) => this.#latch.release(code),
    );
    watchThumbs(
      (finger, action) => this.#hold(finger, action, "touch"),
      (finger) => this.#latch.release(finger),
    );
  }

  /** @param {import("./data.js").Level} level @param {boolean} mayRestart */
  setUpFor(level, mayRestart) {
    this.actions = [...level.buttons, "pause", ...(mayRestart ? ["restart"] : [])];
    this.#isFruit = level.game === "fruit";
    showThumbButtons(level.buttons);
  }

  take() {
    const buttons = this.#latch.take();
    return this.#isFruit ? this.lasso.take(buttons) : buttons.join(" ");
  }

  releaseAll() {
    this.#latch.releaseAll();
    this.lasso.drop();
  }

  /** @param {string} holder @param {string} action @param {string} kind */
  #hold(holder, action, kind) {
    if (this.#app.isPlaying) {
      this.#latch.press(holder, action);
      this.#app.match.countPress(kind);
    }
  }

  /** Returns whether it used the press. @param {string} code @param {string} kind */
  #press(code, kind) {
    if (this.capture) {
      this.capture(code);
      return true;
    }
    document.body.classList.remove("touch");
    if (isCardShown() && steerCard(code)) {
      return true;
    }
    const action = this.bindings.actionOf(code, this.actions);
    if (action === "pause" || action === "restart") {
      return this.#app.obey(action);
    }
    if (action) {
      this.#hold(code, action, kind);
    }
    return action !== undefined && !isCardShown();
  }

  #watchKeys() {
    addEventListener("keydown", (event) => {
      const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
      // Ctrl may be bound to an action; if it is not, it makes a shortcut of the browser's.
      const bindsControl = ["ControlLeft", "ControlRight"].some((code) =>
        this.bindings.actionOf(code, this.actions),
      );
      if (isTyping || event.metaKey || (event.ctrlKey && !bindsControl && !this.capture)) {
        return;
      }
      this.bindings.learnKey(event);
      // A key still held from the game must not work the card that follows it.
      if (event.repeat ? event.code !== "Tab" : this.#press(event.code, "keyboard")) {
        event.preventDefault();
      }
    });
    addEventListener("keyup", (event) => this.#latch.release(event.code));
  }

  #watchPointers() {
    document.body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
    addEventListener(
      "pointerup",
      (event) => event.pointerType === "touch" && document.body.classList.add("touch"),
    );

    const field = byId("field");
    /** @param {PointerEvent} event */
    const spotOf = (event) => ({
      x: event.offsetX * devicePixelRatio,
      y: event.offsetY * devicePixelRatio,
    });
    field.onpointerdown = (event) => {
      if (this.#isFruit && this.#app.isPlaying && event.isPrimary && event.button === 0) {
        const isMouse = event.pointerType === "mouse";
        field.setPointerCapture(event.pointerId);
        this.lasso.start(spotOf(event), !isMouse);
        this.#app.match.countPress(isMouse ? "mouse" : "touch");
      }
    };
    field.onpointermove = (event) => event.isPrimary && this.lasso.stretch(spotOf(event));
    field.onpointerup = (event) => event.isPrimary && this.lasso.letGo();
    field.onpointercancel = () => this.lasso.drop();
    field.oncontextmenu = (event) => {
      event.preventDefault();
      if (/** @type {PointerEvent} */ (event).pointerType !== "touch") {
        this.lasso.drop();
      }
    };
  }
}
