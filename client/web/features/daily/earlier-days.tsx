import { useState } from "preact/hooks";
import { Panel } from "../../base/blocks";
import { Button } from "../../base/buttons";
import { locale, t } from "../../base/phrases";
import { LinkButton, navigate } from "../../base/router";
import type { Day } from "../../protocol/types";
import { Form } from "../../base/fields";
import { DAY_MS } from "../../base/format";

const DAYS_KEPT = 365;
const DAYS_IN_VIEW = 6;
const DAY_NAME = { weekday: "short", day: "numeric", timeZone: "UTC" } as const;

/** The way to each day's puzzle: a link for the last few, and a calendar for the rest. */
export function EarlierDays({ today, shown }: { today: Day; shown: Day }) {
  const [chosen, choose] = useState(shown);
  const daysAgo = (count: number) =>
    new Date(Date.parse(today) - count * DAY_MS).toISOString().slice(0, 10);
  const recent = Array.from({ length: DAYS_IN_VIEW }, (_, nth) => daysAgo(nth + 1));

  return (
    <Panel title={t("Earlier puzzles")}>
      <div class="days">
        {recent.map((day) => (
          <LinkButton href={`/daily?day=${day}`} aria-current={day === shown ? "page" : undefined}>
            {new Date(day).toLocaleDateString(locale, DAY_NAME)}
          </LinkButton>
        ))}
      </div>
      <Form class="row" onSubmit={() => navigate(`/daily?day=${chosen}`)}>
        <input
          type="date"
          required
          aria-label={t("Date")}
          min={daysAgo(DAYS_KEPT)}
          max={today}
          value={chosen}
          onInput={(event) => choose(event.currentTarget.value)}
        />
        <Button type="submit">{t("Go to this day")}</Button>
      </Form>
    </Panel>
  );
}
