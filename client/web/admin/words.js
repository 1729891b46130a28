// How figures, times, people and deeds are written on this page.

import { h } from "../ui/dom.js";

/** @import { Content } from "../ui/dom.js" */
/** @import { Entry, Named } from "./api.js" */

const TIME = new Intl.DateTimeFormat("en-GB", { timeStyle: "short" });
const MOMENT = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @param {number} ms since 1970 */
export const timeOfDay = (ms) => TIME.format(ms);

/** @param {number} ms since 1970 */
export function moment(ms) {
  const today = new Date(ms).toDateString() === new Date().toDateString();
  return today ? `today at ${timeOfDay(ms)}` : MOMENT.format(ms);
}

/** @param {number} value @returns {string} such as "0.25", "7.5" or "1,204" */
export function figure(value) {
  const maximumFractionDigits = value < 1 ? 2 : value < 10 ? 1 : 0;
  return value.toLocaleString("en-GB", { maximumFractionDigits });
}

/** @param {number} bytes @returns {string} such as "7.5 MB" */
export function size(bytes) {
  const power = Math.min(4, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  return `${figure(bytes / 1000 ** power)} ${["B", "kB", "MB", "GB", "TB"][power]}`;
}

/** @param {number} count @param {string} one */
export function counted(count, one, many = `${one}s`) {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

export function brand() {
  const mark = h("img", { src: "/app/icon.svg", alt: "", width: 30, height: 30 });
  return h("a.brand", { href: "/" }, mark, "Tercet");
}

/** @param {string} name is empty until someone first joins a room */
export const nameOf = (name) => (name ? h("bdi", name) : h("i", "No name"));

/** @param {Named} person */
export function personLink({ player, name }) {
  return player ? h("a", { href: `#people/${player}` }, nameOf(name)) : nameOf(name);
}

/**
 * What an action did.
 * @param {Entry} entry
 * @returns {Content}
 */
export function deed({ action, subject = "", game, name }) {
  const who = personLink({ player: subject, name: name || subject });
  const scores = game ? ["the score in game ", h("code", game)] : "the scores";
  /** @type {Record<string, Content>} */
  const deeds = {
    ban: ["Banned ", who],
    unban: ["Lifted the ban on ", who],
    "hide-name": ["Took ", who, " off the lists"],
    "show-name": ["Put ", who, " back on the lists"],
    "remove-scores": ["Removed ", scores, " of ", who],
    "restore-scores": ["Restored ", scores, " of ", who],
    "close-room": ["Closed the room ", h("b", subject)],
    notice: ["Told everyone: ", h("q", h("bdi", subject))],
    "end-notice": "Ended the notice",
    "close-report": `Closed report ${subject}`,
    "reopen-report": `Reopened report ${subject}`,
    backup: "Made a backup",
  };
  return deeds[action] ?? `${action} ${subject}`;
}
