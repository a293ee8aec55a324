// The parts of `minolab-cli convert PRESET rules.json` that this game reads.

/** @typedef {[number, number]} Point */
/** @typedef {{offset: Point, full_spin: boolean}} Kick */
/** @typedef {{cells: Point[], kicks: Record<string, Kick[] | undefined>}} Orientation */

/**
 * @typedef {object} Piece
 * @property {string} symbol
 * @property {string} name
 * @property {string} colour
 * @property {number} weight
 * @property {boolean} spins
 * @property {Point} spawn
 * @property {Point} pivot
 * @property {Orientation[]} orientations
 */

/**
 * @typedef {object} Level
 * @property {number} from
 * @property {{step: number, soft_step: number, threshold: number}} gravity
 * @property {{delay: number, reset_limit: number}} lock
 * @property {{delay: number, interval: number}} repeat
 * @property {{entry_delay: number, clear_delay: number}} timing
 * @property {{previews: number}} deal
 */

/**
 * @typedef {object} Scores
 * @property {number[]} lines
 * @property {number[]} spin
 * @property {number[]} mini_spin
 * @property {number[]} perfect_clear
 * @property {number} back_to_back
 * @property {number} difficult_lines
 * @property {number} combo
 * @property {number} soft_drop
 * @property {number} hard_drop
 */

/**
 * @typedef {object} Preset
 * @property {Piece[]} pieces
 * @property {Level[]} levels
 * @property {{
 *   board: {width: number, height: number, hidden_rows: number},
 *   timing: {frame_rate: number},
 *   deal: {bag_copies: number, never_first: string, hold: boolean},
 *   level: {start: number, every: number, max: number},
 *   turn: {spins: string},
 *   score: Scores,
 * }} rules
 */

export {};
