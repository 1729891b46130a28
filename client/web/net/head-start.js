// What early.js has started, each for whoever first wants it.

import { BASE } from "../ui/base.js";

/** Each bundle has its own copy of this module, so what they share is on the window. @type {any} */
const shared = globalThis;

/** @type {{socket?: WebSocket, variants?: Promise<Response | undefined>}} */
export const headStart = (shared.tercetHeadStart ??= {});

/** @param {string} room */
export function socketAddress(room) {
  return `${location.origin.replace(/^http/, "ws")}${BASE}/v1/rooms/${room}`;
}

/** @param {string} room @returns {WebSocket} which may be open already */
export function socketTo(room) {
  const { socket } = headStart;
  headStart.socket = undefined;
  const address = socketAddress(room);
  if (socket?.url === address && socket.readyState <= WebSocket.OPEN) return socket;
  socket?.close();
  return new WebSocket(address);
}

/** @param {string} path */
export function earlyAnswer(path) {
  if (path !== "/v1/variants") return undefined;
  const { variants } = headStart;
  headStart.variants = undefined;
  return variants;
}
