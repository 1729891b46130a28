// Opens sockets and makes requests, or takes over those that early.ts has started.

import { BASE } from "../base/site-path";

export type RequestOptions = {
  signal?: AbortSignal;
  method?: string;
  token?: string;
  json?: unknown;
  text?: string;
};

type HeadStart = { socket?: WebSocket; answers: Map<string, Promise<Response | null>> };

/** Each bundle has its own copy of this module, so what they share is on the window. */
const shared = globalThis as { tercetHeadStart?: HeadStart };
export const headStart: HeadStart = (shared.tercetHeadStart ??= { answers: new Map() });

export function socketAddress(room: string) {
  return `${location.origin.replace(/^http/, "ws")}${BASE}/v1/rooms/${room}`;
}

/** The socket may be open already. */
export function socketTo(room: string): WebSocket {
  const { socket } = headStart;
  headStart.socket = undefined;
  const address = socketAddress(room);
  if (socket?.url === address && socket.readyState <= WebSocket.OPEN) return socket;
  socket?.close();
  return new WebSocket(address);
}

/** Starts a request, and keeps its answer for the first {@link ask} that is exactly the same. */
export function askEarly(path: string, options: RequestOptions) {
  const answer = fetchOrNull(path, options);
  headStart.answers.set(keyOf(path, options), answer);
  return answer;
}

/** Resolves to null if the server cannot be reached. */
export async function ask(path: string, options: RequestOptions) {
  const key = keyOf(path, options);
  const early = headStart.answers.get(key);
  headStart.answers.delete(key);
  return (await early) ?? fetchOrNull(path, options);
}

function keyOf(path: string, { method = "GET", token, json }: RequestOptions) {
  return JSON.stringify([method, path, token, json]);
}

function fetchOrNull(path: string, { token, json, text, ...options }: RequestOptions) {
  // The server's own links, such as a list's `next`, have the base already.
  const address = path.startsWith(`${BASE}/v1/`) ? path : BASE + path;
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  const body = text ?? JSON.stringify(json);
  return fetch(address, { ...options, headers, body }).catch(() => null);
}
