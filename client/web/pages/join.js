// /j: the way into a room by its short code.

import { Refusal, request } from "../net/api.js";
import { button, fill, h } from "../ui/dom.js";
import { lineForm } from "../ui/fields.js";
import { messageOf } from "../ui/format.js";
import { redirect, replaceQuery } from "../ui/navigation.js";
import { showPage } from "../ui/shell.js";

/** @import { Visit } from "../ui/navigation.js" */

const CODE = /^[A-Z0-9]{6}$/;
const UNKNOWN = "No room has that code. Check it, or ask the host whether it has changed.";

/** @param {Visit} visit */
export function show({ query, signal }) {
  const input = h("input.room-code", {
    "aria-label": "Room code",
    value: query.get("code") ?? query.get("unknown") ?? "",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const failure = h("p.error", { role: "alert" }, query.has("unknown") && UNKNOWN);
  const enter = async (view = "") => {
    try {
      redirect(`/r/${await roomOf(input.value, signal)}${view}`);
    } catch (error) {
      if (signal.aborted) return;
      fill(failure, messageOf(error));
      input.focus();
    }
  };
  input.addEventListener("input", () => fill(failure));
  showPage(
    "Join with a code",
    h(
      "div.notice.door.stack",
      h("h1", "Type the room’s code"),
      h("p.lead", "It has six letters and digits. Your host can show it to you."),
      lineForm(input, h("button.button.primary.large", "Join"), () => enter()),
      failure,
      button(".quiet", "Use this screen as the projector", () => enter("?projector")),
    ),
  );
  replaceQuery("");
  input.focus();
  if (query.has("code")) void enter();
}

/**
 * @param {string} typed
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
async function roomOf(typed, signal) {
  const code = typed.normalize("NFKC").replace(/[\s-]/g, "").toUpperCase();
  // Wrong guesses are counted against the whole school's address, so a sure one is not sent.
  if (!CODE.test(code)) throw new Error("A code has six letters and digits.");
  try {
    return (await request(`/v1/codes/${code}`, { signal })).room;
  } catch (error) {
    throw error instanceof Refusal && error.status === 404 ? new Error(UNKNOWN) : error;
  }
}
