import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { announce, focusOn } from "../../base/announce";
import { Button } from "../../base/buttons";
import { confetti } from "../../base/motion";
import { t } from "../../base/phrases";
import { replaceQuery } from "../../base/router";
import { whyNot } from "../../cards/explain";
import { cardName } from "../../cards/look";
import { launch } from "../../model/launch";
import type { Card } from "../../protocol/types";
import { Breakdown } from "./breakdown";
import { Exercise } from "./exercise";
import { LESSONS, type Lesson } from "./lessons";
import { isSet } from "../../cards/arithmetic";

const playWithHints = () => launch({ create: { rules: "settle", level: "tutorial" }, start: true });

/** Steps count from 1. With any other `start`, it begins at the first. */
export function Tutorial({ start }: { start: number }) {
  const [step, setStep] = useState(start - 1 in LESSONS ? start : 1);
  const [answer, setAnswer] = useState<Card[]>();
  const title = useRef<HTMLHeadingElement>(null);
  const lesson = LESSONS[step - 1];
  const isSolved = answer !== undefined && isRight(answer, lesson);
  const steps = LESSONS.length;
  const isLast = step === steps;

  const judge = (cards: Card[]) => {
    const right = isRight(cards, lesson);
    setAnswer(cards);
    announce(remark(cards, lesson));
    if (right && isLast) confetti();
    return right;
  };
  const next = () => {
    setStep(step + 1);
    setAnswer(undefined);
    replaceQuery(`tutorial=${step + 1}`);
    scrollTo(0, 0);
    focusOn(title.current);
  };
  return (
    <div class="lesson">
      <div class="brief stack">
        <p class="eyebrow">{t("Step {step} of {steps}", { step, steps })}</p>
        <progress max={steps} value={isSolved ? step : step - 1} aria-label={t("Progress")} />
        <h1 ref={title}>{lesson.title}</h1>
        <p class="lead">{lesson.text()}</p>
      </div>
      <Exercise question={lesson} judge={judge} />
      <div class="stack">
        {answer && (lesson.wanted ? <p>{remark(answer, lesson)}</p> : <Breakdown cards={answer} />)}
        {isSolved ? (
          <Onward isLast={isLast} onNext={next} />
        ) : (
          <div class="row">
            <Button class="quiet" onClick={playWithHints}>
              {t("Skip to a game")}
            </Button>
          </div>
        )}
      </div>
    </div>
  );
}

function Onward({ isLast, onNext }: { isLast: boolean; onNext: () => void }) {
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Safari does not scroll to a button that has focus only until the press is over.
    row.current?.querySelector("button")?.focus({ preventScroll: true });
    row.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div ref={row} class="row">
      <Button class="primary large" onClick={isLast ? playWithHints : onNext}>
        {isLast ? t("Play a game, with hints") : t("Next")}
      </Button>
      {isLast && (
        <p class="muted">
          {t("That game’s cards may have other colours and shapes. The rule is the same.")}
        </p>
      )}
    </div>
  );
}

function isRight(cards: Card[], { wanted }: Lesson) {
  return wanted ? cards[0] === wanted : isSet(cards);
}

function remark(cards: Card[], lesson: Lesson) {
  const right = isRight(cards, lesson);
  if (!lesson.wanted) return right ? t("Yes, that is a set.") : whyNot(cards);
  const card = cardName(cards[0]);
  return right ? t("Yes: that is {card}.", { card }) : t("Not quite: that is {card}.", { card });
}
