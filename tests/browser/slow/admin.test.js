// The operator's page.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { skippedAtEndOf } from "../../support/calendar.js";
import { ADMIN_KEY, Operator, publicId } from "../../support/operator.js";
import { eventually } from "../../support/wait.js";
import { played } from "../played.js";
import { faultsOn } from "../screens.js";
import { serve, SMALL_PHONE, useSite } from "../site.js";

const site = useSite(["--admin-key", ADMIN_KEY]);
const operator = () => new Operator(site.server.url);

async function giveKey({ page }, key) {
  await page.getByLabel("Admin key").fill(key);
  await page.keyboard.press("Enter");
}

/** The page's clock can be wound on to its next refresh. */
async function signIn(path, options) {
  const tab = await site.open(path, { prepare: (context) => context.clock.install(), ...options });
  await giveKey(tab, ADMIN_KEY);
  await tab.button("Sign out").waitFor();
  return tab;
}

/** Winds on until the page shows something. */
const refreshUntil = ({ page }, locator) =>
  eventually(async () => (await locator.isVisible()) || page.clock.runFor(5000), `${locator}`);

const row = ({ page }, hasText) => page.locator(".rows > li", { hasText }).first();
const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
const told = (tab, text) => tab.sees(text, ".outcome");
const turnTo = ({ page }, name) => page.getByRole("navigation").getByText(name).click();

/** Bob reports a line by a newcomer to his room. */
async function quarrel(name, text) {
  const bob = await site.host();
  const rude = await site.join(bob.room, { name });
  await bob.must({ type: "chat", text: "Good game" });
  await rude.must({ type: "chat", text });
  const { line } = await bob.received((message) => message.text === text);
  await bob.must({ type: "report", player: rude.id, line });
  return rude;
}

test("The key is asked for once in each tab, and is in no address, cookie or lasting store", async () => {
  const addresses = [];
  const prepare = (context) => context.on("request", (request) => addresses.push(request.url()));
  const tab = await site.open("/admin", { prepare });
  for (const wrong of ["wrong", "ключ"]) {
    await giveKey(tab, wrong);
    await tab.sees("That is not the key.");
  }
  await giveKey(tab, ADMIN_KEY);
  await tab.sees("All is well");
  await tab.page.reload();
  await tab.sees("All is well");
  assert.doesNotMatch(
    JSON.stringify([addresses, await tab.page.context().storageState()]),
    /horse/,
  );
  await (await tab.another("/admin")).sees("Admin key");
  await press(tab.page, "Sign out");
  await tab.page.reload();
  await tab.sees("Admin key");
});

test("A report shows its context as text, and leads to a ban that the log undoes", async () => {
  const [name, text] = ["<img src=x>", "<script>alert(1)</script><b>boo</b>"];
  const rude = await quarrel(name, text);
  const tab = await signIn("/admin#reports");
  const report = row(tab, name);
  await report.waitFor();
  assert.deepEqual(await report.locator(".context bdi").allTextContents(), [
    "Bob",
    "Good game",
    name,
    text,
  ]);
  assert.match(await report.locator(".reported").textContent(), /boo/);
  await press(report, "Ban");
  await told(tab, `Banned ${name}`);
  assert.equal(await rude.closed(), 4002);
  await press(report, "Close report");
  await told(tab, "Closed report");

  await turnTo(tab, "Log");
  await press(row(tab, `Banned ${name}`), "Undo");
  await row(tab, `Lifted the ban on ${name}`).getByRole("link").click();
  await row(tab, name).getByRole("button", { name: "Ban", exact: true }).waitFor();
  await tab.sees("1 person");
  assert.equal(await tab.page.locator("main :is(img, script), .messages img").count(), 0);
});

test("By keyboard a person is found, hidden and shown, and focus stays on the button", async () => {
  await site.join((await site.host()).room, { name: "Zoë" });
  const tab = await signIn("/admin#people");
  const { keyboard } = tab.page;
  const focused = () => tab.page.evaluate(() => document.activeElement.textContent);
  await keyboard.press("Tab");
  await keyboard.type("zoë");
  await tab.sees("1 person");
  for (let presses = 0; (await focused()) !== "Hide name"; presses++) {
    assert.ok(presses < 5);
    await keyboard.press("Tab");
  }
  await keyboard.press("Enter");
  await told(tab, "Took Zoë off the lists");
  await tab.shows(focused, "Show name");
  await keyboard.press("Enter");
  await told(tab, "Put Zoë back on the lists");
});

