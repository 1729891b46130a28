// A newcomer's wait for the host to let them in.

import { sentences, t } from "../language/phrases.js";
import { announce } from "../ui/announce.js";
import { fill, h } from "../ui/dom.js";
import { showNotice } from "../ui/shell.js";

/** @import { Session } from "./session.js" */

/**
 * Shows the wait, if the room asks for one. The room, or a refusal, then takes its place.
 * @param {Session} session whose link is about to be opened
 * @param {AbortSignal} signal
 */
export function waitAtDoor({ link }, signal) {
  const status = h("span", { role: "status" });
  link.received.on((message) => {
    if (message.type !== "notice" || message.code !== "approval") return;
    fill(status, t("Keep this page open. The room appears as soon as you are let in."));
    if (status.isConnected) return;
    const title = t("Waiting for the host to let you in");
    showNotice(title, status);
    announce(title);
  }, signal);
  link.dropped.on((why) => fill(status, sentences(why, t("Reconnecting…"))), signal);
}
