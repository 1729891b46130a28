// Who a tab says that it is when it joins a room, and what it keeps of the answer.

import { planFor } from "../games/launch.js";
import { playableVariants } from "../games/variants.js";

/** @import { Identity } from "../net/identity.js" */
/** @import { Welcome } from "../net/protocol.js" */

export class Entry {
  /**
   * Its own copy, so that what another tab does to the identity cannot cost this one its seat.
   * @type {string | undefined}
   */
  token;
  #room;
  #identity;
  /** Tells this page's own dead socket from another device's live one. */
  #client = Math.random().toString(36).slice(2);
  #welcomed = false;

  /** @param {string} room @param {Identity} identity */
  constructor(room, identity) {
    this.#room = room;
    this.#identity = identity;
  }

  /** @param {boolean} watch */
  greeting(watch) {
    this.token ??= this.#identity.token;
    return {
      type: "join",
      name: this.#identity.name,
      // Every change of name goes to the server at once, so its copy is the newer.
      keep_name: true,
      ...(this.token && { token: this.token, must_be_known: true }),
      real_name: this.#identity.realNames.get(this.#room),
      create: planFor(this.#room).get()?.create,
      watch,
      variants: playableVariants(),
      client: this.#client,
      rejoin: this.#welcomed,
      partial_standings: true,
    };
  }

  /** @param {Welcome} welcome */
  accept({ token, name }) {
    this.token = token;
    this.#welcomed = true;
    // Sent again, it would undo the host's correction of it.
    this.#identity.realNames.delete(this.#room);
    if ((this.#identity.token ?? token) === token) this.#identity.update({ token, name });
  }
}