test("Scores are removed for the game whose link is pasted, or all, and restored", async () => {
  const bob = await site.host({ rules: "settle", variant: "junior" });
  await bob.must({ type: "start" });
  const { game } = await bob.playOut();
  const tab = await signIn(`/admin#people/${await publicId(site.server.url, bob)}`);
  const link = tab.page.getByLabel("only one game");
  await press(tab.page, "Remove scores…");
  await link.fill("nonsense");
  await link.press("Enter");
  await tab.sees("nonsense", "dialog .error");
  await link.fill(`${site.origin}/g/${game}?move=3`);
  await link.press("Enter");
  await told(tab, `Removed the score in game ${game} of Bob`);
  await press(tab.page, "Restore scores");
  await told(tab, "Restored the scores of Bob");
  await press(tab.page, "Remove scores…");
  await press(tab.page, "Remove all their scores and ratings");
  await told(tab, "Removed the scores of Bob");
});

test("Each leader of a list has their evidence and replay, and can be taken off it from there", async (t) => {
  if (skippedAtEndOf("day", t)) return;
  const { state } = await played(site, { variant: "puzzle" }, { name: "Quick", wrong: 2 });
  const tab = await signIn("/admin#lists");
  await tab.field("List").selectOption("Best times: puzzle");
  const leader = row(tab, "Quick");
  assert.match(await leader.innerText(), /First seen today.*Per set\s+[\d.]+ s.*Wrong claims\s+2/s);
  assert.equal(
    await leader.getByRole("link", { name: "Replay" }).getAttribute("href"),
    `/g/${state.game}`,
  );
  await press(leader, "Remove scores…");
  await press(tab.page, "Remove");
  await told(tab, `Removed the score in game ${state.game} of Quick`);
  await leader.waitFor({ state: "detached" });
});

test("A list waits while the pointer is on a button, and closing a room asks first", async () => {
  const bob = await site.host();
  const tab = await signIn("/admin#rooms");
  const close = row(tab, bob.room).getByRole("button");
  await close.hover();
  const place = await close.boundingBox();
  const newer = await site.host();
  await refreshUntil(tab, tab.button("Show changes"));
  assert.deepEqual([await close.boundingBox(), await row(tab, newer.room).count()], [place, 0]);
  await tab.page.mouse.move(0, 0);
  await refreshUntil(tab, row(tab, newer.room));

  await close.click();
  await press(tab.page, "Cancel");
  await bob.must({ type: "chat", text: "Still here" });
  await close.click();
  await press(tab.page, "Close it for good");
  await bob.closed();
  await told(tab, `Closed the room ${bob.room}`);
  assert.equal(await tab.button("Undo").count(), 0);
});

test("A half-typed notice outlasts a refresh, and a sent one reaches players until it is ended", async () => {
  const bob = await site.host();
  const tab = await signIn("/admin");
  await tab.field("Notice").fill("We close ");
  await operator().act("notice", "From a colleague");
  await refreshUntil(tab, tab.page.getByText("From a colleague"));
  await tab.page.keyboard.type("at <i>four</i>\n");
  await bob.received(({ message }) => message === "We close at <i>four</i>");
  await tab.sees("We close at <i>four</i>", ".showing");
  await press(tab.page, "End notice");
  await bob.received(({ code }) => code === "operator_ended");
  await tab.sees("No notice is showing.");
});

test("Under a path it downloads a backup, and says when the server has stopped or has a new key", async (t) => {
  const flags = (key) => ["--admin-key", key, "--public-url", "http://tercet.test/set"];
  let server = await serve(flags(ADMIN_KEY));
  t.after(() => server.stop());
  const tab = await signIn("/set/admin", { origin: `http://tercet.test:${server.port}` });
  const [download] = await Promise.all([
    tab.page.waitForEvent("download"),
    press(tab.page, "Download a backup"),
  ]);
  assert.match(download.suggestedFilename(), /^tercet.*\.db$/);
  assert.equal(readFileSync(await download.path()).toString("latin1", 0, 15), "SQLite format 3");

  await server.stop();
  await refreshUntil(tab, tab.page.getByRole("heading", { name: "The server is not answering" }));
  server = await server.restart({
    listen: `127.0.0.1:${server.port}`,
    args: flags("another key altogether"),
  });
  await press(tab.page, "Try now");
  await tab.sees("The key has been changed.");
  await giveKey(tab, "another key altogether");
  await tab.sees("All is well");
});

