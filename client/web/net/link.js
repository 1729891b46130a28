// The socket to one room, which mends itself.

import { parseNamed } from "../language/names.js";
import { t } from "../language/phrases.js";
import { BASE } from "../ui/base.js";
import { Channel } from "../ui/channel.js";
import { every } from "../ui/navigation.js";
import { admitOwner, invitationKey, keepKey } from "./admission.js";
import { socketTo } from "./head-start.js";
import { refusalText } from "./refusals.js";

/** @import { Refusal } from "./http.js" */
/** @import { Command, Reply, ServerMessage } from "./protocol.js" */

const RETRY_MS = [100, 400, 800];
const FORBIDDEN = 403;
const QUIET_MS = 15_000;
/** When an answer is due and none comes: how soon to ping, to tell the person, and to give up. */
const PING_MS = 700;
const STALL_MS = 2300;
const PATIENCE_MS = 5000;
/** @type {Record<number, string>} */
const FINAL_CLOSES = { 4001: "replaced", 4002: "removed" };

/** Refusals of a `join` that need only patience. @type {unknown[]} */
const PASSING = ["unavailable", "rate_limited"];

/** @type {Reply} */
const OFFLINE = {
  type: "reply",
  ok: false,
  code: "offline",
  message: t("The connection was lost, so that may not have arrived."),
};

export class Link {
  /** @type {Channel<Exclude<ServerMessage, Reply>>} */
  received = new Channel();
  /** The socket is gone, for this reason, and another is on its way. @type {Channel<string>} */
  dropped = new Channel();
  /** The server has gone silent, or is heard again. @type {Channel<boolean>} */
  stalled = new Channel();
  /** The link is over for good, for the reason that this refusal gives. @type {Channel<Reply>} */
  ended = new Channel();

  #room;
  #greeting;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, (reply: Reply) => void>} */
  #awaited = new Map();
  #lastId = 0;
  #failures = 0;
  #heardAt = 0;
  #retry = 0;
  /** What is to be done if the silence lasts. @type {number[]} */
  #alarms = [];
  #isStalled = false;
  /** Why sockets fail, if the server can tell. @type {string | null} */
  #diagnosis = null;
  /** What a private server wants with the next `join`. @type {string | undefined} */
  #password;
  #awaitsPassword = false;
  #life = new AbortController();

  /**
   * @param {string} room
   * @param {() => Command} greeting the `join` for each new socket
   */
  constructor(room, greeting) {
    this.#room = room;
    this.#greeting = greeting;
  }

