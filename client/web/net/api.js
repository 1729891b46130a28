// The server's HTTP routes.

import { t } from "../language/phrases.js";
import { BASE } from "../ui/base.js";
import { owner } from "./identity.js";

/** @import { Addresses, Daily, Profile, PublicProfile, Replay } from "./protocol.js" */

const SAVING_MS = 60_000;

/** An answer that is not a success. Its message is fit to show. */
export class Refusal extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @typedef {{signal?: AbortSignal, method?: string, token?: string, json?: unknown, text?: string}} Options */

/**
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(path, options = {}) {
  const body = await (await answer(path, options)).json().catch(() => null);
  options.signal?.throwIfAborted();
  return body;
}

/**
 * Saves an answer as a file. A plain link could not send the token.
 * @param {string} path
 * @param {string} name
 * @param {string} [token]
 */
export async function download(path, name, token) {
  const href = URL.createObjectURL(await (await answer(path, { token })).blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

/** @param {string} path @param {Options} options */
export async function answer(path, { token = owner.token, json, text, ...options }) {
  // The server's own links, such as a list's `next`, have the base already.
  const address = path.startsWith(`${BASE}/v1/`) ? path : BASE + path;
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  const response = await fetch(address, {
    ...options,
    headers,
    body: text ?? JSON.stringify(json),
  }).catch(() => {
    throw new Error(t("The server cannot be reached. Check your connection."));
  });
  if (response.ok) return response;
  const body = await response.json().catch(() => null);
  options.signal?.throwIfAborted();
  throw new Refusal(
    response.status,
    body?.message ?? t("The server answered {status}.", { status: response.status }),
  );
}

/**
 * @param {string} id
 * @param {AbortSignal} [signal]
 * @param {string} [token] of whom it tells what the game changed
 * @returns {Promise<Replay | null>} null if there is no such game
 */
export function fetchReplay(id, signal, token) {
  return request(`/v1/games/${id}`, { signal, token }).catch(nullOn(404));
}

/**
 * @param {{signal?: AbortSignal, token?: string}} options
 * @returns {Promise<Profile | null>} null if the server does not know the token
 */
export async function fetchProfile({ signal, token = owner.token }) {
  return token ? request("/v1/me", { signal, token }).catch(nullOn(401)) : null;
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<PublicProfile | null>} null unless that player has chosen to have one
 */
export function fetchPlayer(id, signal) {
  return request(`/v1/players/${id}`, { signal }).catch(nullOn(404));
}

/**
 * @param {AbortSignal} [signal]
 * @returns {Promise<Daily>}
 */
export function fetchDaily(signal) {
  return request("/v1/daily", { signal });
}

/**
 * @param {AbortSignal} [signal]
 * @returns {Promise<Addresses>}
 */
export function fetchAddresses(signal) {
  return request("/v1/server", { signal });
}

/**
 * Where other people can reach this server.
 * @param {Addresses} addresses
 * @returns {{base: string, reachable: boolean}} not reachable if only this machine can use it
 */
export function sharedAddress({ public_url, lan_url }) {
  const loopback = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
  const better = public_url || (loopback && lan_url);
  if (better) return { base: better.replace(/\/$/, ""), reachable: true };
  return { base: location.origin + BASE, reachable: !loopback };
}

/** @param {number} status */
function nullOn(status) {
  return (/** @type {unknown} */ error) => {
    if (error instanceof Refusal && error.status === status) return null;
    throw error;
  };
}
