// The shapes of proto/README.md, for the type checker. No browser loads this file.

/** @import { Standings } from "../rounds/shapes.js" */

/** @typedef {string} Card a digit for each attribute, or for each colour of dot */

/**
 * @typedef {object} Settings
 * @property {string} rules
 * @property {string} variant
 * @property {string} penalty
 * @property {string} more_cards
 * @property {boolean} call_first
 * @property {boolean} hints
 * @property {string} level
 * @property {number} countdown_ms
 * @property {number} lag_credit_ms
 * @property {number} first_to
 * @property {number} time_limit_ms
 * @property {number} practice
 * @property {string | null} deal
 * @property {boolean} public
 * @property {boolean} locked
 * @property {boolean} chat
 * @property {boolean} hide_scores
 * @property {boolean} rated
 * @property {boolean} host_starts
 * @property {boolean} programs
 * @property {string} seating
 * @property {number} group_size
 * @property {number} rounds
 * @property {number} break_ms
 * @property {number} teams
 * @property {boolean} code
 * @property {boolean} real_names
 * @property {boolean} approval
 */

/**
 * The rules in force.
 * @typedef {object} Rulebook
 * @property {number} set_points
 * @property {number} wrong_points
 * @property {"vote" | "claim" | "auto" | "never"} extra_cards
 * @property {boolean} [wrong_sits_out]
 * @property {number} [call_ms]
 * @property {"card" | "set"} [hints]
 * @property {number} [selection_ms]
 * @property {boolean} [keeps_picks]
 * @property {number} [deduction_ms]
 * @property {number} [deduction_points]
 */

/**
 * A line of a game's result.
 * @typedef {object} Placing
 * @property {string} id
 * @property {string} name
 * @property {number} place
 * @property {number} score
 * @property {number} sets
 * @property {number} wrong
 * @property {string} [bot]
 * @property {boolean} [left]
 */

/**
 * @typedef {object} Player
 * @property {string} id
 * @property {string} name
 * @property {number | null} score
 * @property {number | null} sets
 * @property {boolean} connected
 * @property {string} [bot]
 * @property {boolean} [program]
 * @property {boolean} [rival]
 * @property {boolean} [ready]
 * @property {number} [team]
 * @property {boolean} [muted]
 * @property {boolean} [voted]
 * @property {boolean} [sitting_out]
 * @property {number} [call_ban_ms]
 */

/**
 * @typedef {object} GameEvent
 * @property {string} kind
 * @property {string} [player]
 * @property {string} [name]
 * @property {Card[]} [cards]
 * @property {number} [points]
 */

/** @typedef {"countdown_ms" | "deduction_ms" | "call_ms" | "more_cards_ms" | "limit_ms"} Timer */

/**
 * @typedef {object} State
 * @property {"state"} type
 * @property {number} seq
 * @property {string} room
 * @property {Settings} settings
 * @property {string} phase
 * @property {(Card | null)[]} table
 * @property {number} cards_left
 * @property {Rulebook} rulebook
 * @property {number} [table_seq]
 * @property {number} match_size
 * @property {number} [least_match_size]
 * @property {number} [matches_left]
 * @property {Card[]} [chain]
 * @property {Card[][]} [found]
 * @property {Player[]} players
 * @property {string} host
 * @property {string} host_name
 * @property {boolean} [standing_in]
 * @property {boolean} [anyone_may_start]
 * @property {boolean} [can_no_set]
 * @property {boolean} [can_hint]
 * @property {string} [caller]
 * @property {{elapsed_ms: number} & Partial<Record<Timer, number>>} clocks
 * @property {string} [game]
 * @property {string} [unranked]
 * @property {boolean} [quick_match]
 * @property {string} [code]
 * @property {number} [table_number]
 * @property {boolean} [spoilable]
 * @property {boolean} [daily]
 * @property {boolean} [past_half]
 * @property {{players: Placing[]}} [result]
 * @property {GameEvent[]} events
 */

/**
 * @typedef {object} Reply
 * @property {"reply"} type
 * @property {number} [id]
 * @property {boolean} ok
 * @property {string} [code]
 * @property {string} [message]
 * @property {string} [reason]
 * @property {Record<string, string | number>} [args]
 * @property {number} [retry_ms]
 * @property {string[]} [broken]
 * @property {Card[]} [cards]
 * @property {number} [selection_ms]
 * @property {string} [winner]
 * @property {number} [by_ms]
 */

/** @typedef {{public_url?: string | null, lan_url?: string | null, container?: boolean, max_name_length?: number, private?: boolean}} Addresses */
/** @typedef {{type: "welcome", player: string, name: string, token: string, created: boolean, watching: boolean, invitation?: string} & Addresses} Welcome */
/** @typedef {{line: number, player: string, name: string, text: string}} ChatLine */
/** @typedef {{type: "chat"} & ChatLine} Chat */
/** @typedef {{type: "chat_log", lines: ChatLine[]}} ChatLog */
/** @typedef {{type: "notice", code: string, message: string}} Notice */
/** @typedef {{type: "arrivals", people: {number: number, name: string}[]}} Arrivals */
/** @typedef {{type: "scores", players: {id: string, score: number, sets: number}[]}} Scores */

