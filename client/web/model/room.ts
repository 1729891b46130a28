// One person's stay in one room: what the server last said, and the ways to answer. Every getter
// reads a signal, so a component that uses one is drawn again when it changes.

import { batch, signal } from "@preact/signals";
import { t } from "../base/phrases";
import { Connection, type ConnectionListener } from "../protocol/connection";
import { refusalText } from "../protocol/refusals";
import type * as Protocol from "../protocol/types";
import type { Card, Command, Reply, Standings, State, StateEvent } from "../protocol/types";
import { admitOwner, invitationKey } from "./admission";
import { currentRoom } from "./api";
import { ChatLog } from "./chat-log";
import type { Identity } from "./identity";
import { Joining, type JoinOptions } from "./joining";
import { Listeners } from "./listeners";
import { wholeStandings } from "./partial-standings";
import { RoomClock } from "./room-clock";
import { variantOf } from "./variants";

/** Why play is held up. */
type Trouble = { kind: "connection" | "storage"; text: string };

const NOBODY: Protocol.Presence = { type: "presence", lag_ms: {}, watching: 0, spectators: [] };
const SILENCE: Trouble = { kind: "connection", text: t("The server is not answering.") };

export class Room {
  readonly chat = new ChatLog();
  readonly joining: Joining;
  readonly connection: Connection;
  /** Those who wait for the owner to let them in. */
  readonly arrivals = signal<Protocol.Arrivals["people"]>([]);
  readonly operatorNotice = signal("");
  /** Whether the running game, or else the last one seen, had got past half-way. */
  wasPastHalf = false;

  readonly #state = signal<State | null>(null);
  readonly #standings = signal<Standings | null>(null);
  readonly #presence = signal(NOBODY);
  readonly #ownersScores = signal<Protocol.Scores["players"]>([]);
  readonly #trouble = signal<Trouble | null>(null);
  readonly #clock = new RoomClock();
  readonly #events = new Listeners<[StateEvent]>();
  readonly #refusals = new Listeners<[Reply, Command]>();
  #stateArrivedAt = 0;

  /** Hears each event of a state before that state is drawn. */
  readonly onEvent = this.#events.add;
  /** Hears each refusal of a command that went by `send`. */
  readonly onRefusal = this.#refusals.add;

