// Who this browser plays as: a secret token from the server, and a name.

import { madeUpName } from "../language/names.js";
import { Stored } from "../ui/storage.js";

/** @typedef {{name: string, token?: string}} Person */

const FORMER_KEYS_KEPT = 10;
/** @type {Stored<string[]>} */
const formerKeys = new Stored("former-keys");

export class Identity {
  /** By room, a name for that room alone, until the room has taken it. @type {Map<string, string>} */
  realNames = new Map();
  #stored;

  /** @param {Stored<Person>} stored */
  constructor(stored) {
    this.#stored = stored;
  }

  get exists() {
    return this.#stored.get() !== null;
  }

  get token() {
    return this.#stored.get()?.token;
  }

  get name() {
    return this.#stored.get()?.name ?? this.renew().name;
  }

  /** @param {Partial<Person>} change */
  update(change) {
    // A private server knows a newcomer before it knows their name.
    this.#stored.set({ token: this.token, ...change, name: change.name || this.name });
  }

  /** Keys that the server did not know, newest first. One may be good again after a restore. */
  get formerKeys() {
    return formerKeys.get() ?? [];
  }

  /**
   * Goes on without a key that the server does not know, but does not forget it.
   * @param {string | undefined} token
   */
  setAside(token) {
    if (!token) return;
    formerKeys.set([...new Set([token, ...this.formerKeys])].slice(0, FORMER_KEYS_KEPT));
    if (this.token === token) this.update({ token: undefined });
  }

  /** Becomes somebody new. */
  renew() {
    const person = { name: madeUpName() };
    this.#stored.set(person);
    return person;
  }
}

/** The person whom all of this browser's tabs share. */
export const owner = new Identity(new Stored("identity"));

/**
 * A second player, who lives only in this tab and this room.
 * @param {string} room
 */
export function guestIn(room) {
  return new Identity(new Stored(`guest.${room}`, "sessionStorage"));
}
