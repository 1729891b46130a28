// The notice to everyone.

import { fill, h, redraw } from "../ui/dom.js";
import { lineForm } from "../ui/fields.js";
import { messageOf } from "../ui/format.js";
import { actionButton, perform } from "./actions.js";

export function noticePanel() {
  const input = h("input", { "aria-label": "Notice", placeholder: "Your message" });
  const failure = h("p.error", { role: "alert" });
  const standing = h("div.standing");
  const form = lineForm(input, h("button.button.primary", "Send"), async (subject) => {
    fill(failure);
    try {
      const done = await perform({ action: "notice", subject });
      if (done && input.value.trim() === subject) input.value = "";
    } catch (error) {
      fill(failure, messageOf(error));
    }
  });
  return {
    element: h(
      "section.panel.stack",
      h("h2", "Notice to everyone"),
      h("p.muted", "Up to 300 characters. It shows at once, and for an hour."),
      form,
      failure,
      standing,
    ),
    /** @param {string | null} text */
    show(text) {
      redraw(standing, text, () =>
        text === null
          ? h("p.muted", "No notice is showing.")
          : [h("p.showing", h("bdi", text)), actionButton("End notice", { action: "end-notice" })],
      );
    },
  };
}
