// A teacher's term, in the steps of docs/classes.md.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { skippedAtEndOf } from "../../support/calendar.js";
import { readXlsx } from "hucre/xlsx";
import { findMismatch } from "../../support/cards.js";
import { faultsOn } from "../screens.js";
import { gather, saved, seat, takeSets, textsOf } from "../series.js";
import { PHONE, useSite } from "../site.js";

const site = useSite();

const CLASS = {
  title: "7B",
  seating: "apart",
  time_limit_ms: 180_000,
  rated: false,
  host_starts: true,
  chat: false,
  real_names: true,
  podium_only: true,
};

/** A class with lessons of one round, which its teacher has open in a browser. */
async function openClass(names, settings, options = PHONE) {
  const [bob, ...pupils] = await gather(site, { ...CLASS, ...settings }, names);
  const { room, token } = bob;
  bob.drop();
  const teacher = await site.open(`/r/${room}`, { name: "Bob", token, ...options });
  await teacher.until(() => true);
  return { teacher, room, pupils };
}

async function endRound(teacher) {
  await teacher.press("End the round");
  await teacher.press("End it");
}

async function addPupils(teacher, text, count) {
  await teacher.field("Names, one on each line").fill(text);
  await teacher.press(`Add ${count}`);
  await teacher.sees("Print these", "dialog");
  const [names, codes] = await Promise.all(
    [".slips h3", ".personal-code"].map((it) => textsOf(teacher, it)()),
  );
  return Object.fromEntries(names.map((name, nth) => [name, codes[nth]]));
}

const closeDialog = (tab) => tab.click(tab.button("Close").last());

test("A teacher names a class, and a pupil comes in by its code with a name for that room", async () => {
  const teacher = await site.open("/", PHONE);
  await teacher.press("More ways to play");
  await teacher.press("Host a class");
  await teacher.field("Name of the class").fill("7B Maths");
  await teacher.press("Save");
  await teacher.sees("Fill in both", "dialog");
  assert.deepEqual(await faultsOn(teacher), []);
  await teacher.field("What your pupils call you").fill("Ms Hill");
  await teacher.press("Save");
  const { code, settings } = await teacher.until(({ settings }) => settings.title === "7B Maths");
  assert.ok(settings.podium_only && teacher.welcome.watching);

  const pupil = await site.open("/", { name: "Keen Fox", ...PHONE });
  await pupil.field("Room code").fill(code.toLowerCase());
  await pupil.press("Join");
  await pupil.field("Your name").fill("<b>Batman</b>");
  await pupil.press("Join");
  await pupil.sees("Waiting for Ms Hill to start");

  await teacher.press("People");
  await teacher.press("Rename <b>Batman</b>");
  await teacher.field("Name").fill("Ada L");
  await teacher.press("Save");
  await pupil.sees("Ada L");
});

test("A code gets in however it was typed or pasted, and a wrong one is explained", async () => {
  const [bob] = await gather(site, {});
  const old = bob.state.code;
  await bob.must({ type: "new_code" });
  const { code } = bob.state;
  const ada = await site.open(`/j/${old}`, { name: "Ada", ...PHONE });
  await ada.sees("No room has that code.");
  await ada.field("Room code").fill("abc");
  await ada.press("Join");
  await ada.sees("A code has six letters and digits.");
  assert.deepEqual(await faultsOn(ada), []);

  const wide = code.replace(/./g, (it) => String.fromCharCode(it.charCodeAt(0) + 0xfee0));
  for (const typed of [
    `\u200f${code.slice(0, 3)} – ${code.slice(3)}.`.toLowerCase(),
    wide,
    `Come to ${site.origin}/r/${bob.room}.`,
  ]) {
    await ada.page.goto("/j");
    await ada.field("Room code").fill(typed);
    await ada.press("Join");
    await ada.seated();
    assert.equal(ada.state.room, bob.room, typed);
  }
});

