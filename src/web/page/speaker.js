// Plays the sounds that the engine synthesises.

export class Speaker {
  #engine;
  #shelf;
  /** @type {?AudioContext} */
  #context = null;
  /** @type {Map<string, AudioBuffer>} */
  #buffers = new Map();

  /** @param {import("./engine.js").Engine} engine @param {import("./store.js").Shelf} shelf */
  constructor(engine, shelf) {
    this.#engine = engine;
    this.#shelf = shelf;
  }

  get isMuted() {
    return this.#shelf.get("muted", /** @type {boolean} */ (false));
  }

  set isMuted(muted) {
    this.#shelf.set("muted", muted);
  }

  /** A browser allows sound only from a click or a key. */
  wake() {
    this.#context ??= new AudioContext();
    this.#context.resume();
  }

  /** @param {import("./engine.js").Cue} cue */
  play(cue) {
    const context = this.#context;
    if (this.isMuted || context?.state !== "running") {
      return;
    }
    const key = `${cue.sound} ${cue.semitones}`;
    let buffer = this.#buffers.get(key);
    if (!buffer) {
      const { samples, rate } = this.#engine.synthesise(cue);
      buffer = context.createBuffer(1, samples.length, rate);
      buffer.getChannelData(0).set(samples);
      this.#buffers.set(key, buffer);
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
  }
}
