// The cards that this player has picked. They show at once, without waiting for the server.

import { computed, effect, signal, untracked } from "@preact/signals";
import { t } from "../base/phrases";
import type { Card, StateEvent } from "../protocol/types";
import type { Room } from "./room";

const FRESH_STARTS: StateEvent["kind"][] = ["started", "chain_broken", "table_replaced"];

type PicksListener = {
  onPicked: () => void;
  /** A pick was not possible, for this reason. */
  onBlocked: (reason: string) => void;
  /** Picks were taken away, and the player may be about to add to them. */
  onInterrupted: () => void;
};

export class Picks {
  readonly picked = signal<Card[]>([]);
  /** Claimed, and waiting for the server's answer. */
  readonly claimed = signal<Card[]>([]);
  readonly raised = computed(() => [...this.picked.value, ...this.claimed.value]);
  readonly hinted = signal<Card[]>([]);
  /** When Settle's selection clock runs out, by `performance.now()`. */
  readonly deadline = signal<number | null>(null);

  readonly #room: Room;
  readonly #listener: PicksListener;
  /** Counts selections, so that a late reply to one cannot touch the next. */
  #selection = 0;
  #isCalling = false;
  #table = "";
  /** The selection that has just run out, which the player may still be finishing. */
  #expired: { cards: Card[]; until: number } | null = null;

  constructor(room: Room, listener: PicksListener) {
    this.#room = room;
    this.#listener = listener;
  }

  /** Keeps the picks true to the table. Returns what stops it. */
  follow() {
    const stopEvents = this.#room.onEvent((event) => this.#react(event));
    const stopStates = effect(() => {
      const { state, trouble } = this.#room;
      // The server drops a timed selection along with its socket.
      const isLost = trouble?.kind === "connection" && state.rulebook?.selection_ms;
      untracked(() => (isLost ? this.#interrupt() : this.#reconcile()));
    });
    return () => (stopEvents(), stopStates());
  }

  pick(card: Card) {
    this.#room.connection.expectSignOfLife();
    const reason = this.#whyNot();
    if (reason) return this.#listener.onBlocked(reason);
    if (this.claimed.value.includes(card) || this.#finishesExpired(card)) return;
    if (this.picked.value.includes(card)) return this.unpick([card]);
    this.picked.value = [...this.picked.value, card];
    this.#listener.onPicked();
    if (this.picked.value.length === this.#room.state.match_size) void this.claim();
    else if (this.#selectionMs) void this.#select();
  }

  unpick(cards: Card[]) {
    if (cards.length === 0) return;
    if (this.#room.state.rulebook?.keeps_picks) {
      return this.#listener.onBlocked(t("Settle has no taking back: finish your pick."));
    }
    this.picked.value = this.picked.value.filter((card) => !cards.includes(card));
  }

  /** How many more cards a claim needs at least. */
  get missing() {
    const { least_match_size, match_size } = this.#room.state;
    return (least_match_size ?? match_size) - this.picked.value.length;
  }

  async claim() {
    const cards = this.picked.value;
    this.claimed.value = [...this.claimed.value, ...cards];
    this.#drop();
    await this.#room.claim(cards);
    this.claimed.value = this.claimed.value.filter((card) => !cards.includes(card));
  }

  async call() {
    // Picking may begin while the call is on its way, or a slow link would eat into its time.
    this.#isCalling = true;
    await this.#room.move("call");
    this.#isCalling = false;
    this.#reconcile();
  }

  /** The cards that the hints have shown, or null if the table has changed meanwhile. */
  async hint() {
    const before = this.#table;
    const { ok, cards = [] } = await this.#room.send({ type: "hint" });
    return ok && this.#table === before ? (this.hinted.value = cards) : null;
  }

  get #selectionMs() {
    return this.#room.state.rulebook?.selection_ms ?? 0;
  }

  #whyNot() {
    const { state, seat, me, isWatching } = this.#room;
    if (!seat)
      return isWatching ? t("You are watching. Take a seat to play.") : t("You are watching");
    if (state.phase !== "playing") return t("No game is being played.");
    if (seat.sitting_out) return t("You sit out until the table changes.");
    if (!state.rulebook?.call_ms || state.caller === me || this.#isCalling) return null;
    return state.caller
      ? t("{name} has called.", { name: this.#room.nameOf(state.caller) })
      : t("Call “Set!” first.");
  }

  /**
   * The taps that were finishing a selection when it ran out start no second one, which would run
   * out too. To tap one of its cards again is to start over.
   */
  #finishesExpired(card: Card) {
    const expired = this.#expired;
    this.#expired = null;
    if (!expired || performance.now() > expired.until || expired.cards.includes(card)) return false;
    this.#noteExpired([...expired.cards, card]);
    return true;
  }

  #noteExpired(cards: Card[]) {
    const isUnfinished = cards.length > 0 && cards.length < this.#room.state.match_size;
    if (isUnfinished) this.#expired = { cards, until: performance.now() + this.#selectionMs };
  }

  // The server's clock starts one trip after the pick, and the claim makes the same trip.
  async #select() {
    this.deadline.value ??= performance.now() + this.#selectionMs;
    const selection = this.#selection;
    const seen = this.#room.state.seq;
    const { ok } = await this.#room.send({ type: "select", cards: this.picked.value, seen });
    if (!ok && selection === this.#selection) this.#interrupt();
  }

  #react({ kind, player, cards = [] }: StateEvent) {
    const { me, presence } = this.#room;
    const picked = this.picked.value;
    const isTaken = kind === "set_taken" && cards.some((card) => picked.includes(card));
    const hasExpired = kind === "selection_expired" && player === me;
    if (hasExpired) this.#noteExpired(picked);
    if (isTaken || hasExpired || FRESH_STARTS.includes(kind)) this.#interrupt();
    // The server restarted its clock a trip ago, and a claim has the trip back to make.
    if (kind === "shuffled" && this.deadline.value) {
      this.deadline.value = performance.now() + this.#selectionMs - (presence.lag_ms[me] ?? 0);
    }
  }

  #reconcile() {
    const { table, chain = [], found } = this.#room.state;
    const present = [...table, ...chain];
    const now = JSON.stringify([present, found]);
    if (now !== this.#table) this.hinted.value = [];
    this.#table = now;
    if (this.picked.value.some((card) => !present.includes(card)) || this.#whyNot())
      this.#interrupt();
  }

  #interrupt() {
    if (this.picked.value.length === 0) return;
    this.#listener.onInterrupted();
    this.#drop();
  }

  #drop() {
    this.picked.value = [];
    this.deadline.value = null;
    this.#selection++;
  }
}
