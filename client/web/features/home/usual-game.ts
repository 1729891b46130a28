// The game that Play starts: classic Set alone, until the person chooses another.

import { dotted, t } from "../../base/phrases";
import { prefer, preferences } from "../../base/preferences";
import { LEVEL_OPTIONS, levelName, rulesName } from "../../model/game-names";
import { launch, PLANS, type Opponent } from "../../model/launch";
import type { Variant } from "../../protocol/types";

export function usualGame() {
  const { rules, computer, rival, level: stored } = preferences.value;
  const level = LEVEL_OPTIONS.find(([it]) => it === stored)?.[0] ?? "beginner";
  const opponent: Opponent | null = computer ? (rival ? "rival" : level) : null;
  return { rules, level, opponent };
}

export function describeUsualGame() {
  const { rules, level, opponent } = usualGame();
  const parts = opponent
    ? [t("against the computer"), levelName(opponent)]
    : [t("on your own"), rules === "settle" && levelName(level)];
  return dotted([rulesName(rules), ...parts]);
}

export function playUsualGame(variant: Variant = "standard") {
  const { rules, level, opponent } = usualGame();
  if (opponent) launch(PLANS.computer(opponent, variant, rules));
  else launch(rules === "settle" ? PLANS.solo(level, variant) : PLANS.timeTrial(variant));
}

export function chooseOpponent(opponent: Opponent) {
  prefer(opponent === "rival" ? { rival: true } : { rival: false, level: opponent });
}
