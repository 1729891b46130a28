// Tabs share one identity, so before joining a room a tab finds out if another is seated there.
// A mark in storage says that one may be. Only then is it worth waiting for an answer, which a
// tab that crashed and left its mark behind will never give.

import { BASE } from "../ui/base.js";
import { Stored } from "../ui/storage.js";

const ANSWER_MS = 1500;

/** @param {string} room @returns {Stored<string>} */
const markFor = (room) => new Stored(`seat.${room}`);
/** @param {string} room */
const channelFor = (room) => new BroadcastChannel(`tercet${BASE}.seat.${room}`);

/**
 * @param {string} room
 * @returns {Promise<boolean>}
 */
export async function isOpenInAnotherTab(room) {
  if (markFor(room).get() === null) return false;
  const channel = channelFor(room);
  channel.postMessage("anyone?");
  const answered = await new Promise((resolve) => {
    channel.onmessage = ({ data }) => data === "here" && resolve(true);
    setTimeout(resolve, ANSWER_MS, false);
  });
  channel.close();
  return answered;
}

/**
 * Lets other tabs know that this one is in a room, until `signal` is aborted.
 * @param {string} room
 * @param {AbortSignal} signal
 */
export function occupy(room, signal) {
  const mark = markFor(room);
  const mine = String(Math.random());
  const release = () => mark.get() === mine && mark.set(null);
  const channel = channelFor(room);
  channel.onmessage = ({ data }) => data === "anyone?" && channel.postMessage("here");
  mark.set(mine);
  addEventListener("pagehide", release, { signal });
  addEventListener("pageshow", () => mark.set(mine), { signal });
  signal.addEventListener("abort", () => {
    release();
    channel.close();
  });
}
