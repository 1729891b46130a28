// Steps through a replay, showing at each table the matches that were taken and missed.

import { useState } from "preact/hooks";
import { classes, IconButton } from "../../base/buttons";
import { clock, seconds } from "../../base/format";
import { useListener } from "../../base/hooks";
import { sentences, t } from "../../base/phrases";
import { CardRow } from "../../cards/art";
import { inReadingOrder } from "../../cards/explain";
import { CardTable } from "../../cards/table";
import { kindName } from "../../model/game-names";
import { variantOf } from "../../model/variants";
import type { Card, ReplayAnswer, ReplayStep } from "../../protocol/types";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

const same = (one: Card[], other: Card[] = []) =>
  one.length === other.length && one.every((card) => other.includes(card));

/** The replay has at least one step. */
export function Stepper({ replay }: { replay: ReplayAnswer }) {
  const { steps } = replay;
  const [{ at, chosen }, setView] = useState<{ at: number; chosen?: Card[] }>({ at: 0 });
  const step = steps[at];
  const shown = chosen ?? step.cards ?? [];
  const variant = variantOf(replay.settings.variant);

  const move = (by: number) =>
    setView((view) => ({ at: Math.min(steps.length - 1, Math.max(0, view.at + by)) }));
  useListener("keydown", ({ key, target, altKey, metaKey }) => {
    const inField = target instanceof Element && target.matches("input, select");
    if (key in ARROWS && !inField && !altKey && !metaKey) move(ARROWS[key]);
  });
  const showNextMatchWith = (card: Card) => {
    const matches = step.matches.filter(({ cards }) => cards.includes(card));
    const current = matches.findIndex(({ cards }) => same(cards, shown));
    setView({ at, chosen: matches[(current + 1) % matches.length]?.cards ?? [] });
  };

  const position = t("Table {number} of {total}", { number: at + 1, total: steps.length });
  const isTaken = ({ cards }: { cards: Card[] }) => same(cards, step.cards);
  const matches = [...step.matches].sort((a, b) => Number(isTaken(b)) - Number(isTaken(a)));
  return (
    <div class="stepper">
      <div class={classes("felt stack", shown.length > 0 && "shows-match")}>
        <CardTable
          cards={step.table}
          picked={shown}
          opening={variant.table_size}
          keys={[]}
          onPick={showNextMatchWith}
        />
        {/* Like the table above it, and the arrow keys, this does not flip. */}
        <div class="line" dir="ltr">
          <IconButton icon="back" label={t("Previous table")} onClick={() => move(-1)} />
          <input
            type="range"
            max={steps.length - 1}
            value={at}
            aria-label={t("Table")}
            aria-valuetext={position}
            onInput={(event) => setView({ at: event.currentTarget.valueAsNumber })}
          />
          <IconButton icon="next" label={t("Next table")} onClick={() => move(1)} />
        </div>
      </div>
      <section class="panel stack">
        <h2>
          {position}
          <span class="muted"> · {clock(step.at_ms)}</span>
        </h2>
        <p aria-live="polite">{whatHappened(replay, step)}</p>
        {!!step.chain?.length && (
          <div class="advice">
            <p>{t("The chain")}</p>
            <CardRow cards={step.chain} />
          </div>
        )}
        <ul class="matches">
          {matches.map(({ cards, differs, found_later }) => (
            <li key={cards.join()}>
              <button
                type="button"
                class="option line"
                aria-pressed={same(cards, shown)}
                onClick={() => setView({ at, chosen: cards })}
              >
                <CardRow cards={inReadingOrder(variant.match, cards)} />
                <span>
                  <b>
                    {isTaken({ cards }) ? t("Taken") : found_later ? t("Found later") : t("Missed")}
                  </b>
                  {differs && <small class="muted">{kindName(differs, cards[0].length)}</small>}
                </span>
              </button>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}

function whatHappened({ settings, players }: ReplayAnswer, step: ReplayStep) {
  const { player, cards, matches, ms } = step;
  const { noun } = variantOf(settings.variant);
  if (matches.length === 0) return t("There was no {noun} here.", { noun });
  const count = matches.filter((it) => !it.found_later && !same(it.cards, cards)).length;
  const time = seconds(ms);
  if (!cards)
    return t("Nobody took a {noun} in {time}, and {count, plural, other {# went unseen}}.", {
      noun,
      time,
      count,
    });
  const name = players.find(({ id }) => id === player)?.name || t("Someone");
  return sentences(
    t("{name} found a {noun} after {time}.", { noun, name, time }),
    count > 0 &&
      t("{count, plural, one {One other went unseen.} other {Another # went unseen.}}", { count }),
    matches.length === 1 && t("It was the only one."),
  );
}
