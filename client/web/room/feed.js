// The chat, and the room's story in between.

import { cardRow } from "../cards/art.js";
import { announce } from "../ui/announce.js";
import { h, withVariables } from "../ui/dom.js";
import { lineForm } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { play } from "../ui/sound.js";
import { Stored } from "../ui/storage.js";
import { hueOf } from "./avatar.js";
import { explainRefusal, narrate } from "./narration.js";

/** @import { Session } from "./session.js" */

const PROMPT = "Say something";
const NO_STORAGE =
  "This browser blocks storage, so once this tab is closed you will be someone new here.";
const KEPT = 200;
const NEAR_THE_END_PX = 60;
const NOT_WORTH_KEEPING = ["deduction", "countdown", "called", "voted", "configured", "shuffled"];
const MOVES = ["claim", "select", "call", "no_set", "hint"];

export class Feed {
  // The announcer speaks for it, because on a phone it is usually out of sight.
  #log = h("div.log", { role: "log", "aria-live": "off", "aria-label": "Messages", tabindex: 0 });
  #input = h("input", { "aria-label": "Chat", maxlength: 300, enterkeyhint: "send" });
  #prompt = PROMPT;
  /** Whether the reader is at the end, and so wants to stay there. */
  #following = true;

  /** @param {Session} session */
  constructor(session) {
    const sender = h("button.button", { "aria-label": "Send" }, icon("send"));
    const form = lineForm(this.#input, sender, async (text) => {
      this.#input.value = "";
      this.#following = true;
      const { ok } = await session.send({ type: "chat", text });
      if (!ok) this.#input.value ||= text;
    });
    this.#input.addEventListener("keydown", ({ key }) => key === "Escape" && this.#input.blur());
    this.#input.addEventListener("blur", () => this.#ask(PROMPT));
    this.element = h("section.feed", h("h2", "Chat"), this.#log, form);
    this.#followTheEnd();
    if (!Stored.works) this.#add(h("p.news.error", NO_STORAGE));

    session.observe(() => {
      const { chat } = session.state.settings;
      this.#input.disabled = sender.disabled = !chat;
      this.#ask(this.#prompt);
    });
    for (const line of session.chat.lines) this.#add(said(line));
    session.chat.added.on(({ player, name, text }) => {
      this.#add(said({ player, name, text }));
      if (player === session.me) return;
      announce(`${name} says: ${text}`);
      play("chat");
    });
    session.happened.on((event) => {
      const line = NOT_WORTH_KEEPING.includes(event.kind) ? null : narrate(event, session);
      if (line) this.#add(h("p.news", h("span", line.text), line.cards && cardRow(line.cards)));
    });
    // The caption is out of sight in the waiting room, and behind a phone's open drawer.
    session.refused.on(({ reply, command }) => {
      const line = MOVES.includes(command.type) ? null : explainRefusal(reply, command, session);
      if (line) this.#add(h("p.news.error", line.text));
    });
  }

  /** The keys go to the chat, even after a message is sent, so it says how to get them back. */
  takeKeys() {
    this.#input.focus();
    if (!this.#input.disabled) this.#ask("Esc leaves the chat");
  }

  /** @param {string} prompt */
  #ask(prompt) {
    this.#prompt = prompt;
    this.#input.placeholder = this.#input.disabled ? "The host has turned chat off" : prompt;
  }

  /** @param {HTMLElement} entry */
  #add(entry) {
    this.#log.append(entry);
    if (this.#log.childElementCount > KEPT) this.#log.firstElementChild?.remove();
    this.#keepUp();
  }

  #followTheEnd() {
    const log = this.#log;
    let height = 0;
    log.addEventListener("scroll", () => {
      // A change of size scrolls it too, and says nothing of what the reader wants.
      if (log.clientHeight !== height) return;
      this.#following = log.scrollHeight - log.scrollTop - height < NEAR_THE_END_PX;
    });
    new ResizeObserver(() => {
      height = log.clientHeight;
      this.#keepUp();
    }).observe(log);
  }

  #keepUp() {
    if (this.#following) this.#log.scrollTop = this.#log.scrollHeight;
  }
}

/** @param {{player: string, name: string, text: string}} line */
function said({ player, name, text }) {
  const words = h("bdi", { translate: "yes" }, text);
  return withVariables(h("p.said", h("bdi.name", name), " ", words), { hue: hueOf(player) });
}
