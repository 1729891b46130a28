// A variant's rules in words and pictures, put together from its cards, its match and its table.

import type { ComponentChildren } from "preact";
import { sentences, t } from "../../base/phrases";
import { third } from "../../cards/arithmetic";
import { CardPicture, CardRow } from "../../cards/art";
import { wordFor } from "../../cards/look";
import { formFor } from "../../cards/words";
import { exampleOf, sequelOf } from "../../model/examples";
import type { VariantInfo } from "../../model/variants";

type Props = { variant: VariantInfo };

const row = (cards: string[]) => <CardRow cards={cards} />;

/** The one picture that says most about a variant, and the least that must be read to play it. */
export function Example({ variant }: Props) {
  const [match, table] = [matchRule(variant), tableRule(variant)];
  // The chain has a label of its own, and leaves a phone no room for two rules.
  const rules = match && variant.from_chain ? match : sentences(match, table);
  const showsOverlap = variant.match === "set" && sharedCards(variant) > 0;
  return (
    <>
      <div class="sum">{showsOverlap ? overlapping(variant) : oneMatch(variant)}</div>
      <p>{rules || cardsRule(variant)}</p>
    </>
  );
}

export function VariantGuide({ variant }: Props) {
  const { noun, match, from_chain, deck_size: deck, table_size: count } = variant;
  const isOfPairs = match === "ultra" || match === "ghost";
  const overlaps = sharedCards(variant) > 0;
  const rules = sentences(
    matchRule(variant),
    isOfPairs && t("A missing card need not be on the table."),
    cardsRule(variant),
    tableRule(variant),
  );
  const labels = from_chain
    ? [t("The last {noun}", { noun }), t("The next", { noun })]
    : [t("One {noun}", { noun }), t("Another, with the same card", { noun })];
  return (
    <>
      <p>{rules || variant.about}</p>
      <div class="figures">
        {(isOfPairs || !overlaps) && figure(oneMatch(variant), t("A {noun}", { noun }))}
        {overlaps && overlapping(variant).map((picture, nth) => figure(picture, labels[nth]))}
      </div>
      <p class="muted">
        {t("{count} cards on the table, from a deck of {deck}.", { count, deck })}
      </p>
    </>
  );
}

function figure(picture: ComponentChildren, label: string) {
  return (
    <figure>
      <div class="sum">{picture}</div>
      <figcaption class="muted">{label}</figcaption>
    </figure>
  );
}

function matchRule({ match, least_match_size: least, match_size: most }: VariantInfo) {
  return {
    set: "",
    ultra: t("Pick four cards: two pairs that both need the same missing card to be a set."),
    ghost: t("Pick six cards: three pairs, whose three missing cards would be a set."),
    quad: t("Pick four cards in which each feature is all the same, all different or two pairs."),
    dots: t(
      "Pick {least} to {most} cards in which each colour appears an even number of times, then claim them.",
      { least, most },
    ),
  }[match];
}

function cardsRule({ cards, solid_only }: VariantInfo) {
  if (cards === "mega") return t("The border is a fifth feature: all the same, or all different.");
  if (!solid_only) return "";
  return t("Every card is {solid}, so there is one feature less to check.", {
    solid: wordFor(3, 0, formFor("card", 1)),
  });
}

function tableRule({ noun, table, to_find: count, from_chain, cardsStay }: VariantInfo) {
  if (cardsStay) {
    const goal = count
      ? t("Find all {count} {noun, select, match {matches} other {{noun}s}}.", { count, noun })
      : t("Find every {noun} to get a new table.", { noun });
    return sentences(goal, t("The cards stay, and one may be in several."));
  }
  if (table === "shuffle") return t("After each {noun}, the table is rearranged.", { noun });
  if (!from_chain) return "";
  return t(
    "After the first, each {noun} uses exactly {count, plural, one {# card} other {# cards}} of the last.",
    { noun, count: from_chain },
  );
}

/** How many cards one match shares with another, where that is the point. */
function sharedCards({ from_chain, cardsStay }: VariantInfo) {
  return from_chain || Number(cardsStay);
}

/** Two matches, with the cards that they share picked out. */
function overlapping(variant: VariantInfo) {
  const shared = sharedCards(variant);
  const [one, other] = [exampleOf(variant), sequelOf(variant, shared)];
  const linked = <span class="linked">{row(one.slice(0, shared))}</span>;
  return [
    <span class="sum">{[row(one.slice(shared)), linked]}</span>,
    <span class="sum">{[linked, row(other.slice(shared))]}</span>,
  ];
}

/** A match. In one of pairs, an arrow leads from each pair to the card that it needs. */
function oneMatch(variant: VariantInfo) {
  const cards = exampleOf(variant);
  const pair = (at: number) => row(cards.slice(at, at + 2));
  const needed = (at: number) => (
    <span class="absent" role="group" aria-label={t("the card that a pair needs|needed")}>
      <CardPicture card={third(cards[at], cards[at + 1])} />
    </span>
  );
  if (variant.match === "ultra") return [pair(0), "→", needed(0), "←", pair(2)];
  if (variant.match !== "ghost") return row(cards);
  return [0, 2, 4].map((at) => <span class="sum">{[pair(at), "→", needed(at)]}</span>);
}
