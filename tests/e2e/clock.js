import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { preload } from "../support/preload.js";
import { tempDir } from "../support/process.js";

/**
 * The `env` of a server for which it is `date`, until `setDate` says otherwise, by libfaketime. With
 * `steadyToo`, its steady clock moves as well, as if that time had really passed.
 */
export function fakeClock(date, { steadyToo = false } = {}) {
  const file = join(tempDir(), "date");
  const setDate = (to) => {
    const seconds = Math.round((to - Date.now()) / 1000);
    writeFileSync(`${file}.new`, `${seconds < 0 ? "" : "+"}${seconds}\n`);
    renameSync(`${file}.new`, file);
  };
  setDate(date);
  const env = {
    LD_PRELOAD: `${preload("timers")}:/usr/$LIB/faketime/libfaketimeMT.so.1`,
    FAKETIME_TIMESTAMP_FILE: file,
    FAKETIME_NO_CACHE: "1",
    FAKETIME_DONT_FAKE_MONOTONIC: steadyToo ? "0" : "1",
    FAKETIME_FORCE_MONOTONIC_FIX: "0",
  };
  return { env, setDate };
}
