// The console client with no terminal, as a script or a screen reader has it.

import { findMatches } from "../support/cards.js";
import { Program, binary, run } from "../support/process.js";
import { eventually } from "../support/wait.js";

const WORDS = [
  ["one", "two", "three", "four"],
  ["red", "green", "purple", "orange"],
  ["oval", "squiggle", "diamond", "heart"],
  ["solid", "striped", "open", "dotted"],
  ["plain border", "dotted border", "double border"],
];
const DOTS = ["red", "orange", "yellow", "green", "blue", "purple"];

export const deckFlag = (deck) => ["--set", `deck=${deck.join(",")}`];

/** Runs the client to its end, with these lines as its input. */
export const script = (args, lines = [], env = {}) =>
  run(binary("tercet"), args, { input: lines.join("\n"), env });

/** Starts the client, types any lines, and waits until it is in its room. */
export async function enter(t, args, env, lines = []) {
  const client = new Program(binary("tercet"), args, { env });
  t.after(() => client.kill());
  for (const line of lines) client.type(line);
  await client.printed(/Invite others/);
  return client;
}

function cardOf(words) {
  if (/ dots?$/.test(words)) return DOTS.map((colour) => Number(words.includes(colour))).join("");
  return WORDS.map((values) => values.findIndex((value) => words.includes(value)))
    .filter((digit) => digit >= 0)
    .join("");
}

/** The last table printed, as a map from card to key, read from the words as a person would. */
export function readTable(text) {
  const lines = text.slice(text.lastIndexOf("Table (")).matchAll(/^(\w) {2}(.+)\n/gm);
  return new Map([...lines].map(([, key, words]) => [cardOf(words), key]));
}

/** Has the client claim by its keys until the game that `watcher` sees is over. */
export async function playByWords(client, watcher) {
  while (watcher.state.phase !== "over") {
    const { state } = watcher;
    const shown = [...state.table, ...(state.chain ?? [])].filter(Boolean).join();
    const keys = await eventually(
      () => {
        const table = readTable(client.stdout);
        return [...table.keys()].join() === shown && table;
      },
      () => `${shown} in ${client.stdout.slice(-1500)}`,
    );
    const [match] = findMatches(state);
    client.type(match.map((card) => keys.get(card)).join(""));
    await watcher.until(({ seq }) => seq > state.seq);
  }
}
