// A private server's question. It stands in front of the page, which then carries on where it was.

import { rich, t } from "../language/phrases.js";
import { BASE } from "./base.js";
import { fill, h } from "./dom.js";
import { clock, messageOf } from "./format.js";
import { cardBacks } from "./pieces.js";
import { siteHead } from "./shell.js";

/** @import { Channel } from "./channel.js" */
/** @typedef {(password: string) => Promise<boolean>} Attempt */

const LEADS = {
  "first time": t("Type the password that you were given. This browser will remember it."),
  changed: t("The password seems to have changed. Type the new one, and carry on as you were."),
  "old link": t("That invitation no longer works. Ask for a new one, or type the password."),
};

/**
 * @param {keyof LEADS} why
 * @param {Attempt} attempt
 * @param {Channel} withdrawn ends the asking
 * @returns {Promise<boolean>} true once an attempt has succeeded, and false if withdrawn
 */
export async function askPassword(why, attempt, withdrawn) {
  const life = new AbortController();
  const page = /** @type {HTMLElement} */ (document.getElementById("page"));
  const gate = h("div.gate");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const admitted = await new Promise((resolve) => {
    withdrawn.on(() => resolve(false), life.signal);
    const form = passwordForm(attempt, () => resolve(true));
    const question = h(
      "div.notice.door.stack",
      cardBacks(),
      h("h1", t("This server is private")),
      h("p.lead", LEADS[why]),
      form,
    );
    fill(gate, siteHead(), h("main.page", question));
    page.hidden = true;
    page.before(gate);
    form.password.focus();
  });
  life.abort();
  gate.remove();
  page.hidden = false;
  return admitted;
}

/** @param {Attempt} attempt @param {() => void} done */
function passwordForm(attempt, done) {
  const input = h("input", {
    type: "password",
    name: "password",
    autocomplete: "current-password",
    "aria-label": t("Password"),
    placeholder: t("Password"),
    dir: "auto",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const enter = h("button.button.primary.large", { type: "submit" }, t("Come in"));
  const failure = h("p.error", { role: "alert" });
  const reveal = h("input", { type: "checkbox" });
  reveal.onchange = () => (input.type = reveal.checked ? "text" : "password");
  input.oninput = () => enter.disabled || fill(failure);

  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!input.value.trim() || enter.disabled) return input.focus();
    enter.disabled = true;
    fill(failure);
    try {
      if (await attempt(input.value)) return done();
      fill(failure, t("That is not the password. Check its capital letters, and try again."));
    } catch (error) {
      const wait = /** @type {{retry_ms?: number}} */ (error).retry_ms;
      if (wait) await sitOut(wait, failure);
      else fill(failure, messageOf(error));
    }
    enter.disabled = false;
    input.focus();
    input.select();
  };
  // A password manager files a password under a name, and this host may have several.
  const username = { hidden: true, autocomplete: "username", value: `Tercet${BASE}` };
  return h(
    "form.stack",
    { onsubmit },
    h("input", username),
    input,
    h("label.reveal", reveal, t("Show the password")),
    failure,
    enter,
  );
}

/**
 * Counts down the time for which the server takes no password, right or wrong.
 * @param {number} ms
 * @param {HTMLElement} failure
 */
async function sitOut(ms, failure) {
  const end = performance.now() + ms;
  const timer = h("b", { role: "timer", "aria-live": "off" });
  fill(
    failure,
    rich("Too many wrong passwords have come from your network. Try again in {time}.", {
      time: timer,
    }),
  );
  for (let left = ms; left > 0; left = end - performance.now()) {
    fill(timer, clock(Math.ceil(left / 1000) * 1000));
    await new Promise((resolve) => setTimeout(resolve, left % 1000 || 1000));
  }
  fill(failure);
}
