// Types for the parts of the resolved rules (docs/rules.schema.json) that this game reads,
// and for the start of a case (docs/conform.md).

/**
 * @typedef {[x: number, y: number]} Point x runs right and y up.
 * @typedef {{offset: Point, full_spin: boolean}} Kick
 * @typedef {{cells: Point[], kicks: Record<string, Kick[] | undefined>}} Orientation
 * @typedef {{symbol: string, name: string, colour: string, weight: number, spins: boolean,
 *   spawn: Point, pivot: Point, orientations: Orientation[]}} Piece
 * @typedef {{rules: Rules, levels: LevelRules[], pieces: Piece[]}} Preset
 * @typedef {{seed: number, board?: string[], queue?: string, level?: number, held?: string}} Start
 *
 * @typedef {object} Rules
 * @property {{width: number, height: number, hidden_rows: number, ceiling: string}} board
 * @property {{frame_rate: number}} timing
 * @property {{bag_copies: number, hold: boolean}} deal
 * @property {{start: number, every: number, max: number}} level
 * @property {Record<"lines" | "spin" | "mini_spin" | "perfect_clear", number[]> &
 *   Record<"back_to_back" | "difficult_lines" | "combo" | "soft_drop" | "hard_drop", number>} score
 */

/**
 * @typedef {object} LevelRules
 * @property {number} from
 * @property {{step: number, soft_step: number, threshold: number}} gravity
 * @property {{delay: number, reset_limit: number}} lock
 * @property {{delay: number, interval: number}} repeat
 * @property {{previews: number}} deal
 */
export {};
