// The question that a room with real names asks at its door.

import { t } from "../language/phrases.js";
import { h } from "../ui/dom.js";
import { lineForm } from "../ui/fields.js";
import { showPage } from "../ui/shell.js";

/**
 * @param {(name: string) => void} enter
 * @param {{name: string, why: string}} [refused] the last answer, if the server would not have it
 */
export function askRealName(enter, refused) {
  const input = h("input", {
    "aria-label": t("Your name"),
    dir: "auto",
    value: refused?.name,
    autocapitalize: "words",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  showPage(
    t("Your name"),
    h(
      "div.notice.door.stack",
      h("h1", t("What is your name?")),
      h("p.lead", t("The host asks for your real name. It is used only in this room.")),
      lineForm(input, h("button.button.primary.large", t("Join")), enter),
      h("p.error", { role: "alert" }, refused?.why),
    ),
  );
  input.focus();
}
