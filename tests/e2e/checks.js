// What tests ask of replies, messages and programs.

import assert from "node:assert/strict";
import { begin, takeMatch } from "./play.js";

export function assertRefused(reply, code, reason = reply.reason) {
  const { ok, code: actual, reason: actualReason } = reply;
  assert.deepEqual([ok, actual, actualReason], [false, code, reason], JSON.stringify(reply));
  if (code === "rate_limited") assert.ok(reply.retry_ms > 0, JSON.stringify(reply));
}

export const assertNotAllowed = (reply, reason) => assertRefused(reply, "not_allowed", reason);

/** An HTTP answer has this status, and this reason if one is given. */
export function assertStatus({ status, json, text }, wanted, reason = json?.reason) {
  assert.deepEqual([status, json?.reason], [wanted, reason], text);
}

/** The reply to a join that must fail. */
export const refusalOf = (joining) =>
  joining.then(
    () => assert.fail("the join was accepted"),
    (error) => error.reply ?? Promise.reject(error),
  );

/** A program's failure is one clear line, and a non-zero exit. */
export function assertOneLineFailure({ code, stdout, stderr }, pattern) {
  assert.ok(code > 0, `exit code ${code}: ${stdout}${stderr}`);
  assert.match(stderr, pattern);
  assert.equal(stderr.trim().split("\n").length, 1, stderr);
}

/** Proves that the server still does its job. */
export async function assertPlayable(server) {
  const [player] = await begin(server, { more_cards: "auto" });
  await takeMatch(player);
  assert.equal(player.me.score, 1);
  await player.close();
}

/** A predicate for the messages that are states with an event of this kind. */
export const hasEvent = (kind) => (message) => message.events?.some((event) => event.kind === kind);
export const hasNotice = (code) => (message) => message.type === "notice" && message.code === code;
export const ofType = (type) => (message) => message.type === type;
