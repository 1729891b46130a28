// How figures, times, people and actions are written on this page, which is in English only.

import type { ComponentChildren } from "preact";
import { Name } from "../base/blocks";
import type { LogEntry, Named } from "./api";

const TIME = new Intl.DateTimeFormat("en-GB", { timeStyle: "short" });
const MOMENT = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export const timeOfDay = (ms: number) => TIME.format(ms);

export function moment(ms: number) {
  const today = new Date(ms).toDateString() === new Date().toDateString();
  return today ? `today at ${timeOfDay(ms)}` : MOMENT.format(ms);
}

/** Such as "0.25", "7.5" or "1,204". */
export function figure(value: number) {
  const maximumFractionDigits = value < 1 ? 2 : value < 10 ? 1 : 0;
  return value.toLocaleString("en-GB", { maximumFractionDigits });
}

/** Such as "7.5 MB". */
export function size(bytes: number) {
  const power = Math.min(4, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  return `${figure(bytes / 1000 ** power)} ${["B", "kB", "MB", "GB", "TB"][power]}`;
}

export function counted(count: number, one: string, many = `${one}s`) {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/** A name is empty until someone first joins a room. */
export function PersonName({ name }: { name: string }) {
  return name ? <Name>{name}</Name> : <i>No name</i>;
}

export function PersonLink({ player, name }: Named) {
  const shown = <PersonName name={name} />;
  return player ? <a href={`#people/${player}`}>{shown}</a> : shown;
}

export function whatWasDone({ action, subject = "", game, name }: LogEntry) {
  const who = <PersonLink player={subject} name={name || subject} />;
  const scores = game ? ["the score in game ", <code>{game}</code>] : "the scores";
  const sentences: Record<string, ComponentChildren> = {
    ban: ["Banned ", who],
    unban: ["Lifted the ban on ", who],
    "hide-name": ["Took ", who, " off the lists"],
    "show-name": ["Put ", who, " back on the lists"],
    "remove-scores": ["Removed ", scores, " of ", who],
    "restore-scores": ["Restored ", scores, " of ", who],
    "close-room": ["Closed the room ", <b>{subject}</b>],
    notice: ["Told everyone: ", <q dir="auto">{subject}</q>],
    "end-notice": "Ended the notice",
    "close-report": `Closed report ${subject}`,
    "reopen-report": `Reopened report ${subject}`,
    backup: "Made a backup",
  };
  return sentences[action] ?? `${action} ${subject}`;
}
