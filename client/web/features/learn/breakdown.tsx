import { classes } from "../../base/buttons";
import { Icon } from "../../base/icons";
import { t } from "../../base/phrases";
import { brokenFeatures, FEATURES } from "../../cards/arithmetic";
import { CardRow } from "../../cards/art";
import { sameIn, split } from "../../cards/explain";
import { featureName } from "../../cards/words";
import type { Card } from "../../protocol/types";

/** Three cards, judged feature by feature. */
export function Breakdown({ cards }: { cards: Card[] }) {
  const broken = brokenFeatures(cards);
  const isSet = broken.length === 0;
  const [a, b] = cards;
  const agreement = (feature: number) =>
    a[feature] === b[feature] ? sameIn(feature, Number(a[feature])) : t("all different");
  return (
    <div class="breakdown">
      <CardRow cards={cards} />
      <div>
        <b class={classes(!isSet && "fails")}>{isSet ? t("A set") : t("Not a set")}</b>
        <ul>
          {FEATURES.slice(0, a.length).map((name, feature) => {
            const fails = broken.includes(feature);
            return (
              <li class={classes(fails && "fails")}>
                <Icon name={fails ? "close" : "check"} />
                <b>{featureName(name)}</b>
                <span>{fails ? split(cards, feature) : agreement(feature)}</span>
              </li>
            );
          })}
        </ul>
      </div>
    </div>
  );
}
