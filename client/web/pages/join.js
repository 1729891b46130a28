// /j: the way into a room by its short code.

import { t } from "../language/phrases.js";
import { request } from "../net/api.js";
import { nullOn } from "../net/http.js";
import { button, fill, h } from "../ui/dom.js";
import { lineForm } from "../ui/fields.js";
import { messageOf } from "../ui/format.js";
import { redirect, replaceQuery } from "../ui/navigation.js";
import { showPage } from "../ui/shell.js";

/** @import { Visit } from "../ui/navigation.js" */

const CODE = /^[A-Z0-9]{6}$/;
const UNKNOWN = t("No room has that code. Check it, or ask the host whether it has changed.");

/** @param {Visit} visit */
export function show({ query, signal }) {
  const input = h("input.room-code", {
    "aria-label": t("Room code"),
    value: query.get("code") ?? query.get("unknown") ?? "",
    dir: "ltr",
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
    t("Join with a code"),
    h(
      "div.notice.door.stack",
      h("h1", t("Type the room’s code")),
      h("p.lead", t("It has six letters and digits. Your host can show it to you.")),
      lineForm(input, h("button.button.primary.large", t("Join")), () => enter()),
      failure,
      button(".quiet", t("Use this screen as the projector"), () => enter("?projector")),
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
  if (!CODE.test(code)) throw new Error(t("A code has six letters and digits."));
  const found = await request(`/v1/codes/${code}`, { signal }).catch(nullOn(404));
  if (!found) throw new Error(UNKNOWN);
  return found.room;
}
