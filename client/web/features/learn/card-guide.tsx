// The cards and the rule of a set, in the words and pictures of the viewer's own cards.

import { rich, t } from "../../base/phrases";
import { FEATURES } from "../../cards/arithmetic";
import { CardRow } from "../../cards/art";
import { wordFor } from "../../cards/look";
import { featureName, series } from "../../cards/words";
import type { VariantInfo } from "../../model/variants";
import { Breakdown } from "./breakdown";

/** The card of a variant's own deck that is most like these five digits. */
function inDeck(digits: string, { cards, solid_only }: VariantInfo) {
  return digits.slice(0, 3) + (solid_only ? 0 : digits[3]) + (cards === "mega" ? digits[4] : "");
}

export function FeatureGuide({ variant }: { variant: VariantInfo }) {
  const model = inDeck("10200", variant);
  const digits = variant.cards === "quad" ? [0, 1, 2, 3] : [0, 1, 2];
  const count = variant.solid_only ? FEATURES.indexOf("shading") : model.length;
  const cardsFor = (at: number) =>
    digits.map((digit) => model.slice(0, at) + digit + model.slice(at + 1));
  return (
    <>
      <p>
        {t(
          "Every card has {features, select, 3 {three} 4 {four} other {five}} features, and each feature comes {ways, select, 3 {three} other {four}} ways.",
          { features: count, ways: digits.length },
        )}
      </p>
      <ul class="features columns" style={{ "--ways": digits.length }}>
        {FEATURES.slice(0, count).map((name, at) => (
          <li>
            <CardRow cards={cardsFor(at)} />
            <b>{featureName(name)}</b>
            <span class="muted">{series(digits.map((digit) => wordFor(at, digit)))}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

export function SetGuide({ variant }: { variant: VariantInfo }) {
  const examples = [
    ["01001", "11001", "21001"],
    ["00200", "11111", "22022"],
    variant.solid_only ? ["12000", "12100", "11200"] : ["12010", "12111", "12202"],
  ];
  return (
    <>
      <p>
        {rich(
          "Three cards are a set when each feature is {same} or {different}. If you can ever say “two are, and one is not”, they are not a set.",
          {
            same: <b>{t("each feature is|all the same")}</b>,
            different: <b>{t("each feature is|all different")}</b>,
          },
        )}
      </p>
      <div class="examples columns">
        {examples.map((cards) => (
          <Breakdown cards={cards.map((card) => inDeck(card, variant))} />
        ))}
      </div>
    </>
  );
}
