// The shuffled bag and its generator: "Chance" in docs/frame.md.

/** @typedef {import("./rules.js").Piece} Piece */

/** @param {bigint} value */
const wrap = (value) => BigInt.asUintN(64, value);

/** @param {bigint} value */
function mix(value) {
  const first = wrap((value ^ (value >> 30n)) * 0xbf58476d1ce4e5b9n);
  const second = wrap((first ^ (first >> 27n)) * 0x94d049bb133111ebn);
  return second ^ (second >> 31n);
}

/**
 * @param {import("./rules.js").Preset} preset
 * @param {number} seed
 * @returns {Generator<Piece, never>}
 */
export function* bag({ pieces, rules }, seed) {
  let state = mix(mix(wrap(mix(BigInt(seed) + 1n) + 1n)));
  let barred = rules.deal.never_first;
  for (;;) {
    const left = pieces.flatMap((piece) =>
      Array.from({ length: piece.weight * rules.deal.bag_copies }, () => piece),
    );
    while (left.length > 0) {
      const allowed = left.filter((piece) => !barred.includes(piece.symbol));
      state = wrap(state + 0x9e3779b97f4a7c15n);
      const piece = allowed[Number(((mix(state) >> 32n) * BigInt(allowed.length)) >> 32n)];
      left.splice(left.indexOf(piece), 1);
      barred = "";
      yield piece;
    }
  }
}
