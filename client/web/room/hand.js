// What this player has picked. It is shown at once, without waiting for the server.

import { t } from "../language/phrases.js";
import { Channel } from "../ui/channel.js";
import { noRepeat } from "../ui/press.js";
import { play } from "../ui/sound.js";

/** @import { Card, GameEvent } from "../net/protocol.js" */
/** @import { Session } from "./session.js" */

const FRESH_STARTS = ["started", "chain_broken", "table_replaced"];

export class Hand {
  changed = new Channel();
  /** Why a pick was not possible. @type {Channel<string>} */
  blocked = new Channel();
  /** Picks were taken away, and the player may be about to add to them. */
  interrupted = new Channel();

  /** @type {Card[]} */
  picked = [];
  /** Claimed, and waiting for a verdict. @type {Card[]} */
  claimed = [];
  /** @type {Card[]} */
  hinted = [];
  /** Settle's selection clock. @type {{endsAt: number, length: number} | null} */
  clock = null;

  #session;
  /** Counts selections, so that a late reply to one cannot touch the next. */
  #selection = 0;
  #calling = false;
  #table = "";

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.happened.on((event) => this.#react(event));
    session.observe(() => this.#reconcile());
    session.link.dropped.on(() => this.#timed && this.#interrupt());
  }

  /** @param {Card} card */
  pick(card) {
    this.#session.link.expectSignOfLife();
    const obstacle = this.#obstacle();
    if (obstacle) return this.blocked.emit(obstacle);
    if (this.claimed.includes(card)) return;
    if (this.picked.includes(card)) return this.unpick([card]);
    this.picked = [...this.picked, card];
    play("pick");
    if (this.picked.length === this.#session.state.match_size) void this.claim();
    else if (this.#timed) void this.#select();
    this.changed.emit();
  }

  /** @param {Card[]} cards */
  unpick(cards) {
    if (cards.length === 0) return;
    if (this.#session.state.rulebook.keeps_picks) {
      return this.blocked.emit(t("Settle has no taking back: finish your pick."));
    }
    this.picked = this.picked.filter((card) => !cards.includes(card));
    this.changed.emit();
  }

  /** Whether enough cards are picked, where a match has no one size. */
  get isClaimable() {
    const { least_match_size, match_size } = this.#session.state;
    return this.picked.length >= (least_match_size ?? match_size);
  }

  async claim() {
    noRepeat();
    const cards = this.picked;
    this.claimed = [...this.claimed, ...cards];
    this.#drop();
    await this.#session.move("claim", cards);
    this.claimed = this.claimed.filter((card) => !cards.includes(card));
    this.changed.emit();
  }

  async call() {
    // Picking may begin while the call is on its way, or a slow link would eat into its time.
    this.#calling = true;
    await this.#session.move("call");
    this.#calling = false;
    this.#reconcile();
  }

  async hint() {
    const before = this.#table;
    const { ok, cards = [] } = await this.#session.send({ type: "hint" });
    if (!ok || this.#table !== before) return null;
    this.hinted = cards;
    this.changed.emit();
    return cards;
  }

  get #timed() {
    return this.#session.state.rulebook.selection_ms !== undefined;
  }

  #obstacle() {
    const { state, seat, me, isWatching } = this.#session;
    if (!seat)
      return isWatching ? t("You are watching. Take a seat to play.") : t("You are watching");
    if (state.phase !== "playing") return t("No game is being played.");
    if (seat.sitting_out) return t("You sit out until the table changes.");
    if (!state.rulebook.call_ms || state.caller === me || this.#calling) return null;
    return state.caller
      ? t("{name} has called.", { name: this.#session.nameOf(state.caller) })
      : t("Call “Set!” first.");
  }

  // The server's clock starts one trip after the pick, and the claim makes the same trip.
  async #select() {
    const length = this.#session.state.rulebook.selection_ms ?? 0;
    this.clock ??= { endsAt: performance.now() + length, length };
    const selection = this.#selection;
    const { ok } = await this.#session.move("select", this.picked);
    if (!ok && selection === this.#selection) this.#interrupt();
  }

  /** @param {GameEvent} event */
  #react({ kind, player, cards = [] }) {
    const taken = kind === "set_taken" && cards.some((card) => this.picked.includes(card));
    const expired = kind === "selection_expired" && player === this.#session.me;
    if (taken || expired || FRESH_STARTS.includes(kind)) this.#interrupt();
    if (kind === "shuffled") this.#restartClock();
  }

  // The server restarted its own a trip ago, and a claim has the trip back to make.
  #restartClock() {
    if (!this.clock) return;
    const { presence, me } = this.#session;
    this.clock.endsAt = performance.now() + this.clock.length - (presence.lag_ms[me] ?? 0);
  }

  #reconcile() {
    const { table, chain = [], found } = this.#session.state;
    const present = [...table, ...chain];
    const now = JSON.stringify([present, found]);
    if (now !== this.#table) this.hinted = [];
    this.#table = now;
    const gone = this.picked.some((card) => !present.includes(card));
    if (gone || this.#obstacle()) this.#interrupt();
  }

  #interrupt() {
    if (this.picked.length > 0) this.interrupted.emit();
    this.#drop();
  }

  #drop() {
    this.picked = [];
    this.clock = null;
    this.#selection++;
    this.changed.emit();
  }
}
