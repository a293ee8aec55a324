// What the browser keeps over a reload.

/**
 * @typedef {object} GameRecord
 * @property {number} started Milliseconds from 1970; no two games share it.
 * @property {import("./schedule.js").Deal} deal
 * @property {string} inputs As `minolab-cli run --inputs` takes them.
 * @property {number} hash Of its last state.
 * @property {number} score For the page's own use; the Lab plays the inputs again.
 * @property {boolean} over
 * @property {boolean} won
 * @property {boolean} gaveUp
 * @property {string} controls
 */

/**
 * @typedef {object} Tester
 * @property {string} code Random. It also chooses the order of a blind test.
 * @property {string} name
 * @property {?number} rating
 * @property {string} comment
 * @property {Record<string, number>} handling Their own values, by a rule's key.
 * @property {?string} preferred A variant's name, or "" for no difference.
 */

/** The browser's storage, which may be full or forbidden: then values last until a reload. */
export class Shelf {
  /** @type {Map<string, unknown>} */
  #values = new Map();
  #prefix;
  isLasting = true;

  /** @param {string} name */
  constructor(name) {
    this.#prefix = `minolab/${name}/`;
    this.refresh();
  }

  /** Takes in what other tabs have kept. */
  refresh() {
    this.#guarded(() => {
      for (const [key, text] of Object.entries(localStorage)) {
        const name = key.slice(this.#prefix.length);
        // Once a write has failed, what is in memory is the newer.
        if (key.startsWith(this.#prefix) && (this.isLasting || !this.#values.has(name))) {
          this.#values.set(name, JSON.parse(text));
        }
      }
    });
  }

  /** @template Value @param {string} name @param {Value} otherwise */
  get(name, otherwise) {
    return /** @type {Value} */ (this.#values.get(name) ?? otherwise);
  }

  /** @param {string} name @param {unknown} value */
  set(name, value) {
    this.#values.set(name, value);
    this.#guarded(() => localStorage.setItem(this.#prefix + name, JSON.stringify(value)));
  }

  /** @param {string} start */
  valuesNamed(start) {
    return [...this.#values].filter(([name]) => name.startsWith(start)).map(([, value]) => value);
  }

  clear() {
    for (const name of this.#values.keys()) {
      this.#guarded(() => localStorage.removeItem(this.#prefix + name));
    }
    this.#values.clear();
  }

  /** @param {() => void} use */
  #guarded(use) {
    try {
      use();
    } catch {
      this.isLasting = false;
    }
  }
}

/** One tester's games and answers on one page. */
export class Journal extends Shelf {
  /** @returns {Tester} */
  get tester() {
    if (!this.get("tester", null)) {
      const code = crypto.getRandomValues(new BigUint64Array(1))[0].toString(16).padStart(16, "0");
      this.set("tester", {
        code,
        name: "",
        rating: null,
        comment: "",
        handling: {},
        preferred: null,
      });
    }
    return this.get("tester", /** @type {Tester} */ ({}));
  }

  /** @param {Partial<Tester>} answers */
  answer(answers) {
    this.set("tester", { ...this.tester, ...answers });
  }

  /** In the order played. */
  get games() {
    return /** @type {GameRecord[]} */ (this.valuesNamed("game/")).sort(
      (a, b) => a.started - b.started,
    );
  }

  /** @param {GameRecord} game */
  keep(game) {
    this.set(`game/${game.started}`, game);
  }
}
