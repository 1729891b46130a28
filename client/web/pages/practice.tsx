// /practice: the drill, and tables dealt to hold one kind of set.

import { useRequest } from "../base/hooks";
import { sentences, t } from "../base/phrases";
import { CardRow } from "../cards/art";
import { Drill } from "../features/practice/drill";
import { KIND_EXAMPLES } from "../features/practice/kinds-chart";
import { Page } from "../features/shell/page";
import { KIND_OPTIONS } from "../model/game-names";
import { launch, PLANS } from "../model/launch";
import { fetchMe } from "../model/me";

export function PracticePage() {
  const slowest = useRequest(fetchMe).value?.slowest_kind;
  return (
    <Page title={t("Practice")}>
      <Drill>
        <h1>{t("Find the third card")}</h1>
        <p class="lead">{t("Quick players picture the missing card, then look for it.")}</p>
      </Drill>
      <section class="stack">
        <h2>{t("Practice tables")}</h2>
        <p class="muted">
          {sentences(
            t("Every table has the kind of set that you choose, and mistakes cost nothing."),
            !slowest && t("After a few games, this page shows which kind takes you longest."),
          )}
        </p>
        <div class="tiles columns">
          {KIND_OPTIONS.map(([kind, name]) => (
            <button
              type="button"
              class="option panel stack"
              onClick={() => launch(PLANS.practice(kind))}
            >
              <span aria-hidden="true">
                <CardRow cards={KIND_EXAMPLES[kind - 1]} />
              </span>
              <b>{name}</b>
              {slowest === kind && <span class="tag gold">{t("Your slowest")}</span>}
            </button>
          ))}
        </div>
      </section>
    </Page>
  );
}
