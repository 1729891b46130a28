// Numbers, times and lists as people read them.

import { locale, t } from "../language/phrases.js";

/** A rating is 1500, not 1,500. @param {Intl.NumberFormatOptions} options */
const format = (options) => new Intl.NumberFormat(locale, { useGrouping: "min2", ...options });

const NUMBER = format({});
const TWO_DIGITS = format({ minimumIntegerDigits: 2 });
const TENTHS = format({ minimumFractionDigits: 1, maximumFractionDigits: 1 });
const SECONDS_ON_WATCH = format({ minimumIntegerDigits: 2, minimumFractionDigits: 1 });
const SIGNED = format({ signDisplay: "exceptZero" });
const PERCENT = format({ style: "percent" });

/** @param {number} value */
export function number(value) {
  return NUMBER.format(value);
}

/** @param {number} whole @returns {string} such as "87%" */
export function percent(whole) {
  return PERCENT.format(whole / 100);
}

/** @param {number} ms @returns {string} such as "4:07" */
export function clock(ms) {
  const total = Math.max(0, Math.floor(ms / 1000));
  return `${minutesOf(total)}:${TWO_DIGITS.format(total % 60)}`;
}

/** @param {number} ms @returns {string} such as "4:07.3" */
export function stopwatch(ms) {
  const tenths = Math.max(0, Math.floor(ms / 100));
  return `${minutesOf(tenths / 10)}:${SECONDS_ON_WATCH.format((tenths % 600) / 10)}`;
}

/** @param {number} total seconds @returns {string} such as "4" or "1:04" */
function minutesOf(total) {
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  return hours ? `${number(hours)}:${TWO_DIGITS.format(minutes)}` : number(minutes);
}

/** @param {number | null} ms @returns {string} such as "7.3 s" */
export function seconds(ms) {
  return ms === null ? "–" : t("{seconds} s", { seconds: TENTHS.format(ms / 1000) });
}

/** @param {number} ms a length of time in the rules @returns {string} such as "2 s" or "8.3 s" */
export function span(ms) {
  return t("{seconds} s", { seconds: Math.round(ms / 100) / 10 });
}

/** @param {number} ms since 1970 */
export function date(ms) {
  return new Date(ms).toLocaleDateString(locale, { dateStyle: "medium" });
}

/** @param {number | null} score @returns {string} with a true minus sign; "?" while hidden */
export function points(score) {
  return score === null ? "?" : number(score).replace("-", "−");
}

/** @param {number} change */
export function signed(change) {
  return SIGNED.format(change).replace("-", "−");
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
