// The scenarios in which one room has many tables.

import { setTimeout as sleep } from "node:timers/promises";
import { DECK } from "../support/cards.js";
import { makeDisk } from "../support/disk.js";
import { newRoom } from "../support/player.js";
import { startServer } from "../support/server.js";
import { extra, fill, repeat } from "./extras.js";
import { interleave } from "./load.js";
import { atMost, ratios, results, targets, valuesOf } from "./report.js";
import { startTercet } from "./servers.js";
import { cpuSeconds } from "./usage.js";

const CLAIMS_PER_SECOND = 250;

/** With the deck in order, each three cards in turn are a set. The last would end the game. */
const SETS = 26;

/** Resolves with the next wanted message of this type, and parses no other. */
const next = (socket, type, isWanted = () => true) =>
  new Promise((resolve) => {
    const hear = (bytes) => {
      if (!bytes.subarray(0, 24).includes(`"${type}"`)) return;
      const message = JSON.parse(bytes);
      if (!isWanted(message)) return;
      socket.off("message", hear);
      resolve(message);
    };
    socket.on("message", hear);
  });

function ask(socket, message) {
  socket.send(JSON.stringify({ ...message, id: 1 }));
  return next(socket, "reply");
}

/** Fills a room for `count` tables of four, with a projector if they are several. */
async function openRoom(url, count, partial_standings) {
  const room = newRoom();
  const create = { deck: DECK, ...(count > 1 && { seating: "groups" }) };
  const sockets = await fill(url, room, 4 * count, { create, partial_standings });
  if (count > 1) await extra(url, room, { watch: true, partial_standings });
  return sockets;
}

/** Starts a room's round, and returns one player of each table. */
async function startRound(sockets) {
  const dealt = sockets.map(async (socket) => {
    const { table_number } = await next(socket, "state", ({ phase }) => phase === "playing");
    return [table_number, socket];
  });
  sockets[0].send('{"type":"start"}');
  return [...new Map(await Promise.all(dealt)).values()];
}

const percentile = (times, share) =>
  [...times].sort((a, b) => a - b)[Math.ceil(share * times.length) - 1];

/** Games to five sets, which the first player of each table takes at the others' overall rate. */
async function measureArena() {
  const [players, restMs, paceMs] = [500, 3000, 400];
  const server = await startTercet();
  const room = newRoom();
  const create = { deck: DECK, seating: "arena", first_to: 5 };
  const sockets = await fill(server.url, room, players, { create, partial_standings: true });
  await extra(server.url, room, { watch: true, partial_standings: true });
  let [times, waits] = [[], []];
  const play = async (socket, index) => {
    for (let endedAt; ;) {
      const { players } = await next(socket, "state", ({ phase }) => phase === "playing");
      if (endedAt) waits.push(performance.now() - endedAt - restMs);
      const over = next(socket, "state", ({ phase }) => phase === "over").then(() =>
        performance.now(),
      );
      // The first games would otherwise all end together.
      if (!endedAt) await sleep(Math.random() * 5000);
      for (let set = 0; set < 5 && players[0].id === `p${index + 1}`; set++) {
        await sleep(paceMs);
        const began = performance.now();
        await ask(socket, { type: "claim", cards: DECK.slice(3 * set, 3 * set + 3) });
        times.push(performance.now() - began);
      }
      endedAt = await over;
    }
  };
  sockets.forEach(play);
  sockets[0].send('{"type":"start"}');
  await sleep(7000);
  [times, waits] = [[], []];
  const before = cpuSeconds(server.pid);
  await sleep(12_500);
  const cpuMicros = ((cpuSeconds(server.pid) - before) / times.length) * 1e6;
  const run = {
    cpuMicros,
    p50: percentile(times, 0.5),
    p99: percentile(times, 0.99),
    pairedMs: Math.max(...waits),
  };
  await server.stop();
  return run;
}

async function measure({ rooms, each, partial = true, start = startTercet }) {
  const server = await start();
  const opened = [];
  while (opened.length < rooms) opened.push(await openRoom(server.url, each, partial));

  const players = (await Promise.all(opened.map(startRound))).flat();
  await sleep(1000);

  const before = cpuSeconds(server.pid);
  const claims = [];
  const claim = async (turn) => {
    const first = 3 * Math.floor(turn / players.length);
    const began = performance.now();
    const reply = await ask(players[turn % players.length], {
      type: "claim",
      cards: DECK.slice(first, first + 3),
    });
    if (!reply.ok) throw new Error(reply.message);
    return performance.now() - began;
  };
  const seconds = ((SETS - 1) * players.length) / CLAIMS_PER_SECOND;
  await repeat(CLAIMS_PER_SECOND, seconds, () => claims.push(claim(claims.length)));
  const times = await Promise.all(claims);
  const cpuMicros = ((cpuSeconds(server.pid) - before) / times.length) * 1e6;
  await server.stop();
  return { cpuMicros, p50: percentile(times, 0.5), p99: percentile(times, 0.99) };
}

export async function tables({ rounds }) {
  const subjects = [
    { name: "125 rooms of one table", rooms: 125, each: 1 },
    { name: "5 rooms of 25 tables", rooms: 5, each: 25 },
    { name: "one room of 125 tables", rooms: 1, each: 125 },
    { name: "the same, with whole standings", rooms: 1, each: 125, partial: false },
    { name: "an arena, in games to five sets" },
  ];
  const rows = await interleave(subjects, rounds, (subject) =>
    subject.rooms ? measure(subject) : measureArena(),
  );
  const [plain, , , , arena] = rows.map((row) => valuesOf(row, "cpuMicros"));
  const [apart, , together] = rows.map((row) => valuesOf(row, "p99"));
  return [
    `500 players at tables of four, ${CLAIMS_PER_SECOND} claims a second, timed until the reply.`,
    results("", rows, {
      cpuMicros: "CPU per claim, standings included, µs",
      p50: "p50, ms",
      p99: "p99, ms",
    }),
    targets(
      atMost("p99 in one room over 125 rooms", ratios(together, apart), 2),
      atMost("the arena's CPU per claim over 125 rooms", ratios(arena, plain), 1.3),
      atMost("a free player's longest wait for a game, ms", valuesOf(rows[4], "pairedMs"), 3000),
    ),
  ];
}

export async function slowDisk({ rounds }) {
  const syncMs = 30;
  const start = async () =>
    startServer({ ...makeDisk({ syncMs }).options, args: ["--no-rate-limits"] });
  const rows = await interleave(
    [{ name: "one room of 125 tables", rooms: 1, each: 125, start }],
    rounds,
    measure,
  );
  return [
    `500 players, ${CLAIMS_PER_SECOND} claims a second, on a disk that takes ${syncMs} ms to sync.`,
    results("", rows, { p50: "p50, ms", p99: "p99, ms" }),
    targets(atMost("p99, ms", valuesOf(rows[0], "p99"), 10 + 2 * syncMs)),
  ];
}
