// Two cards are shown, and the third is asked for, again and again.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { announce } from "../../base/announce";
import { FigureRow } from "../../base/blocks";
import { Field, Select, type Options } from "../../base/fields";
import { seconds } from "../../base/format";
import { useTimeout } from "../../base/hooks";
import { t } from "../../base/phrases";
import { isSet, randomSet, shuffled } from "../../cards/arithmetic";
import { whyNot } from "../../cards/explain";
import { cardName } from "../../cards/look";
import { KIND_OPTIONS } from "../../model/game-names";
import type { Card, Kind } from "../../protocol/types";
import { Breakdown } from "../learn/breakdown";
import { Exercise } from "../learn/exercise";

const CHOICES = 6;
const RIGHT_ANSWER_SHOWS_MS = 550;
const ANY_KIND = 0;
const KINDS: Options<Kind> = [[ANY_KIND, t("kind|Any")], ...KIND_OPTIONS];

const below = (limit: number) => Math.floor(Math.random() * limit);

/** Its children are its heading. */
export function Drill({ children }: { children?: ComponentChildren }) {
  const [question, setQuestion] = useState(() => questionOf(ANY_KIND));
  const [answer, setAnswer] = useState<Card[]>();
  const [streak, setStreak] = useState(0);
  const [best, setBest] = useState(0);
  const [times, setTimes] = useState<number[]>([]);

  const ask = (kind: Kind) => {
    setQuestion(questionOf(kind));
    setAnswer(undefined);
  };
  useTimeout(answer && isSet(answer) ? RIGHT_ANSWER_SHOWS_MS : null, () => ask(question.kind));
  useLayoutEffect(() => {
    const [card, another] = question.given.map(cardName);
    announce(t("What completes {card} and {another}?", { card, another }));
  }, [question]);

  const judge = (cards: Card[]) => {
    const right = isSet(cards);
    setStreak(right ? streak + 1 : 0);
    if (right) setBest(Math.max(best, streak + 1));
    if (right) setTimes([...times, performance.now() - question.askedAt]);
    setAnswer(cards);
    announce(right ? t("correct|Right.") : whyNot(cards));
    return right;
  };
  const average = times.length > 0 ? times.reduce((sum, ms) => sum + ms) / times.length : null;
  return (
    <div class="lesson">
      <div class="brief stack">{children}</div>
      <Exercise question={question} judge={judge} />
      <div class="stack">
        <FigureRow
          figures={{
            [t("answers|Streak")]: streak,
            [t("streak|Best")]: best,
            [t("Average")]: seconds(average),
          }}
        />
        <Field label={t("Kind of set")}>
          <Select options={KINDS} value={question.kind} onChange={ask} />
        </Field>
        {answer && !isSet(answer) && <Breakdown cards={answer} />}
      </div>
    </div>
  );
}

function questionOf(kind: Kind) {
  const [answer, ...given] = randomSet(kind === ANY_KIND ? 1 + below(4) : kind);
  return { kind, given, choices: choicesFor(answer, given), needed: 1, askedAt: performance.now() };
}

/**
 * The answer among near misses. Each is one feature away from some other choice, not always from
 * the answer, or the answer would be the card most like the rest.
 */
function choicesFor(answer: Card, given: Card[]) {
  const choices = new Set([answer]);
  while (choices.size < CHOICES) {
    const digits = Array.from([...choices][below(choices.size)]);
    digits[below(4)] = String(below(3));
    if (!given.includes(digits.join(""))) choices.add(digits.join(""));
  }
  return shuffled([...choices]);
}
