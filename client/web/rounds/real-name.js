// The question that a room with real names asks at its door.

import { h } from "../ui/dom.js";
import { lineForm } from "../ui/fields.js";
import { showPage } from "../ui/shell.js";

/**
 * @param {(name: string) => void} enter
 * @param {{name: string, why: string}} [refused] the last answer, if the server would not have it
 */
export function askRealName(enter, refused) {
  const input = h("input", {
    "aria-label": "Your name",
    value: refused?.name,
    autocapitalize: "words",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  showPage(
    "Your name",
    h(
      "div.notice.door.stack",
      h("h1", "What is your name?"),
      h("p.lead", "The host asks for your real name. It is used only in this room."),
      lineForm(input, h("button.button.primary.large", "Join"), enter),
      h("p.error", { role: "alert" }, refused?.why),
    ),
  );
  input.focus();
}
