import { Dialog, type Closable } from "../../base/dialog";
import { t } from "../../base/phrases";
import { rulesName } from "../../model/game-names";
import { rulebookOf, variantOf } from "../../model/variants";
import type { State } from "../../protocol/types";
import { FeatureGuide, SetGuide } from "./card-guide";
import { KeyGuide } from "./key-guide";
import { RulesGuide } from "./rules-guide";
import { VariantGuide } from "./variant-guide";

type HelpProps = Closable & { state: State; commands: string[] };

/** The rules of a room's game, and the keys of the `commands` that this person has. */
export function Help({ state, commands, onClose }: HelpProps) {
  const { settings, players, rulebook = rulebookOf(settings.rules) } = state;
  const inForce = players.length > 1 ? { ...rulebook, deduction_ms: undefined } : rulebook;
  const variant = variantOf(settings.variant);
  const needsSets = variant.match !== "quad" && variant.match !== "dots";
  const isStandard = variant.variant === "standard";
  return (
    <Dialog title={t("How to play")} onClose={onClose}>
      {!isStandard && [<h3>{variant.name}</h3>, <VariantGuide variant={variant} />]}
      {variant.cards !== "dots" && [<h3>{t("The cards")}</h3>, <FeatureGuide variant={variant} />]}
      {needsSets && [<h3>{t("What a set is")}</h3>, <SetGuide variant={variant} />]}
      <h3>{t("{rules} rules", { rules: rulesName(settings.rules) })}</h3>
      <RulesGuide rulebook={inForce} variant={variant} limits={settings} />
      <h3>{t("Keys")}</h3>
      <KeyGuide variant={variant} commands={commands} unpicks={!rulebook.keeps_picks} />
    </Dialog>
  );
}
