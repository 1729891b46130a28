// Getting into a game, and back into it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newRoom } from "../support/player.js";
import { run } from "../support/process.js";
import { PHONE, serve, useSite } from "./site.js";
import { FIRST_SET, OPENING, SECOND_SET } from "./tables.js";

const site = useSite(["--max-players", "3"]);

test("An invitation seats you at once, under a made-up name that you can change", async () => {
  const bob = await site.host();
  const guest = await site.open(`/r/${bob.room.toUpperCase()}/?from=a-message`, PHONE);
  await guest.sees("Waiting for Bob to start");
  assert.equal(await guest.page.evaluate(() => isSecureContext), false);
  assert.match(guest.me.name, /^[A-Z][a-z]+ [A-Z][a-z]+$/);

  await guest.press("Change your name");
  await guest.field("Name").fill("x".repeat(40));
  await guest.press("Save");
  await guest.sees(/32/, "dialog");
  await guest.field("Name").fill("Zoë");
  await guest.press("Save");
  await bob.until(({ players }) => players[1].name === "Zoë");
  await guest.page.getByRole("dialog").waitFor({ state: "detached" });

  await guest.page.goto(`/r/${(await site.host()).room}`);
  await guest.sees("Zoë", ".players");
});

test("A game made for one gets a countdown once a friend has joined it, even after a reload", async () => {
  const ada = await site.solo();
  assert.equal(ada.state.settings.countdown_ms, 0);
  await ada.page.reload();
  await ada.playing();
  await (await site.join(ada.state.room, { name: "Bob" })).playOut();
  await ada.until(({ settings }) => settings.countdown_ms === 3000);

  await ada.press("Room menu");
  await ada.press("Settings");
  await ada.page.getByRole("dialog").getByLabel("Countdown").selectOption("0");
  await ada.until(({ settings }) => settings.countdown_ms === 0);
  await ada.press("Close");
  await ada.press("Play again");
  await ada.playing();
  assert.equal(ada.state.settings.countdown_ms, 0);
});

test("A room for friends is unlisted, counts down, and has a link that copies on plain HTTP", async () => {
  const ada = await site.open("/");
  await ada.press("Play with friends");
  await ada.phase("waiting");
  assert.match(ada.state.room, /^\w{4}-\w{4}-\w{4}$/);
  assert.equal(ada.state.settings.public, false);
  assert.equal(await ada.copied("Copy"), `${site.origin}/r/${ada.state.room}`);
  await ada.page.getByAltText("QR code").evaluate((image) => image.decode());

  await ada.press("Start game");
  await ada.sees(/^[123]$/, ".countdown");
  await ada.playing();
});

test("Opened as localhost, the invitation says how to get a link for other devices", async () => {
  const bob = await site.host();
  const ada = await site.open(`/r/${bob.room}`, { origin: `http://localhost:${site.server.port}` });
  await ada.sees("--lan");
  assert.equal(await ada.page.getByAltText("QR code").count(), 0);
});

test("Where the server knows a better address, the invitation uses it", async (t) => {
  const server = await serve(["--public-url", "https://cards.example"]);
  t.after(() => server.stop());
  const ada = await site.open("/", { origin: `http://localhost:${server.port}` });
  await ada.press("Play with friends");
  assert.equal(await ada.copied("Copy"), `https://cards.example/r/${ada.state.room}`);
});

test("An invitation opened after the game has begun gives a seat at it", async () => {
  const bob = await site.host({ top: OPENING });
  await bob.must({ type: "start" });
  const late = await site.open(`/r/${bob.room}`);
  await late.playing();
  await late.takeMatch();
  assert.equal(late.me.score, 1);
});

test("A reload, and then a server restart, bring you back to your seat and score", async () => {
  const { ada } = await site.duel({ top: OPENING });
  await ada.takeMatch();
  const { table } = ada.state;
  await ada.page.reload();
  await ada.showsTable(table);
  assert.equal(await ada.scoreOf("Ada"), "1");

  await site.server.kill();
  await ada.sees("Reconnecting");
  site.server = await site.server.restart();
  await ada.page.getByText("Reconnecting").waitFor({ state: "hidden" });
  await ada.showsTable(table);
  await ada.takeMatch();
  await ada.shows(() => ada.scoreOf("Ada"), "2");
});

test("A failing disk is announced, shows nothing unsaved, and play goes on when it is mended", async () => {
  const limitFiles = async (size) => {
    const { code } = await run("prlimit", ["--pid", site.server.pid, `--fsize=${size}:`]);
    assert.equal(code, 0);
  };
  const { ada } = await site.duel({ top: OPENING });
  await limitFiles(0);
  try {
    await ada.pick(FIRST_SET);
    await ada.sees("cannot save", ".banner");
    assert.equal(await ada.scoreOf("Ada"), "0");
  } finally {
    await limitFiles("unlimited");
  }
  await ada.shows(() => ada.page.locator(".banner").innerText(), "");
  await ada.pick(SECOND_SET);
  await ada.shows(() => ada.cardsIn(".caption"), SECOND_SET);
  await ada.sees("You found a set", ".caption");
});

test("A second tab can be a second player, and stays one after a reload", async () => {
  const bob = await site.host();
  const first = await site.open(`/r/${bob.room}`, { name: "Ada" });
  await first.seated();
  const second = await first.another(`/r/${bob.room}`);
  await second.press("Join as a second player");
  await second.seated();
  await second.page.reload();
  await second.seated();
  await bob.until(({ players }) => players.filter(({ connected }) => connected).length === 3);
  assert.notEqual(second.welcome.player, first.welcome.player);
});

test("A second player's requests carry their own token", async () => {
  const { ada, bob } = await site.duel({ variant: "junior", more_cards: "auto" });
  const second = await ada.another(`/r/${bob.room}`);
  await second.press("Join as a second player");
  await second.playing();
  const tokens = new Set();
  second.page.on("request", (request) => {
    if (request.url().includes("/v1/games/")) tokens.add(request.headers().authorization);
  });
  await bob.playOut();
  await second.press("Replay");
  await Promise.all([second.page.waitForEvent("download"), second.press("CSV")]);
  assert.deepEqual([...tokens], [`Bearer ${second.welcome.token}`]);
});

test("A second tab can take over the seat, the first does not fight for it, and a third asks too", async () => {
  const bob = await site.host();
  const first = await site.open(`/r/${bob.room}`);
  await first.seated();
  const second = await first.another(`/r/${bob.room}`);
  await second.press("Take over the seat");
  await first.sees("Your seat has moved");
  await second.seated();
  assert.equal(second.welcome.player, first.welcome.player);
  assert.equal(first.sent.filter(({ type }) => type === "join").length, 1);

  await first.press("Play here instead");
  await second.sees("Your seat has moved");
  await first.seated();
  const third = await first.another(`/r/${bob.room}`);
  await third.sees("You are in this room in another tab");
});

test("A missing room, a full one and a locked one each offer a way forward", async () => {
  const ada = await site.open(`/r/${newRoom()}`);
  await ada.sees("There is no such room");
  await ada.press("Make this room");
  await ada.sees("Ready when you are");

  const full = await site.host();
  for (const name of ["Cy", "Di"]) await site.join(full.room, { name });
  await ada.page.goto(`/r/${full.room}`);
  await ada.sees("This room is full");
  await ada.press("Watch");
  await ada.sees("1 watching");

  const locked = await site.host({ locked: true });
  await ada.page.goto(`/r/${locked.room}`);
  await ada.sees("This room is locked");
  await locked.must({ type: "configure", settings: { locked: false } });
  await ada.press("Try again");
  await ada.seated();
});
