// The operator's page: the key first, and then the desk.

import { fill, h } from "../ui/dom.js";
import { lineForm } from "../ui/fields.js";
import { messageOf } from "../ui/format.js";
import { ask, failedFor, Failure, key } from "./api.js";
import { deskOf } from "./desk.js";
import { brand } from "./words.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const desk = deskOf(askForKey);

function openDesk() {
  fill(page, desk.parts);
  desk.open();
}

/** @param {string} secret */
async function tryKey(secret) {
  // No key has other characters, and a header could not carry them.
  if (/[^ -~]/.test(secret)) throw new Failure("key", "That is not the key.");
  // Only the right key is told that the store is failing, and the desk says so best.
  await ask("load", { secret }).catch(
    (error) => failedFor(error, "store") || Promise.reject(error),
  );
  key.set(secret);
}

function askForKey(why = "") {
  key.set(null);
  const input = h("input", { id: "key", type: "password", "aria-describedby": "failure" });
  const failure = h("p.error", { id: "failure", role: "alert" }, why);
  const form = lineForm(input, h("button.button.primary", "Open"), async (secret) => {
    fill(failure);
    try {
      await tryKey(secret);
      openDesk();
    } catch (error) {
      fill(failure, messageOf(error));
      input.select();
    }
  });
  input.autocomplete = "current-password";
  document.title = "Tercet operator";
  fill(
    page,
    h("header.site-head", brand()),
    h(
      "main.page",
      h(
        "div.panel.stack.gate",
        h("h1", "Operator’s page"),
        h("label", { for: "key" }, h("b", "Admin key")),
        form,
        failure,
        h(
          "p.muted",
          "Whoever set up the server chose it, as ",
          h("code", "--admin-key"),
          ". It is not the players’ password. This tab keeps it until you close it or sign out.",
        ),
      ),
    ),
  );
  input.focus();
}

if (key.get()) openDesk();
else askForKey();
