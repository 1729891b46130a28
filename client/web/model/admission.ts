// Gets this browser into a private server. The password itself is never kept: the server answers
// it with a key, which invitations carry and which admits any other identity of this browser.

import { signal } from "@preact/signals";
import { Stored } from "../base/storage";
import { nullOn, send } from "../protocol/http";
import type { SessionAnswer } from "../protocol/types";
import { deviceLabel } from "./device-label";
import { owner } from "./identity";

export type PasswordQuestion = {
  why: "first time" | "changed" | "old link";
  /** Tries a password, and says whether it was right. The right one ends the question. */
  answer: (password: string) => Promise<boolean>;
};

/** What the person must answer before the page can go on. */
export const passwordQuestion = signal<PasswordQuestion | null>(null);

/** The key, and the token that was admitted when it was new. */
const kept = new Stored<{ key: string; token?: string }>("invitation");
/** A key that came in a link, and has not been tried. */
const offered = new Stored<string>("offered-invitation", "sessionStorage");
/** Ends the question because there is a key to try, from a link or another tab. */
let withdrawQuestion = () => {};
let admitting: Promise<void> | null = null;

/** An open server has none. */
export function invitationKey(): string | undefined {
  return kept.get()?.key;
}

/** Keeps the key that the server has just given. */
export function keepKey(key: string | undefined) {
  kept.set(key ? { key, token: owner.token } : null);
}

/** A personal code has admitted this browser, so the password is no longer needed. */
export function admittedByCode(key: string) {
  keepKey(key);
  withdrawQuestion();
}

/** Takes a secret out of the address, from where it would get into bookmarks and screenshots. */
export function takeFromAddress(name: "key" | "link") {
  const secret = new URLSearchParams(location.hash.slice(1)).get(name);
  if (secret !== null) history.replaceState(history.state, "", location.pathname + location.search);
  return secret;
}

/** Looks out for keys, in links and from other tabs. */
export function collectKeys() {
  const collect = () => {
    const key = takeFromAddress("key");
    if (key === null) return;
    offered.set(key);
    withdrawQuestion();
  };
  collect();
  addEventListener("popstate", collect);
  addEventListener("storage", ({ key }) => key === kept.key && withdrawQuestion());
}

/** Resolves once the browser's owner is admitted, having asked for the password if need be. */
export function admitOwner() {
  return (admitting ??= admit().finally(() => (admitting = null)));
}

/** Admits a token that is not the owner's, once the owner is. */
export async function admitAlso(token: string) {
  await send("/v1/session", { method: "POST", token, json: { password: invitationKey() } });
}

async function admit(): Promise<void> {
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
  if (!(await askForPassword(why))) return admit();
}

/** Resolves to true once the person has given the password, and to false if it is withdrawn. */
function askForPassword(why: PasswordQuestion["why"]) {
  return new Promise<boolean>((resolve) => {
    withdrawQuestion = () => resolve(false);
    const answer = async (password: string) => {
      const right = await give(password);
      if (right) resolve(true);
      return right;
    };
    passwordQuestion.value = { why, answer };
  }).finally(() => (passwordQuestion.value = null));
}

async function isAdmitted() {
  const { token } = owner;
  const answer = token && (await send("/v1/session", { token }).catch(nullOn(401)));
  if (answer) keepKey((await answer.json()).invitation);
  return Boolean(answer);
}

/** Tries a password or a key, and says whether it was right. */
async function give(password: string): Promise<boolean> {
  const known = owner.token;
  const options = { method: "POST", token: known, json: { password, device: deviceLabel() } };
  const answer = await send("/v1/session", options).catch(nullOn(401));
  if (!answer) return false;
  const { token, invitation }: SessionAnswer = await answer.json();
  if (token !== known) owner.setAside(known);
  // Another tab may have been quicker.
  if (!owner.token) owner.update({ token });
  keepKey(invitation);
  return true;
}