  open() {
    const { signal } = this.#life;
    // A locked phone can lose its socket with no close event, so waking up is a time to check.
    document.addEventListener("visibilitychange", () => document.hidden || this.check(), {
      signal,
    });
    addEventListener("online", () => this.check(), { signal });
    every(QUIET_MS, () => this.#checkIfQuiet(), signal);
    this.#connect();
  }

  close() {
    this.#life.abort();
    this.#discard();
  }

  /** Reconnects now if the socket is gone or silent, and otherwise makes sure that it answers. */
  check() {
    if (this.#awaitsPassword) return;
    if (!this.#socket) this.#connect();
    else if (this.#isStalled) this.#reconnectSoon();
    else void this.ask({ type: "ping" });
  }

  /**
   * @param {Command} command
   * @returns {Promise<Reply>} a refusal with the code `offline` if the socket fails first
   */
  ask(command) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return Promise.resolve(OFFLINE);
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ ...command, id }));
    this.expectSignOfLife();
    return new Promise((resolve) => this.#awaited.set(id, resolve));
  }

  /** The person is counting on the link, so if it has died they must learn that soon. */
  expectSignOfLife() {
    if (!this.#socket || this.#alarms.length > 0) return;
    this.#alarms = [
      // A move's reply may rightly be held, but a ping's never is.
      setTimeout(() => this.ask({ type: "ping" }), PING_MS),
      setTimeout(() => this.stalled.emit((this.#isStalled = true)), STALL_MS),
      setTimeout(() => this.#reconnectSoon(), this.#patience),
    ];
  }

  #connect() {
    this.#discard();
    const socket = socketTo(this.#room);
    socket.onopen = () => this.#join();
    socket.onmessage = ({ data }) => this.#receive(parseNamed(data));
    socket.onclose = ({ code }) => {
      if (code in FINAL_CLOSES) this.#end({ type: "reply", ok: false, code: FINAL_CLOSES[code] });
      else this.#reconnectSoon();
    };
    this.#socket = socket;
    this.expectSignOfLife();
    if (socket.readyState === WebSocket.OPEN) void this.#join();
  }

  async #join() {
    const password = this.#password;
    this.#password = undefined;
    const reply = await this.ask({ ...this.#greeting(), password });
    if (reply.ok) [this.#failures, this.#diagnosis] = [0, null];
    else if (reply.reason === "password") void this.#gainAdmission();
    else if (PASSING.includes(reply.code)) this.#reconnectSoon(reply.message, reply.retry_ms);
    else if (reply !== OFFLINE) this.#end(reply);
  }

  async #gainAdmission() {
    this.#discard();
    this.#awaitsPassword = true;
    const failure = await admitOwner().catch((/** @type {Refusal} */ error) => error);
    this.#awaitsPassword = false;
    if (this.#life.signal.aborted) return;
    if (!failure) {
      this.#password = invitationKey();
      this.#connect();
    } else if (failure.status === FORBIDDEN) {
      const { reason, message } = failure;
      this.#end({ type: "reply", ok: false, code: "not_allowed", reason, message });
    } else {
      this.#reconnectSoon(failure.message, failure.retry_ms);
    }
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    this.#heardAt = performance.now();
    if (this.#isStalled) this.stalled.emit(false);
    this.#stopExpecting();
    if (message.type === "welcome") keepKey(message.invitation);
    if (message.type === "notice" && message.code === "identity_deleted") {
      this.#end({ type: "reply", ok: false, code: "deleted" });
    } else if (message.type !== "reply") {
      this.received.emit(message);
    } else if (message.id !== undefined) {
      if (!message.ok) message.message = refusalText(message);
      this.#awaited.get(message.id)?.(message);
      this.#awaited.delete(message.id);
    }
  }

  #checkIfQuiet() {
    if (performance.now() - this.#heardAt >= QUIET_MS) void this.ask({ type: "ping" });
  }

  // Patience grows with each failure, or a very slow network could never connect.
  get #patience() {
    return PATIENCE_MS * Math.min(1 + this.#failures, 4);
  }

  #stopExpecting() {
    this.#alarms.splice(0).forEach(clearTimeout);
    this.#isStalled = false;
  }

  // The jitter keeps a whole school from coming back in the same instant.
  #reconnectSoon(reason = this.#diagnosis ?? t("The connection was lost."), leastMs = 0) {
    this.#discard();
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#retry = setTimeout(() => this.#connectIfUp(), leastMs + wait * (0.5 + Math.random()));
    this.dropped.emit(reason);
  }

  // Browsers hold back a WebSocket for seconds once several have failed, so a request goes first.
  // It also learns whether a proxy is in the way.
  async #connectIfUp() {
    const retry = this.#retry;
    const signal = AbortSignal.timeout(this.#patience);
    const path = `${BASE}/v1/check?origin=${encodeURIComponent(location.origin)}`;
    const response = await fetch(path, { signal }).catch(() => null);
    const check = await response?.json().catch(() => null);
    if (retry !== this.#retry) return;
    this.#diagnosis = check?.problem
      ? t("The server is set up wrongly. Tell whoever runs it: {advice}", { advice: check.message })
      : null;
    if (response && response.status < 500) this.#connect();
    else this.#reconnectSoon();
  }

  /** @param {Reply} refusal */
  #end(refusal) {
    this.close();
    this.ended.emit(refusal);
  }

  #discard() {
    clearTimeout(this.#retry);
    this.#retry = 0;
    this.#stopExpecting();
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
    for (const resolve of this.#awaited.values()) resolve(OFFLINE);
    this.#awaited.clear();
  }
}