/**
 * @typedef {object} Presence
 * @property {"presence"} type
 * @property {Record<string, number>} lag_ms
 * @property {number} watching
 * @property {{id: string, name: string, muted?: boolean}[]} spectators
 */

/** @typedef {Welcome | State | Reply | Chat | ChatLog | Presence | Scores | Notice | Standings | Arrivals} ServerMessage */
/** @typedef {{type: string, cards?: Card[], seen?: number} & Record<string, unknown>} Command */

/**
 * @template T
 * @typedef {{items: T[], next: string | null}} List
 */

/** @typedef {{id: string, name: string, games: number, wins: number, sets: number, points: number}} Tally */
/** @typedef {Placing & {table: number, game: string | null, points: number}} RoundPlacing */
/** @typedef {{number: number, ended_at: number, rules: string, variant: string, players: RoundPlacing[]}} Round */
/** @typedef {List<Round> & {tally: Tally[]}} RoomHistory */

/**
 * @typedef {object} PublicRoom
 * @property {string} room
 * @property {string} rules
 * @property {string} variant
 * @property {string} phase
 * @property {string} host_name
 * @property {number} players
 * @property {number} [programs]
 */

/**
 * A row of any list of players. Each list has only its own figures.
 * @typedef {object} Ranking
 * @property {number} rank
 * @property {string} player
 * @property {boolean} [profile]
 * @property {string} name
 * @property {boolean} [you]
 * @property {number} score
 * @property {number} time_ms
 * @property {number} played_at
 * @property {string} [game]
 * @property {number} rating
 * @property {number} games
 * @property {string} level
 */

/** @typedef {{streak: number, try: "none" | "open" | "done" | "lost", room: string | null, time_ms: number | null, game: string | null}} DailyTry */
/** @typedef {List<Ranking> & {day: string, ends_in_ms: number, you?: DailyTry}} Daily */

/** @typedef {{differs: number, taken: number, missed: number, ms_to_see: number | null}} Kind */
/** @typedef {{kinds: Kind[], slowest_kind: number | null}} Eyesight */
/** @typedef {{variant: string, rating: number | null, games: number, ladder: string | null}} Standing */
/** @typedef {{player: string, name: string, standings: Standing[], public?: boolean} & Eyesight} Profile */
/** @typedef {{name: string, standings: Standing[], games: PlayedGame[], against?: {won: number, tied: number, lost: number}}} PublicProfile */

/**
 * @typedef {object} PlayedGame
 * @property {string} game
 * @property {number} ended_at
 * @property {string} rules
 * @property {string} variant
 * @property {boolean} finished
 * @property {boolean} ranked
 * @property {number} players
 * @property {number} place
 * @property {number} score
 * @property {number} sets
 * @property {number} wrong
 * @property {number | null} ms_per_set
 * @property {string} kind
 * @property {string} [level]
 * @property {boolean} [rival]
 * @property {number} [rating]
 * @property {boolean} [watched]
 */

/** @typedef {{list: string, figure: number, parts: {kind: string, amount: number}[]}} Listed */

/**
 * @typedef {object} Finisher
 * @property {string} id
 * @property {string} name
 * @property {string} [bot]
 * @property {boolean} [you]
 * @property {number} place
 * @property {number} score
 * @property {number} sets
 * @property {number} wrong
 * @property {number | null} ms_per_set
 * @property {Kind[]} kinds
 * @property {number | null} slowest_kind
 * @property {string} [suggested_level]
 * @property {boolean} [left]
 * @property {boolean} [program]
 * @property {Listed} [listed]
 * @property {string[]} [not_counted]
 * @property {number | null} [best_before]
 * @property {number} [week_rank]
 * @property {{before: number | null, after: number}} [rating]
 */

/**
 * @typedef {object} Step
 * @property {number} at_ms
 * @property {(Card | null)[]} table
 * @property {Card[]} [chain]
 * @property {{cards: Card[], differs?: number, found_later?: boolean}[]} matches
 * @property {number} ms
 * @property {string} [player]
 * @property {Card[]} [cards]
 */

/**
 * @typedef {object} Replay
 * @property {string} game
 * @property {number} ended_at
 * @property {number} duration_ms
 * @property {string} kind
 * @property {string} [day]
 * @property {string} [unranked]
 * @property {Settings} settings
 * @property {boolean} finished
 * @property {boolean} ranked
 * @property {Finisher[]} players
 * @property {Step[]} steps
 */

export {};
