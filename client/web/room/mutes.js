// Who is muted: by this person for themselves, which the server never learns, or by the host.

import { Channel } from "../ui/channel.js";
import { Stored } from "../ui/storage.js";

/** @import { Session } from "./session.js" */
/** @typedef {{id: string, name: string}} Person */

/** Over all rooms. The oldest is forgotten first. */
const KEPT = 200;

/** An id means something only within its room. @type {Stored<(Person & {room: string, by: string})[]>} */
const stored = new Stored("muted");

export class Mutes {
  changed = new Channel();
  /** @type {Person[]} */
  people = [];
  #session;

  /** @param {{room: string, me: string}} session */
  constructor(session) {
    this.#session = session;
  }

  /** Once the room has said who this person is. */
  recall() {
    const { room, me } = this.#session;
    this.people = (stored.get() ?? []).filter((it) => it.room === room && it.by === me);
  }

  /** @param {string} id */
  has(id) {
    return this.people.some((person) => person.id === id);
  }

  /** @param {Person} person @param {boolean} muted */
  set({ id, name }, muted) {
    const { room, me: by } = this.#session;
    const rest = (stored.get() ?? []).filter(
      (it) => it.room !== room || it.by !== by || it.id !== id,
    );
    stored.set(muted ? [...rest, { room, by, id, name }].slice(-KEPT) : rest);
    this.recall();
    this.changed.emit();
  }
}

/** @param {string} id @param {Session} session */
export function isMutedByHost(id, { state, presence, standings }) {
  // The freshest list that has them decides.
  const find = (/** @type {{id: string, muted?: boolean}[]} */ people) =>
    people.find((it) => it.id === id);
  const person = find(state.players) ?? find(presence.spectators) ?? find(standings?.players ?? []);
  return person?.muted === true;
}
