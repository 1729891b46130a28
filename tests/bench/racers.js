// Scripted players who take a fixed time to see a set, for the fairness benchmark.

import { setTimeout as sleep } from "node:timers/promises";
import { Player, findMatches, newRoom } from "../support/player.js";

/** Long enough for the slowest loser's last claim to land before the next game starts. */
const BETWEEN_GAMES_MS = 700;

const isNewTable = ({ phase, events = [] }) =>
  phase === "playing" && events.some(({ kind }) => kind === "started" || kind === "set_taken");

/**
 * A seat has a `link` (a relay), and may have `reactionMs` (without it, it only looks on),
 * `pongDelayMs`, and `says`, which turns the time that it took into the `after_ms` that it sends.
 */
export async function sit(seat, room, settings) {
  const { link, pongDelayMs } = seat;
  const player = await Player.connect(link.url, room, { autoPong: !pongDelayMs });
  if (pongDelayMs) {
    player.socket.on("ping", (data) =>
      setTimeout(() => player.socket.pong(data, () => {}), pongDelayMs),
    );
  }
  await player.must({ type: "join", name: "Racer", create: { more_cards: "auto", ...settings } });
  await player.received(({ lag_ms = {} }) => player.id in lag_ms);
  if (seat.reactionMs) react(player, seat);
  return player;
}

/** Claims each table's first set, `reactionMs` after that table reaches this player. */
function react(player, { reactionMs, says = (ms) => ms }) {
  player.thoughtMs = 0;
  player.on("message", async (state) => {
    if (!isNewTable(state)) return;
    const arrivedAt = performance.now();
    const [[cards]] = await Promise.all([
      sleep(0).then(() => findMatches(state)),
      sleep(reactionMs),
    ]);
    player.claimedAt = performance.now();
    const ms = player.claimedAt - arrivedAt;
    player.thoughtMs += ms;
    player.send({ type: "claim", cards, seen: state.seq, after_ms: says(ms) });
  });
}

/**
 * Plays one room, and returns for each set whether the second seat took it, and how long after the
 * first seat's claim that seat saw it go. `afterRace` is told how many there have been.
 */
export async function race(seats, races, { settings, afterRace } = {}) {
  // Rooms that ran in step would queue behind each other in this one process.
  await sleep(Math.random() * 4000);
  const room = newRoom();
  const host = await sit(seats[0], room, settings);
  const rival = await sit(seats[1], room, settings);

  const results = [];
  host.on("message", ({ events = [], phase }) => {
    const taken = events.find(({ kind }) => kind === "set_taken");
    if (!taken) return;
    results.push({ rivalWon: taken.player === rival.id, ms: performance.now() - host.claimedAt });
    afterRace?.(results.length);
    if (phase === "over") setTimeout(() => host.send({ type: "start" }), BETWEEN_GAMES_MS);
  });
  host.send({ type: "start" });
  await host.until(() => results.length >= races, races * 2000);
  for (const player of [host, rival]) player.drop();
  return results.slice(0, races);
}
