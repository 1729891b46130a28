// An identity without a sign-up: its name, carrying it elsewhere, and deleting it.

import { fetchAddresses, fetchProfile, request } from "../net/api.js";
import { owner } from "../net/identity.js";
import { copyLine } from "../ui/copy.js";
import { askFirst, askForText, openDialog } from "../ui/dialog.js";
import { button, fill, h } from "../ui/dom.js";
import { field, toggle } from "../ui/fields.js";
import { messageOf } from "../ui/format.js";
import { reopen } from "../ui/navigation.js";
import { panel } from "../ui/pieces.js";

/** @import { Profile } from "../net/protocol.js" */

const DELETION = {
  title: "Delete your identity?",
  text: "Your scores, ratings and list of games go for good, on every device that uses your key.",
  action: "Delete for good",
};

/** @param {Profile | null} profile null if the server has not heard of this person */
export function accountPanel(profile) {
  const known = profile !== null;
  const failure = h("p.error", { role: "alert" });
  const report = (/** @type {unknown} */ error) => fill(failure, messageOf(error));
  const forget = () => deleteIdentity().catch(report);
  return panel(
    "Your identity",
    h(
      "p.muted",
      "There is no account. This browser holds a secret key, and whoever has the key is you.",
    ),
    h(
      "div.row",
      button("", "Change name", () => changeName(known).catch(report)),
      known && button("", "Show my key", showKey),
      button("", "Use a key", () => askForKey(known)),
      known && button(".danger", "Delete my identity", () => askFirst(DELETION, forget)),
    ),
    !known &&
      !!owner.token &&
      h("p", "This server does not know this browser’s key. It is kept, in case it does again."),
    owner.formerKeys.length > 0 && [
      h("h3", "Earlier keys"),
      h(
        "p.muted",
        "The server did not know these. If its records come back, “Use a key” takes one.",
      ),
      ...owner.formerKeys.map((key, nth) => copyLine(`Earlier key ${nth + 1}`, key)),
    ],
    profile && publicSwitch(profile, report),
    failure,
  );
}

/**
 * @param {Profile} profile
 * @param {(error: unknown) => void} report
 */
function publicSwitch(profile, report) {
  const link = h("a", { href: `/u/${profile.player}`, hidden: !profile.public }, "See it");
  const control = toggle(profile.public === true, async (wanted) => {
    try {
      const saved = await request("/v1/me", { method: "PUT", json: { public: wanted } });
      link.hidden = !saved.public;
    } catch (error) {
      control.checked = !link.hidden;
      report(error);
    }
  });
  const about = "Your name on a list leads to your ratings, and your games in public rooms. ";
  return field("Public profile", control, h("span", about, link));
}

/** @param {boolean} known */
async function changeName(known) {
  const { max_name_length: most = Infinity } = await fetchAddresses();
  const text = `Up to ${most} characters. Lists and your other devices show it too.`;
  const question = { title: "Your name", label: "Name", action: "Save", value: owner.name, text };
  askForText(question, async (name) => {
    if ([...name.normalize()].length > most)
      throw new Error(`A name has at most ${most} characters.`);
    // Someone who has never played has no identity to rename. Their first room makes it.
    const saved = known ? await request("/v1/me", { method: "PUT", json: { name } }) : { name };
    owner.update({ name: saved.name });
    reopen();
  });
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
    if (!replacing) owner.setAside(owner.token);
    owner.update({ token, name: profile.name });
    reopen();
  });
}

async function deleteIdentity() {
  await request("/v1/me", { method: "DELETE" });
  owner.renew();
  reopen();
}
