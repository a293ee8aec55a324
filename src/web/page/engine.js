// Minolab's own engine, compiled to WebAssembly: see src/web/engine/exports.cpp.

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{sound: number, semitones: number}} Cue */
/** @typedef {{box: Box, words: string, rgb: number, opacity: number, align: number, bold: boolean}} Lettering */
/** @typedef {{sprites: Float32Array, texts: Lettering[], board: Box, cell: number}} Picture */

/**
 * @typedef {object} Status
 * @property {number} frame
 * @property {number} hash
 * @property {number} score
 * @property {boolean} over
 * @property {boolean} won
 * @property {string} ending
 * @property {[string, string][]} figures
 */

/**
 * @typedef {object} EngineExports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(bytes: number) => number} reserve
 * @property {() => number} answer
 * @property {(call: number, state: number, data: number) => void} runProtected
 */

/** Thrown through Lua's frames, in place of longjmp: see src/web/engine/lua/setjmp.h. */
const SCRIPT_FAILED = Symbol("a script failed");
const WASI_NO_SUCH_FILE = 8;

export class Engine {
  #exports;
  #encoder = new TextEncoder();
  #decoder = new TextDecoder();

  /** @param {ArrayBuffer} code */
  static async load(code) {
    const page = {
      /** @type {EngineExports["runProtected"]} */
      protect(call, state, data) {
        try {
          exports.runProtected(call, state, data);
        } catch (thrown) {
          if (thrown !== SCRIPT_FAILED) {
            throw thrown;
          }
        }
      },
      unwind() {
        throw SCRIPT_FAILED;
      },
    };
    // The C library names files and clocks, but the engine uses neither.
    const system = new Proxy({}, { get: () => () => WASI_NO_SUCH_FILE });
    const { instance } = await WebAssembly.instantiate(code, {
      page,
      wasi_snapshot_preview1: system,
    });
    const exports = /** @type {EngineExports} */ (instance.exports);
    exports._initialize();
    return new Engine(exports);
  }

  /** @param {EngineExports} exports */
  constructor(exports) {
    this.#exports = exports;
  }

  /** @param {{game: string, setup: string}} level @param {string} seed */
  begin({ game, setup }, seed) {
    this.#ask("begin", { game, setup, seed });
  }

  /** @param {string} input Such as "left soft". @returns {boolean} Whether the game is over. */
  tick(input) {
    return this.#ask("tick", input);
  }

  /** A replay's live edit. @param {{setup: string} | {change: string}} edit */
  edit(edit) {
    this.#ask("edit", edit);
  }

  /** @returns {Status} */
  status() {
    return this.#ask("status", null);
  }

  /**
   * Its sprites last until the next request.
   * @param {{area: Box, em: number, seconds: number, outline: ?Box}} view
   * @returns {Picture}
   */
  draw(view) {
    const picture = this.#ask("draw", view);
    return { ...picture, sprites: this.#floats(picture.sprites) };
  }

  /** @param {Box} outline @returns {string} An input; empty if the outline holds no fruit. */
  dragOf(outline) {
    return this.#ask("dragOf", outline);
  }

  /** @returns {Cue[]} */
  takeCues() {
    return this.#ask("takeCues", null);
  }

  /** @param {Cue} cue @returns {{samples: Float32Array, rate: number}} */
  synthesise(cue) {
    const { samples, rate } = this.#ask("synthesise", cue);
    return { samples: this.#floats(samples), rate };
  }

  /** @param {{address: number, count: number}} where */
  #floats({ address, count }) {
    return new Float32Array(this.#exports.memory.buffer, address, count);
  }

  /** @param {string} verb @param {unknown} argument */
  #ask(verb, argument) {
    const { memory, reserve, answer } = this.#exports;
    const request = this.#encoder.encode(JSON.stringify([verb, argument]));
    // Either call may grow the memory, which replaces its buffer.
    const into = reserve(request.length);
    new Uint8Array(memory.buffer).set(request, into);
    const from = answer();
    const bytes = new Uint8Array(memory.buffer, from);
    return JSON.parse(this.#decoder.decode(bytes.subarray(0, bytes.indexOf(0))));
  }
}
