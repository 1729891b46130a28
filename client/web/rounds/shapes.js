// What the server says of a room with several tables or rounds. No browser loads this file.

/** @import { Eyesight } from "../net/protocol.js" */

/**
 * Someone in the standings. The figures are null while scores are hidden.
 * @typedef {object} Entrant
 * @property {string} id
 * @property {string} name
 * @property {number | null} place
 * @property {number | null} points
 * @property {number | null} sets
 * @property {number | null} [score]
 * @property {number} [team]
 * @property {number} [table]
 * @property {number} [next_table]
 * @property {boolean} [away]
 * @property {boolean} [muted]
 * @property {string} [bot]
 * @property {number} [at]
 */

/** @typedef {{team: number, place: number | null, points: number | null}} Team */
/** @typedef {{done?: number, over?: boolean, game?: string}} Progress */

/**
 * @typedef {object} Standings
 * @property {"standings"} type
 * @property {number} round
 * @property {number} rounds
 * @property {boolean} over
 * @property {boolean} [running]
 * @property {boolean} [paused]
 * @property {boolean} [scored]
 * @property {number} [elapsed_ms]
 * @property {number} [next_round_ms]
 * @property {Entrant[]} players
 * @property {Team[]} [teams]
 * @property {Progress[]} [tables]
 * @property {boolean} [partial]
 * @property {number[]} [places]
 */

/** @typedef {Eyesight & {games: number, slips: {attribute: string, claims: number}[]}} RoomKinds */

export {};
