// How the rounds stand, worked out once for the projector, the host and the players.

/** @import { Session } from "../room/session.js" */
/** @import { Entrant, Progress, Standings } from "./shapes.js" */
/** @typedef {Progress & {number: number, players: Entrant[]}} Table */

/**
 * The standings. A plain room is sent none, so its one game is put in the same form.
 * @param {Session} session
 * @returns {Standings | null} null until they have come
 */
export function standingsOf(session) {
  if (session.hasRounds) return session.standings;
  const { players, result } = session.state;
  const placeOf = (/** @type {number | null} */ score) =>
    score === null ? null : 1 + players.filter((rival) => (rival.score ?? 0) > score).length;
  const live = players.map((it) => ({ ...it, place: placeOf(it.score), away: !it.connected }));
  return {
    type: "standings",
    round: 1,
    rounds: 1,
    running: session.isRunning,
    scored: Boolean(result),
    over: Boolean(result),
    players: [...(result?.players ?? live)]
      .map((player) => ({ ...player, points: 0 }))
      .sort((a, b) => (a.place ?? 0) - (b.place ?? 0)),
  };
}

/** @param {Standings} standings */
export function stageOf({ running, scored, over }) {
  if (running) return "round";
  if (over) return "end";
  return scored ? "break" : "arrivals";
}

/** The round that a start would begin. @param {Standings} standings */
export function nextRound({ round, scored }) {
  return scored ? round + 1 : round;
}

/** @param {Standings} standings */
export function isHidden({ players }) {
  return players.some(({ place }) => place === null);
}

/** @param {Session} session */
export function isPaused(session) {
  return session.state.phase === "paused" || Boolean(standingsOf(session)?.paused);
}

/**
 * This round's tables, and who is at each.
 * @param {Standings} standings
 * @returns {Table[]}
 */
export function tablesOf({ tables = [], players }) {
  const seated = groupedBy(players, "table");
  return tables.map((table, nth) => ({
    ...table,
    number: nth + 1,
    players: seated.get(nth + 1) ?? [],
  }));
}

/**
 * The next round's tables, as they would be if it began now.
 * @param {Standings} standings
 * @returns {Table[]}
 */
export function nextTablesOf({ players }) {
  return [...groupedBy(players, "next_table")]
    .map(([number, seated]) => ({ number, players: seated }))
    .sort((a, b) => a.number - b.number);
}

/**
 * @param {Entrant[]} players
 * @param {"table" | "next_table"} key
 */
function groupedBy(players, key) {
  /** @type {Map<number, Entrant[]>} */
  const groups = new Map();
  for (const player of players) {
    const value = player[key];
    if (value) groups.set(value, [...(groups.get(value) ?? []), player]);
  }
  return groups;
}

/**
 * The clock that everyone is waiting on: the round's, or the break's.
 * @param {Session} session
 * @returns {{ms: number, down: boolean} | null}
 */
export function clockOf(session) {
  const standings = standingsOf(session);
  const since = performance.now() - session.standingsAt;
  if (!standings?.running) {
    const left = standings?.next_round_ms;
    return left === undefined ? null : { ms: Math.max(0, left - since), down: true };
  }
  const { phase, clocks, settings } = session.state;
  // A table's own clock is the more exact, but it stops when that table ends.
  const elapsed = session.isRunning
    ? clocks.elapsed_ms + (phase === "playing" ? session.sinceState : 0)
    : (standings.elapsed_ms ?? 0) + (standings.paused ? 0 : since);
  const limit = settings.time_limit_ms;
  return limit ? { ms: Math.max(0, limit - elapsed), down: true } : { ms: elapsed, down: false };
}
