// After the first standings, the server sends only the lines that have changed.

/** @import { Entrant, Standings } from "./shapes.js" */

/**
 * All the players, from those of the last standings and what has come since.
 * @param {Entrant[]} before
 * @param {Standings} news
 * @returns {Entrant[]}
 */
export function allPlayers(before, { partial, players: changed, places = [] }) {
  if (!partial) return changed;
  const ids = new Set(changed.map(({ id }) => id));
  const players = before.filter(({ id }) => !ids.has(id));
  for (const { at = 0, ...line } of changed) players.splice(at, 0, line);
  return players.map((line, at) => ({
    ...line,
    place: places.findLast((place) => place <= at + 1) ?? null,
  }));
}
