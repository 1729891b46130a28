// What a game counted for: the figure that a list got, a rank, a new best or ladder step, and a
// rating. Or else, every reason that it counted for nothing.

import { points, seconds, signed, stopwatch } from "../../base/format";
import { list, rich, t } from "../../base/phrases";
import { useAnswer } from "../../model/api";
import { levelName } from "../../model/game-names";
import type { ReplayAnswer, ReplayPlayer } from "../../protocol/types";

type Listed = NonNullable<ReplayPlayer["listed"]>;
type Reason = NonNullable<ReplayPlayer["not_counted"]>[number];

/** Less time than this would not show. */
const SHOWN_MS = 50;

const REASONS: Record<Reason, string> = {
  fixed_deck: t("the cards were not shuffled"),
  practice: t("it was practice"),
  hint: t("a hint was used"),
  pause: t("it was paused"),
  unrated: t("this room plays just for fun"),
  watched: t("someone could have seen the cards first"),
  unfinished: t("it was not played to its end"),
  latecomer: t("you joined after the start"),
  left_early: t("you left early"),
  program: t("a program played it"),
  too_quick: t("it was played faster than a person can"),
  players_changed: t("the players changed on the way"),
  no_list: t("there are no high scores for this kind of game"),
  not_first_try: t("only your first try of the day is timed"),
};

/** `player` is the viewer's own row of a replay. */
export function Outcome({ player, day }: { player: ReplayPlayer; day: ReplayAnswer["day"] }) {
  const { listed, rating, ladder_step, not_counted = [] } = player;
  // A game between people has a rating in place of high scores, which needs no excuse.
  const reasons = not_counted.filter((reason) => reason !== "no_list" || !rating);
  const why = list(reasons.map((reason) => REASONS[reason] ?? reason.replaceAll("_", " ")));
  return (
    <div class="outcome">
      {listed && <Sum listed={listed} wrong={player.wrong} />}
      {listed?.list === "daily" ? <DailyRank day={day} /> : <Rank {...player} />}
      {listed && listed.list !== "daily" && <Best listed={listed} before={player.best_before} />}
      {ladder_step && (
        <p class="tag gold">
          {t("{level} beaten for the first time!", { level: levelName(ladder_step) })}
        </p>
      )}
      {rating && <Rating {...rating} />}
      {reasons.length > 0 && (
        <p class="muted">
          {rating
            ? t("Not in the high scores: {reasons}.", { reasons: why })
            : t("This game does not count: {reasons}.", { reasons: why })}
        </p>
      )}
    </div>
  );
}

const isScore = ({ list }: Listed) => list === "score";
const written = (listed: Listed, amount: number) => (isScore(listed) ? points : stopwatch)(amount);

/** What a game came to, in large type. */
export function Figure({ isScore, children }: { isScore: boolean; children: string }) {
  return (
    <p class="figure muted">
      <span>{isScore ? t("Score") : t("Time")}</span> <b>{children}</b>
    </p>
  );
}

function Sum({ listed, wrong }: { listed: Listed; wrong: number }) {
  const [first, ...others] = listed.parts;
  const terms = others
    .filter(({ amount }) => Math.abs(amount) >= (isScore(listed) ? 1 : SHOWN_MS))
    .map(({ kind, amount }) => {
      const size = (isScore(listed) ? points : seconds)(Math.abs(amount));
      return `${amount < 0 ? "−" : "+"}\u00a0${term(kind, size, wrong)}`;
    });
  const sum = [term(first.kind, written(listed, first.amount), wrong), ...terms].join(" ");
  return (
    <>
      <Figure isScore={isScore(listed)}>{written(listed, listed.figure)}</Figure>
      {terms.length > 0 && <p class="muted">{sum}</p>}
    </>
  );
}

/** One part of the sum that makes a figure. `count` is that of the wrong claims. */
function term(kind: Listed["parts"][number]["kind"], amount: string, count: number) {
  const terms = {
    played: t("{amount} played", { amount }),
    scored: t("{amount} scored", { amount }),
    away: t("{amount} while away", { amount }),
    wrong_claims: t("{amount} for {count, plural, one {# wrong claim} other {# wrong claims}}", {
      amount,
      count,
    }),
    lag: t("{amount} for a slow connection", { amount }),
  };
  return terms[kind] ?? amount;
}

/** The server gives a rank only to the game that holds it. */
function Rank({ week_rank: rank, rank: ever }: ReplayPlayer) {
  if (!rank) return null;
  if (!ever) return <p>{t("Number {rank} this week.", { rank })}</p>;
  return <p>{t("Number {rank} this week, and number {ever} of all time.", { rank, ever })}</p>;
}

function DailyRank({ day }: { day?: string }) {
  const { your_row, ends_in_ms = 0 } = useAnswer("GET /v1/daily", { day, limit: 1 }).value ?? {};
  // The line is kept while the rank is on its way, so that it moves no button.
  if (!your_row) return <p>{"\u00a0"}</p>;
  const { rank } = your_row;
  return (
    <p>
      {ends_in_ms > 0
        ? t("Number {rank} today.", { rank })
        : t("Number {rank} that day.", { rank })}
    </p>
  );
}

function Best({ listed, before }: { listed: Listed; before?: number | null }) {
  if (before === undefined || before === null) return null;
  const gain = isScore(listed) ? listed.figure - before : before - listed.figure;
  if (gain <= 0) return <p>{t("Your best is {best}.", { best: written(listed, before) })}</p>;
  return (
    <p class="tag gold">
      {isScore(listed)
        ? t("Personal best, by {gain, plural, one {# point} other {# points}}", { gain })
        : t("Personal best, by {time}", { time: seconds(gain) })}
    </p>
  );
}

function Rating({ before, after }: NonNullable<ReplayPlayer["rating"]>) {
  const rating = <b>{points(Math.round(after))}</b>;
  if (before === null) return <p>{rich("Your first rating: {rating}", { rating })}</p>;
  const change = signed(Math.round(after) - Math.round(before));
  return <p>{rich("Rating: {rating} ({change})", { rating, change })}</p>;
}
