// The daily puzzle changes at midnight UTC, and the week's lists at the midnight before Monday.

const DAY_MS = 86_400_000;
const A_MONDAY = Date.UTC(2024, 0, 1);
const LONGEST_TEST_MS = 120_000;

/** Skips test `t` if the "day" or the "week" could end during it, and says whether it has. */
export function skippedAtEndOf(period, t) {
  const length = { day: DAY_MS, week: 7 * DAY_MS }[period];
  const endsSoon = length - ((Date.now() - A_MONDAY) % length) < LONGEST_TEST_MS;
  if (endsSoon) t.skip(`the ${period} is about to end`);
  return endsSoon;
}
