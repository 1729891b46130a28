// /learn: the illustrated rules. With ?tutorial or ?tutorial=STEP, the tutorial.

import { PageHead, Panel } from "../base/blocks";
import { Button } from "../base/buttons";
import { t } from "../base/phrases";
import { LinkButton, type PageProps } from "../base/router";
import { FeatureGuide, SetGuide } from "../features/learn/card-guide";
import { KeyGuide } from "../features/learn/key-guide";
import { RulesGuide } from "../features/learn/rules-guide";
import { Tutorial } from "../features/learn/tutorial";
import { VariantGuide } from "../features/learn/variant-guide";
import { Page } from "../features/shell/page";
import { launch, PLANS } from "../model/launch";
import { allVariants, rulebookOf, variantOf } from "../model/variants";

export function LearnPage({ query }: PageProps) {
  if (query.has("tutorial")) {
    return (
      <Page title={t("Tutorial")}>
        <Tutorial start={Number(query.get("tutorial"))} />
      </Page>
    );
  }
  const standard = variantOf("standard");
  const others = allVariants.filter((variant) => variant !== standard);
  return (
    <Page title={t("How to play")}>
      <PageHead
        title={t("How to play")}
        lead={t("Find three cards that belong together, before anyone else does.")}
      >
        <div class="row">
          <LinkButton class="primary" href="/learn?tutorial">
            {t("Take the two-minute tutorial")}
          </LinkButton>
          <LinkButton href="/practice">{t("Practice")}</LinkButton>
        </div>
      </PageHead>
      <Panel title={t("The cards")}>
        <FeatureGuide variant={standard} />
      </Panel>
      <Panel title={t("What a set is")}>
        <SetGuide variant={standard} />
      </Panel>
      <div class="columns">
        <Panel title={t("Classic rules")}>
          <RulesGuide rulebook={rulebookOf("classic")} variant={standard} />
        </Panel>
        <Panel title={t("Settle rules")}>
          <RulesGuide rulebook={rulebookOf("settle")} variant={standard} />
        </Panel>
      </div>
      <Panel title={t("Keys")}>
        <p class="muted">
          {t("Keys go by position, so any layout works. Move them under Appearance.")}
        </p>
        <KeyGuide variant={standard} unpicks />
      </Panel>
      <div class="columns">
        {others.map((variant) => (
          <Panel key={variant.variant} title={variant.name}>
            <VariantGuide variant={variant} />
            <div class="row">
              <Button onClick={() => launch(PLANS.timeTrial(variant.variant))}>
                {t("Play {variant}", { variant: variant.name })}
              </Button>
            </div>
          </Panel>
        ))}
      </div>
    </Page>
  );
}
