import { setTimeout as sleep } from "node:timers/promises";
import { Player } from "../support/player.js";
import { eventually } from "../support/wait.js";

const RETRY_MS = 100;

/** A player who comes back with their token whenever their socket closes, as real clients do. */
export class Roamer {
  /** Each socket on which they got in, oldest first. */
  sockets = [];
  /** Refusals that no failure of a node or of the database can excuse. */
  faults = [];
  #stopped = false;
  #roaming;

  static async join(url, room, fields) {
    const roamer = new Roamer();
    roamer.#roaming = roamer.#roam(url, room, fields);
    await eventually(
      () => roamer.player,
      () => `a seat in ${room} ${roamer.faults}`,
    );
    return roamer;
  }

  get player() {
    return this.sockets.at(-1);
  }

  /** Every state that they were shown, in order. */
  get states() {
    return this.sockets.flatMap((socket) => socket.states);
  }

  async #roam(url, room, fields) {
    while (!this.#stopped) {
      const player = await this.#enter(url, room, fields);
      if (!player) {
        await sleep(RETRY_MS);
        continue;
      }
      this.sockets.push(player);
      fields = { name: fields.name ?? "Ada", token: player.token };
      if (this.#stopped) player.drop();
      if (!player.closure) await new Promise((resolve) => player.socket.once("close", resolve));
    }
  }

  async #enter(url, room, fields) {
    try {
      return await Player.join(url, room, fields);
    } catch ({ reply }) {
      if (reply && reply.code !== "unavailable") this.faults.push(JSON.stringify(reply));
    }
  }

  stop() {
    this.#stopped = true;
    this.player.drop();
    return this.#roaming;
  }
}
