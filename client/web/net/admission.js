// Gets this browser into a private server. The password itself is never kept: the server answers
// it with a key, which invitations carry and which admits any other identity of this browser.

import { Channel } from "../ui/channel.js";
import { askPassword } from "../ui/gate.js";
import { Stored } from "../ui/storage.js";
import { nullOn, send } from "./http.js";
import { owner } from "./identity.js";

/** The key, and the token that was admitted when it was new. @type {Stored<{key: string, token?: string}>} */
const kept = new Stored("invitation");
/** A key that came in a link, and has not been tried. @type {Stored<string>} */
const offered = new Stored("offered-invitation", "sessionStorage");
/** There is a new key to try, from a link or another tab. */
const news = new Channel();
/** @type {Promise<void> | null} */
let admitting = null;

/** @returns {string | undefined} nothing on an open server */
export function invitationKey() {
  return kept.get()?.key;
}

/** @param {string | undefined} key as the server has just given it */
export function keepKey(key) {
  kept.set(key ? { key, token: owner.token } : null);
}

/** Takes keys out of the address bar, from where they would get into bookmarks and screenshots. */
export function collectKeys() {
  const collect = () => {
    const key = new URLSearchParams(location.hash.slice(1)).get("key");
    if (key === null) return;
    history.replaceState(history.state, "", location.pathname + location.search);
    offered.set(key);
    news.emit();
  };
  collect();
  addEventListener("popstate", collect);
  addEventListener("storage", ({ key }) => key === kept.key && news.emit());
}

/** Resolves once the browser's owner is admitted, having asked for the password if need be. */
export function admitOwner() {
  return (admitting ??= admit().finally(() => (admitting = null)));
}

/**
 * Admits a token that is not the owner's, once the owner is.
 * @param {string} token
 */
export async function admitAlso(token) {
  await send("/v1/session", { method: "POST", token, json: { password: invitationKey() } });
}

/** @returns {Promise<void>} */
async function admit() {
  const link = offered.get();
  const before = kept.get();
  const admitted =
    (await isAdmitted()) ||
    (link && (await give(link))) ||
    // A key dies with the admission that it gave. Trying it would count as a wrong guess, and
    // after a change of password a whole school would be slowed by its own browsers.
    (before && before.token !== owner.token && (await give(before.key)));
  offered.set(null);
  if (admitted) return;
  if (before) kept.set({ ...before, token: owner.token });
  const why = link ? "old link" : before ? "changed" : "first time";
  if (!(await askPassword(why, give, news))) return admit();
}

async function isAdmitted() {
  const { token } = owner;
  const answer = token && (await send("/v1/session", { token }).catch(nullOn(401)));
  if (answer) keepKey((await answer.json()).invitation);
  return Boolean(answer);
}

/** @param {string} password or a key @returns {Promise<boolean>} whether it was right */
async function give(password) {
  const known = owner.token;
  const options = { method: "POST", token: known, json: { password } };
  const answer = await send("/v1/session", options).catch(nullOn(401));
  if (!answer) return false;
  const { token, invitation } = await answer.json();
  if (token !== known) owner.setAside(known);
  // Another tab may have been quicker.
  if (!owner.token) owner.update({ token });
  keepKey(invitation);
  return true;
}
