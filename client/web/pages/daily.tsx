// /daily: today's puzzle, its times and your streak. With ?day=2026-12-30, an earlier day's.

import { Hero, Panel } from "../base/blocks";
import { Button } from "../base/buttons";
import { span } from "../base/format";
import { useNeeded } from "../base/hooks";
import { locale, sentences, t } from "../base/phrases";
import { LinkButton, type PageProps } from "../base/router";
import { EarlierDays } from "../features/daily/earlier-days";
import { YourDay } from "../features/daily/your-day";
import { Ranking } from "../features/lists/ranking";
import { Page } from "../features/shell/page";
import { request } from "../model/api";
import { launch, PLANS } from "../model/launch";
import { variantOf, wrongClaimMs } from "../model/variants";
import type { DailyAnswer, Day } from "../protocol/types";

export function DailyPage({ query }: PageProps) {
  const days = useNeeded((signal) => fetchDays(query.get("day"), signal));
  if (!days) return null;
  const [today, shown = today] = days;
  const isToday = shown === today;
  const { table_size: cards, to_find: sets } = variantOf("puzzle");
  const text = sentences(
    t("{cards, plural, other {# cards}} hide {sets, plural, other {# sets}}.", { cards, sets }),
    isToday
      ? t("Only your first try is timed.")
      : t("An earlier puzzle does not count for its list or your streak."),
    isToday && t("A wrong claim adds {time}.", { time: span(wrongClaimMs()) }),
  );
  const date = new Date(shown.day).toLocaleString(locale, { dateStyle: "full", timeZone: "UTC" });
  const [times, empty] = isToday
    ? [t("Today’s times"), t("Nobody has finished it yet today.")]
    : [t("That day’s times"), t("Nobody finished it that day.")];
  return (
    <Page title={t("Daily puzzle")}>
      <Hero eyebrow={date} title={t("The daily puzzle")} text={text}>
        {isToday ? (
          <PlayToday you={today.you} />
        ) : (
          <>
            <Play deal={`daily-${shown.day}`} label={t("Play this puzzle")} />
            <LinkButton class="large" href="/daily">
              {t("Back to today")}
            </LinkButton>
          </>
        )}
      </Hero>
      <div class="columns">
        {isToday && <YourDay {...today} />}
        <Panel title={times}>
          <Ranking label={times} list={shown} figures={["time"]} empty={empty} />
        </Panel>
      </div>
      <EarlierDays today={today.day} shown={shown.day} />
    </Page>
  );
}

/** Today's answer, and then that of `day` if it is another. */
async function fetchDays(day: Day | null, signal: AbortSignal) {
  const today = await request("GET /v1/daily", { signal });
  if (!day || day === today.day) return [today];
  return [today, await request("GET /v1/daily", { params: { day }, signal })];
}

function PlayToday({ you }: Pick<DailyAnswer, "you">) {
  if (you?.try === "open") {
    return (
      <LinkButton class="gold large" href={`/r/${you.room}`}>
        {t("Carry on: the clock is running")}
      </LinkButton>
    );
  }
  const label = you && you.try !== "none" ? t("Play again, untimed") : t("Play today’s puzzle");
  return <Play deal="daily" label={label} />;
}

function Play({ deal, label }: { deal: string; label: string }) {
  return (
    <Button class="gold large" icon="play" onClick={() => launch(PLANS.deal(deal))}>
      {label}
    </Button>
  );
}
