// The home page's way to a class or a tournament: by its code, or as its host.

import { button, h } from "../ui/dom.js";
import { lineForm } from "../ui/fields.js";
import { navigate } from "../ui/navigation.js";

export function doorway() {
  const input = h("input.room-code", {
    "aria-label": "Room code",
    placeholder: "Room code",
    autocorrect: "off",
    spellcheck: "false",
  });
  const join = (/** @type {string} */ code) => navigate(`/j?${new URLSearchParams({ code })}`);
  /** @param {"class" | "tournament"} format */
  const host = (format) =>
    button("", `Host a ${format}`, async () => (await import("./formats.js")).launchFormat(format));
  return h(
    "section.panel.doorway",
    { "aria-label": "Classes and tournaments" },
    lineForm(input, h("button.button.primary", "Enter"), join),
    h("div.row.snug", host("class"), host("tournament")),
  );
}
