// One person's stay in one room: the last that the server said, and a way to answer.

import { planFor } from "../games/launch.js";
import { variantOf } from "../games/variants.js";
import { t } from "../language/phrases.js";
import { Link } from "../net/link.js";
import { refusalText } from "../net/refusals.js";
import { allPlayers } from "../rounds/partial.js";
import { Channel } from "../ui/channel.js";
import { ChatLog } from "./chat.js";
import { Entry } from "./entry.js";
import { Mutes } from "./mutes.js";
import { carryOut, welcomeCompany } from "./plan.js";

/** @import { Plan } from "../games/launch.js" */
/** @import { Identity } from "../net/identity.js" */
/** @import { Entrant, Standings } from "../rounds/shapes.js" */
/** @import * as Wire from "../net/protocol.js" */

/** @type {Session["trouble"]} */
const SILENCE = { kind: "link", text: t("The connection has gone silent.") };

export class Session {
  /** There is a state to draw. Sent once. */
  seated = new Channel();
  /** Each event of a new state, while the old one is still on screen. @type {Channel<Wire.GameEvent>} */
  happened = new Channel();
  /** @type {Channel<{reply: Wire.Reply, command: Wire.Command}>} */
  refused = new Channel();
  #updated = new Channel();

  chat = new ChatLog();
  mutes = new Mutes(this);
  me = "";
  /** @type {Wire.Addresses} */
  addresses = {};
  /** @type {Omit<Wire.Presence, "type">} */
  presence = { lag_ms: {}, watching: 0, spectators: [] };
  /** @type {Standings | null} */
  standings = null;
  standingsAt = 0;
  /** Those who wait for this host to let them in. @type {Wire.Arrivals["people"]} */
  arrivals = [];
  /** What the server's operator has to say to everyone, if anything. */
  bulletin = "";
  /** Why play is held up, if it is. @type {{kind: "link" | "storage", text: string} | null} */
  trouble = null;

  /** @type {Wire.State | null} */
  #state = null;
  /** @type {Wire.Scores["players"]} */
  #makersScores = [];
  /** What the next standings build on. @type {Entrant[]} */
  #entrants = [];
  /** @type {Wire.GameEvent & {seq: number} | undefined} */
  #lastMatch;
  /** @type {Plan | null} */
  #plan = null;
  #arrivedAt = 0;
  /** When the state came, moved on by any time for which the server's clocks stood still. */
  #stateAt = 0;
  #troubleAt = 0;
  #watching;
  #entry;

