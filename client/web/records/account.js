// An identity without a sign-up: its name, carrying it elsewhere, and deleting it.

import { rich, t } from "../language/phrases.js";
import { fetchAddresses, fetchProfile, request } from "../net/api.js";
import { owner } from "../net/identity.js";
import { BASE } from "../ui/base.js";
import { copyLine } from "../ui/copy.js";
import { askFirst, askForText, openDialog } from "../ui/dialog.js";
import { button, fill, h } from "../ui/dom.js";
import { field, toggle } from "../ui/fields.js";
import { messageOf } from "../ui/format.js";
import { reopen } from "../ui/navigation.js";
import { panel } from "../ui/pieces.js";

/** @import { Profile } from "../net/protocol.js" */

const DELETION = {
  title: t("Delete your identity?"),
  text: t(
    "Your scores, ratings and list of games go for good, on every device that uses your key.",
  ),
  action: t("Delete for good"),
};

/** @param {Profile | null} profile null if the server has not heard of this person */
export function accountPanel(profile) {
  const known = profile !== null;
  const failure = h("p.error", { role: "alert" });
  const report = (/** @type {unknown} */ error) => fill(failure, messageOf(error));
  const forget = () => deleteIdentity().catch(report);
  return panel(
    t("Your identity"),
    h(
      "p.muted",
      t("There is no account. This browser holds a secret key, and whoever has the key is you."),
    ),
    h(
      "div.row.snug",
      button("", t("Change name"), () => changeName(known).catch(report)),
      known && button("", t("Show my key"), showKey),
      button("", t("Use a key"), () => askForKey(known)),
      known && button(".danger", t("Delete my identity"), () => askFirst(DELETION, forget)),
    ),
    !known &&
      !!owner.token &&
      h("p", t("This server does not know this browser’s key. It is kept, in case it does again.")),
    owner.formerKeys.length > 0 && [
      h("h3", t("Earlier keys")),
      h(
        "p.muted",
        t("The server did not know these. If its records come back, “Use a key” takes one."),
      ),
      ...owner.formerKeys.map((key, nth) =>
        copyLine(t("Earlier key {number}", { number: nth + 1 }), key),
      ),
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
  const link = h("a", { href: `/u/${profile.player}`, hidden: !profile.public }, t("See it"));
  const control = toggle(profile.public === true, async (wanted) => {
    try {
      const saved = await request("/v1/me", { method: "PUT", json: { public: wanted } });
      link.hidden = !saved.public;
    } catch (error) {
      control.checked = !link.hidden;
      report(error);
    }
  });
  const about = t("Your name on a list leads to your ratings, and your games in public rooms.");
  return field(t("Public profile"), control, h("span", about, " ", link));
}

/** @param {boolean} known */
async function changeName(known) {
  const { max_name_length: most = Infinity } = await fetchAddresses();
  const text = t(
    "Up to {most, plural, other {# characters}}. Lists and your other devices show it too.",
    { most },
  );
  const question = {
    title: t("Your name"),
    label: t("Name"),
    action: t("Save"),
    value: owner.name,
    text,
  };
  askForText(question, async (name) => {
    if ([...name.normalize()].length > most)
      throw new Error(t("A name has at most {most, plural, other {# characters}}.", { most }));
    // Someone who has never played has no identity to rename. Their first room makes it.
    const saved = known ? await request("/v1/me", { method: "PUT", json: { name } }) : { name };
    owner.update({ name: saved.name });
    reopen();
  });
}

function showKey() {
  openDialog(t("Your key"), () => [
    h("p", t("Keep it secret. On another device, open this page and choose “Use a key”.")),
    copyLine(t("secret|Key"), owner.token ?? ""),
    h("p", t("For the console client:")),
    copyLine(t("Command"), `tercet ${location.origin}${BASE} --key ${owner.token}`),
  ]);
}

/** @param {boolean} replacing */
function askForKey(replacing) {
  const text = [
    rich("Paste the key from your other device, or from {command}.", {
      command: h("code", "tercet --show-key"),
    }),
    replacing && [" ", t("It replaces this browser’s key, so copy that first to keep it.")],
  ];
  askForText(
    { title: t("Use a key"), label: t("secret|Key"), action: t("Use key"), text },
    async (token) => {
      // Anything but plain ASCII could not even be put in a header.
      const profile = /^[!-~]+$/.test(token) && (await fetchProfile({ token }));
      if (!profile) throw new Error(t("This server does not know that key."));
      if (!replacing) owner.setAside(owner.token);
      owner.update({ token, name: profile.name });
      reopen();
    },
  );
}

async function deleteIdentity() {
  await request("/v1/me", { method: "DELETE" });
  owner.renew();
  reopen();
}
