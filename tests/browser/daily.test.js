// The daily puzzle.

import assert from "node:assert/strict";
import { test } from "node:test";
import { skippedAtEndOf } from "../support/calendar.js";
import { getJson } from "../support/http.js";
import { newRoom } from "../support/player.js";
import { figures, openAs, played, rowsOf } from "./played.js";
import { useSite } from "./site.js";

const site = useSite();

test("Only the first try is timed, and its result is shared as one line that spoils nothing", async (t) => {
  if (skippedAtEndOf("day", t)) return;
  const ada = await site.open("/daily", { name: "Ada" });
  await ada.press("Play today’s puzzle");
  await ada.takeMatch();
  const { table } = ada.state;
  await ada.page.goto("/daily");
  await ada.follow("Carry on: the clock is running");
  await site.finishFor(ada);
  const line = await ada.copied("Copy result");
  assert.equal(await ada.button("Challenge a friend").count(), 0);
  assert.match(line, /^Tercet daily [\d-]{10} [🟩🟨🟥]{6} \d+:\d\d http:\S+\/daily$/u);

  await ada.page.goto("/daily");
  await ada.sees("1 day");
  const times = await rowsOf(ada, "Today’s times");
  await ada.press("Play again, untimed");
  await ada.showsTable(table);
  await site.finishFor(ada);
  await ada.page.goto("/daily");
  await ada.shows(() => rowsOf(ada, "Today’s times"), times);
  assert.equal(await ada.copied("Copy result"), line);
});

test("The page says when the try is lost, and counts down without the device's date", async (t) => {
  if (skippedAtEndOf("day", t)) return;
  const player = await site.join(newRoom(), { create: { deal: "daily" } });
  await player.must({ type: "start" });
  await player.must({ type: "leave" });
  const prepare = (context) => context.clock.setFixedTime(new Date("2001-01-01"));
  const ada = await openAs(site, player, "/daily", { prepare });
  await ada.sees("so it has no time");
  await ada.button("Play again, untimed").waitFor();
  assert.match((await figures(ada))["Next in"], /^\d\d? (h|min)$/);
});

test("A first try that ends after midnight is shared as of the day on which it began", async (t) => {
  if (skippedAtEndOf("day", t)) return;
  const today = await getJson(site.server.url, "/v1/daily");
  const you = { streak: 1, try: "none", room: null, time_ms: null, game: null };
  const ada = await site.open("/daily");
  await ada.press("Play today’s puzzle");
  await ada.playing();
  const json = { ...today, day: "2999-01-01", items: [], you };
  await ada.page.route("**/v1/daily", (route) => route.fulfill({ json }));
  await site.finishFor(ada);
  await ada.sees(`Tercet daily ${today.day}`);
});

test("An earlier day's puzzle can be played, and leaves today's try unused", async (t) => {
  if (skippedAtEndOf("day", t)) return;
  const { day: today } = await getJson(site.server.url, "/v1/daily");
  const day = new Date(Date.parse(today) - 40 * 86_400_000).toISOString().slice(0, 10);
  const ada = await site.open("/daily");
  await ada.field("Date").fill(day);
  await ada.press("Go to this day");
  await ada.sees("Nobody finished it that day.");
  await ada.press("Play this puzzle");
  assert.equal((await site.finishFor(ada)).settings.deal, `daily-${day}`);
  await ada.page.goBack();
  await ada.follow("Back to today");
  await ada.button("Play today’s puzzle").waitFor();
});

test("The replay of an earlier day's try gives that day's rank, and not today's", async (t) => {
  if (skippedAtEndOf("day", t)) return;
  const player = await played(site, { deal: "daily" });
  const { game } = player.state;
  const ada = await openAs(site, player, `/g/${game}`);
  await ada.sees(/^Number \d+ today\.$/);

  const { day: today } = await getJson(site.server.url, "/v1/daily");
  const day = new Date(Date.parse(today) - 86_400_000).toISOString().slice(0, 10);
  const answer = async (path, change) => {
    const headers = { Authorization: `Bearer ${player.token}` };
    const json = {
      ...(await (await fetch(site.server.url + path, { headers })).json()),
      ...change,
    };
    await ada.page.route(`**${path}`, (route) => route.fulfill({ json }));
  };
  await answer(`/v1/games/${game}`, { day });
  await answer(`/v1/daily?day=${day}&limit=1`, { your_row: { rank: 7 } });
  await ada.page.reload();
  await ada.sees("Number 7 that day.");
});