  /**
   * @param {string} room
   * @param {Identity} identity
   * @param {boolean} watching
   */
  constructor(room, identity, watching) {
    this.room = room;
    this.identity = identity;
    this.#watching = watching;
    this.#entry = new Entry(room, identity);
    this.link = new Link(room, () => this.#entry.greeting(this.#watching));
    this.mutes.changed.on(() => this.#updated.emit());
    this.link.received.on((message) => this.#receive(message));
    this.link.dropped.on((text) => this.#setTrouble({ kind: "link", text }));
    this.link.stalled.on((stalled) => {
      if (stalled && !this.trouble) this.#setTrouble(SILENCE);
      else if (!stalled && this.trouble === SILENCE) this.#setTrouble(null);
    });
  }

  get token() {
    return this.#entry.token;
  }

  get state() {
    if (!this.#state) throw new Error("The room has not answered yet.");
    return this.#state;
  }

  /** The players, with the hidden scores filled in for the maker. */
  get players() {
    if (!this.isMaker) return this.state.players;
    return this.state.players.map((player) =>
      player.score === null
        ? { ...player, ...this.#makersScores.find(({ id }) => id === player.id) }
        : player,
    );
  }

  get variant() {
    return variantOf(this.state.settings.variant);
  }

  get humans() {
    return this.state.players.filter(({ bot }) => !bot);
  }

  /** Whether the game being played is this person's one timed try at the daily puzzle. */
  get isTimedTry() {
    return Boolean(this.state.daily && this.isRunning && !this.state.unranked);
  }

  /** This person as a player; undefined for a spectator. */
  get seat() {
    return this.state.players.find(({ id }) => id === this.me);
  }

  /** Whether the room has several tables, rounds or teams, and so is sent standings. */
  get hasRounds() {
    const { seating, rounds, teams } = this.state.settings;
    return seating !== "together" || rounds > 1 || teams > 0;
  }

  /** Whether any table is in play, though the one on screen may be over. */
  get isRoundOn() {
    if (this.state.phase === "waiting") return false;
    return this.isRunning || Boolean(this.state.table_number && this.standings?.running);
  }

  get isWatching() {
    return this.#watching;
  }

  get isHost() {
    return this.state.host === this.me && !this.state.quick_match;
  }

  get isMaker() {
    return this.isHost && !this.state.standing_in;
  }

  get isRunning() {
    return ["countdown", "playing", "paused"].includes(this.state.phase);
  }

  get mayStart() {
    return this.isHost || Boolean(this.state.anyone_may_start && this.seat);
  }

  /** @param {string | undefined} id */
  nameOf(id) {
    return this.state.players.find((player) => player.id === id)?.name ?? t("Someone");
  }

  /** Whether the scores are kept from this person, who must then not be able to count them. */
  get isInTheDark() {
    return this.state.settings.hide_scores && !this.isMaker;
  }

  /**
   * Who did something that scores.
   * @param {string | undefined} id
   */
  scorerOf(id) {
    return this.isInTheDark ? t("Someone") : this.nameOf(id);
  }

  /**
   * Who took one of a move's cards while that move was on its way.
   * @param {Wire.Command} move
   */
  takerOf({ cards = [], seen = Infinity }) {
    const match = this.#lastMatch;
    if (!match || match.seq <= seen) return undefined;
    return cards.some((card) => match.cards?.includes(card)) ? match.player : undefined;
  }

  /** How long the game's clocks have run since the state was made. */
  get sinceState() {
    if (!["countdown", "playing"].includes(this.state.phase)) return 0;
    const now = this.trouble?.kind === "storage" ? this.#troubleAt : performance.now();
    return Math.max(0, now - this.#stateAt);
  }

  /**
   * @param {Wire.Timer} timer
   * @returns {number | undefined} undefined unless it is running
   */
  timeLeft(timer) {
    const ms = this.state.clocks[timer];
    return ms === undefined ? undefined : Math.max(0, ms - this.sinceState);
  }

  /**
   * Calls `draw` now, and whenever anything here changes.
   * @param {() => void} draw
   * @param {AbortSignal} [signal]
   */
  observe(draw, signal) {
    this.#updated.on(draw, signal);
    draw();
  }

  /**
   * Sends a command. A refusal is also passed to `refused`, to be shown.
   * @param {Wire.Command} command
   */
  async send(command) {
    const reply = await this.link.ask(command);
    if (!reply.ok) this.refused.emit({ reply, command });
    return reply;
  }

  /**
   * Sends a move with the state on screen, which makes it free if events have overtaken it.
   * @param {"start" | "stop" | "select" | "claim" | "call" | "no_set"} type
   * @param {Wire.Card[]} [cards]
   */
  move(type, cards) {
    // In a race, the time that the player took lets the server take the network's out.
    const races = type === "claim" || type === "call";
    const after_ms = races ? Number((performance.now() - this.#arrivedAt).toFixed(1)) : undefined;
    return this.send({ type, cards, seen: this.state.seq, after_ms });
  }

  /** @param {boolean} watch true gives up the seat, and false takes one */
  async watch(watch) {
    const { ok } = await this.send({ type: "watch", watch });
    if (!ok) return;
    this.#watching = watch;
    this.#updated.emit();
  }

  /** @param {Exclude<Wire.ServerMessage, Wire.Reply>} message */
  #receive(message) {
    switch (message.type) {
      case "welcome":
        return this.#welcome(message);
      case "state":
        return this.#accept(message);
      case "chat":
        return this.chat.add(message);
      case "chat_log":
        return this.chat.catchUp(message.lines);
      case "notice":
        return this.#notice(message);
      case "presence":
        this.presence = message;
        return this.#updated.emit();
      case "standings":
        this.#entrants = allPlayers(this.#entrants, message);
        this.standings = { ...message, players: this.#entrants };
        this.standingsAt = performance.now();
        return this.#updated.emit();
      case "arrivals":
        this.arrivals = message.people;
        return this.#updated.emit();
      case "scores":
        this.#makersScores = message.players;
        return this.#updated.emit();
    }
  }

  /** @param {Wire.Welcome} welcome */
  #welcome(welcome) {
    const { player, public_url, lan_url, container } = welcome;
    this.me = player;
    this.#watching = welcome.watching;
    this.addresses = { public_url, lan_url, container };
    this.#entry.accept(welcome);
    this.#plan ??= planFor(this.room).get();
    planFor(this.room).set(null);
    // The server says again whatever still holds.
    [this.trouble, this.arrivals, this.bulletin] = [null, [], ""];
    this.mutes.recall();
  }

  /** @param {Wire.State} state */
  #accept(state) {
    const first = this.#state === null;
    this.#state = state;
    this.#arrivedAt = this.#stateAt = performance.now();
    // With several tables, a player may be at none of them yet, or looking at another.
    if (!this.hasRounds) this.standings = null;
    if (!this.isHost) this.arrivals = [];
    if (this.seat || !state.table_number) this.#watching = !this.seat;
    const match = state.events.findLast(({ kind }) => kind === "set_taken");
    if (match) this.#lastMatch = { ...match, seq: state.seq };
    for (const event of state.events) this.happened.emit(event);
    this.#updated.emit();
    if (first) void carryOut(this.#plan, this).then(() => this.seated.emit());
    welcomeCompany(this);
  }

  /** @param {Wire.Notice} notice */
  #notice({ code, message }) {
    if (code === "storage_down") {
      this.#setTrouble({ kind: "storage", text: refusalText({ reason: code }) });
    } else if (code === "storage_up") {
      this.#stateAt = performance.now() - (this.#state ? this.sinceState : 0);
      this.#setTrouble(null);
    } else if (code === "operator" || code === "operator_ended") {
      this.bulletin = code === "operator" ? message : "";
      this.#updated.emit();
    }
  }

  /** @param {Session["trouble"]} trouble */
  #setTrouble(trouble) {
    this.trouble = trouble;
    this.#troubleAt = performance.now();
    this.#updated.emit();
  }
}
