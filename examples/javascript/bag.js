// Deals pieces from a bag, in the same order as Minolab for the same seed.
/** @import { Piece, Preset } from "./rules.js" */

const PIECE_STREAM = 1n;

/** @type {(value: bigint) => bigint} */
const wrap = (value) => BigInt.asUintN(64, value);

/** @type {(value: bigint) => bigint} */
function mix(value) {
  value = wrap(value);
  value = wrap((value ^ (value >> 30n)) * 0xbf58476d1ce4e5b9n);
  value = wrap((value ^ (value >> 27n)) * 0x94d049bb133111ebn);
  return value ^ (value >> 31n);
}

/** @type {(preset: Preset, seed: number) => Generator<Piece, never>} */
export function* drawFromBag({ pieces, rules }, seed) {
  let state = mix(mix(mix(BigInt(seed) + 1n) + PIECE_STREAM));
  for (;;) {
    const bag = pieces.flatMap((piece) => Array(piece.weight * rules.deal.bag_copies).fill(piece));
    while (bag.length > 0) {
      state = wrap(state + 0x9e3779b97f4a7c15n);
      const index = ((mix(state) >> 32n) * BigInt(bag.length)) >> 32n;
      yield bag.splice(Number(index), 1)[0];
    }
  }
}
