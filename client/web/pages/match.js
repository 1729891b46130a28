// /match: waits for a stranger who wants the same variant, with a drill to warm up on.

import { VariantChooser } from "../games/chooser.js";
import { launch, PLANS } from "../games/launch.js";
import { Queue } from "../games/queue.js";
import { loadVariants, playableVariants } from "../games/variants.js";
import { sentences, t } from "../language/phrases.js";
import { Drill } from "../learn/drill.js";
import { button, fill, h, redraw } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { redirect, reopen, replaceQuery } from "../ui/navigation.js";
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

  const status = h("p.lead", { role: "status" }, t("Looking for an opponent…"));
  const queue = new Queue(variant, signal);
  queue.news.on((news) =>
    redraw(status, news, () => (typeof news === "string" ? news : headcount(news))),
  );
  queue.refused.on(explain);
  // In place of this page, so that going back does not join the queue again.
  queue.paired.on((room) => redirect(`/r/${room}`));

  const chooser = new VariantChooser((id) => {
    replaceQuery(`variant=${id}`);
    reopen();
  });
  chooser.show(variant);
  const drill = new Drill(signal);
  showPage(
    t("Quick match"),
    h(
      "div.lesson",
      h(
        "div.brief.stack",
        h("h1", t("Quick match")),
        status,
        field(t("Variant"), chooser.element),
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
  const company = t("{waiting, plural, =1 {Only you are waiting.} other {# people are waiting.}}", {
    waiting,
  });
  return sentences(company, t("The game starts as soon as you have an opponent."));
}

/**
 * @param {string} variant
 * @param {AbortSignal} signal
 */
function rivalOffer(variant, signal) {
  const element = h(
    "div.rival-offer",
    { "aria-live": "polite" },
    h("p.muted", t("Warm up meanwhile: which card makes a set?")),
  );
  const play = () => launch(PLANS.computer("rival", variant, "classic"));
  const offer = h(
    "div.advice",
    h("p", t("Or play a computer that matches your pace.")),
    button(".primary", [icon("bot"), t("Play the rival")], play),
  );
  const timer = setTimeout(() => fill(element, offer), RIVAL_AFTER_MS);
  signal.addEventListener("abort", () => clearTimeout(timer));
  return element;
}

/** @param {Reply} refusal */
function explain({ code, reason, message }) {
  const moved = (reason ?? code) === "replaced";
  showNotice(
    moved ? t("You are waiting somewhere else") : t("You could not join the queue"),
    moved ? t("Another tab or device has taken your place.") : message,
    button(".primary", moved ? t("Wait here instead") : t("Try again"), reopen),
  );
}
