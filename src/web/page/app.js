// The page's loop, and the steps from one game to the next.
import { hideCard, isCardShown } from "./card.js";
import { Controls } from "./controls.js";
import { byId } from "./dom.js";
import { showEndCard, showPauseCard, showStartCard } from "./game_cards.js";
import { Match } from "./match.js";
import { Painter } from "./painter.js";
import { Schedule } from "./schedule.js";
import { Speaker } from "./speaker.js";
import { Journal, Shelf } from "./store.js";

/** The last clear can be seen, and a late key does not dismiss the result. */
const SECONDS_BEFORE_END_CARD = 1;
/** A browser may be killed without warning. */
const SECONDS_BETWEEN_SAVES = 5;

export class App {
  #painter = new Painter(/** @type {HTMLCanvasElement} */ (byId("field")));
  /** @type {"ready" | "playing" | "paused" | "ending" | "ended"} */
  #phase = "ready";
  /** Of play since the last save; or, as a game ends, since its end. */
  #seconds = 0;
  /** @type {?number} */
  #lastTime = null;
  /** The size of the picture under the card, if that is up to date. @type {?string} */
  #stillDrawn = null;

  /** @param {import("./data.js").PageData} data @param {import("./engine.js").Engine} engine */
  constructor(data, engine) {
    const preferences = new Shelf("preferences");
    this.data = data;
    this.engine = engine;
    this.journal = new Journal(data.id);
    this.schedule = new Schedule(data, this.journal);
    this.controls = new Controls(this, preferences);
    this.speaker = new Speaker(engine, preferences);
    this.match = this.#matchFor(this.schedule.next());
  }

  async open() {
    await this.controls.bindings.learnLayout();
    byId("pause").onclick = () => this.pause();
    addEventListener("blur", () => this.pause());
    addEventListener("pagehide", () => this.pause());
    document.addEventListener("visibilitychange", () => document.hidden && this.pause());
    showStartCard(this);
    requestAnimationFrame((time) => this.#onFrame(time));
  }

  get isPlaying() {
    return this.#phase === "playing";
  }

  /** Leaves the game in hand, and shows the start card of another. @param {import("./schedule.js").Deal} deal */
  offer(deal) {
    this.#keep(true);
    this.match = this.#matchFor(deal);
    this.#phase = "ready";
    showStartCard(this);
  }

  play() {
    hideCard();
    this.speaker.wake();
    this.controls.releaseAll();
    this.#phase = "playing";
    this.#lastTime = null;
  }

  pause() {
    if (this.isPlaying) {
      this.#keep(false);
      this.#phase = "paused";
      showPauseCard(this);
    }
  }

  restart() {
    this.offer(this.schedule.dealLevel(this.match.deal.level));
    this.play();
  }

  giveUp() {
    this.#keep(true);
    this.#phase = "ended";
    showEndCard(this);
  }

  /** A game under way keeps the handling that it began with. @param {Record<string, number>} handling */
  setHandling(handling) {
    this.journal.answer({ handling });
    if (this.#phase === "ready") {
      this.match = this.#matchFor({ ...this.match.deal, handling });
    }
  }

  /** Makes way for another tester. */
  forget() {
    this.journal.clear();
    this.#phase = "ready";
    this.offer(this.schedule.next());
  }

  /** Returns whether the command means anything now. @param {"pause" | "restart"} command */
  obey(command) {
    // On the cards that lead off these, such as the one for sending, keys keep their usual meanings.
    if (isCardShown() && !document.getElementById("card-footer")) {
      return false;
    }
    if (command === "restart") {
      this.restart();
    } else if (this.#phase === "paused" || this.#phase === "ready") {
      this.play();
    } else {
      this.pause();
    }
    return true;
  }

  /** @param {import("./schedule.js").Deal} deal */
  #matchFor(deal) {
    this.#stillDrawn = null;
    this.controls.setUpFor(this.schedule.levelOf(deal), !this.schedule.isBlind);
    byId("title").textContent = this.schedule.titleOf(deal);
    byId("progress").textContent = this.schedule.describe(deal);
    return new Match(this.engine, this.schedule, deal);
  }

  /** @param {boolean} gaveUp */
  #keep(gaveUp) {
    if (this.isPlaying || this.#phase === "paused") {
      this.journal.keep(this.match.record(gaveUp));
    }
    this.#seconds = 0;
  }

  /** @param {number} time In milliseconds. */
  #onFrame(time) {
    const seconds = (time - (this.#lastTime ?? time)) / 1000;
    this.#lastTime = time;
    this.#seconds += seconds;
    if (this.isPlaying) {
      this.#playFor(seconds);
    } else if (this.#phase === "ending" && this.#seconds >= SECONDS_BEFORE_END_CARD) {
      this.#phase = "ended";
      showEndCard(this);
    }

    this.#draw(seconds);
    requestAnimationFrame((next) => this.#onFrame(next));
  }

  /** @param {number} seconds */
  #draw(seconds) {
    const { area, em } = this.#painter.measure();
    // Under a card nothing moves, and a phone's battery is spared.
    const still = isCardShown() ? `${area.width} ${area.height}` : null;
    if (area.width === 0 || area.height === 0 || (still && still === this.#stillDrawn)) {
      return;
    }
    this.#stillDrawn = still;
    const { lasso } = this.controls;
    const picture = this.engine.draw({
      area,
      em,
      seconds,
      outline: this.isPlaying ? lasso.outline : null,
    });
    this.#painter.paint(picture, area);
    lasso.grid = { board: picture.board, cell: picture.cell };
  }

  /** @param {number} seconds */
  #playFor(seconds) {
    this.match.advance(seconds, () => this.controls.take());
    this.engine.takeCues().forEach((cue) => this.speaker.play(cue));
    if (this.match.isOver || this.#seconds >= SECONDS_BETWEEN_SAVES) {
      this.#keep(false);
    }
    if (this.match.isOver) {
      this.#phase = "ending";
    }
  }
}
