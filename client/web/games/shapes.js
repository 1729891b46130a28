// The answer to GET /v1/variants, for the type checker. No browser loads this file.

/** @import { Rulebook } from "../net/protocol.js" */

/**
 * @typedef {object} Row
 * @property {string} variant
 * @property {"standard" | "mega" | "quad" | "dots"} cards
 * @property {boolean} solid_only
 * @property {number} deck_size
 * @property {number} table_size
 * @property {"set" | "ultra" | "ghost" | "quad" | "dots"} match
 * @property {number} match_size
 * @property {number} least_match_size
 * @property {number} from_chain
 * @property {"refill" | "hunt" | "shuffle"} table
 * @property {number} to_find
 * @property {number} most_matches
 * @property {boolean} more_cards
 * @property {boolean} practice
 * @property {number} selection_ms
 */

/**
 * @typedef {object} Level
 * @property {string} level
 * @property {number | null} deduction_ms
 * @property {number | null} earliest_ms
 * @property {number | null} latest_ms
 */

/**
 * @typedef {object} Rows
 * @property {Row[]} items
 * @property {Level[]} levels
 * @property {Record<string, Rulebook>} rulebooks
 * @property {number} wrong_claim_ms
 */

export {};
