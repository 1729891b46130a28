// A place in the queue for a quick match, which is a seat in a room that has space for one more.

import { request } from "../net/api.js";
import { owner } from "../net/identity.js";
import { Session } from "../room/session.js";
import { Channel } from "../ui/channel.js";
import { messageOf } from "../ui/format.js";
import { every } from "../ui/navigation.js";

/** @import { Reply } from "../net/protocol.js" */

const ASK_MS = 3000;
/** How long the seat is held for the room's page, which takes it over. */
const HANDOVER_MS = 10_000;

export class Queue {
  /** How many wait, this person too; or what is wrong. @type {Channel<number | string>} */
  news = new Channel();
  /** The room in which a game is starting. @type {Channel<string>} */
  paired = new Channel();
  /** @type {Channel<Reply>} */
  refused = new Channel();

  #variant;
  #life = new AbortController();
  /** @type {Session | null} */
  #session = null;
  #asking = false;

  /**
   * @param {string} variant
   * @param {AbortSignal} signal
   */
  constructor(variant, signal) {
    this.#variant = variant;
    signal.addEventListener("abort", () => this.#stop());
    every(ASK_MS, () => this.#ask(), this.#life.signal);
    void this.#ask();
  }

  // Two who arrive together may be sent to different rooms, so each keeps asking.
  async #ask() {
    if (this.#asking) return;
    this.#asking = true;
    const { signal } = this.#life;
    const seat = this.#session;
    const query = `variant=${this.#variant}${seat ? `&waiting_in=${seat.room}` : ""}`;
    try {
      const { room, waiting } = await request(`/v1/match?${query}`, { signal });
      if (room !== this.#session?.room) this.#sit(room);
      else this.news.emit(Math.max(1, waiting));
    } catch (error) {
      if (!signal.aborted) this.news.emit(messageOf(error));
    }
    this.#asking = false;
  }

  /** @param {string} room */
  #sit(room) {
    this.#rise();
    const session = (this.#session = new Session(room, owner, false));
    session.link.dropped.on((reason) => this.news.emit(reason));
    session.link.ended.on((refusal) => {
      if (this.#session !== session) return;
      this.#session = null;
      // Someone else got the seat first, and the next asking finds another.
      if (refusal.code === "room_full") return;
      this.#stop();
      this.refused.emit(refusal);
    });
    session.seated.on(() => {
      session.observe(() => session.isRunning && this.#handOver(session), this.#life.signal);
      if (this.#session === session) void this.#ask();
    });
    session.link.open();
  }

  /** @param {Session} session */
  #handOver(session) {
    this.#session = null;
    this.#stop();
    setTimeout(() => session.link.close(), HANDOVER_MS);
    this.paired.emit(session.room);
  }

  #rise() {
    void this.#session?.link.ask({ type: "leave" });
    this.#session?.link.close();
    this.#session = null;
  }

  #stop() {
    this.#life.abort();
    this.#rise();
  }
}
