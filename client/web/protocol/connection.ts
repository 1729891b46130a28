// The socket to one room, which reconnects by itself.

import { t } from "../base/phrases";
import { BASE } from "../base/site-path";
import { socketTo } from "./head-start";
import type { Refusal } from "./http";
import { parseMessage } from "./parse";
import { refusalText, type Reason } from "./refusals";
import type { CheckAnswer, Command, JoinCommand, Notice, Reply, ServerMessage } from "./types";

const RETRY_MS = [100, 400, 800];
const FORBIDDEN = 403;
const QUIET_MS = 15_000;
/** When an answer is due and none comes: how soon to ping, to tell the person, and to give up. */
const PING_MS = 700;
const STALL_MS = 2300;
const PATIENCE_MS = 5000;
const FINAL_CLOSES: Record<number, Reason> = { 4001: "replaced", 4002: "removed" };
const FINAL_NOTICES: Partial<Record<Notice["code"], Reason>> = {
  identity_deleted: "deleted",
  signed_out: "signed_out",
  banned: "banned",
};

/** Refusals of a `join` that need only patience. */
const PASSING: Reply["code"][] = ["unavailable", "rate_limited"];

/** The reply to a command whose socket failed first. The server never sends it. */
const OFFLINE: Reply = {
  type: "reply",
  ok: false,
  message: t("The connection was lost, so that may not have arrived."),
};

export type ConnectionListener = {
  /** The `join` for each new socket. */
  greeting: () => JoinCommand;
  onMessage: (message: Exclude<ServerMessage, Reply>) => void;
  /** The socket is gone, for this reason, and another is on its way. */
  onDropped?: (reason: string) => void;
  /** The server has gone silent, or is heard again. */
  onStalled?: (stalled: boolean) => void;
  /** The connection is over for good, for the reason that this refusal gives. */
  onEnded: (refusal: Reply) => void;
};

/** Gets a private server's password or key, for the next `join`. */
type Admit = () => Promise<string | undefined>;

export class Connection {
  readonly #room: string;
  readonly #listener: ConnectionListener;
  readonly #admit: Admit;
  readonly #life = new AbortController();
  readonly #awaited = new Map<number, (reply: Reply) => void>();
  #socket: WebSocket | null = null;
  #lastId = 0;
  #failures = 0;
  #heardAt = 0;
  #retry = 0;
  #quietCheck = 0;
  /** What is to be done if the silence lasts. */
  #alarms: number[] = [];
  #isStalled = false;
  /** Why sockets fail, if the server can tell. */
  #diagnosis: string | null = null;
  #password?: string;
  #awaitsPassword = false;

  constructor(room: string, listener: ConnectionListener, admit: Admit) {
    this.#room = room;
    this.#listener = listener;
    this.#admit = admit;
  }

  open() {
    const { signal } = this.#life;
    // A locked phone can lose its socket with no close event, so waking up is a time to check.
    document.addEventListener("visibilitychange", () => document.hidden || this.check(), {
      signal,
    });
    addEventListener("online", () => this.check(), { signal });
    this.#quietCheck = setInterval(() => this.#checkIfQuiet(), QUIET_MS);
    this.#connect();
  }

  close() {
    this.#life.abort();
    clearInterval(this.#quietCheck);
    this.#discard();
  }

  /** Reconnects now if the socket is gone or silent, and otherwise makes sure that it answers. */
  check() {
    if (this.#awaitsPassword) return;
    if (!this.#socket) this.#connect();
    else if (this.#isStalled) this.#reconnectSoon();
    else void this.ask({ type: "ping" });
  }

  /** Resolves to {@link OFFLINE} if the socket fails first. */
  ask(command: Command): Promise<Reply> {
    if (this.#socket?.readyState !== WebSocket.OPEN) return Promise.resolve(OFFLINE);
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ ...command, id }));
    this.expectSignOfLife();
    return new Promise((resolve) => this.#awaited.set(id, resolve));
  }

  /** The person is counting on the connection, so if it has died they must learn that soon. */
  expectSignOfLife() {
    if (!this.#socket || this.#alarms.length > 0) return;
    this.#alarms = [
      // A move's reply may rightly be held, but a ping's never is.
      setTimeout(() => this.ask({ type: "ping" }), PING_MS),
      setTimeout(() => this.#listener.onStalled?.((this.#isStalled = true)), STALL_MS),
      setTimeout(() => this.#reconnectSoon(), this.#patience),
    ];
  }

  #connect() {
    this.#discard();
    const socket = socketTo(this.#room);
    socket.onopen = () => this.#join();
    socket.onmessage = ({ data }) => this.#receive(parseMessage(data));
    socket.onclose = ({ code }) => {
      if (code in FINAL_CLOSES) this.#end(refusalFor(FINAL_CLOSES[code]));
      else this.#reconnectSoon();
    };
    this.#socket = socket;
    this.expectSignOfLife();
    if (socket.readyState === WebSocket.OPEN) void this.#join();
  }

  async #join() {
    const password = this.#password;
    this.#password = undefined;
    const reply = await this.ask({ ...this.#listener.greeting(), password });
    if (reply.ok) [this.#failures, this.#diagnosis] = [0, null];
    else if (reply.reason === "password") void this.#gainAdmission();
    else if (PASSING.includes(reply.code)) this.#reconnectSoon(reply.message, reply.retry_ms);
    else if (reply !== OFFLINE) this.#end(reply);
  }

  async #gainAdmission() {
    this.#discard();
    this.#awaitsPassword = true;
    const failure = await this.#admit().then(
      (password) => void (this.#password = password),
      (error: Refusal) => error,
    );
    this.#awaitsPassword = false;
    if (this.#life.signal.aborted) return;
    if (!failure) this.#connect();
    else if (failure.status === FORBIDDEN) this.#end(refusalFor(failure.reason, failure.message));
    else this.#reconnectSoon(failure.message, failure.retry_ms);
  }

  #receive(message: ServerMessage) {
    this.#heardAt = performance.now();
    if (this.#isStalled) this.#listener.onStalled?.(false);
    this.#stopExpecting();
    const final = message.type === "notice" && FINAL_NOTICES[message.code];
    if (final) {
      this.#end(refusalFor(final));
    } else if (message.type !== "reply") {
      this.#listener.onMessage(message);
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
    this.#listener.onDropped?.(reason);
  }

  // Browsers hold back a WebSocket for seconds once several have failed, so a request goes first.
  // It also learns whether a proxy is in the way.
  async #connectIfUp() {
    const retry = this.#retry;
    const signal = AbortSignal.timeout(this.#patience);
    const path = `${BASE}/v1/check?origin=${encodeURIComponent(location.origin)}`;
    const response = await fetch(path, { signal }).catch(() => null);
    const check: CheckAnswer | null = await response?.json().catch(() => null);
    if (retry !== this.#retry) return;
    this.#diagnosis = check?.problem
      ? t("The server is set up wrongly. Tell whoever runs it: {advice}", {
          advice: check.message ?? "",
        })
      : null;
    if (response && response.status < 500) this.#connect();
    else this.#reconnectSoon();
  }

  #end(refusal: Reply) {
    this.close();
    this.#listener.onEnded(refusal);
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

function refusalFor(reason?: Reason, message = refusalText({ reason })): Reply {
  return { type: "reply", ok: false, code: "not_allowed", reason, message };
}
