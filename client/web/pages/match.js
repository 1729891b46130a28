// /match: waits for a stranger who wants the same variant, with a drill to warm up on.

import { VariantChooser } from "../games/chooser.js";
import { launch, PLANS } from "../games/launch.js";
import { Queue } from "../games/queue.js";
import { loadVariants, playableVariants } from "../games/variants.js";
import { Drill } from "../learn/drill.js";
import { button, fill, h, redraw } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { reopen, replaceQuery } from "../ui/navigation.js";
import { showNotice, showPage } from "../ui/shell.js";

/** @import { Reply } from "../net/protocol.js" */
/** @import { Visit } from "../ui/navigation.js" */

const RIVAL_AFTER_MS = 10_000;

/** @param {Visit} visit */
export async function show({ query, signal }) {
  await loadVariants();
  signal.throwIfAborted();
  const variant = playableVariants().find((id) => id === query.get("variant")) ?? "standard";
  // Fetched during the wait, so that none of the countdown goes on it.
  import("./room.js").catch(() => {});

  const status = h("p.lead", { role: "status" }, "Looking for an opponent…");
  const queue = new Queue(variant, signal);
  queue.news.on((news) =>
    redraw(status, news, () => (typeof news === "string" ? news : headcount(news))),
  );
  queue.refused.on(explain);
  queue.paired.on((room) => {
    // In place of this page, so that going back does not join the queue again.
    history.replaceState(null, "", `/r/${room}`);
    reopen();
  });

  const chooser = new VariantChooser((id) => {
    replaceQuery(`variant=${id}`);
    reopen();
  });
  chooser.show(variant);
  const drill = new Drill(signal);
  showPage(
    "Quick match",
    h(
      "div.lesson",
      h(
        "div.brief.stack",
        h("h1", "Quick match"),
        status,
        field("Variant", chooser.element),
        rivalOffer(variant, signal),
      ),
      drill.element,
      h("div.stack", drill.tally, drill.feedback),
    ),
  );
  drill.begin(0);
}

/** @param {number} waiting */
function headcount(waiting) {
  const company = waiting === 1 ? "Only you are waiting" : `${waiting} people are waiting`;
  return `${company}. The game starts as soon as you have an opponent.`;
}

/**
 * @param {string} variant
 * @param {AbortSignal} signal
 */
function rivalOffer(variant, signal) {
  const element = h(
    "div.rival-offer",
    { "aria-live": "polite" },
    h("p.muted", "Warm up meanwhile: which card makes a set?"),
  );
  const play = () => launch(PLANS.computer("rival", variant, "classic"));
  const offer = h(
    "div.advice",
    h("p", "Or play a computer that matches your pace."),
    button(".primary", [icon("bot"), "Play the rival"], play),
  );
  const timer = setTimeout(() => fill(element, offer), RIVAL_AFTER_MS);
  signal.addEventListener("abort", () => clearTimeout(timer));
  return element;
}

/** @param {Reply} refusal */
function explain({ code, reason, message }) {
  const moved = (reason ?? code) === "replaced";
  showNotice(
    moved ? "You are waiting somewhere else" : "You could not join the queue",
    moved ? "Another tab or device has taken your place." : message,
    button(".primary", moved ? "Wait here instead" : "Try again", reopen),
  );
}
