// Numbers, times and lists as people read them.

import { locale, t } from "./phrases";

/** A rating is 1500, not 1,500. */
const format = (options: Intl.NumberFormatOptions) =>
  new Intl.NumberFormat(locale, { useGrouping: "min2", ...options });

const TWO_DIGITS = format({ minimumIntegerDigits: 2 });
const TENTHS = format({ minimumFractionDigits: 1, maximumFractionDigits: 1 });
const SECONDS_ON_WATCH = format({ minimumIntegerDigits: 2, minimumFractionDigits: 1 });
const SIGNED = format({ signDisplay: "exceptZero" });
const PERCENT = format({ style: "percent" });
export const [MINUTE_MS, HOUR_MS, DAY_MS] = [60_000, 3_600_000, 86_400_000];
const AGES = [
  ["day", DAY_MS],
  ["hour", HOUR_MS],
  ["minute", MINUTE_MS],
] as const;

export const number = format({}).format;

/** Such as "87%". */
export function percent(whole: number) {
  return PERCENT.format(whole / 100);
}

/** Such as "4:07". */
export function clock(ms: number) {
  const total = Math.max(0, Math.floor(ms / 1000));
  return `${minutesOf(total)}:${TWO_DIGITS.format(total % 60)}`;
}

/** Such as "4:07.3". */
export function stopwatch(ms: number) {
  const tenths = Math.max(0, Math.floor(ms / 100));
  return `${minutesOf(tenths / 10)}:${SECONDS_ON_WATCH.format((tenths % 600) / 10)}`;
}

/** Some seconds as "4" or "1:04". */
function minutesOf(total: number) {
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  return hours ? `${number(hours)}:${TWO_DIGITS.format(minutes)}` : number(minutes);
}

/** Such as "7.3 s". */
export function seconds(ms: number | null) {
  return ms === null ? "–" : t("{seconds} s", { seconds: TENTHS.format(ms / 1000) });
}

/** A length of time in the rules, such as "2 s" or "8.3 s". */
export function span(ms: number) {
  return t("{seconds} s", { seconds: Math.round(ms / 100) / 10 });
}

/** The day of a time in milliseconds since 1970. */
export function date(ms: number) {
  return new Date(ms).toLocaleDateString(locale, { dateStyle: "medium" });
}

/** Such as "yesterday" or "3 hours ago". */
export function timeAgo(ms: number) {
  const [unit, length] = AGES.find(([, length]) => ms >= length) ?? ["second", Infinity];
  const words = new Intl.RelativeTimeFormat(locale, { numeric: "auto" });
  return words.format(-Math.floor(Math.max(0, ms) / length), unit);
}

/** In the reader's own time zone. */
export function dateAndTime(ms: number) {
  return new Date(ms).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

/** With a true minus sign; "?" while hidden. */
export function points(score: number | null) {
  return score === null ? "?" : number(score).replace("-", "−");
}

export function signed(change: number) {
  return SIGNED.format(change).replace("-", "−");
}

export function messageOf(error: unknown) {
  return error instanceof Error ? error.message : String(error);
}

/** A length of time in a setting, such as "30 s" or "3 min". */
export function duration(ms: number) {
  return ms % MINUTE_MS === 0 ? t("{count} min", { count: ms / MINUTE_MS }) : span(ms);
}

export function days(count: number) {
  return t("{count, plural, one {# day} other {# days}}", { count });
}

/** A date whose time in UTC is the reader's own, for what has no time zones. */
export function wallClock(ms: number) {
  return new Date(ms - new Date(ms).getTimezoneOffset() * MINUTE_MS);
}
