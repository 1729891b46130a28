// Players for the scenarios that need hundreds in one room.

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { DECK } from "../support/cards.js";

/** Someone who reads all that comes and parses none of it, so that hundreds fit in this process. */
export async function extra(url, room, fields) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/v1/rooms/${room}`, {
    skipUTF8Validation: true,
  });
  socket.on("error", () => {});
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "join", name: "Someone", create: { deck: DECK }, ...fields }));
  await once(socket, "message");
  return socket;
}

export async function fill(url, room, count, fields) {
  const sockets = [];
  while (sockets.length < count) sockets.push(await extra(url, room, fields));
  return sockets;
}

/** Calls `act` this often, and waits for each call, until the time is up. */
export async function repeat(perSecond, seconds, act) {
  const began = performance.now();
  for (let done = 0; performance.now() < began + seconds * 1000; done++) {
    await act();
    await sleep(Math.max(0, began + ((done + 1) * 1000) / perSecond - performance.now()));
  }
}
