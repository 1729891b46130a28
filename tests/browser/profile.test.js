// What /me and a public profile say of a player's games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newRoom } from "../support/player.js";
import { ADMIN_KEY, Operator, publicId } from "../support/operator.js";
import { figures, lostToBob, openAs, optionsOf, played, rowsOf } from "./played.js";
import { takeSets } from "./series.js";
import { useSite } from "./site.js";

const site = useSite(["--admin-key", ADMIN_KEY]);

const JUNIOR = { variant: "junior", more_cards: "auto" };

test("/me names each kind of game, gives a time where time counts, and keeps variants apart", async () => {
  const player = await played(site, { variant: "puzzle" }, { wrong: 2 });
  for (const create of [
    { deal: "daily" },
    { rules: "settle", level: "tutorial" },
    { practice: 1, more_cards: "auto" },
    JUNIOR,
  ]) {
    await played(site, create, { token: player.token });
  }
  const ada = await openAs(site, player, "/me");
  const games = async () =>
    (await rowsOf(ada, "Your games")).map(([game, , result]) => [
      game.split("\n")[0],
      result.includes(":"),
    ]);
  await ada.shows(games, [
    ["Classic · Junior", true],
    ["Practice", false],
    ["Tutorial", false],
    ["Daily puzzle", true],
    ["Classic · Puzzle", true],
  ]);

  assert.deepEqual(await optionsOf(ada, "Variant"), ["Junior", "Puzzle"]);
  assert.equal((await figures(ada)).Accuracy, "100%");
  await ada.field("Variant").selectOption("puzzle");
  await ada.shows(async () => (await figures(ada)).Accuracy, "85%");
  assert.equal(await ada.page.locator(".plot .dot").count(), 2);
});

test("A game that was stopped after half-way has its place and its win on /me", async () => {
  const bob = await site.host({ ...JUNIOR, first_to: 3 });
  const player = await site.join(bob.room, { name: "Ada" });
  await bob.must({ type: "start" });
  await takeSets(player, 2);
  await bob.must({ type: "stop" });
  const ada = await openAs(site, player, "/me");
  await ada.shows(async () => (await rowsOf(ada, "Your games"))[0]?.[1], "1 of 2");
  assert.equal((await figures(ada)).Wins, "1 of 1");
});

test("A game that its host only watched is among their games, and its replay marks who left", async () => {
  const teacher = await site.join(newRoom(), { name: "Miss", watch: true, create: JUNIOR });
  const [bob, cy] = await Promise.all(
    ["Bob", "Cy"].map((name) => site.join(teacher.room, { name })),
  );
  await teacher.must({ type: "start" });
  await cy.until(({ phase }) => phase === "playing");
  await cy.move();
  await cy.must({ type: "leave" });
  await bob.playOut();
  const tab = await openAs(site, teacher, "/me");
  await tab.sees("Watched", "table");
  await tab.follow("Classic · Junior");
  await tab.sees("Left", "tr:has-text('Cy')");
});

test("A profile is public only by choice, shows only public games, and offers Report only to others", async () => {
  const { ada: player, bob: host } = await lostToBob(site, { variant: "puzzle", public: true });
  await host.must({ type: "configure", settings: { public: false } });
  await host.must({ type: "start" });
  await host.playOut();
  const bob = await openAs(site, host, `/u/${await publicId(site.server.url, player)}`);
  await bob.sees("There is no such profile");

  const ada = await openAs(site, player, "/me");
  await ada.page.getByRole("img", { name: /^Rating went from \d+ to \d+/ }).waitFor();
  await ada.click(ada.field("Public profile"));
  await ada.follow("See it");
  await ada.sees("A public profile");
  assert.equal(await ada.button("Report this name").count(), 0);

  await bob.page.goto("/scores?list=ratings&variant=puzzle");
  await bob.follow("Ada");
  await bob.sees("You against them");
  assert.deepEqual(
    [(await rowsOf(bob, "Games")).length, (await figures(bob))["You lost"]],
    [1, "0"],
  );
  await bob.press("Report this name");
  await bob.press("Send report");
  await bob.sees("Reported. Thank you.");
});

test("/me and the next room say when rating that was lost to a cheat has been given back", async () => {
  const { ada, bob } = await lostToBob(site, JUNIOR);
  await new Operator(site.server.url).act("remove-scores", await publicId(site.server.url, bob));
  await (await openAs(site, ada, "/me")).sees(/you got back \d+ rating points in Junior/);
  await (await openAs(site, ada, `/r/${bob.room}`)).sees("You got back rating points");
});
