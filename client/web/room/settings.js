// The room's settings, which the host can change and everyone can read.

import { VariantChooser } from "../games/chooser.js";
import { t } from "../language/phrases.js";
import { ENTRY_ROWS, ROUND_ROWS } from "../rounds/setting-rows.js";
import { button, h } from "../ui/dom.js";
import { field, select, toggle } from "../ui/fields.js";
import { GAME_ROWS, ROOM_ROWS } from "./setting-rows.js";
import { stop } from "./warnings.js";

/** @import { Command, Reply } from "../net/protocol.js" */
/** @import { Session } from "./session.js" */
/** @import { SettingRow } from "./setting-rows.js" */
/** @typedef {string | number | boolean} Value */

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
function gameSettings(session, signal) {
  const editable = () => session.isHost && !session.isRoundOn;
  const stopper = button(".danger", t("Stop the game"), () => stop(session));
  session.observe(() => {
    stopper.hidden = !session.isHost || !session.isRoundOn;
    stopper.textContent = session.hasRounds ? t("End the round") : t("Stop the game");
  }, signal);
  return [
    h(
      "div.row.spread",
      note(() => gameNote(session), session, signal),
      stopper,
    ),
    h(
      "div.fields",
      GAME_ROWS.map((row) => settingField(row, editable, session, signal)),
    ),
  ];
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
function roundSettings(session, signal) {
  const editable = () => session.isHost && !session.isRoundOn;
  return h(
    "div.fields",
    ROUND_ROWS.map((row) => settingField(row, editable, session, signal)),
  );
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function allSettings(session, signal) {
  return [
    h("h3", t("Game")),
    ...gameSettings(session, signal),
    h("h3", t("Tables and rounds")),
    roundSettings(session, signal),
    h("h3", t("Room")),
    ...roomSettings(session, signal),
  ];
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
function roomSettings(session, signal) {
  const standingIn = () => session.isHost && !session.isMaker;
  return [
    note(() => (standingIn() ? STANDING_IN : ""), session, signal),
    h(
      "div.fields",
      [...ROOM_ROWS, ...ENTRY_ROWS].map((row) =>
        settingField(row, () => session.isMaker, session, signal),
      ),
    ),
  ];
}

const STANDING_IN = t("You are standing in as host. Only the room’s maker can change these.");

/**
 * @param {() => string} text
 * @param {Session} session
 * @param {AbortSignal} signal
 */
function note(text, session, signal) {
  const element = h("p.muted");
  session.observe(() => {
    element.textContent = text();
    element.hidden = !element.textContent;
  }, signal);
  return element;
}

/** @param {Session} session */
function gameNote({ state, isHost, isRoundOn }) {
  if (!isHost) return t("{name} is the host, and chooses these.", { name: state.host_name });
  if (isRoundOn) return t("These can be changed between games.");
  return state.settings.deal
    ? t("This room plays a fixed deal. Changing the rules gives it up.")
    : "";
}

/**
 * @param {SettingRow} row
 * @param {() => boolean} editable
 * @param {Session} session
 * @param {AbortSignal} signal
 */
function settingField(row, editable, session, signal) {
  const about = h("span");
  const refusal = h("span.error", { role: "alert" });
  let pending = 0;
  // One change at a time, since each is worked out from the state that the last one left.
  let queue = Promise.resolve();

  /** @param {string | boolean} choice */
  const change = (choice) => {
    const value = typeof session.state.settings[row.key] === "number" ? Number(choice) : choice;
    pending++;
    queue = queue.then(async () => {
      const configure = { type: "configure", settings: { [row.key]: value } };
      const reply = await askInTurn(session, row.commands?.(value, session) ?? [configure]);
      pending--;
      refusal.textContent = reply?.message ?? "";
      draw();
    });
  };
  const { control, show } = controlFor(row, change, session);
  const element = field(row.label, control, h("span", about, refusal));

  const draw = () => {
    element.hidden = row.applies?.(session) === false;
    control.disabled = !editable();
    about.textContent = typeof row.about === "string" ? row.about : row.about(session);
    if (pending === 0) show(row.value?.(session) ?? session.state.settings[row.key]);
  };
  session.observe(draw, signal);
  return element;
}

/**
 * @param {Session} session
 * @param {Command[]} commands
 * @returns {Promise<Reply | undefined>} the first refusal, after which no more are sent
 */
async function askInTurn({ link }, commands) {
  for (const command of commands) {
    const reply = await link.ask(command);
    if (!reply.ok) return reply;
  }
}

/**
 * @param {SettingRow} row
 * @param {(choice: string | boolean) => void} change
 * @param {Session} session
 * @returns {{control: HTMLElement & {disabled: boolean}, show: (value: Value) => void}}
 */
function controlFor({ key, options, offers }, change, session) {
  if (key === "variant") {
    const chooser = new VariantChooser(change);
    return { control: chooser.element, show: (value) => chooser.show(String(value)) };
  }
  if (!options) {
    const box = toggle(false, change);
    return { control: box, show: (value) => (box.checked = value === true) };
  }
  const list = select(options, "", change);
  /** @param {Value} value */
  const show = (value) => {
    const text = String(value);
    // Another client may have chosen a value that this one does not offer.
    if (![...list.options].some((option) => option.value === text)) list.add(new Option(text));
    for (const option of list.options) option.disabled = offers?.(option.value, session) === false;
    if (list.value !== text) list.value = text;
  };
  return { control: list, show };
}
