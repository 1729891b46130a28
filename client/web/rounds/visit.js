// Looking at someone else's table, and the bar above it that leads to the others and back.

import { t } from "../language/phrases.js";
import { Channel } from "../ui/channel.js";
import { button, h, redraw } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { tablesOf } from "./evening.js";
import { names, tableName } from "./words.js";

/** @import { Session } from "../room/session.js" */

export class Visit {
  changed = new Channel();
  isOn = false;
  #session;
  #label = h("p.name");
  #steps = [
    iconButton("back", t("Previous table"), () => this.#step(-1)),
    iconButton("next", t("Next table"), () => this.#step(1)),
  ];
  bar = h(
    "div.visit",
    { hidden: true },
    this.#steps,
    this.#label,
    button(".quiet", t("Standings"), () => this.#leave()),
  );

  /** @param {Session} session @param {AbortSignal} signal */
  constructor(session, signal) {
    this.#session = session;
    session.observe(() => {
      const { standings, state, seat, isRunning } = session;
      if (this.isOn && (!standings?.running || (seat && isRunning))) void this.#leave();
      if (!this.isOn) return;
      this.#draw(state.table_number);
    }, signal);
  }

  /** @param {number} table */
  async go(table) {
    const session = this.#session;
    if (session.state.table_number && !(await session.send({ type: "view", table })).ok) return;
    this.#draw(session.state.table_number);
    this.#set(true);
  }

  /** @param {number | undefined} number */
  #draw(number) {
    const { players } = this.#session.state;
    for (const step of this.#steps) step.hidden = !number;
    const who = players.map(({ name }) => ({ name }));
    redraw(this.#label, [number, who], () => [
      number && h("b", tableName(number), " "),
      names(who),
    ]);
  }

  /** @param {number} by */
  #step(by) {
    const { standings, state } = this.#session;
    const count = standings ? tablesOf(standings).length : 1;
    return this.go((((state.table_number ?? 1) - 1 + by + count) % count) + 1);
  }

  /** Goes back to one's own table, whose result the hall shows. */
  async #leave() {
    const { standings, state, me, link, seat } = this.#session;
    this.#set(false);
    const table = standings?.players.find(({ id }) => id === me)?.table;
    if (table && !seat && state.table_number) await link.ask({ type: "view", table });
  }

  /** @param {boolean} on */
  #set(on) {
    this.isOn = on;
    this.bar.hidden = !on;
    this.changed.emit();
  }
}
