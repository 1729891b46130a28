// The frame around the views, and the round of questions that keeps them fresh.

import { button, fill, focusOn, h, redraw } from "../ui/dom.js";
import { messageOf } from "../ui/format.js";
import { afterEachAction, outcome } from "./actions.js";
import { ask, failedFor } from "./api.js";
import { logView } from "./log.js";
import { overview } from "./overview.js";
import { peopleView } from "./people.js";
import { reportsView } from "./reports.js";
import { roomsView } from "./rooms.js";
import { brand, timeOfDay } from "./words.js";

/** @import { Load } from "./api.js" */

/**
 * @typedef {object} View
 * @property {string} title
 * @property {HTMLElement} element kept while others show, with whatever was typed in it
 * @property {(asked: boolean) => Promise<unknown>} refresh `asked`: the operator expects a change
 * @property {(subject: string) => void} [turnTo] takes what follows the view's name in the address
 */

/** The servers measure themselves this often. */
const REFRESH_MS = 10_000;

/** @param {(why?: string) => void} signOut */
export function deskOf(signOut) {
  const badge = h("span.badge", { hidden: true });
  const home = overview();
  const reports = reportsView((open) => {
    badge.hidden = open === 0;
    fill(badge, open, h("span.unseen", " open"));
  });
  /** @type {View[]} */
  const views = [home, reports, roomsView(), peopleView(), logView()];
  const links = views.map((view) =>
    h("a", { href: `#${view.title.toLowerCase()}` }, view.title, view === reports && badge),
  );
  const main = h("main.page");
  const trouble = h("div.trouble", { role: "alert" });
  let current = views[0];
  let timer = 0;
  let rounds = 0;
  /** @type {number | undefined} */
  let answeredAt;

  async function refresh(asked = false) {
    if (!main.isConnected) return;
    clearTimeout(timer);
    const round = ++rounds;
    /** @type {Promise<Load>} */
    const load = ask("load");
    const shown = [...new Set([current, reports])].map((view) => view.refresh(asked));
    const error = await Promise.all([load.then(home.show), ...shown]).then(
      () => undefined,
      (failure) => failure,
    );
    if (round !== rounds || !main.isConnected) return;
    // Asking again with a key that has been changed would count as guessing.
    if (failedFor(error, "key")) return leave("The key has been changed. Give the new one.");
    if (error) home.showFailure(error);
    else answeredAt = Date.now();
    showTrouble(error);
    timer = setTimeout(refresh, REFRESH_MS);
  }

  /** @param {unknown} error */
  function showTrouble(error) {
    const age = answeredAt ? ` What you see is from ${timeOfDay(answeredAt)}.` : "";
    redraw(trouble, error ? messageOf(error) : "", () =>
      error
        ? [
            h("p", h("b", messageOf(error)), `${age} This page keeps trying.`),
            button(".quiet", "Try now", refresh),
          ]
        : [],
    );
  }

  function turn() {
    const [name, subject = ""] = location.hash.split("/");
    const nth = Math.max(
      0,
      links.findIndex((link) => link.hash === name),
    );
    current = views[nth];
    current.turnTo?.(subject);
    for (const link of links) link.removeAttribute("aria-current");
    links[nth].setAttribute("aria-current", "page");
    document.title = `${current.title} · Tercet operator`;
    fill(main, current.element);
    fill(outcome);
    scrollTo(0, 0);
    focusOn(main.querySelector("h1"));
    refresh(true);
  }

  /** @param {string} [why] */
  function leave(why) {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    signOut(why);
  }

  addEventListener("hashchange", () => main.isConnected && turn());
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  afterEachAction(() => refresh(true));
  const head = h(
    "header.site-head",
    brand(),
    h("nav", { "aria-label": "Views" }, links),
    button(".quiet", "Sign out", leave),
  );
  const messages = h("aside.messages", { "aria-label": "Messages" }, trouble, outcome);
  return { parts: [head, main, messages], open: turn };
}
