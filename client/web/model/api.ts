// The server's HTTP routes, asked as this tab's player unless a `token` is given.

import { signal } from "@preact/signals";
import { useRefreshed } from "../base/hooks";
import { saveFile } from "../base/save-file";
import type { RequestOptions } from "../protocol/head-start";
import { Refusal, send } from "../protocol/http";
import { parseMessage } from "../protocol/parse";
import type { Routes } from "../protocol/types";
import { admitAlso, admitOwner } from "./admission";
import { owner } from "./identity";

/** Why the owner has just become a new player, until they have read that. */
export const identityEnded = signal<"deleted" | "signed_out" | null>(null);

/** The room that this tab is in, where its player may be a second one, or a projector. */
export const currentRoom = signal<{ token?: string } | null>(null);

type Caller = Pick<RequestOptions, "signal" | "token">;

/** `params` fill the braces of the route's path, and the rest of them make its query. */
export function request<R extends keyof Routes>(
  route: R,
  options: Caller & { params?: Routes[R]["params"]; json?: Routes[R]["json"] } = {},
) {
  const { params = {}, ...rest } = options;
  const [method, template] = route.split(" ");
  const given = Object.entries(params).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  const path = template.replace(/\{(\w+)\}/g, (_, name) => {
    const value = query.get(name) ?? "";
    query.delete(name);
    return encodeURIComponent(value);
  });
  return fetchJson<Routes[R]["answer"]>(path + (String(query) && `?${query}`), { ...rest, method });
}

/** A route's answer, fetched again when `params` or `facts` change. The last stays until then. */
export function useAnswer<R extends keyof Routes>(
  route: R,
  params?: Routes[R]["params"],
  facts?: unknown,
) {
  return useRefreshed((signal) => request(route, { params, signal }), [params, facts]);
}

/** For an address that the server gave, such as a list's `next`. */
export async function fetchJson<T>(path: string, options: RequestOptions = {}) {
  const text = await (await fetchResponse(path, options)).text();
  options.signal?.throwIfAborted();
  return parseMessage<T>(text || "null");
}

/** A list's pages, up to the one that makes `count` items. */
export async function fetchPages<T extends { items: unknown[]; next: string | null }>(
  path: string,
  count: number,
  signal?: AbortSignal,
): Promise<T[]> {
  const page = await fetchJson<T>(path, { signal });
  const missing = count - page.items.length;
  return [
    page,
    ...(page.next && missing > 0 ? await fetchPages<T>(page.next, missing, signal) : []),
  ];
}

/** Saves an answer as a file. A plain link could not send the token. */
export async function download(path: string, name: string) {
  saveFile(await (await fetchResponse(path, {})).blob(), name);
}

/** A private server's answer comes once it has been given its password. */
export async function fetchResponse(path: string, options: RequestOptions) {
  const token = options.token ?? currentRoom.peek()?.token;
  const other = token === owner.token ? undefined : token;
  const ask = () => send(path, { ...options, token: other ?? owner.token });
  const asked = other ?? owner.token;
  try {
    return await ask();
  } catch (error) {
    const reason = error instanceof Refusal ? error.reason : undefined;
    if ((reason === "deleted" || reason === "signed_out") && asked === owner.token) {
      owner.renew();
      identityEnded.value = reason;
    }
    if (reason !== "password") throw error;
  }
  await admitOwner();
  if (other) await admitAlso(other);
  return ask();
}
