// The room's header, and the banner that says when play is held up.

import { gameName } from "../games/catalogue.js";
import { sentences, t } from "../language/phrases.js";
import { roundName, tableName } from "../rounds/words.js";
import { button, fill, h, redraw } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { prefer, preferences, preferencesChanged } from "../ui/preferences.js";
import { appearanceButton, brand } from "../ui/shell.js";
import { openHelp, openMenu } from "./on-demand.js";

/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {HTMLElement[]} calls for attention, which can move no card from here
 * @param {AbortSignal} signal
 */
export function roomHead(session, calls, signal) {
  const title = h("h1");
  const banner = h("div.banner", { role: "alert" });
  session.observe(() => {
    const { trouble, state, link } = session;
    const name = [...whereabouts(session), gameName(state.settings)].filter(Boolean).join(" · ");
    redraw(title, name, () => name);
    redraw(banner, trouble, () =>
      trouble?.kind === "link"
        ? [
            h("p", sentences(trouble.text, t("Reconnecting…"))),
            button("", t("Try now"), () => link.check()),
          ]
        : trouble && h("p", trouble.text),
    );
  });
  return h(
    "header.room-head",
    brand(),
    title,
    ...calls,
    muteButton(signal),
    iconButton("help", t("How to play"), () => openHelp(session)),
    appearanceButton(),
    iconButton("menu", t("Room menu"), () => openMenu(session)),
    banner,
  );
}

/** @param {Session} session */
function whereabouts({ state, standings, seat, isRunning }) {
  if (!seat || !isRunning || !standings) return [state.quick_match && t("Quick match")];
  return [
    standings.running && standings.rounds > 1 && roundName(standings.round, standings.rounds),
    state.settings.seating === "groups" && tableName(state.table_number ?? 1),
  ];
}

/** @param {AbortSignal} signal */
function muteButton(signal) {
  const element = iconButton("sound", t("sound|Mute"), () => prefer({ sound: !preferences.sound }));
  const draw = () => {
    element.setAttribute("aria-pressed", String(!preferences.sound));
    fill(element, icon(preferences.sound ? "sound" : "muted"));
  };
  preferencesChanged.on(draw, signal);
  draw();
  return element;
}
