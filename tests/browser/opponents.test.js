// Someone to play: quick match, the rival, and public profiles.

import assert from "node:assert/strict";
import { test } from "node:test";
import { third } from "../support/cards.js";
import { getJson } from "../support/http.js";
import { eventually } from "../support/wait.js";
import { OWN_CLOCK, useSite } from "./site.js";

const site = useSite();

const waitingAt = async (variant) =>
  (await getJson(site.server.url, `/v1/match?variant=${variant}&count=1`)).waiting;

test("One button pairs two strangers, who can warm up until their game starts by itself", async () => {
  const ada = await site.open("/", { name: "Ada" });
  await ada.follow("Quick match");
  await ada.sees("Only you are waiting");
  await ada.pick([third(...(await ada.cardsIn(".given")))]);
  assert.equal(await ada.page.locator(".figure-row dd").first().innerText(), "1");

  const bea = await site.open("/match", { name: "Bea" });
  await Promise.all([ada.playing(), bea.playing()]);
  assert.equal(ada.page.url(), bea.page.url());
  await ada.takeMatch();
  await bea.sees("Ada found a set", ".log");
  await ada.page.goBack();
  await ada.button("Play with friends").waitFor();
});

test("Whoever changes variant or walks away gives up their place, and the rival is offered after 10 s", async () => {
  const ada = await site.open("/match?variant=dots", OWN_CLOCK);
  await ada.sees("Only you are waiting");
  assert.equal(await waitingAt("dots"), 1);
  await ada.field("Variant").click();
  await ada.page.getByRole("button", { name: /^Junior/ }).click();
  await eventually(
    async () => (await waitingAt("dots")) === 0 && (await waitingAt("junior")) === 1,
  );

  assert.equal(await ada.button("Play the computer instead").count(), 0);
  await ada.page.clock.fastForward(10_000);
  await ada.press("Play the computer instead");
  const { settings } = await ada.until(
    ({ phase, players }) => phase === "playing" && players[1].rival,
  );
  assert.equal(settings.variant, "junior");
  assert.equal(await waitingAt("junior"), 0);
});

test("Whoever loses their opponent in the countdown is told, and gets the next who comes", async () => {
  const ada = await site.open("/match?variant=chain", { name: "Ada" });
  await ada.sees("Only you are waiting");
  const bob = await site.join(ada.state.room, { name: "Bob" });
  await bob.until(({ phase }) => phase === "countdown");
  await bob.must({ type: "leave" });
  await ada.sees("Your opponent has gone");
  await site.open("/match?variant=chain", { name: "Cy" });
  await ada.playing();
  assert.deepEqual(ada.state.players.map(({ name }) => name).sort(), ["Ada", "Cy"]);
});
