// Which game comes next: of a lone preset, a pack or a blind test.

/**
 * @typedef {object} Deal
 * @property {number} variant From 0, like the others.
 * @property {number} level
 * @property {string} seed
 * @property {number} turn Its place in a blind test.
 * @property {Record<string, number>} handling The tester's own, as it then was.
 */

/**
 * A row of a balanced Latin square (Williams): over its rows, each variant comes in each place,
 * and after each other variant, equally often. For two variants the rows are AB and BA.
 * @param {number} count @param {number} row
 */
function balancedOrder(count, row) {
  const order = Array.from({ length: count }, (_, place) => {
    const step = place % 2 === 1 ? (place + 1) / 2 : count - place / 2;
    return (row + step) % count;
  });
  const isMirrored = count % 2 === 1 && Math.floor(row / count) % 2 === 1;
  return isMirrored ? order.reverse() : order;
}

export class Schedule {
  #data;
  #journal;

  /** @param {import("./data.js").PageData} data @param {import("./store.js").Journal} journal */
  constructor(data, journal) {
    this.#data = data;
    this.#journal = journal;
    this.levels = data.variants[0].levels;
    this.isBlind = data.variants.length > 1;
    this.hasLevelList = data.isPack && !this.isBlind;
    /** Two rounds at least, so that no variant is only played first. */
    this.plannedTurns = data.variants.length * Math.max(2, this.levels.length);
  }

  /** @param {Deal} deal */
  levelOf(deal) {
    return this.#data.variants[deal.variant].levels[deal.level];
  }

  /** Its level's rules and start, with the tester's own handling. @param {Deal} deal */
  setupOf(deal) {
    const { setup, handling } = this.levelOf(deal);
    const own = handling
      .filter(({ key }) => key in deal.handling)
      .map(({ key }) => "," + JSON.stringify([key.split("."), deal.handling[key]]));
    // A later key replaces an earlier. The text is never parsed here, which could round a number.
    return `${setup.slice(0, -1)}${own.join("")}]`;
  }

  /** @param {number} level */
  gamesOf(level) {
    return this.#journal.games.filter((game) => game.deal.level === level);
  }

  /** The levels won; or, if they have no goal, played to the end. */
  levelsDone() {
    const done = this.#journal.games.filter(
      (game) => game.won || (game.over && !this.levelOf(game.deal).winnable),
    );
    return new Set(done.map((game) => game.deal.level));
  }

  turnsDone() {
    const done = this.#journal.games.filter((game) => game.over || game.gaveUp);
    return Math.max(0, ...done.map((game) => game.deal.turn + 1));
  }

  /** The next turn of a blind test, or the first level from `from` that is still to do. */
  next(from = 0) {
    if (this.isBlind) {
      return this.#dealTurn(this.turnsDone());
    }
    const done = this.levelsDone();
    const order = this.levels.map((_, step) => (from + step) % this.levels.length);
    return this.dealLevel(order.find((level) => !done.has(level)) ?? order[0]);
  }

  /** @param {number} level @returns {Deal} */
  dealLevel(level) {
    const seed = this.levels[level].seed ?? String(crypto.getRandomValues(new Uint32Array(1))[0]);
    return { variant: 0, level, seed, turn: 0, handling: this.#journal.tester.handling };
  }

  /** Variants are lettered in the order that this tester first meets them. @param {number} variant */
  letterOf(variant) {
    return String.fromCharCode("A".charCodeAt(0) + this.#orderOf(0).indexOf(variant));
  }

  /** Such as "Level 3 of 12". @param {Deal} deal */
  describe(deal) {
    if (this.isBlind) {
      return (
        `Game ${deal.turn + 1}` + (deal.turn < this.plannedTurns ? ` of ${this.plannedTurns}` : "")
      );
    }
    return this.hasLevelList ? `Level ${deal.level + 1} of ${this.levels.length}` : "";
  }

  /** @param {Deal} deal */
  titleOf(deal) {
    if (this.isBlind) {
      return `Version ${this.letterOf(deal.variant)}`;
    }
    return this.levelOf(deal).title || this.describe(deal) || this.#data.title;
  }

  /** @param {number} round */
  #orderOf(round) {
    const firstRow = parseInt(this.#journal.tester.code.slice(0, 6), 16);
    return balancedOrder(this.#data.variants.length, firstRow + round);
  }

  /** In a round, every variant and every tester has the same seed. @param {number} turn @returns {Deal} */
  #dealTurn(turn) {
    const count = this.#data.variants.length;
    const round = Math.floor(turn / count);
    const level = round % this.levels.length;
    const seed = this.levels[level].seed ?? String(parseInt(this.#data.id.slice(0, 7), 16) + round);
    return { variant: this.#orderOf(round)[turn % count], level, seed, turn, handling: {} };
  }
}
