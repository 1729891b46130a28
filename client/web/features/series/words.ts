// Places, points, tables and rounds as people read them.

import { locale, t } from "../../base/phrases";

const TWO_PLACES = new Intl.NumberFormat(locale, {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});
const WHOLE = new Intl.NumberFormat(locale);
const MOMENT = new Intl.DateTimeFormat(locale, {
  weekday: "long",
  day: "numeric",
  month: "long",
  hour: "numeric",
  minute: "2-digit",
});

/** Such as "22nd". */
export function ordinal(place: number) {
  return t("{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", { place });
}

/** How to write these people's points: all with two decimals, unless all are whole, as in an arena. */
export function pointsFormat(lines: { points: number | null }[]) {
  const format = lines.every(({ points }) => Number.isInteger(points ?? 0)) ? WHOLE : TWO_PLACES;
  return (points: number | null) => (points === null ? "" : format.format(points));
}

/** Such as "Friday 8 January at 16:00", in the reader's time zone. */
export const moment = (ms: number) => MOMENT.format(ms);

export const tableName = (number: number) => t("Table {number}", { number });
export const teamName = (team: number) => t("Team {team}", { team });
export const roundName = (round: number, rounds: number) =>
  rounds > 1 ? t("Round {round} of {rounds}", { round, rounds }) : t("The round");
