import { useState } from "preact/hooks";
import { t } from "../../base/phrases";
import { play } from "../../base/sound";
import { CardPicture } from "../../cards/art";
import { shakeCards, Slot } from "../../cards/slot";
import type { Card } from "../../protocol/types";

/** The first three keys of two rows, read across as the cards are. */
const KEYS = ["KeyQ", "KeyW", "KeyE", "KeyA", "KeyS", "KeyD"];
const DEAL_STAGGER_MS = 30;

export type Question = {
  /** Cards that are already part of the answer. */
  given?: Card[];
  choices: Card[];
  /** How many to pick. */
  needed: number;
};

/** `judge` gets the given cards and then the picked ones, and says whether they are right. */
type ExerciseProps = { question: Question; judge: (cards: Card[]) => boolean };

/** A few cards to choose from, for the tutorial and the drill. */
export function Exercise({ question, judge }: ExerciseProps) {
  const { given = [], choices, needed } = question;
  const [answer, setAnswer] = useState({ question, cards: [] as Card[] });
  const picked = answer.question === question ? answer.cards : [];
  const isSolved = picked.length === needed;

  const pick = (card: Card) => {
    if (isSolved) return;
    const cards = picked.includes(card) ? picked.filter((it) => it !== card) : [...picked, card];
    const outcome =
      cards.length < needed ? "pick" : judge([...given, ...cards]) ? "taken" : "wrong";
    if (outcome === "wrong") shakeCards(cards);
    setAnswer({ question, cards: outcome === "wrong" ? [] : cards });
    play(outcome);
  };
  return (
    <div class="exercise felt">
      {given.length > 0 && (
        <div class="given">
          {given.map((card) => (
            <CardPicture card={card} />
          ))}
          {isSolved ? <CardPicture card={picked[0]} /> : <span class="gap">?</span>}
        </div>
      )}
      <div class="choices" role="group" aria-label={t("Choices")}>
        {choices.map((card, at) => (
          <Slot
            card={card}
            keyName={KEYS[at]}
            picked={picked.includes(card)}
            dealDelayMs={at * DEAL_STAGGER_MS}
            onPick={pick}
          />
        ))}
      </div>
    </div>
  );
}
