// The room's settings, which the host can change and everyone can read.

import { h } from "../ui/dom.js";
import { field, select, toggle } from "../ui/fields.js";
import { GAME_ROWS, ROOM_ROWS } from "./setting-rows.js";

/** @import { Session } from "./session.js" */
/** @import { SettingRow } from "./setting-rows.js" */

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function gameSettings(session, signal) {
  const note = h("p.muted");
  session.observe(() => {
    note.textContent = noteFor(session);
    note.hidden = !note.textContent;
  }, signal);
  const editable = () => session.isHost && !session.isRunning;
  const fields = GAME_ROWS.map((row) => settingField(row, editable, session, signal));
  return [note, h("div.fields", fields)];
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function roomSettings(session, signal) {
  const fields = ROOM_ROWS.map((row) =>
    settingField(row, () => (row.makerOnly ? session.isMaker : session.isHost), session, signal),
  );
  return h("div.fields", fields);
}

/** @param {Session} session */
function noteFor({ state, isHost, isRunning }) {
  if (!isHost) return `${state.host_name} is the host, and chooses these.`;
  if (isRunning) return "These can be changed between games.";
  return state.settings.deal ? "This room plays a fixed deal. Changing the rules gives it up." : "";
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

  /** @param {string | boolean} choice */
  const change = async (choice) => {
    const value = typeof session.state.settings[row.key] === "number" ? Number(choice) : choice;
    pending++;
    const reply = await session.link.ask({ type: "configure", settings: { [row.key]: value } });
    pending--;
    refusal.textContent = reply.ok ? "" : (reply.message ?? "");
    draw();
  };
  const control = row.options ? select(row.options, "", change) : toggle(false, change);
  const element = field(row.label, control, h("span", about, refusal));

  const draw = () => {
    const { settings } = session.state;
    element.hidden = row.rules !== undefined && row.rules !== settings.rules;
    control.disabled = !editable();
    about.textContent = typeof row.about === "string" ? row.about : row.about(settings);
    if (pending === 0) showValue(control, settings[row.key]);
  };
  session.observe(draw, signal);
  return element;
}

/**
 * @param {HTMLSelectElement | HTMLInputElement} control
 * @param {string | number | boolean} value
 */
function showValue(control, value) {
  if (control instanceof HTMLInputElement) {
    control.checked = value === true;
    return;
  }
  const text = String(value);
  // Another client may have chosen a value that this one does not offer.
  if (![...control.options].some((option) => option.value === text)) control.add(new Option(text));
  if (control.value !== text) control.value = text;
}
