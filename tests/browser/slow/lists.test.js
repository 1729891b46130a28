// The lists at /scores.

import assert from "node:assert/strict";
import { test } from "node:test";
import { skippedAtEndOf } from "../../support/calendar.js";
import { lostToBob, openAs, optionsOf, played, rowsOf } from "../played.js";
import { useSite } from "../site.js";

const site = useSite();

const kinds = ({ page }) =>
  page.getByRole("group", { name: "List" }).getByRole("button").allInnerTexts();

// This needs a server on which nobody has played, and so comes first.
test("The lists open on one that you have played, and offer only those with entries", async () => {
  const visitor = await site.open("/scores");
  await visitor.sees("Nobody is on this list yet");
  assert.deepEqual(await kinds(visitor), ["Best times"]);

  const settle = (level) => ({ rules: "settle", variant: "junior", level });
  await played(site, { variant: "puzzle" }, { name: "Bob" });
  await played(site, settle("1"), { name: "Bob" });
  const ada = await openAs(site, await played(site, settle("3")), "/scores");
  await ada.sees("Ada", "tr.you");
  assert.deepEqual(
    [await kinds(ada), await optionsOf(ada, "Variant"), await optionsOf(ada, "Level")],
    [["Best times", "Settle alone"], ["Junior"], ["Level 1", "Level 3"]],
  );
  await ada.press("Best times");
  await ada.sees("Bob", "table");
  await ada.page.reload();
  await ada.sees("Bob", "table");
  assert.equal(await ada.field("Variant").inputValue(), "puzzle");
});

for (const [list, figure] of Object.entries({
  times: /^\d:\d\d\.\d$/,
  solo: /^\d{3}$/,
  computer: /^\d{3}$/,
  ladder: "Beginner",
})) {
  test(`A link opens the list "${list}" even if it is empty, and its game lands on it`, async () => {
    const ada = await site.open(`/scores?list=${list}&variant=quad-junior`, { name: "Ada" });
    await ada.press("Play this game");
    await site.finishFor(ada);
    await ada.page.goBack();
    await ada.sees(figure, "tr.you");
  });
}

test("A rating from one game is marked as provisional, on the list and on /me", async () => {
  const ada = await openAs(
    site,
    (await lostToBob(site, { variant: "puzzle" })).ada,
    "/scores?list=ratings&variant=puzzle",
  );
  await ada.sees("provisional", "tr.you");
  const [, [rank, , rating, games]] = await rowsOf(ada, "Ratings");
  assert.deepEqual([rank, games], ["2", "1"]);
  await ada.follow("You");
  await ada.shows(() => rowsOf(ada, "Ratings and levels"), [["Puzzle", rating, "1", "–"]]);
});

test("Your own row shows however far down it is, and only once when its page comes", async (t) => {
  if (skippedAtEndOf("week", t)) return;
  const last = await played(site, { variant: "puzzle" }, { wrong: 9 });
  for (let nth = 0; nth < 21; nth++)
    await played(site, { variant: "puzzle" }, { name: `Solver ${nth}` });
  const ada = await openAs(site, last, "/scores?list=times&variant=puzzle&period=week");
  const ranks = async () => (await rowsOf(ada, "Best times")).map(([rank]) => Number(rank));
  await ada.sees("Ada", "tr.you");
  const before = await ranks();
  assert.ok(before.length === 21 && before[20] > 21, String(before));
  await ada.press("Show more");
  await ada.shows(async () => (await ranks()).length, before[20]);
  assert.deepEqual(
    [await ada.page.locator("tr.you").count(), await ada.button("Show more").count()],
    [1, 0],
  );
});
