// Measures who wins races over unequal links, through delaying relays on loopback.
// Usage: node tests/bench/fairness.js [PART...] [--races N]
// The parts are steady, waits, wifi, change, solo, lies and pings. With none, all are run.

import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { getJson } from "../support/http.js";
import { newRoom } from "../support/player.js";
import { startRelay } from "../support/relay.js";
import { startServer } from "../support/server.js";
import { race, sit } from "./racers.js";
import { median, table } from "./report.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { races: { type: "string", default: "200" } },
});
const RACES = Number(values.races);
const RACES_PER_ROOM = 100;
const REACTION_MS = 250;

const server = await startServer({ args: ["--no-rate-limits", "--min-set-ms", 0] });
const link = (roundTripMs, jitterMs) => startRelay(server.port, { roundTripMs, jitterMs });
const [near, far] = [await link(20), await link(170)];

const FIRST_TO_ARRIVE = { lag_credit_ms: 0 };
const SILENT = { says: () => undefined };
const mapAll = (items, make) => Promise.all(items.map(make));
const signed = (ms) => `${ms > 0 ? "+" : ""}${Math.round(ms)} ms`;

async function measure(seats, settings) {
  const rooms = [];
  for (let left = RACES; left > 0; left -= RACES_PER_ROOM) {
    rooms.push(race(seats, Math.min(left, RACES_PER_ROOM), { settings }));
  }
  return (await Promise.all(rooms)).flat();
}

/** The rival's share of wins at each lead. `columns` maps a heading to `[host, rival, settings]`. */
async function winRates(heading, leads, columns) {
  const cell = async (lead, [host, rival, settings]) => {
    const seats = [
      { ...host, reactionMs: REACTION_MS },
      { ...rival, reactionMs: REACTION_MS - lead },
    ];
    const wins = (await measure(seats, settings)).filter(({ rivalWon }) => rivalWon).length;
    return `${((100 * wins) / RACES).toFixed(1)}%`;
  };
  const row = async (lead) => [
    signed(lead),
    ...(await mapAll(Object.values(columns), (column) => cell(lead, column))),
  ];
  return table([heading, ...Object.keys(columns)], await mapAll(leads, row));
}

const steady = async () => [
  "Races won by a player 170 ms away against one 20 ms away.",
  await winRates("far player quicker by", [-20, -10, -5, 5, 10, 20, 140, 160], {
    "lag credit": [{ link: near }, { link: far }],
    "first to arrive": [{ link: near }, { link: far }, FIRST_TO_ARRIVE],
  }),
];

async function waits() {
  const cell = async (own, other, settings) => {
    const seats = [{ link: own, reactionMs: REACTION_MS }, { link: other }];
    const times = (await measure(seats, settings)).map(({ ms }) => ms).sort((a, b) => a - b);
    const at = (share) => times[Math.ceil(share * times.length) - 1].toFixed(1);
    return `${at(0.5)} / ${at(0.99)} ms`;
  };
  const pairs = [near, far].flatMap((own) => [near, far].map((other) => [own, other]));
  const rows = await mapAll(pairs, async ([own, other]) => [
    `${own.roundTripMs} ms, ${other.roundTripMs} ms`,
    ...(await mapAll([{}, FIRST_TO_ARRIVE], (settings) => cell(own, other, settings))),
  ]);
  return [
    "From an uncontested claim to seeing it awarded: median / 99th percentile.",
    table(["round trips: own, rival's", "lag credit", "first to arrive"], rows),
  ];
}

async function wifi() {
  const [cable, radio] = [{ link: await link(2) }, { link: await link(2, 30) }];
  return [
    "Races won by a player with 0 to 30 ms of jitter each way, against one on a cable. " +
      "The target is 99% for whoever is quicker by 10 ms.",
    await winRates("Wi-Fi player quicker by", [-20, -10, -5, 5, 10, 20], {
      "with after_ms": [cable, radio],
      without: [cable, radio].map((seat) => ({ ...seat, ...SILENT })),
    }),
  ];
}

async function change() {
  const [before, after, rooms] = [10, 30, 10];
  const lostAfter = async (from, to) => {
    const changing = await link(from);
    const seats = [
      { link: near, reactionMs: REACTION_MS },
      { link: changing, reactionMs: REACTION_MS - 30 },
    ];
    const afterRace = (count) => count === before && (changing.roundTripMs = to);
    const results = await race(seats, before + after, { afterRace });
    return results.slice(before).filter(({ rivalWon }) => !rivalWon).length;
  };
  const row = async (from, to) => {
    const lost = await mapAll([...Array(rooms)], () => lostAfter(from, to));
    return [`${from} to ${to} ms`, median(lost), Math.max(...lost)];
  };
  return [
    `Of the ${after} races after their link changes, those lost by a player who is 30 ms quicker, ` +
      `in ${rooms} rooms. The target is one at most.`,
    table(["round trip", "median", "most"], await Promise.all([row(10, 150), row(150, 10)])),
  ];
}

async function solo() {
  const excess = async (relay) => {
    const player = await sit({ link: relay, reactionMs: REACTION_MS }, newRoom());
    await player.must({ type: "start" });
    const { game } = await player.until(({ phase }) => phase === "over", 60_000);
    player.drop();
    const { players } = await getJson(server.url, `/v1/games/${game}`);
    return players[0].listed.figure - player.thoughtMs;
  };
  const rows = await mapAll([0, 150, 300], async (ms) => {
    const relay = await link(ms);
    return [`${ms} ms`, signed(median(await mapAll([1, 2, 3], () => excess(relay))))];
  });
  return [
    "A solo game's listed time, less the time that its player took: the median of three games. " +
      "The target is that 150 ms is within 500 ms of no lag.",
    table(["round trip", "added"], rows),
  ];
}

const lies = async () => [
  "Races won on equal links of 20 ms by a client that says it took no time. " +
    "With delayed pongs it may gain the cap of 200 ms, and no more.",
  await winRates("liar quicker by", [-210, -190, -170, -20, -10], {
    "true pongs": [{ link: near }, { link: near, says: () => 0 }],
    "pongs a second late": [{ link: near }, { link: near, says: () => 0, pongDelayMs: 1000 }],
  }),
];

async function pings() {
  const count = async (relay) => {
    const player = await sit({ link: relay, reactionMs: 3000 }, newRoom());
    await player.must({ type: "start" });
    await sleep(15_000);
    let heard = 0;
    player.socket.on("ping", () => heard++);
    await sleep(60_000);
    player.drop();
    return heard;
  };
  const links = { steady: near, "0 to 30 ms of jitter": await link(2, 30) };
  const rows = await mapAll(Object.entries(links), async ([name, to]) => [name, await count(to)]);
  return ["The server's pings in a minute of play.", table(["link", "pings"], rows)];
}

const PARTS = { steady, waits, wifi, change, solo, lies, pings };
const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part called ${unknown}.`);

// Whatever this process is late by is jitter too, so a busy machine flattens the curves.
const ticks = monitorEventLoopDelay({ resolution: 1 });
ticks.enable();
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  console.log(`${[`## ${name}`, ...(await PARTS[name]())].join("\n\n")}\n`);
}
console.log(
  `${RACES} races a cell. The relays' 1 ms timer took up to ${(ticks.percentile(99) / 1e6).toFixed(1)} ms ` +
    `99 times in 100, and ${(ticks.max / 1e6).toFixed(0)} ms at worst.`,
);
await server.stop();
process.exit();
