// Who the server takes you for, and what the page says when something is in the way.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { test } from "node:test";
import { rewriting, useSite } from "./site.js";

const site = useSite();

const stored = ({ page }, name) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `tercet.${name}`);

test("A key that the server does not know is named as the cause, and is never lost", async () => {
  const bob = await site.host();
  const token = [...bob.token].reverse().join("");
  const ada = await site.open(`/r/${bob.room}`, { name: "Ada", token });
  await ada.sees("This server does not know your key");
  assert.equal((await stored(ada, "identity")).token, token);
  await ada.press("Go on as someone new");
  await ada.seated();
  assert.deepEqual(await stored(ada, "identity"), { name: "Ada", token: ada.welcome.token });
  assert.deepEqual(await stored(ada, "former-keys"), [token]);
});

test("A name that was changed on another device is not changed back", async () => {
  const elsewhere = await site.host();
  await elsewhere.must({ type: "rename", name: "Robert" });
  const bob = await site.open(`/r/${(await site.host()).room}`, {
    name: "Bob",
    token: elsewhere.token,
  });
  await bob.sees("Robert", ".player.me");
  assert.equal((await stored(bob, "identity")).name, "Robert");
});

test("A room's addition to your name stays in that room", async () => {
  const second = await site.open(`/r/${(await site.host()).room}`, { name: "Bob" });
  await second.sees("Bob 2", ".player.me");
  await second.press("Change your name");
  assert.equal(await second.field("Name").inputValue(), "Bob");
});

test("An identity that is deleted elsewhere does not come back", async () => {
  const { ada, bob } = await site.duel();
  const headers = { Authorization: `Bearer ${ada.welcome.token}` };
  await fetch(`${site.server.url}/v1/me`, { method: "DELETE", headers });
  await ada.sees("Your player was deleted");
  assert.equal(ada.count("join"), 1);
  await ada.press("Join as someone new");
  await ada.playing();
  await bob.until(({ players }) => players.length === 2 && players[1].name !== "Ada");
});

test("Behind a proxy that drops Upgrade, the page names the cause", async (t) => {
  const proxy = createServer((request, response) => {
    const { upgrade, connection, ...headers } = request.headers;
    const target = { host: "127.0.0.1", port: site.server.port, path: request.url, headers };
    const onward = forward(target, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    onward.on("error", () => response.destroy()).end();
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    proxy.close();
    proxy.closeAllConnections();
  });
  const origin = `http://127.0.0.1:${proxy.address().port}`;
  const ada = await site.open(`/r/${(await site.host()).room}`, { origin });
  await ada.sees(/Upgrade/);
});

test("In a container, the invitation says that it works only here, and names public-url", async () => {
  const inContainer = rewriting((message) => {
    if (message.type === "welcome") message.container = true;
  });
  const origin = `http://localhost:${site.server.port}`;
  const ada = await site.open(`/r/${(await site.host()).room}`, { origin, ...inContainer });
  await ada.sees(/works only on this computer.*public-url/);
});

test("A link reaches its room as people type or paste it", async () => {
  const { room } = await site.host();
  const ada = await site.open("/");
  for (const path of [`/R/${room}`, `/r/${room}).`, `/r/${room.replace("-", " ")}`]) {
    await ada.page.goto(path);
    await ada.sees("Waiting for Bob");
    assert.equal(ada.page.url(), `${site.origin}/r/${room}`);
  }
});

test("A room with real names asks a new tab “Are you Mia?”, so that the next child need not be", async () => {
  const bob = await site.host({ real_names: true });
  const { room } = bob;
  const first = await site.open(`/r/${room}`);
  await first.field("Your name").fill("Mia");
  await first.press("Join");
  await first.seated();
  await first.page.reload();
  await first.sees("Mia", ".player.me");
  await first.page.goto("about:blank");

  const second = await first.another(`/r/${room}`);
  await second.sees("Are you Mia?");
  assert.equal(second.count("join"), 0);
  await second.press("Yes, that’s me");
  await second.sees("Mia", ".player.me");
  await second.page.goto("about:blank");

  const third = await first.another(`/r/${room}`);
  await third.press("No, I’m someone else");
  await third.press("New player");
  await third.field("Your name").fill("Tom");
  await third.press("Join");
  await third.sees("Tom", ".player.me");
  await third.sees("Mia", ".players");
  await third.page.goto("about:blank");

  const elsewhere = await site.open(`/r/${room}`, { name: "Fox", token: first.welcome.token });
  await elsewhere.sees("Are you Mia?");
  await bob.until(({ players }) => players.filter(({ connected }) => connected).length === 1);
  await elsewhere.press("Yes, that’s me");
  await elsewhere.sees("Mia", ".player.me");
});

test("A spectator who takes a seat in a room with real names is asked for theirs", async () => {
  const bob = await site.host();
  const tab = await site.open(`/r/${bob.room}?watch`);
  await tab.seated();
  await bob.must({ type: "configure", settings: { real_names: true } });
  await tab.press("Take a seat");
  await tab.field("Name").fill("Mia");
  await tab.page.keyboard.press("Enter");
  await tab.sees("Mia", ".player.me");
});
