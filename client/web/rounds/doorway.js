// The home page's way to a class or a tournament: by its code, or as its host.

import { t } from "../language/phrases.js";
import { button, h } from "../ui/dom.js";
import { lineForm } from "../ui/fields.js";
import { navigate } from "../ui/navigation.js";

export function doorway() {
  const input = h("input.room-code", {
    "aria-label": t("Room code"),
    placeholder: t("Room code"),
    dir: "ltr",
    autocorrect: "off",
    spellcheck: "false",
  });
  const join = (/** @type {string} */ code) => navigate(`/j?${new URLSearchParams({ code })}`);
  /** @param {"class" | "tournament"} format @param {string} label */
  const host = (format, label) =>
    button("", label, async () => (await import("./formats.js")).launchFormat(format));
  return h(
    "section.panel.doorway",
    { "aria-label": t("Classes and tournaments") },
    lineForm(input, h("button.button.primary", t("verb|Enter")), join),
    h("div.row.snug", host("class", t("Host a class")), host("tournament", t("Host a tournament"))),
  );
}
