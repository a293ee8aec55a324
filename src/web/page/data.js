// What Minolab writes into a page: see src/io/page/page.cpp.

/**
 * @typedef {object} Level
 * @property {"blocks" | "fruit"} game
 * @property {string} title
 * @property {string} notes
 * @property {string} goal In words.
 * @property {string} howToPlay For where there are no notes.
 * @property {boolean} winnable
 * @property {string[]} buttons Those that do something under its rules.
 * @property {{key: string, label: string, usual: string, min: number, max: number}[]} handling
 *   The rules that a player may set for themselves, in frames.
 * @property {number} frameRate
 * @property {?string} seed Null if each game is dealt differently.
 * @property {string} setup Its rules and start, which only the engine reads.
 */

/**
 * @typedef {object} PageData
 * @property {string} id Hexadecimal; differs for any two pages.
 * @property {string} title
 * @property {string} notes
 * @property {boolean} isPack
 * @property {{name: string, levels: Level[]}[]} variants More than one make a blind test.
 */

/** @param {Blob} bytes @param {CompressionStream | DecompressionStream} filter */
function filtered(bytes, filter) {
  return new Response(bytes.stream().pipeThrough(filter)).arrayBuffer();
}

/** Reads zlib's format in base64. @param {string} text */
export function unpack(text) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  return filtered(new Blob([bytes]), new DecompressionStream("deflate"));
}

/** The reverse of `unpack`. @param {string} text */
export async function pack(text) {
  const bytes = new Uint8Array(await filtered(new Blob([text]), new CompressionStream("deflate")));
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
