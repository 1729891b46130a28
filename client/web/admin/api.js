// The server's routes for the operator, and the key that opens them.

import { located } from "../ui/base.js";
import { Stored } from "../ui/storage.js";

/** @typedef {{player: string, name: string}} Named */
/** @typedef {Named & {banned: boolean, hidden: boolean}} Standing */
/** @typedef {Standing & {seen_at: number, removed_scores: number}} Person */
/** @typedef {"connections" | "rooms" | "claims" | "commit_ms" | "cpu" | "memory"} Measure */
/** @typedef {Record<Measure, number> & {at: number, failures: number, ready: boolean}} Sample */
/** @typedef {{name: string, samples: Sample[]}} Server */
/** @typedef {{now: number, version: string, private: boolean, notice: string | null, servers: Server[]}} Load */
/** @typedef {{engine: string, bytes: number, people: number, rooms: number, games: number, retention_days: number}} Storage */
/** @typedef {{room: string, rules: string, variant: string, running: boolean, public: boolean, people: (Named & {maker: boolean, seated: boolean})[]}} Room */
/** @typedef {Standing & {id: number, at: number, room: string, closed: boolean, reporter: Named, lines: (Named & {text: string, reported: boolean})[]}} Report */
/** @typedef {{action: string, subject?: string, game?: string}} Action */
/** @typedef {Action & {at: number, by: string, name?: string, undo: string | null}} Entry */

const PATIENCE_MS = 15_000;

/** @type {Stored<string>} */
export const key = new Stored("admin-key", "sessionStorage");

export class Failure extends Error {
  /**
   * @param {"silence" | "store" | "key" | "refusal"} kind
   * @param {string} message
   */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

/** @param {unknown} error @param {Failure["kind"]} kind */
export const failedFor = (error, kind) => error instanceof Failure && error.kind === kind;

const silence = () => new Failure("silence", "The server is not answering.");

/**
 * @param {string} route such as "rooms?name=a"
 * @param {{body?: Action, secret?: string | null}} [options] a body makes it a POST
 * @returns {Promise<any>}
 */
export async function ask(route, { body, secret } = {}) {
  const post = body && { method: "POST", body: JSON.stringify(body) };
  const response = await send(route, { ...post, signal: AbortSignal.timeout(PATIENCE_MS) }, secret);
  return response.json().catch(() => Promise.reject(silence()));
}

/** A large store takes as long as it takes. */
export async function fetchBackup() {
  const response = await send("backup", { method: "POST" });
  const name = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  const content = await response.blob().catch(() => Promise.reject(silence()));
  return new File([content], name ?? "tercet.db");
}

/** @param {string} route @param {RequestInit} options */
async function send(route, options, secret = key.get()) {
  const headers = { Authorization: `Bearer ${secret}` };
  const address = located(`/admin/api/${route}`);
  const response = await fetch(address, { ...options, headers, cache: "no-store" }).catch(() =>
    Promise.reject(silence()),
  );
  if (response.ok) return response;
  const error = await response.json().catch(() => null);
  // This is a proxy's own page about a server that it cannot reach.
  if (!error?.code) throw silence();
  if (response.status === 401) throw new Failure("key", "That is not the key.");
  if (response.status === 503) throw new Failure("store", "The server cannot reach its store.");
  if (response.status !== 429 || !error.retry_ms) throw new Failure("refusal", error.message);
  const seconds = Math.ceil(error.retry_ms / 1000);
  throw new Failure("refusal", `Too many tries from this address. Wait ${seconds} s.`);
}
