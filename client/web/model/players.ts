// Changes who this browser plays as. Whoever is replaced stays on a list, to switch back to.

import { Watched } from "../base/watched";
import { nullOn, Refusal, send } from "../protocol/http";
import type { MeAnswer, SessionAnswer } from "../protocol/types";
import { admittedByCode, takeFromAddress } from "./admission";
import { request } from "./api";
import { deviceLabel } from "./device-label";
import { browsersPerson, owner, tabsPupil, type Person } from "./identity";
import { tryAsking } from "./session";

/** A device's own token, as release 2 showed it. Only plain ASCII could be put in a header. */
const LIKE_A_TOKEN = /^[!-~]{20,}$/;

const others = new Watched<Person[]>("other-players");
const everyone = () => [browsersPerson.get() ?? [], others.get() ?? []].flat();

/** Those who have played on this browser, but for the one who is playing. The latest is first. */
export function otherPlayers() {
  return everyone().filter(({ token }) => token && token !== owner.token);
}

/** Null starts a new player. */
export async function switchTo(person: Person | null) {
  // Otherwise the next visit would find no token, and take the last player's from the cookie.
  await send("/v1/session/cookie", { method: "DELETE" });
  tabsPupil.set(null);
  others.set(everyone().filter(({ token }) => token && token !== person?.token));
  if (person) browsersPerson.set(person);
  else owner.renew();
}

/** Takes someone off the list, and ends the token that this browser had for them. */
export async function forget({ token }: Person) {
  await send("/v1/session", { method: "DELETE", token }).catch(nullOn(401));
  others.set(others.get()?.filter((other) => other.token !== token) ?? null);
  if (browsersPerson.get()?.token === token) browsersPerson.set(null);
}

/**
 * Becomes the person of a code from another device, a recovery key, a pupil's personal code or a
 * token. A link that holds the code will do. For a pupil, this returns their class's room.
 */
export async function playAsCode(text: string) {
  const code = /#link=(\S+)/.exec(text)?.[1] ?? text;
  const { token, player, name, pupil, room, invitation } = await lookUp(code);
  const person = { token, name: name || owner.name };
  if (pupil) tabsPupil.set({ ...person, classRoom: room });
  else {
    // This browser needs only one token for a person.
    const before = owner.token && (await tryAsking<MeAnswer>("GET", "/v1/me"));
    if (before && before.player === player) await forget({ name: before.name, token: owner.token });
    await switchTo(person);
  }
  if (invitation) admittedByCode(invitation);
  return room;
}

async function lookUp(code: string): Promise<SessionAnswer> {
  try {
    const json = { link: code, device: deviceLabel() };
    return await (await send("/v1/session", { method: "POST", json })).json();
  } catch (error) {
    if (!(error instanceof Refusal) || error.status !== 403) throw error;
    const me =
      LIKE_A_TOKEN.test(code) && (await request("GET /v1/me", { token: code }).catch(nullOn(401)));
    if (me) return { token: code, name: me.name };
    throw error;
  }
}

/** As in /me#link=CODE. */
export const takeCodeFromAddress = () => takeFromAddress("link");

/** Ends this device's token. The person's other devices carry on. */
export async function signOut() {
  await request("DELETE /v1/session").catch(nullOn(401));
  leave();
}

export async function deleteIdentity() {
  await request("DELETE /v1/me");
  leave();
}

function leave() {
  if (tabsPupil.get()) tabsPupil.set(null);
  else owner.renew();
}

/** Throws an error that is fit to show if the server refuses the name. */
export async function rename(name: string) {
  // Only the server can check a name, and it keeps one only for a token that it knows.
  const { token } = await request("POST /v1/session", { json: { device: deviceLabel() } });
  if (token !== owner.token) owner.setAside(owner.token);
  owner.update({ token });
  const saved = await request("PUT /v1/me", { json: { name } });
  owner.update({ name: saved.name, unasked: undefined });
}
