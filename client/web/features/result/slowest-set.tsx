// The one thing to learn from a game: the match that took longest, and how to spot one like it.

import { seconds } from "../../base/format";
import { t } from "../../base/phrases";
import { FEATURES } from "../../cards/arithmetic";
import { CardRow } from "../../cards/art";
import { inReadingOrder, sameIn, type MatchKind } from "../../cards/explain";
import { variantOf } from "../../model/variants";
import type { Card, ReplayAnswer, ReplayStep } from "../../protocol/types";

const TIPS: Record<MatchKind, string> = {
  set: t(
    "These cards are different in every way. Take two with nothing in common, picture the third, and look for it.",
  ),
  ultra: t(
    "The first two cards need the same third card as the last two. Take any pair, picture that card, and look for another pair that needs it.",
  ),
  ghost: t(
    "Take two pairs, and picture the cards that they need. The last pair must need the card that makes a set with those two.",
  ),
  quad: t("Any three cards need exactly one fourth. Picture it, and look for it."),
  dots: t("Start with the rarest dot, pair it up, and then pair up the dots that are left over."),
};

export function SlowestSet({ replay, me }: { replay: ReplayAnswer; me: string }) {
  const [step] = replay.steps.filter(({ player }) => player === me).sort((a, b) => b.ms - a.ms);
  if (!step?.cards) return null;
  const { match, noun } = variantOf(replay.settings.variant);
  return (
    <div class="slowest-set stack">
      <h3>{t("This {noun} took you longest: {time}", { noun, time: seconds(step.ms) })}</h3>
      <CardRow cards={inReadingOrder(match, step.cards)} />
      <p class="muted">{(match === "set" && sharedFeatureTip(step.cards, step)) || TIPS[match]}</p>
    </div>
  );
}

/** A set whose cards share a feature lies among the few cards that have it. */
function sharedFeatureTip(cards: Card[], { table, chain = [] }: ReplayStep) {
  const inPlay = [...table, ...chain].filter((card) => card !== null);
  const [group] = [...cards[0]]
    .flatMap((digit, feature) => {
      const isAlike = (card: Card) => card[feature] === digit;
      const count = inPlay.filter(isAlike).length;
      return count < inPlay.length && cards.every(isAlike) ? { digit, feature, count } : [];
    })
    .sort((a, b) => a.count - b.count);
  if (!group) return null;
  const { digit, feature, count } = group;
  const same =
    FEATURES[feature] === "number"
      ? t("{count, plural, one {# shape} other {# shapes}}", { count: Number(digit) + 1 })
      : sameIn(feature, Number(digit));
  return t(
    "It was among {count, plural, other {# cards}} that were alike ({same}). Try looking through one such group at a time.",
    { same, count },
  );
}
