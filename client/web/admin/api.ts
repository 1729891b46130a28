// The server's routes for the operator, and the key that opens them.

import { signal } from "@preact/signals";
import { located } from "../base/site-path";
import { Watched } from "../base/watched";
import type { ListsAnswer } from "../protocol/types";

export type Named = { player: string; name: string };
export type Sanctions = Named & { banned: boolean; hidden: boolean };
export type Person = Sanctions & { seen_at: number; removed_scores: number };
export type Measure = "connections" | "rooms" | "claims" | "commit_ms" | "cpu" | "memory";
export type Sample = Record<Measure, number> & { at: number; failures: number; ready: boolean };
export type Server = { name: string; samples: Sample[] };
export type Load = {
  now: number;
  version: string;
  private: boolean;
  notice: string | null;
  servers: Server[];
};
type Stored = "bytes" | "people" | "rooms" | "games" | "retention_days";
export type OpenRoom = {
  room: string;
  rules: string;
  variant: string;
  running: boolean;
  public: boolean;
  people: (Named & { maker: boolean; seated: boolean })[];
};
export type Report = Sanctions & {
  id: number;
  at: number;
  room: string;
  closed: boolean;
  reporter: Named;
  lines: (Named & { text: string; reported: boolean })[];
};
type Evidence =
  "created_at" | "games" | "ms_per_set" | "spread_ms" | "wrong" | "easy_ms" | "hard_ms";
export type Leader = Named &
  Record<Evidence, number | null> & { rank: number; figure: number; game: string | null };
export type Action = { action: string; subject?: string; game?: string };
export type LogEntry = Action & { at: number; by: string; name?: string; undo: string | null };

type Answers = {
  load: Load;
  storage: Record<Stored, number> & { engine: string };
  rooms: { total: number; items: OpenRoom[] };
  people: { items: Person[] };
  reports: { items: Report[] };
  lists: ListsAnswer;
  leaders: { items: Leader[] };
  log: { items: LogEntry[] };
};

/** Shorter than the time between refreshes, so that a request fails before the next replaces it. */
const PATIENCE_MS = 9000;

export const adminKey = new Watched<string>("admin-key", "sessionStorage");
/** Why the key is asked for again, unless the operator signed out. */
export const keyLostBecause = signal("");

export const SILENCE = new Error("The server is not answering.");
export const STORE_DOWN = new Error("The server cannot reach its store.");
const WRONG_KEY = new Error("That is not the key.");
const silence = () => Promise.reject(SILENCE);

/** Empty `params` are left out. */
export async function ask<R extends keyof Answers>(route: R, params = {}): Promise<Answers[R]> {
  const query = new URLSearchParams(Object.entries<string>(params).filter(([, value]) => value));
  return (await send(route + (String(query) && `?${query}`))).json().catch(silence);
}

export async function post(action: Action): Promise<{ message: string }> {
  const response = await send("actions", { method: "POST", body: JSON.stringify(action) });
  return response.json().catch(silence);
}

export async function fetchBackup() {
  // A large store takes as long as it takes.
  const response = await send("backup", { method: "POST", signal: null });
  const name = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  return new File([await response.blob().catch(silence)], name ?? "tercet.db");
}

export async function signIn(key: string) {
  // No key has other characters, and a header could not carry them.
  if (/[^ -~]/.test(key)) throw WRONG_KEY;
  // Only the right key is told that the store is failing, and the overview explains that best.
  await send("load", {}, key).catch((error) => error === STORE_DOWN || Promise.reject(error));
  keyLostBecause.value = "";
  adminKey.set(key);
}

async function send(route: string, options: RequestInit = {}, key = adminKey.get()) {
  const response = await fetch(located(`/admin/api/${route}`), {
    signal: AbortSignal.timeout(PATIENCE_MS),
    ...options,
    headers: { Authorization: `Bearer ${key}` },
    cache: "no-store",
  }).catch(silence);
  if (response.ok) return response;
  const error = await response.json().catch(() => null);
  // This is a proxy's own page about a server that it cannot reach.
  if (!error?.code) throw SILENCE;
  if (response.status === 401) {
    // Asking again with a key that has been changed would count as guessing.
    if (key === adminKey.get()) {
      keyLostBecause.value = "The key has been changed. Give the new one.";
      adminKey.set(null);
    }
    throw WRONG_KEY;
  }
  if (response.status === 503) throw STORE_DOWN;
  if (response.status !== 429 || !error.retry_ms) throw new Error(error.message);
  throw new Error(`Too many tries from this address. Wait ${Math.ceil(error.retry_ms / 1000)} s.`);
}