test("A lesson ends with the first three, and the others see only how they did", async () => {
  const { teacher, room, pupils } = await openClass(["Cy", "Di", "Ed"], { rounds: 5 });
  const ada = await site.open(`/r/${room}`, { name: "Ada", ...PHONE });
  await ada.field("Your name").fill("Ada");
  await ada.press("Join");
  await ada.seated();
  const playRound = async (round, adasSets) => {
    await teacher.press(`Start round ${round}`);
    for (const [nth, pupil] of pupils.entries()) await takeSets(pupil, 5 - nth);
    for (let taken = 0; taken < adasSets; taken++) await ada.takeMatch();
  };
  await playRound(1, 1);
  await teacher.shows(textsOf(teacher, ".ranks tbody tr"), ["1Cy5", "2Di4", "3Ed3", "4Ada1"]);
  assert.deepEqual(await faultsOn(teacher), []);
  await teacher.press("Pause");
  await ada.phase("paused");
  await teacher.press("Carry on");
  await endRound(teacher);
  await teacher.sees("Cy leads");

  await playRound(2, 2);
  await endRound(teacher);
  await teacher.press("Finish now");
  await teacher.press("End it");
  await teacher.sees("Cy wins!");
  await ada.sees("1 more set than last time!");
  await ada.sees("Well played!");
  await ada.shows(textsOf(ada, ".podium p"), ["Cy", "Di", "Ed"]);
  assert.doesNotMatch(await ada.page.locator("main").innerText(), /4th/);
  assert.deepEqual([await faultsOn(ada), await faultsOn(teacher)], [[], []]);
  await ada.press("Your progress");
  await ada.shows(textsOf(ada, "dialog tbody td:nth-child(4)"), ["3"]);

  await teacher.press("New lesson");
  await teacher.until(({ settings }) => settings.rounds === 5);
});

test("A pasted register gives slips, which make any tab that pupil until they are renewed", async (t) => {
  if (skippedAtEndOf("day", t)) return;
  const { teacher, room } = await openClass(["Zoe"]);
  await teacher.press("More for this class");
  await teacher.press("Class list");
  await teacher.field("Names, one on each line").fill("Zoe");
  await teacher.shows(textsOf(teacher, ".name-preview li"), ["Zoe Same name: gets a number"]);
  const register = "1. Byron, Ada\n\n2. Mia\n3. Mia\n";
  await teacher.field("Names, one on each line").fill(register);
  await teacher.shows(textsOf(teacher, ".name-preview li"), [
    "Ada Byron ",
    "Mia ",
    "Mia Same name: gets a number",
  ]);
  const codes = await addPupils(teacher, register, "3 pupils");
  assert.deepEqual(Object.keys(codes), ["Ada Byron", "Mia", "Mia 2"]);
  await teacher.page.getByAltText("QR code for Mia 2").waitFor();
  assert.deepEqual(await faultsOn(teacher), []);
  await teacher.page.emulateMedia({ media: "print" });
  assert.deepEqual(
    [
      await teacher.page.locator("#page").isVisible(),
      await teacher.page.locator(".slips").isVisible(),
    ],
    [false, true],
  );
  await teacher.page.emulateMedia({ media: "screen" });
  await closeDialog(teacher);

  const scanned = await site.open(`/r/${room}#link=${codes["Ada Byron"]}`);
  await scanned.until(() => scanned.me?.name === "Ada Byron");
  await scanned.press("Room menu");
  await scanned.button("Past games").waitFor();
  assert.equal(await scanned.button(/^Change (your )?name$/).count(), 0);
  const typed = await site.open("/j");
  await typed.field("Room code").fill(codes.Mia.toLowerCase());
  await typed.press("Join");
  await typed.until(() => typed.me?.name === "Mia");
  await teacher.sees("2 of 3 came today", "dialog");
  await teacher.sees("Missing: Mia 2", "dialog");
  assert.deepEqual(await faultsOn(teacher), []);

  await teacher.press("Add pupils");
  assert.deepEqual(Object.keys(await addPupils(teacher, `${register}Leo`, "1 pupil")), ["Leo"]);
  await closeDialog(teacher);
  await teacher.press("Remove Mia 2");
  await teacher.press("Remove");
  await teacher.sees("Missing: Leo", "dialog");
  await teacher.press("New code for Mia");
  await teacher.press("Make a new code");
  await teacher.shows(textsOf(teacher, ".slips h3"), ["Mia"]);
  const late = await site.open("/j");
  await late.field("Room code").fill(codes.Mia);
  await late.press("Join");
  await late.page.locator(".error:not(:empty)").waitFor();
});