  constructor(
    readonly name: string,
    readonly identity: Identity,
    options: JoinOptions,
  ) {
    this.joining = new Joining(name, identity, options);
    const listener: ConnectionListener = {
      greeting: () => this.joining.greeting(),
      onMessage: (message) => batch(() => this.#receive(message)),
      onDropped: (text) => this.#setTrouble({ kind: "connection", text }),
      onStalled: (stalled) => {
        if (this.trouble === (stalled ? null : SILENCE)) this.#setTrouble(stalled ? SILENCE : null);
      },
      onEnded: (refusal) => (this.joining.refusal.value = refusal),
    };
    this.connection = new Connection(name, listener, () => admitOwner().then(invitationKey));
  }

  open() {
    currentRoom.value = this;
    this.connection.open();
  }

  close() {
    // A place in the queue for a quick match is kept for nobody.
    const state = this.#state.peek();
    if (state?.quick_match && state.phase === "waiting") void this.ask({ type: "leave" });
    this.connection.close();
    if (currentRoom.peek() === this) currentRoom.value = null;
  }

  /** Whether there is a state. Until then, most of what follows throws. */
  get isEntered() {
    return this.#state.value !== null;
  }

  get state() {
    if (!this.#state.value) throw new Error("The room has not answered yet.");
    return this.#state.value;
  }

  get settings() {
    return this.state.settings;
  }

  get variant() {
    return variantOf(this.settings.variant);
  }

  /** This person's id in the room. */
  get me() {
    return this.joining.welcome.value?.player ?? "";
  }

  get token() {
    return this.joining.token;
  }

  /** Where other people can reach the server. */
  get addresses(): Partial<Protocol.Welcome> {
    return this.joining.welcome.value ?? {};
  }

  /** The players at this table, with hidden scores filled in for the owner. */
  get players() {
    const scores = this.isOwner ? this.#ownersScores.value : [];
    return this.state.players.map((player) =>
      player.score === null ? { ...player, ...scores.find(({ id }) => id === player.id) } : player,
    );
  }

  get humans() {
    return this.state.players.filter(({ bot }) => !bot);
  }

  /** This person as a player at this table. */
  get seat() {
    return this.state.players.find(({ id }) => id === this.me);
  }

  /** Anyone in the room, as the freshest list that has them says. */
  person(id: string) {
    const lists = [this.state.players, this.presence.spectators, this.standings?.players ?? []];
    return lists.flat().find((person) => person.id === id);
  }

  get standings() {
    return this.#standings.value;
  }

  get presence() {
    return this.#presence.value;
  }

  get trouble() {
    return this.#trouble.value;
  }

  get isWatching() {
    return this.joining.isWatching.value;
  }

  /** Whether this person is the owner, or stands in for them. */
  get isHost() {
    return this.state.host === this.me && !this.state.quick_match;
  }

  get isOwner() {
    return this.isHost && !this.state.standing_in;
  }

  get mayStart() {
    return this.isHost || Boolean(this.state.anyone_may_start && this.seat);
  }

  /** Whether the table on screen is in play. */
  get isRunning() {
    return !["waiting", "over"].includes(this.state.phase);
  }

  /** Whether any table is in play. */
  get isRoundOn() {
    return this.isRunning || Boolean(this.hasSeries && this.standings?.running);
  }

  /** Whether the room has several tables, rounds or teams, or a start time, and so has standings. */
  get hasSeries() {
    const { seating, rounds = 1, teams, starts_at } = this.settings;
    return seating !== "together" || rounds > 1 || Boolean(teams || starts_at);
  }

  /** Whether scores are kept from this person, who must then not be able to count them. */
  get hidesScores() {
    return this.settings.hide_scores && !this.isOwner;
  }

  nameOf(id: string | undefined) {
    return this.state.players.find((player) => player.id === id)?.name ?? t("Someone");
  }

  /** How long the game's clocks have run since the state was made. */
  get sinceState() {
    return ["countdown", "playing"].includes(this.state.phase) ? this.#clock.since("state") : 0;
  }

  get sinceStandings() {
    return this.#clock.since("standings");
  }

  get elapsedMs() {
    return this.state.clocks.elapsed_ms + (this.state.phase === "playing" ? this.sinceState : 0);
  }

  /** Undefined unless the timer is running. */
  timeLeft(timer: Exclude<keyof Protocol.StateClocks, "elapsed_ms">) {
    const ms = this.state.clocks[timer];
    return ms === undefined ? undefined : Math.max(0, ms - this.sinceState);
  }

  /** Sends a command, whose refusal the caller shows. */
  ask(command: Command) {
    return this.connection.ask(command);
  }

  /** Sends a command, and throws its refusal as an error that is fit to show. */
  async must(command: Command) {
    const { ok, message } = await this.ask(command);
    if (!ok) throw new Error(message);
  }

  /** Sends a command, whose refusal the page shows. */
  async send(command: Command) {
    const reply = await this.ask(command);
    if (!reply.ok) this.#refusals.call(reply, command);
    return reply;
  }

  /** Sends a move with the state on screen, which makes it free if events have overtaken it. */
  move(type: "start" | "stop" | "call" | "no_set") {
    return this.send({ type, ...(type === "call" ? this.#timing() : { seen: this.state.seq }) });
  }

  claim(cards: Card[]) {
    return this.send({ type: "claim", cards, ...this.#timing() });
  }

  /** True gives up the seat, and false takes one. */
  async watch(watch: boolean) {
    const reply = await this.send({ type: "watch", watch });
    if (reply.ok) this.joining.isWatching.value = watch;
    return reply;
  }

  /** A name on the class list is the teacher's to change. */
  get mayRename() {
    return !this.settings.real_names || this.identity.classRoom !== this.name;
  }

  /** Throws if the name is refused. In a room with real names, it is for that room alone. */
  async rename(name: string) {
    await this.must({ type: "rename", name });
    if (!this.settings.real_names) this.identity.update({ name });
  }

  /** In a close race, the time that the player took lets the server take the network's out. */
  #timing() {
    const ms = performance.now() - this.#stateArrivedAt;
    return { seen: this.state.seq, after_ms: Number(ms.toFixed(1)) };
  }

  #receive(message: Exclude<Protocol.ServerMessage, Reply>) {
    switch (message.type) {
      case "welcome":
        this.joining.accept(message);
        // The server says again whatever still holds.
        [this.arrivals.value, this.operatorNotice.value] = [[], ""];
        return this.#setTrouble(null);
      case "state":
        return this.#accept(message);
      case "standings":
        this.#clock.note("standings");
        return void (this.#standings.value = wholeStandings(this.standings, message));
      case "chat":
        return this.chat.add(message);
      case "chat_log":
        return this.chat.catchUp(message.lines);
      case "presence":
        return void (this.#presence.value = message);
      case "arrivals":
        return void (this.arrivals.value = message.people);
      case "scores":
        return void (this.#ownersScores.value = message.players);
      case "notice":
        return this.#notice(message);
    }
  }

  #accept(state: State) {
    const players = [...state.players, ...(this.#state.value?.players ?? [])];
    this.#state.value = state;
    this.#stateArrivedAt = performance.now();
    this.#clock.note("state");
    if (this.isRunning) this.wasPastHalf = Boolean(state.past_half);
    if (!this.hasSeries) this.#standings.value = null;
    // In a series, a player may be at no table yet, or looking at another.
    if (this.seat || !this.hasSeries) this.joining.isWatching.value = !this.seat;
    for (const event of state.events) {
      // An event has a computer player's name only in English.
      const computer = event.name && players.find(({ id, bot }) => bot && id === event.player);
      this.#events.call(computer ? { ...event, name: computer.name } : event);
    }
  }

  #notice({ code, message }: Protocol.Notice) {
    switch (code) {
      case "storage_down":
        return this.#setTrouble({ kind: "storage", text: refusalText({ reason: code }) });
      case "storage_up":
        this.#clock.skipStop();
        return this.#setTrouble(null);
      case "operator":
      case "operator_ended":
        return void (this.operatorNotice.value = code === "operator" ? message : "");
      case "approval":
      case "approval_host_away":
        return void (this.joining.approval.value = code);
      case "rating_refunded":
        return this.chat.addNews(t("You got back rating points that you lost to a cheat."));
    }
  }

  #setTrouble(trouble: Trouble | null) {
    this.#clock.setStopped(trouble !== null);
    this.#trouble.value = trouble;
  }
}
