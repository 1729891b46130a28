// The scenarios in which one room is used as hard as the server's default limits allow.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { DECK } from "../support/cards.js";
import { Player, newRoom } from "../support/player.js";
import { Program, ROOT } from "../support/process.js";
import { startServer } from "../support/server.js";
import { fill, repeat } from "./extras.js";
import { interleave } from "./load.js";
import { atMost, results, targets, valuesOf } from "./report.js";
import { residentKiB } from "./usage.js";

const GUESS = JSON.stringify({ type: "claim", cards: ["0000", "0001", "0010"] });
const EMOJI = JSON.stringify({ type: "chat", text: "👨‍👩‍👧‍👦".repeat(300) });
const MESSAGE_RATE = 20;
const PHONE_BYTES_PER_SECOND = 30_000;

async function crowdRound({ players, spectators, rate }, seconds) {
  const server = await startServer({ args: ["--max-connections-per-address", 2000] });
  const room = newRoom();
  const guessers = await fill(server.url, room, players);
  const crowd = [...guessers, ...(await fill(server.url, room, spectators, { watch: true }))];
  const other = await Player.join(server.url, newRoom(), { create: { deck: DECK } });
  await other.must({ type: "start" });
  guessers[0].send('{"type":"start"}');

  const figures = { waitMs: 0, miB: 0 };
  const probe = async () => {
    const began = performance.now();
    await other.askRaw(GUESS);
    figures.waitMs = Math.max(figures.waitMs, performance.now() - began);
    figures.miB = Math.max(figures.miB, residentKiB(server.pid) / 1024);
  };
  const guess = async (socket) => {
    await sleep((Math.random() * 1000) / rate);
    await repeat(rate, seconds, () => socket.send(GUESS, () => {}));
  };
  await Promise.all([repeat(5, seconds, probe), ...guessers.map(guess)]);
  figures.dropped = crowd.filter(({ readyState }) => readyState !== WebSocket.OPEN).length;
  for (const socket of crowd) socket.terminate();
  await server.stop();
  return figures;
}

export async function crowd({ rounds, duration = 10 }) {
  const subjects = [
    { name: "100 at 1 a second, 390 watching", players: 100, spectators: 390, rate: 1 },
    {
      name: "100 at 20 a second, 1,000 watching",
      players: 100,
      spectators: 1000,
      rate: MESSAGE_RATE,
    },
  ];
  const rows = await interleave(subjects, rounds, (subject) => crowdRound(subject, duration));
  const columns = {
    dropped: "dropped",
    miB: "most memory, MiB",
    waitMs: "another room's longest wait, ms",
  };
  const limits = { dropped: 0, miB: 100, waitMs: 250 };
  return [
    `Every player of one room makes wrong claims for ${duration} s, on a server with one game thread.`,
    results("players", rows, columns),
    targets(
      ...Object.entries(limits).map(([field, limit]) =>
        atMost(
          columns[field],
          rows.flatMap((row) => valuesOf(row, field)),
          limit,
        ),
      ),
    ),
  ];
}

async function phoneRound({ message }, seconds) {
  const server = await startServer();
  const room = newRoom();
  const cable = await Player.join(server.url, room, { create: { deck: DECK } });
  const [pest, ...others] = await fill(server.url, room, 28);
  const script = join(ROOT, "tests/bench/slow_link.py");
  const link = new Program("python3", [script, server.port, PHONE_BYTES_PER_SECOND]);
  const phone = await Player.join(`http://127.0.0.1:${await link.printed(/\d+(?=\n)/)}`, room);
  await cable.must({ type: "start" });

  // A rename is a change that both can see, however many states are folded into one.
  const delays = [];
  const probe = async () => {
    await cable.ask({ type: "rename", name: `Cable ${delays.length}` });
    const [{ seq }, began] = [cable.state, performance.now()];
    const shown = phone.until((state) => state.seq >= seq, 60_000).catch(() => {});
    delays.push(shown.then(() => performance.now() - began));
  };
  await Promise.all([
    repeat(MESSAGE_RATE, seconds, () => pest.send(message)),
    repeat(1, seconds, probe),
  ]);
  const behindMs = Math.max(...(await Promise.all(delays)));
  const dropped = Number(!cable.state.players.find(({ id }) => id === phone.id).connected);
  for (const socket of [pest, ...others]) socket.terminate();
  await Promise.all([server.stop(), link.stop()]);
  return { behindMs, dropped };
}

export async function slowPhone({ rounds, duration = 20 }) {
  const subjects = [
    { name: "guesses", message: GUESS },
    { name: "chats 300 emoji a line", message: EMOJI },
  ];
  const rows = await interleave(subjects, rounds, (subject) => phoneRound(subject, duration));
  return [
    `In a room of 30, one client sends ${MESSAGE_RATE} messages a second for ${duration} s. A phone reads 30 KB/s.`,
    results("that client", rows, {
      behindMs: "the phone is behind by at most, ms",
      dropped: "dropped",
    }),
    targets(...rows.map((row) => atMost(`${row.name}, ms`, valuesOf(row, "behindMs"), 3000))),
  ];
}
