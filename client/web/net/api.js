// The server's HTTP routes.

import { parseNamed } from "../language/names.js";
import { BASE } from "../ui/base.js";
import { admitAlso, admitOwner } from "./admission.js";
import { nullOn, Refusal, send } from "./http.js";
import { owner } from "./identity.js";

/** @import { Options } from "./http.js" */
/** @import { Addresses, Daily, Profile, PublicProfile, Replay } from "./protocol.js" */

const SAVING_MS = 60_000;

/**
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(path, options = {}) {
  const response = await answer(path, options);
  const body = await response
    .text()
    .then(parseNamed)
    .catch(() => null);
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

/**
 * A private server's answer comes once it has been given its password.
 * @param {string} path
 * @param {Options} options
 */
export async function answer(path, options) {
  const other = options.token === owner.token ? undefined : options.token;
  const ask = () => send(path, { ...options, token: other ?? owner.token });
  try {
    return await ask();
  } catch (error) {
    if (!(error instanceof Refusal) || error.reason !== "password") throw error;
  }
  await admitOwner();
  if (other) await admitAlso(other);
  return ask();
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
