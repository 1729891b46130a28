// One request to the server, and its refusal.

import { t } from "../language/phrases.js";
import { BASE } from "../ui/base.js";
import { earlyAnswer } from "./head-start.js";
import { refusalText } from "./refusals.js";

/** @import { Reply } from "./protocol.js" */
/** @typedef {{signal?: AbortSignal, method?: string, token?: string, json?: unknown, text?: string}} Options */

/** An answer that is not a success. Its message is fit to show. */
export class Refusal extends Error {
  /** @param {number} status @param {Partial<Reply>} body */
  constructor(status, body) {
    super(refusalText({ message: t("The server answered {status}.", { status }), ...body }));
    this.status = status;
    this.reason = body.reason;
    this.retry_ms = body.retry_ms;
  }
}

/**
 * @param {string} path
 * @param {Options} options
 * @throws {Refusal}
 */
export async function send(path, { token, json, text, ...options }) {
  // The server's own links, such as a list's `next`, have the base already.
  const address = path.startsWith(`${BASE}/v1/`) ? path : BASE + path;
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  const body = text ?? JSON.stringify(json);
  const response =
    (await earlyAnswer(path)) ??
    (await fetch(address, { ...options, headers, body }).catch(() => null));
  if (!response) throw new Error(t("The server cannot be reached. Check your connection."));
  if (response.ok) return response;
  const refusal = await response.json().catch(() => null);
  options.signal?.throwIfAborted();
  throw new Refusal(response.status, refusal ?? {});
}

/** For `catch`: turns one status into null. @param {number} status */
export function nullOn(status) {
  return (/** @type {unknown} */ error) => {
    if (error instanceof Refusal && error.status === status) return null;
    throw error;
  };
}
