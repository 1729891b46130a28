// What a player can do besides picking cards: each action's button, key and effect.

import { isForGame, keyLabel, keyLabelsChanged } from "../cards/keys.js";
import { cardName } from "../cards/look.js";
import { variantOf } from "../games/catalogue.js";
import { askFirst } from "../ui/dialog.js";
import { button, h, redraw } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { guardOnChange, noRepeat } from "../ui/press.js";
import { callsFirst } from "./hand.js";

/** @import { IconName } from "../ui/icons.js" */
/** @import { Caption } from "./caption.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Session } from "./session.js" */

/**
 * @typedef {object} Action
 * @property {() => string} label
 * @property {() => unknown} offered
 * @property {() => unknown} run
 * @property {() => unknown} [about] what a press of it is about: when that changes, it is guarded
 * @property {string} [code] of its key
 * @property {IconName} [icon] all that is shown of it on a narrow screen
 * @property {string} [classes]
 */

/**
 * @param {Session} session
 * @param {Hand} hand
 * @param {Caption} caption
 * @returns {Record<"call" | "noSet" | "hint" | "sit" | "pause" | "restart", Action>}
 */
export function actionsFor(session, hand, caption) {
  const phase = () => session.state.phase;
  const playing = () => phase() === "playing" && session.seat;
  const match = () => variantOf(session.state.settings.variant).match;
  return {
    call: {
      label: () => "Set!",
      offered: () => playing() && callsFirst(session.state.settings),
      run: () => {
        noRepeat();
        return hand.call();
      },
      code: "Space",
      classes: ".gold",
    },
    noSet: {
      label: () => `No ${match()}${tally(session)}`,
      offered: () => playing() && session.state.can_no_set,
      run: () => {
        noRepeat();
        return session.move("no_set");
      },
      about: () => [session.state.table, session.state.chain],
      code: "Digit0",
    },
    hint: {
      label: () => "Hint",
      offered: () => playing() && session.state.can_hint,
      run: async () => {
        const cards = await hand.hint();
        if (!cards) return;
        const none = `There is no ${match()} here.`;
        caption.say(() => ({ text: cards[0] ? `Hint: ${cards.map(cardName).join(", ")}.` : none }));
      },
      code: "Period",
      icon: "hint",
    },
    sit: {
      label: () => "Take a seat",
      offered: () => !session.seat,
      run: () => session.watch(false),
    },
    pause: {
      label: () => (phase() === "paused" ? "Resume" : "Pause"),
      offered: () => session.isHost && (phase() === "playing" || phase() === "paused"),
      run: () => session.send({ type: phase() === "paused" ? "resume" : "pause" }),
      code: "KeyP",
      icon: "pause",
    },
    restart: {
      label: () => "New game",
      offered: () => session.isHost && session.isRunning,
      run: () => askFirst(ABANDON, () => session.move("start")),
      icon: "restart",
    },
  };
}

const ABANDON = {
  title: "Start a new game?",
  text: "The game in progress is abandoned, and scores go back to zero.",
  action: "Abandon and deal",
};

/** @param {Session} session */
function tally({ state }) {
  const humans = state.players.filter((player) => player.connected && !player.bot);
  const votes = humans.filter((player) => player.voted).length;
  return votes > 0 ? ` ${votes}/${humans.length}` : "";
}

/**
 * The row of buttons, whose keys work for as long as the visit lasts.
 * @param {Session} session
 * @param {Action[]} actions
 * @param {AbortSignal} signal
 */
export function actionBar(session, actions, signal) {
  const buttons = actions.map(({ classes = "", run }) => button(classes, "", run));
  const bar = h("div.actions", buttons);
  const draw = () => {
    actions.forEach((action, index) => drawButton(buttons[index], action));
    // One that comes or goes moves the others.
    guardOnChange(
      bar,
      buttons.map(({ hidden }) => hidden),
    );
  };
  session.observe(draw);
  keyLabelsChanged.on(draw, signal);

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const action = actions.find(({ code }) => code === event.code);
    if (!action?.offered() || !isForGame(event)) return;
    event.preventDefault();
    buttons[actions.indexOf(action)].click();
  };
  addEventListener("keydown", onKey, { signal });
  return bar;
}

/**
 * @param {HTMLElement} element
 * @param {Action} action
 */
function drawButton(element, action) {
  const key = action.code && keyLabel(action.code);
  element.hidden = !action.offered();
  guardOnChange(element, action.about?.());
  element.title = key ? `${action.label()} (${key})` : action.label();
  if (key) element.setAttribute("aria-keyshortcuts", key);
  redraw(element, [action.label(), key], () => [
    action.icon && icon(action.icon),
    h("span", action.label()),
    key && h("kbd", { "aria-hidden": "true" }, key),
  ]);
}
