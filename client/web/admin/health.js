// Whether all is well, in a sentence, and server by server.

import { h } from "../ui/dom.js";
import { messageOf } from "../ui/format.js";
import { failedFor } from "./api.js";
import { counted, timeOfDay } from "./words.js";

/** @import { Load, Server } from "./api.js" */

/** A server that has said nothing for this long has gone. */
export const GONE_MS = 30_000;
/** A failure to save is worth mentioning for this long. */
const LATELY_MS = 5 * 60_000;

const STORE_ADVICE =
  "Play waits until it is mended. See whether the disk is full, or the database is down.";

/** @param {Server} server @param {number} now @returns its last sample, unless it has gone */
function latest({ samples }, now) {
  const last = samples.at(-1);
  return last && now - last.at <= GONE_MS ? last : undefined;
}

/** @param {Load} load */
export function health(load) {
  const { now, servers } = load;
  const running = servers.flatMap((server) => latest(server, now) ?? []);
  const gone = servers.length - running.length;
  const failures = servers
    .flatMap(({ samples }) => samples.filter(({ at }) => now - at < LATELY_MS))
    .reduce((sum, sample) => sum + sample.failures, 0);
  const rows = servers.map((server) => serverRow(server, now));
  /** @param {string} title @param {string} text */
  const unwell = (title, text) => ({ well: false, title, text, rows });

  if (running.some(({ ready }) => !ready)) {
    return unwell("A server is not ready", "It is stopping, or it cannot save games.");
  }
  // With none running, the one that has just answered has yet to measure itself.
  if (gone > 0 && running.length > 0) {
    const text = `Play goes on, on ${counted(running.length, "other")}. If that was meant, there is nothing to do.`;
    return unwell(`${counted(gone, "server has", "servers have")} stopped`, text);
  }
  if (failures > 0) {
    const text = `${counted(failures, "try", "tries")} failed in the last five minutes. See whether the disk is nearly full.`;
    return unwell("Saving has been failing", text);
  }
  const door = load.private ? "Players need the password." : "Anyone who can reach it can play.";
  return { well: true, title: "All is well", text: `Tercet ${load.version}. ${door}`, rows };
}

/** @param {unknown} error */
export function troubleOf(error) {
  /** @param {string} title @param {string} text */
  const unwell = (title, text) => ({ well: false, title, text });
  if (failedFor(error, "store")) return unwell("The store is not answering", STORE_ADVICE);
  if (!failedFor(error, "silence")) return unwell("The server refuses", messageOf(error));
  return unwell("The server is not answering", "It has stopped, or this device is offline.");
}

/** @param {Server} server @param {number} now */
function serverRow(server, now) {
  const sample = latest(server, now);
  const state = sample ? (sample.ready ? "Running" : "Not ready") : "Stopped";
  const detail = sample
    ? `${counted(sample.connections, "connection")}, ${counted(sample.rooms, "room")}`
    : `Last heard at ${timeOfDay(server.samples.at(-1)?.at ?? now)}`;
  return h(
    "li",
    h("div.title", h("b", server.name), h(sample?.ready ? "span.tag.good" : "span.tag.bad", state)),
    h("p.muted", detail),
  );
}
