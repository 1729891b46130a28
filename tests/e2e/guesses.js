import assert from "node:assert/strict";
import { eventually } from "../support/wait.js";
import { assertStatus } from "./checks.js";

/**
 * Repeats a wrong guess, an HTTP request that is answered `wrongStatus`, until its address must
 * wait. Returns how many were judged. An address gets a guess back every 6 s, so this goes on until
 * the next one is some seconds away, and the test's next request cannot meet it.
 */
export async function guessUntilSlowed(guess, wrongStatus) {
  let judged = 0;
  await eventually(async () => {
    let answer;
    while ((answer = await guess()).status === wrongStatus) assert.ok(++judged < 120);
    assertStatus(answer, 429, "too_many_guesses");
    return answer.json.retry_ms > 4000;
  }, "a long wait for the next guess");
  return judged;
}