test("Homework is played once, with the teacher away, and a lesson follows it", async () => {
  const { teacher, room } = await openClass([], { rounds: 3, first_to: 1 });
  await teacher.press("More for this class");
  await teacher.press("Class list");
  const codes = await addPupils(teacher, "Ada\nCy", "2 pupils");
  await closeDialog(teacher);
  await closeDialog(teacher);
  await teacher.press("Homework");
  await teacher.field("Stays open for").selectOption("2 days");
  await teacher.press("Set homework");
  await teacher.sees("0 of 2 finished");
  assert.equal(teacher.state.settings.open_ms, 2 * 86_400_000);
  await teacher.page.goto("/learn");

  const ada = await site.open(`/r/${room}#link=${codes.Ada}`, PHONE);
  await ada.sees("You get one try of 3 min.");
  assert.deepEqual(await faultsOn(ada), []);
  await ada.press("Start my homework");
  await ada.takeMatch();
  await ada.sees("You have done it!");
  await ada.page.reload();
  await ada.sees("You have done it!");
  assert.ok(await ada.button("Start my homework").isHidden());

  await teacher.page.goto(`/r/${room}`);
  await teacher.sees("Not yet: Cy");
  await teacher.press("Close the homework");
  await teacher.press("End it");
  // Cy never played, so Ada beat nobody.
  await teacher.sees("Finished!");
  await teacher.press("New lesson");
  await teacher.until(({ settings }) => settings.open_ms === 0 && settings.rounds === 3);
  await teacher.press("Start round 1");
  await ada.playing();
});

test("Two lessons keep a podium each, in the history, the spreadsheet and the CSV", async () => {
  const zone = { timezoneId: "Asia/Kolkata" };
  const { teacher, pupils } = await openClass(["=Cy", "007"], {}, zone);
  let broken;
  for (const winner of pupils) {
    if (broken) await teacher.press("New lesson");
    await teacher.press("Start game");
    await takeSets(winner, 2);
    broken ??= (await winner.ask({ type: "claim", cards: findMismatch(winner.state) })).broken;
    await endRound(teacher);
    await teacher.sees(`${winner.me.name} wins!`);
  }

  await teacher.press("Past games");
  await teacher.shows(textsOf(teacher, 'dialog .podium [data-place="1"] p'), ["007", "=Cy"]);
  await teacher.click(teacher.page.locator("summary").first());
  await teacher.button("Table 2").waitFor();
  assert.deepEqual(await faultsOn(teacher), []);
  const csv = await saved(teacher, "CSV");
  assert.deepEqual((await readFile(csv.path, "utf8")).match(/^\w+(?=,.*007)/gm), [
    "1",
    "total",
    "1",
    "total",
  ]);
  const xlsx = await saved(teacher, "Spreadsheet");
  assert.deepEqual([csv.name, xlsx.name], ["7B.csv", "7B.xlsx"]);
  const [{ rows }] = (await readXlsx(await readFile(xlsx.path))).sheets;
  assert.deepEqual(
    rows.map((row) => row.slice(1)),
    [
      ["Series", "Place", "Name", "Points", "Score", "Sets", "Mistakes"],
      [1, 1, "=Cy", 1, 1, 2, 1],
      [1, 2, "007", 0, 0, 0, 0],
      [2, 1, "007", 1, 2, 2, 0],
      [2, 2, "=Cy", 0, 0, 0, 0],
    ],
  );
  assert.equal(Math.round((rows[1][0] - Date.now()) / 1_800_000), 11, "half hours ahead of UTC");
  await closeDialog(teacher);

  await teacher.press("Progress");
  await teacher.shows(textsOf(teacher, "dialog tbody td:nth-child(4)"), ["67%", "100%"]);
  await teacher.press("What was hard");
  const mistakes = () => teacher.page.locator('[aria-label="Mistakes"] li').allTextContents();
  await teacher.shows(
    async () => (await mistakes()).map((it) => it.toLowerCase()).sort(),
    broken.map((feature) => `${feature}1`).sort(),
  );
  assert.deepEqual(await faultsOn(teacher), []);
});

test("The host moves someone who is away, and lets a removed person back in", async () => {
  const {
    teacher,
    room,
    pupils: [cy, di],
  } = await openClass(["Cy", "Di"], { teams: 2, rounds: 2 });
  await teacher.press("Start round 1");
  await takeSets(cy);
  await endRound(teacher);
  cy.drop();
  await teacher.press("People");
  await teacher.sees("Away", "dialog");
  await teacher.field("Team of Cy").selectOption("2");
  await teacher.sees("Team 1: 0 · Team 2: 2", "dialog");
  assert.deepEqual(await faultsOn(teacher), []);

  await teacher.click(
    teacher.page.locator(".members li", { hasText: "Di" }).getByRole("button").last(),
  );
  await teacher.click(teacher.page.getByRole("button", { name: /^Remove/ }));
  await teacher.click(teacher.page.getByRole("button", { name: /^Remove/ }).last());
  await teacher.press("Let back in");
  await teacher.button("Rename Di").waitFor();
  assert.equal((await site.join(room, { token: di.token })).id, di.id);
  await seat(site, room, ["Ed"]);
  await teacher.sees("Ed", "dialog");
});
