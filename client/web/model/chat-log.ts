// What has been said in the room, each line once, with the room's news in between.

import { signal } from "@preact/signals";
import type { Card, Chat } from "../protocol/types";
import { Listeners } from "./listeners";

export type ChatLine = Omit<Chat, "type">;
type ChatEntry = { key: number; said?: ChatLine; news?: string; cards?: Card[] };

const KEPT = 200;

export class ChatLog {
  readonly entries = signal<ChatEntry[]>([]);
  /** What this person has typed and not sent. */
  readonly draft = signal("");
  readonly #listeners = new Listeners<[ChatLine]>();
  readonly onLine = this.#listeners.add;
  #added = 0;

  get lines() {
    return this.entries.value.flatMap(({ said }) => said ?? []);
  }

  add(said: ChatLine) {
    this.#append({ said });
    this.#listeners.call(said);
  }

  addNews(news: string, cards?: Card[]) {
    this.#append({ news, cards });
  }

  /** Takes the last few lines, of which some may be known. */
  catchUp(lines: ChatLine[]) {
    // The numbers start again when a server does, so they alone do not name a line.
    const keyOf = ({ line, player, text }: ChatLine) => `${line} ${player} ${text}`;
    const known = new Set(this.lines.map(keyOf));
    for (const line of lines) if (!known.has(keyOf(line))) this.add(line);
  }

  #append(entry: Omit<ChatEntry, "key">) {
    this.entries.value = [...this.entries.value, { ...entry, key: this.#added++ }].slice(-KEPT);
  }
}
