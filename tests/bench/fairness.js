// Measures who wins races over unequal links, through delaying relays on loopback.
// Usage: node tests/bench/fairness.js [--races N] [--jitter MS]

import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Player, findMatches, newRoom } from "../support/player.js";
import { startRelay } from "../support/relay.js";
import { startServer } from "../support/server.js";

const { values } = parseArgs({
  options: { races: { type: "string", default: "200" }, jitter: { type: "string", default: "5" } },
});
const RACES = Number(values.races);
const JITTER_MS = Number(values.jitter);
const RACES_PER_ROOM = 100;
const NEAR_MS = 20;
const FAR_MS = 170;
const REACTION_MS = 250;
const CREDITS = [200, 0];
const LEADS = [-80, -40, -20, -10, -5, 0, 5, 10, 20, 40, 80, 140, 160, 200];
// The gain is the cap less the true round trip, so the turn should come at -180 ms.
const CHEAT_LEADS = [-200, -180, -160];
const CHEAT_PONG_MS = 1000;

const server = await startServer({ args: ["--no-rate-limits"] });
const link = (roundTripMs) => startRelay(server.port, { roundTripMs, jitterMs: JITTER_MS });
const [near, far] = [await link(NEAR_MS), await link(FAR_MS)];

const isNewTable = ({ phase, events = [] }) =>
  phase === "playing" && events.some(({ kind }) => kind === "started" || kind === "set_taken");

async function sit({ relay, pongDelayMs }, room, credit) {
  const create = { more_cards: "auto", lag_credit_ms: credit };
  const player = await Player.connect(relay.url, room, { autoPong: !pongDelayMs });
  if (pongDelayMs) {
    player.socket.on("ping", (data) =>
      setTimeout(() => player.socket.pong(data, () => {}), pongDelayMs),
    );
  }
  await player.must({ type: "join", name: "Racer", create });
  return player;
}

/** Claims each table's first set, `reactionMs` after that table reaches this player. */
function react(player, reactionMs) {
  player.on("message", async (state) => {
    if (!isNewTable(state)) return;
    await sleep(reactionMs);
    player.claimedAt = performance.now();
    player.send({ type: "claim", cards: findMatches(state)[0], seen: state.seq });
  });
}

/**
 * Plays one room, and returns for each set whether the rival took it, and how long after the
 * host's claim the host saw it go. A seat with no `reactionMs` only looks on.
 */
async function playRoom(credit, seats, races) {
  // Rooms that ran in step would queue behind each other in this one process.
  await sleep(Math.random() * 4000);
  const room = newRoom();
  const players = [await sit(seats[0], room, credit), await sit(seats[1], room, credit)];
  const [host, rival] = players;
  await host.received(({ lag_ms = {} }) => lag_ms[host.id] > 0 && lag_ms[rival.id] > 0);
  seats.forEach(({ reactionMs }, i) => reactionMs && react(players[i], reactionMs));

  const results = [];
  host.on("message", ({ events = [], phase }) => {
    const taken = events.find(({ kind }) => kind === "set_taken");
    if (taken)
      results.push({ rivalWon: taken.player === rival.id, ms: performance.now() - host.claimedAt });
    // The loser's last claim must land first, or it could be judged against the next game.
    if (phase === "over" && taken)
      setTimeout(() => host.send({ type: "start" }), 2 * REACTION_MS + FAR_MS);
  });
  host.send({ type: "start" });
  await host.until(() => results.length >= races, races * 2000);
  players.forEach((player) => player.drop());
  return results.slice(0, races);
}

async function measure(credit, seats) {
  const rooms = [];
  for (let left = RACES; left > 0; left -= RACES_PER_ROOM) {
    rooms.push(playRoom(credit, seats, Math.min(left, RACES_PER_ROOM)));
  }
  return (await Promise.all(rooms)).flat();
}

async function winRates(lead, rival) {
  const seats = [
    { relay: near, reactionMs: REACTION_MS },
    { ...rival, reactionMs: REACTION_MS - lead },
  ];
  const rates = CREDITS.map(async (credit) => {
    const wins = (await measure(credit, seats)).filter(({ rivalWon }) => rivalWon).length;
    return `${((100 * wins) / RACES).toFixed(1)}%`;
  });
  return [`${lead > 0 ? "+" : ""}${lead} ms`, ...(await Promise.all(rates))];
}

async function waits([name, own, other]) {
  const seats = [{ relay: own, reactionMs: REACTION_MS }, { relay: other }];
  const cells = CREDITS.map(async (credit) => {
    const times = (await measure(credit, seats)).map(({ ms }) => ms).sort((a, b) => a - b);
    const at = (share) => times[Math.ceil(share * times.length) - 1].toFixed(1);
    return `${at(0.5)} / ${at(0.99)} ms`;
  });
  return [name, ...(await Promise.all(cells))];
}

function printTable(caption, firstColumn, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  const head = line([firstColumn, "lag credit (200 ms)", "first to arrive"]);
  console.log([caption, "", head, "|---|---|---|", ...rows.map(line), ""].join("\n"));
}

const links = [
  [`${NEAR_MS} ms, ${NEAR_MS} ms`, near, near],
  [`${FAR_MS} ms, ${FAR_MS} ms`, far, far],
  [`${FAR_MS} ms, ${NEAR_MS} ms`, far, near],
  [`${NEAR_MS} ms, ${FAR_MS} ms`, near, far],
];
// Whatever this process is late by is jitter too, so a busy machine flattens the curve.
const ticks = monitorEventLoopDelay({ resolution: 1 });
ticks.enable();
const [curve, cheat, delays] = await Promise.all([
  Promise.all(LEADS.map((lead) => winRates(lead, { relay: far }))),
  Promise.all(
    CHEAT_LEADS.map((lead) => winRates(lead, { relay: near, pongDelayMs: CHEAT_PONG_MS })),
  ),
  Promise.all(links.map(waits)),
]);

console.log(
  `${RACES} races a cell. Every packet is delayed by a further 0 to ${JITTER_MS} ms each way.\n` +
    `The relays' 1 ms timer took up to ${(ticks.percentile(99) / 1e6).toFixed(1)} ms 99 times in 100, ` +
    `and ${(ticks.max / 1e6).toFixed(0)} ms at worst.\n`,
);
printTable(
  `Races won by a player ${FAR_MS} ms away against one ${NEAR_MS} ms away:`,
  "far player quicker by",
  curve,
);
printTable(
  `Races won on equal links by a player who delays pongs by ${CHEAT_PONG_MS} ms:`,
  "that player quicker by",
  cheat,
);
printTable(
  "From an uncontested claim to seeing it awarded, median / 99th percentile:",
  "round trips: own, rival's",
  delays,
);

await server.stop();
near.close();
far.close();
