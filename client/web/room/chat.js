// What has been said in the room, each line once, whether it came live or was caught up on.

import { Channel } from "../ui/channel.js";

/** @import { ChatLine } from "../net/protocol.js" */

const KEPT = 200;

export class ChatLog {
  /** @type {Channel<ChatLine>} */
  added = new Channel();
  /** @type {ChatLine[]} */
  lines = [];

  /** @param {ChatLine} line as it is said */
  add(line) {
    this.lines = [...this.lines, line].slice(-KEPT);
    this.added.emit(line);
  }

  /** @param {ChatLine[]} lines the last few, of which some may be known */
  catchUp(lines) {
    // The numbers start again when a server does, so they alone do not name a line.
    const keyOf = (/** @type {ChatLine} */ { line, player, text }) => `${line} ${player} ${text}`;
    const known = new Set(this.lines.map(keyOf));
    for (const line of lines) if (!known.has(keyOf(line))) this.add(line);
  }
}
