// One game under way: its clock, and the record of its inputs.

/** After a stall, no more than this is caught up, so that a player is not buried unseen. */
const MOST_SECONDS_OWED = 0.5;

export class Match {
  #engine;
  #started = Date.now();
  /** @type {{frames: number, input: string}[]} */
  #runs = [];
  /** @type {Map<string, number>} */
  #presses = new Map();
  /** It starts at a half so that a display of the game's own rate does not jitter over a whole. */
  #framesOwed = 0.5;

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {import("./schedule.js").Schedule} schedule
   * @param {import("./schedule.js").Deal} deal
   */
  constructor(engine, schedule, deal) {
    this.#engine = engine;
    this.level = schedule.levelOf(deal);
    this.deal = deal;
    engine.begin({ game: this.level.game, setup: schedule.setupOf(deal) }, deal.seed);
    this.isOver = engine.status().over;
  }

  /**
   * Plays the frames that have fallen due, whatever the display's rate.
   * @param {number} seconds Since the last call.
   * @param {() => string} takeInput
   */
  advance(seconds, takeInput) {
    this.#framesOwed += Math.min(seconds, MOST_SECONDS_OWED) * this.level.frameRate;
    for (; this.#framesOwed >= 1 && !this.isOver; this.#framesOwed -= 1) {
      const input = takeInput();
      this.isOver = this.#engine.tick(input);
      const run = this.#runs[this.#runs.length - 1];
      if (run?.input === input) {
        run.frames += 1;
      } else {
        this.#runs.push({ frames: 1, input });
      }
    }
  }

  /** @param {string} controls Such as "keyboard". */
  countPress(controls) {
    this.#presses.set(controls, (this.#presses.get(controls) ?? 0) + 1);
  }

  /** @param {boolean} gaveUp @returns {import("./store.js").GameRecord} */
  record(gaveUp) {
    const { hash, score, won } = this.#engine.status();
    const [mostUsed] = [...this.#presses].sort((a, b) => b[1] - a[1]);
    return {
      started: this.#started,
      deal: this.deal,
      inputs: this.#runs.map((run) => `${run.frames} ${run.input}`.trimEnd()).join("\n"),
      hash,
      score,
      over: this.isOver,
      won,
      gaveUp: gaveUp && !this.isOver,
      controls: mostUsed?.[0] ?? "",
    };
  }
}
