import assert from "node:assert/strict";
import { getJson } from "./http.js";
import { PATIENCE_MS } from "./wait.js";

export const ADMIN_KEY = "correct horse battery staple";

/** The id by which an operator knows a player. */
export const publicId = async (url, { token }) => (await getJson(url, "/v1/me", token)).player;

/** The routes behind the operator's page, which proto/ does not describe. */
export class Operator {
  constructor(url, key = ADMIN_KEY) {
    this.url = url;
    this.key = key;
  }

  fetch(route, { headers, ...options } = {}) {
    return fetch(`${this.url}/admin/api/${route}`, {
      headers: { ...(this.key && { authorization: `Bearer ${this.key}` }), ...headers },
      signal: AbortSignal.timeout(PATIENCE_MS),
      ...options,
    });
  }

  /** The JSON of a request that must succeed. */
  async read(route, options) {
    const response = await this.fetch(route, options);
    const text = await response.text();
    assert.equal(response.status, 200, `${route}: ${text}`);
    return JSON.parse(text);
  }

  async list(route) {
    return (await this.read(route)).items;
  }

  act(action, subject, game) {
    return this.read("actions", {
      method: "POST",
      body: JSON.stringify({ action, subject, game }),
    });
  }

  /** Takes back the latest action, as the log says to. */
  async undo() {
    const [{ undo, subject, game }] = await this.list("log");
    return this.act(undo, subject, game || undefined);
  }
}
