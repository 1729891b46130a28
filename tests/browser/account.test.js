// A player's name, devices and keys, at /me.

import assert from "node:assert/strict";
import { test } from "node:test";
import { getJson } from "../support/http.js";
import { openAs, played } from "./played.js";
import { OWN_CLOCK, useSite } from "./site.js";

const site = useSite();

const ownPage = async (options) =>
  openAs(site, await played(site, { variant: "puzzle" }), "/me", options);
const shownCode = ({ page }) => page.locator("dialog code").innerText();
const pressInDialog = (tab, name) =>
  tab.click(tab.page.getByRole("dialog").getByRole("button", { name, exact: true }));

/** Opens /me on a device that has never been here, and types a code or a key. */
async function enterCode(code, tab) {
  tab ??= await site.open("/me");
  await tab.press("I have a code");
  await tab.field("Your code").fill(code);
  await tab.press("Continue");
  return tab;
}

test("A name that is blank or too long is refused aloud, and a good one reaches other devices", async () => {
  const player = await played(site, { variant: "puzzle" });
  const [laptop, phone] = [await openAs(site, player, "/me"), await openAs(site, player, "/me")];
  const { max_name_length: most } = await getJson(site.server.url, "/v1/server");
  await laptop.press("Change name");
  for (const [name, answer, where] of [
    [" ", "Type something first.", "dialog"],
    ["x".repeat(most + 1), String(most), "dialog .error"],
    ["Countess", "Countess", "h1"],
  ]) {
    await laptop.field("Name").fill(name);
    await laptop.press("Save");
    await laptop.sees(answer, where);
  }
  await phone.page.reload();
  await phone.sees("Countess", "h1");
});

test("A device is added by the QR code's link or the short code, and can be signed out from another", async () => {
  const laptop = await ownPage();
  const drawn = laptop.page.waitForRequest("**/v1/qr.svg");
  await laptop.press("Add a device");
  const [link, used] = [(await drawn).postData(), await shownCode(laptop)];
  const phone = await site.open(link);
  await phone.sees("Classic · Puzzle");
  await laptop.sees("Done!", "dialog");
  await laptop.press("Close");

  const tablet = await enterCode(used);
  await tablet.sees(/\S/, "dialog .error");
  await tablet.press("Close");
  await laptop.press("Add a device");
  await enterCode((await shownCode(laptop)).toLowerCase(), tablet);
  await tablet.sees("Ada", "h1");

  const devices = tablet.page.locator(".devices li");
  const others = devices.filter({ hasText: "Last used" });
  for (const left of [2, 1]) {
    await tablet.click(others.first().getByRole("button"));
    await pressInDialog(tablet, "Sign out");
    await tablet.shows(() => devices.count(), left);
  }
  await phone.page.reload();
  await phone.sees("No games yet");
});

test("A code that has run out is taken off the screen, and another can be made", async () => {
  const ada = await ownPage(OWN_CLOCK);
  await ada.press("Add a device");
  const first = await shownCode(ada);
  await ada.page.clock.fastForward("10:00");
  await ada.press("Make a new code");
  assert.notEqual(await shownCode(ada), first);
});

test("Signing out the last device warns, and only the latest recovery key is the way back", async () => {
  const ada = await ownPage();
  const signOut = () => ada.click(ada.page.locator(".devices").getByRole("button"));
  await signOut();
  await ada.sees("You will never get your games back.", "dialog");
  await ada.press("Cancel");

  await ada.press("Make a recovery key");
  const old = await shownCode(ada);
  await ada.press("Close");
  await ada.press("Make a new recovery key");
  await ada.press("Continue");
  const key = await shownCode(ada);
  await ada.press("Close");
  await signOut();
  await pressInDialog(ada, "Sign out");
  await ada.sees("No games yet");

  await enterCode(old, ada);
  await ada.sees(/\S/, "dialog .error");
  await ada.press("Close");
  await enterCode(key, ada);
  await ada.sees("Classic · Puzzle");
});

test("A device's own key carries a player to another, and deleting them shows on both", async () => {
  const laptop = await ownPage();
  await laptop.press("Show my key");
  const phone = await enterCode(await laptop.field("Key").inputValue());
  await phone.press("Delete my player");
  await phone.press("Delete for good");
  await phone.sees("No games yet");
  await laptop.page.reload();
  await laptop.sees("No games yet");
});

test("A key that the server does not know can still be copied", async () => {
  const lost = [...(await played(site, { variant: "puzzle" })).token].reverse().join("");
  const tab = await openAs(site, { token: lost }, "/me");
  assert.equal(await tab.field("Earlier key 1").inputValue(), lost);
});
