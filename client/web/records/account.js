// An identity without a sign-up: its name, carrying it elsewhere, and deleting it.

import { fetchProfile, request } from "../net/api.js";
import { owner } from "../net/identity.js";
import { copyLine } from "../ui/copy.js";
import { askFirst, askForText, openDialog } from "../ui/dialog.js";
import { button, fill, h } from "../ui/dom.js";
import { messageOf } from "../ui/format.js";
import { reopen } from "../ui/navigation.js";
import { panel } from "../ui/pieces.js";

const DELETION = {
  title: "Delete your identity?",
  text: "Your scores, ratings and list of games go for good, on every device that uses your key.",
  action: "Delete for good",
};

/** @param {boolean} known whether the server has heard of this person */
export function accountPanel(known) {
  const failure = h("p.error", { role: "alert" });
  const forget = () => deleteIdentity().catch((error) => fill(failure, messageOf(error)));
  return panel(
    "Your identity",
    h(
      "p.muted",
      "There is no account. This browser holds a secret key, and whoever has the key is you.",
    ),
    h(
      "div.row",
      button("", "Change name", changeName),
      known && button("", "Show my key", showKey),
      button("", "Use a key", () => askForKey(known)),
      known && button(".danger", "Delete my identity", () => askFirst(DELETION, forget)),
    ),
    failure,
  );
}

function changeName() {
  const text = "It is used from the next room that you join.";
  askForText(
    { title: "Your name", label: "Name", action: "Save", value: owner.name, text },
    (name) => {
      owner.update({ name });
      reopen();
    },
  );
}

function showKey() {
  openDialog("Your key", () => [
    h("p", "Keep it secret. On another device, open this page and choose “Use a key”."),
    copyLine("Key", owner.token ?? ""),
    h("p", "For the console client:"),
    copyLine("Command", `tercet ${location.origin} --key ${owner.token}`),
  ]);
}

/** @param {boolean} replacing */
function askForKey(replacing) {
  const text = [
    ["Paste the key from your other device, or from ", h("code", "tercet --show-key"), "."],
    replacing && " It replaces this browser’s key, so copy that first to keep it.",
  ];
  askForText({ title: "Use a key", label: "Key", action: "Use key", text }, async (token) => {
    // Anything but plain ASCII could not even be put in a header.
    const profile = /^[!-~]+$/.test(token) && (await fetchProfile({ token }));
    if (!profile) throw new Error("This server does not know that key.");
    owner.update({ token, name: profile.name });
    reopen();
  });
}

async function deleteIdentity() {
  await request("/v1/me", { method: "DELETE" });
  owner.renew();
  reopen();
}
