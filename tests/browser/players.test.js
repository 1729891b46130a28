// Coming back: your rooms, your player on another device, and a device that people share.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, serve, useSite } from "./site.js";

const site = useSite();

async function api(method, path, token, json) {
  const headers = { Authorization: `Bearer ${token}` };
  const body = JSON.stringify(json);
  const response = await fetch(site.server.url + path, { method, headers, body });
  assert.ok(response.ok, `${method} ${path} answered ${response.status}`);
  return response.status === 204 ? null : response.json();
}

const playsAs = (tab, name) => tab.sees(`You are playing as ${name}.`);
const cookieSet = (tab) =>
  tab.shows(async () => (await tab.page.context().cookies()).some((it) => it.httpOnly), true);

/** A browser in which Bob, who has a room with a title, is the player. */
async function bobsBrowser(options) {
  const bob = await site.host({ title: "Chess club" });
  const tab = await site.open("/", { name: "Bob", token: bob.welcome.token, ...options });
  await tab.sees("Chess club");
  return { bob, tab };
}

test("The home page leads with an unfinished game, and then your rooms, which you can take off", async () => {
  const { bob, tab } = await bobsBrowser(PHONE);
  await site.join(bob.room, { name: "Cy" });
  await tab.press("Play");
  await tab.playing();
  const { room } = tab.state;
  await bob.must({ type: "chat", text: "This room was used last." });
  await tab.page.goto("/");
  await tab.sees("2 here now · you host · with Cy");
  assert.deepEqual(await tab.page.locator(".room-row b").allTextContents(), [
    "Classic",
    "Chess club",
  ]);

  await tab.press("See all");
  await tab.press("Take Chess club off your list");
  await tab.press("Close");
  await tab.page.getByText("Chess club").waitFor({ state: "detached" });
  await tab.follow("Carry on: Classic");
  await tab.playing();
  assert.equal(tab.state.room, room);
});

test("The home page shows who is playing, who wants an opponent, and what starts later", async () => {
  const bob = await site.host();
  await bob.must({ type: "start" });
  await site.host({ public: true, title: "Friday cup", starts_at: Date.now() + 3_600_000 });
  const cy = await site.open("/match?variant=ultra");
  await cy.until(({ quick_match }) => quick_match);
  const ada = await site.open("/");
  await ada.sees(/\d+ (person is|people are) playing/);
  await ada.sees("Friday cup");
  await ada.follow("1 person wants an opponent: Ultra");
  await ada.until(({ players, settings }) => players.length === 2 && settings.variant === "ultra");
});

test("A player outlasts the clearing of the browser's storage", async () => {
  const { tab } = await bobsBrowser();
  await cookieSet(tab);
  await tab.page.evaluate(() => localStorage.clear());
  await tab.page.reload();
  await playsAs(tab, "Bob");
  await tab.sees("Chess club");
});

test("A device's code works once, and stays out of the address", async () => {
  const { token } = (await site.host({ title: "Chess club" })).welcome;
  const { link } = await api("POST", "/v1/me/link", token);
  const phone = await site.open(`/#link=${link}`);
  await playsAs(phone, "Bob");
  assert.equal(phone.page.url(), `${site.origin}/`);

  const late = await site.open(`/#link=${link}`);
  await late.sees("That code did not work");
  await late.press("Go on without it");
  await late.button("Play").waitFor();
});

test("Switching player loses nobody, takes any kind of code, and clears the cookie", async () => {
  const { tab } = await bobsBrowser();
  const cy = await site.join("cys-room", { name: "Cy", create: {} });
  const di = await site.join("dis-room", { name: "Di", create: {} });
  const { link } = await api("POST", "/v1/me/recovery", cy.welcome.token);
  for (const [name, code] of [
    ["Cy", link],
    ["Cy", link],
    ["Di", di.welcome.token],
  ]) {
    await tab.press("Switch player");
    await tab.press("I have a code");
    await tab.press("Continue");
    await tab.sees("Type something first.", "dialog");
    await tab.field("Your code").fill(code);
    await tab.press("Continue");
    await tab.page.locator("dialog").first().waitFor({ state: "detached" });
    await playsAs(tab, name);
  }
  await tab.press("Switch player");
  await tab.press("Play as Bob");
  await tab.sees("Chess club");

  await cookieSet(tab);
  await tab.press("Switch player");
  await tab.press("New player");
  await tab.page.getByText("Chess club").waitFor({ state: "detached" });
  await tab.page.reload();
  await tab.press("Switch player");
  const others = await tab.page.locator(".other-player .button").allTextContents();
  assert.deepEqual(others, ["Play as Bob", "Play as Di", "Play as Cy"]);
  assert.deepEqual(await tab.page.context().cookies(), []);
});

test("A pupil's code lasts for one tab, and leaves the device's own player as they were", async () => {
  const teacher = await site.host();
  const roster = `/v1/rooms/${teacher.room}/roster`;
  const { items } = await api("POST", roster, teacher.welcome.token, { names: ["Mia"] });
  const { tab } = await bobsBrowser();
  await cookieSet(tab);
  const slip = await tab.another(`/r/${teacher.room}#link=${items[0].link}`);
  await slip.seated();
  await slip.page.reload();
  await slip.seated();
  assert.equal(slip.me.name, "Mia");
  const lasting = JSON.stringify(await tab.page.context().storageState());
  assert.ok(!lasting.includes(slip.welcome.token));
  await playsAs(await tab.another("/"), "Bob");
});

test("A device learns that its player was deleted, or that it was signed out", async () => {
  for (const [path, news] of [
    ["/v1/me", "Your player was deleted on another device."],
    ["/v1/session", "This device was signed out from another one."],
  ]) {
    const { bob, tab } = await bobsBrowser();
    await api("DELETE", path, bob.welcome.token);
    await tab.page.reload();
    await tab.sees(news);
    await tab.press("Play");
    await tab.playing();
    assert.notEqual(tab.me.name, "Bob");
  }
});

test("A device that is signed out while in a room is told so, and can join as someone new", async () => {
  const { ada } = await site.duel();
  const { token, player } = ada.welcome;
  await api("DELETE", "/v1/session", token);
  await ada.sees("This device was signed out", "h1");
  await ada.press("Join as someone new");
  await ada.seated();
  assert.notEqual(ada.welcome.player, player);
});

test("Behind a sign-in, a browser is whoever has signed in", async (t) => {
  const server = await serve(["--trusted-proxy", "127.0.0.1", "--user-header", "X-User"]);
  t.after(() => server.stop());
  const origin = `http://tercet.test:${server.port}`;
  const playerOf = async ({ page }, user) => {
    await page.context().setExtraHTTPHeaders({ "X-User": user });
    const asked = page.waitForResponse("**/v1/session");
    await page.reload();
    const { player } = await (await asked).json();
    await page.getByText("You are playing as").waitFor();
    return player;
  };
  const [laptop, tablet] = [await site.open("/", { origin }), await site.open("/", { origin })];
  for (const tab of [laptop, tablet]) await tab.page.locator("h1").waitFor();
  const mia = await playerOf(laptop, "mia");
  assert.equal(await playerOf(tablet, "mia"), mia);
  assert.notEqual(await playerOf(tablet, "omar"), mia);
});
