// Calls back someone who is looking at another tab when a game begins.

import { t } from "../language/phrases.js";
import { located } from "../ui/base.js";

/** @import { Session } from "./session.js" */

const CALLING_ICON = located("/app/icon-calling.svg");

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function callBack(session, signal) {
  const link = /** @type {HTMLLinkElement} */ (document.querySelector('link[rel="icon"]'));
  const usual = { title: document.title, icon: link.href };
  /** @param {{title: string, icon: string}} look */
  const show = ({ title, icon }) => {
    document.title = title;
    if (link.href !== icon) link.href = icon;
  };
  let wasRunning = session.isRunning;
  let begun = false;
  session.happened.on(({ kind }) => (begun ||= ["countdown", "started", "resumed"].includes(kind)));
  session.observe(() => {
    // A tab that slept through the start comes back to a state with no events.
    const calling = (begun || !wasRunning) && session.isRunning;
    if (calling && document.hidden)
      show({ title: `▶ ${t("The game is on")} · Tercet`, icon: CALLING_ICON });
    else if (!session.isRunning) show(usual);
    [begun, wasRunning] = [false, session.isRunning];
  }, signal);
  document.addEventListener("visibilitychange", () => document.hidden || show(usual), { signal });
  signal.addEventListener("abort", () => show(usual));
}
