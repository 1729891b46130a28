// The home page, and the frame that every page has.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { newRoom } from "../support/player.js";
import { PHONE, SMALL_PHONE, useSite } from "./site.js";

const site = useSite();

const gameOf = ({ state: { settings, players } }) =>
  [settings.rules, settings.variant, ...players.flatMap(({ bot }) => bot ?? [])].join(" ");

for (const [locale, phone] of Object.entries({ "en-GB": SMALL_PHONE, de: PHONE, ar: PHONE })) {
  test(`In ${locale} the home page fits a phone, and its header suits a finger`, async () => {
    const { page } = await site.open("/", { ...phone, locale });
    await page.locator(".home").waitFor();
    const { width, height } = phone.viewport;
    const root = page.locator("html");
    assert.deepEqual(await root.evaluate((it) => [it.scrollWidth, it.scrollHeight]), [
      width,
      height,
    ]);
    const sides = await page
      .locator("header :is(a, button)")
      .evaluateAll((all) => all.flatMap((it) => [it.offsetWidth, it.offsetHeight]));
    assert.equal(Math.min(...sides), 44);
  });
}

test("A returning player's home page fits the smallest phone, however long their rooms' names", async () => {
  const bob = await site.host({ title: "The chess club of the second floor" });
  for (const name of ["Cordelia", "Dorothea", "Evangeline"]) await site.join(bob.room, { name });
  const { token } = bob.welcome;
  await site.join(newRoom(), { token, create: {} });
  await bob.must({ type: "start" });
  for (const locale of ["en-GB", "de", "ar"]) {
    const tab = await site.open("/", { ...SMALL_PHONE, locale, name: "Bob", token });
    await tab.sees("The chess club");
    await tab.page.locator(".live").waitFor();
    const height = await tab.page.locator("html").evaluate((it) => it.scrollHeight);
    assert.equal(height, SMALL_PHONE.viewport.height, locale);
  }
});

test("Play starts classic Set, Settle is one press too, and the last choice is remembered", async () => {
  const ada = await site.open("/");
  for (const [name, game] of [
    ["Play", "classic standard"],
    ["Play Settle", "settle standard"],
    ["Play", "settle standard"],
    ["Play classic", "classic standard"],
  ]) {
    await ada.press(name);
    await ada.playing();
    assert.equal(gameOf(ada), game);
    await ada.page.goto("/");
  }
});

test("The computer's level and a solo level are chosen one level down, and Play keeps them", async () => {
  const ada = await site.open("/");
  await ada.launch({ rules: "settle", opponent: "3" });
  await ada.playing();
  assert.equal(gameOf(ada), "settle standard 3");
  await ada.page.goto("/");
  await ada.sees("Settle · against the computer · Level 3");
  await ada.launch({ rules: "settle", level: "2" });
  await ada.playing();
  assert.deepEqual([gameOf(ada), ada.state.settings.level], ["settle standard", "2"]);
});

test("Any variant is three presses away", async () => {
  const ada = await site.open("/");
  await ada.press("More ways to play");
  await ada.press("Play a variant");
  await ada.press(/^Ghost/);
  await ada.playing();
  assert.equal(gameOf(ada), "classic ghost");
});

test("Public rooms are listed, to watch or to join, and other rooms are not", async () => {
  await site.host();
  const bob = await site.host({ public: true, variant: "junior" });
  const ada = await site.open("/", { name: "Ada" });
  await ada.press("More ways to play");
  await ada.sees("Classic · Junior · 1 player", "dialog");
  assert.equal(await ada.page.locator("dialog li").count(), 1);
  await ada.follow("Watch");
  await ada.seated();
  assert.equal(await ada.page.locator("dialog").count(), 0);
  assert.deepEqual([ada.welcome.watching, bob.state.players.length], [true, 1]);
});

test("What release 2 left in the browser still holds", async () => {
  const { token } = (await site.host()).welcome;
  const stored = {
    identity: { name: "Bob", token },
    preferences: { theme: "dark", level: "4", ownKeys: { upright: { slot0: "KeyL" } } },
    language: "en-GB",
  };
  const localStorage = Object.entries(stored).map(([name, value]) => ({
    name: `tercet.${name}`,
    value: JSON.stringify(value),
  }));
  const storageState = { cookies: [], origins: [{ origin: site.origin, localStorage }] };
  const bob = await site.open("/", { storageState, locale: "de" });
  await bob.press("Play Settle");
  await bob.playing();
  assert.deepEqual([bob.welcome.token, bob.state.settings.level], [token, "4"]);
  assert.equal(await bob.page.locator("html").getAttribute("data-theme"), "dark");
  assert.equal(await bob.page.locator(".table kbd").first().textContent(), "L");
});

const SECOND_SCRIPT = /-rest[\w-]*\.js/;

test("The first load, from the home page to a game, is under 100 KiB compressed", async (t) => {
  const responses = [];
  const prepare = (context) => {
    context.on("response", (response) => responses.push(response));
    return context.route(SECOND_SCRIPT, (route) => route.abort());
  };
  const ada = await site.open("/", { prepare });
  await ada.press("Play");
  await ada.playing();

  const files = responses.filter((response) => !response.url().includes("/v1/"));
  const sizes = files.map(async (file) => gzipSync(await file.body()).length);
  const kib = (await Promise.all(sizes)).reduce((sum, size) => sum + size) / 1024;
  t.diagnostic(`${kib.toFixed(1)} KiB in ${files.length} files`);
  assert.ok(kib < 100);
  assert.ok(!files.some((file) => file.url().includes("spreadsheet")));
});

test("The second script comes unasked, so a tab outlasts an upgrade of the server", async () => {
  const ada = await site.open("/");
  await ada.page.waitForFunction(
    () =>
      performance.getEntriesByType("resource").filter(({ name }) => name.includes("-rest"))
        .length === 2,
  );
  await ada.page.route("**/built/**", (route) => route.fulfill({ status: 404 }));
  await ada.page.getByRole("link", { name: "Learn" }).first().click();
  await ada.sees("What a set is");
});

test("A page whose second script does not come says so, and asks for it again", async () => {
  const prepare = (context) => context.route(SECOND_SCRIPT, (route) => route.abort());
  const ada = await site.open("/learn", { prepare });
  await ada.sees("The server cannot be reached");
  await ada.page.context().unroute(SECOND_SCRIPT);
  await ada.page.getByRole("link", { name: "Learn" }).first().click();
  await ada.sees("What a set is");
});
