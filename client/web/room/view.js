// Puts the room's parts on screen, and connects them to each other and to the keyboard.

import { isForGame } from "../cards/keys.js";
import { followRules } from "../cards/look.js";
import { fill, h } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { confetti } from "../ui/motion.js";
import { guard, guardOnChange } from "../ui/press.js";
import { showScreen } from "../ui/shell.js";
import { play } from "../ui/sound.js";
import { actionBar, actionsFor } from "./actions.js";
import { callBack } from "./attention.js";
import { Board } from "./board.js";
import { Caption } from "./caption.js";
import { curtain } from "./curtain.js";
import { Feed } from "./feed.js";
import { Hand } from "./hand.js";
import { roomHead } from "./head.js";
import { openHelp } from "./menu.js";
import { Roster } from "./roster.js";
import { statusBar } from "./status.js";
import { waitingRoom } from "./waiting.js";

/** @import { Press } from "../cards/slot.js" */
/** @import { Session } from "./session.js" */

const CROWD = 9;

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function showRoom(session, signal) {
  const main = h("main.room");
  session.observe(() => {
    followRules(session.state.settings.rules);
    main.dataset.phase = session.state.phase;
  });
  signal.addEventListener("abort", () => followRules("classic"));

  const hand = new Hand(session);
  const caption = new Caption(session, signal);
  const actions = actionsFor(session, hand, caption);
  /** @type {Press} */
  const press = (card, event) => {
    if (event instanceof MouseEvent && event.shiftKey && actions.hint.offered()) actions.hint.run();
    else hand.pick(card);
  };
  const board = new Board(session, hand, press, signal);
  const roster = new Roster(session);
  const feed = new Feed(session);
  const drawer = drawerOf(main, session);

  hand.blocked.on((text) => caption.say(() => ({ text, tone: "bad" })));
  session.happened.on(({ kind, player = "", cards = [] }) => {
    if (kind === "set_taken") board.send(cards, roster.placeOf(player));
    if (kind === "game_over") celebrate(session);
    if ((kind === "countdown" || kind === "started") && session.seat) clearTheWay();
  });
  session.observe(() => main.classList.toggle("crowded", session.players.length >= CROWD));
  const chat = () => {
    drawer.open();
    feed.takeKeys();
  };
  addEventListener("keydown", (event) => onKey(event, { session, hand, board, chat }), { signal });

  const stage = h(
    "section.stage.felt",
    { "aria-label": "Game" },
    statusBar(session, hand, signal),
    board.element,
    h("div.stage-foot", caption.element, actionBar(session, Object.values(actions), signal)),
    curtain(session, signal),
  );
  const side = h("div.side", roster.element, drawer.button, feed.element);
  const scenes = [stage, ...waitingRoom(session, signal)];
  main.append(...scenes, side);
  showScreen("Room", h("div.room-frame", roomHead(session, signal), main));
  callBack(session, signal);

  if (session.isRunning) guard(stage);
  session.happened.on(({ kind }) => kind === "started" && guard(stage));
  session.observe(() => scenes.forEach((scene) => guardOnChange(scene, session.state.phase)));
}

/**
 * @param {KeyboardEvent} event
 * @param {{session: Session, hand: Hand, board: Board, chat: () => void}} room
 */
function onKey(event, { session, hand, board, chat }) {
  if (!isForGame(event)) return;
  const slot = board.slots.find(({ code }) => code === event.code);
  const onControl = event.target instanceof Element && event.target.matches("a, button");
  if (event.key === "?") void openHelp(session);
  else if (slot) slot.element.click();
  else if (event.code === "Slash") chat();
  else if (event.key === "Backspace") hand.unpick(hand.picked.slice(-1));
  else if (event.key === "Escape") hand.unpick(hand.picked);
  else if (event.key === "Enter" && !onControl) defaultButton()?.click();
  else return;
  event.preventDefault();
}

/** The button that Enter presses. */
function defaultButton() {
  const buttons = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".default"));
  return [...buttons].find((button) => button.offsetParent);
}

/**
 * On a small screen the players and the chat open over the table.
 * @param {HTMLElement} main
 * @param {Session} session
 */
function drawerOf(main, session) {
  const button = iconButton("chat", "Players and chat", () => set(!main.matches(".drawer-open")));
  const set = (/** @type {boolean} */ open) => {
    main.classList.toggle("drawer-open", open);
    button.setAttribute("aria-expanded", String(open));
    button.classList.remove("unread");
    fill(button, icon(open ? "close" : "chat"));
  };
  button.classList.add("drawer-button");
  set(false);
  session.chatted.on(() => button.classList.toggle("unread", !main.matches(".drawer-open")));
  session.happened.on(({ kind }) => (kind === "countdown" || kind === "started") && set(false));
  return { button, open: () => set(true) };
}

/** Uncovers the table and gives it the keys, unless the player is in the middle of typing. */
function clearTheWay() {
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && field.type === "text" && !field.readOnly) {
    if (field.value) return;
    field.blur();
  }
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {Session} session */
function celebrate({ state, me }) {
  const won = state.winners?.includes(me);
  play(won ? "win" : "end");
  if (won) confetti();
}