test("Each server of a cluster has its state and its line, and a failing store is named", async () => {
  const now = Date.now();
  const figures = {
    rooms: 1,
    claims: 0,
    commit_ms: 1,
    failures: 0,
    cpu: 0,
    memory: 1,
    ready: true,
  };
  const node = (name, connections, ages) => ({
    name,
    samples: ages.map((age) => ({ at: now - 1000 * age, connections, ...figures })),
  });
  const servers = [node("a:1", 3, [10, 0]), node("b:1", 4, [10, 0]), node("c:1", 50, [70, 60])];
  let answer = { json: { now, version: "3", private: false, notice: null, servers } };
  const prepare = async (context) => {
    await context.clock.install();
    await context.route("**/admin/api/load", (route) => route.fulfill(answer));
  };
  const tab = await signIn("/admin", { prepare });
  await tab.sees("1 server has stopped");
  const texts = (selector) => tab.page.locator(selector).allTextContents();
  assert.deepEqual(await texts(".servers .tag"), ["Running", "Running", "Stopped"]);
  assert.deepEqual((await texts("figcaption b")).slice(0, 4), ["7", "2", "0", "1 ms"]);
  const plot = tab.page.getByRole("img", { name: "Connections: at most 50" });
  assert.equal(await plot.locator("path").count(), 3);

  answer = { status: 503, json: { code: "unavailable", message: "The store is failing." } };
  await refreshUntil(tab, tab.page.getByRole("heading", { name: "The store is not answering" }));
});

test("Another site's page cannot act, read or frame it, even in a signed-in tab and with the key", async (t) => {
  const other = createServer((_, response) => response.end("<!doctype html><title>Other</title>"));
  await once(other.listen(0, "127.0.0.1"), "listening");
  t.after(() => other.close());
  // Not one of the site's own contexts, which fail a test that goes elsewhere.
  const page = await site.browser.newPage();
  t.after(() => page.close());
  await page.goto(`${site.origin}/admin`);
  await giveKey({ page }, ADMIN_KEY);
  await page.getByText("All is well").waitFor();
  const before = await operator().list("log");

  await page.goto(`http://tercet.test:${other.address().port}/`);
  const unread = page.waitForResponse((response) => response.status() === 401);
  const outcomes = await page.evaluate(
    async ([origin, key]) => {
      const headers = { authorization: `Bearer ${key}` };
      const post = { method: "POST", body: '{"action":"notice","subject":"Forged"}', headers };
      const frame = Object.assign(document.createElement("iframe"), { src: `${origin}/admin` });
      await new Promise((loaded) => (document.body.appendChild(frame).onload = loaded));
      const tries = await Promise.allSettled([
        fetch(`${origin}/admin/api/people`, { headers }),
        fetch(`${origin}/admin/api/actions`, post),
      ]);
      await fetch(`${origin}/admin/api/actions`, {
        ...post,
        mode: "no-cors",
        credentials: "include",
      }).catch(() => {});
      return tries.map(({ status }) => status);
    },
    [site.origin, ADMIN_KEY],
  );
  await unread;
  assert.deepEqual(outcomes, ["rejected", "rejected"]);
  assert.match(page.frames()[1].url(), /^chrome-error:/);
  assert.deepEqual(await operator().list("log"), before);
});

test("axe-core finds nothing on any screen of a small phone, in either theme", async () => {
  await played(site, { variant: "puzzle" }, { name: "M".repeat(32) });
  await quarrel("W".repeat(20), "W".repeat(200));
  const tab = await site.open("/admin", SMALL_PHONE);
  const faults = [];
  const check = async (screen, text) => {
    await tab.sees(text, "body");
    faults.push(...(await faultsOn(tab)).map((fault) => `${screen}, ${fault}`));
  };
  await check("key", "Admin key");
  await giveKey(tab, ADMIN_KEY);
  await check("overview", "Download a backup");
  await turnTo(tab, "Reports");
  await press(row(tab, "WWW"), "Hide name");
  await check("reports", "off the lists");
  for (const [view, text] of [
    ["Rooms", "Close room…"],
    ["Lists", "Varies by"],
    ["Log", "newest first"],
    ["People", "Last seen"],
  ]) {
    await turnTo(tab, view);
    await check(view, text);
  }
  await press(row(tab, "WWW"), "Remove scores…");
  await check("scores", "Or only one game");
  assert.deepEqual(faults, []);
});
