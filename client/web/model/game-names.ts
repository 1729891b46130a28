// What games, levels and kinds of set are called.

import type { Options } from "../base/fields";
import { dotted, t } from "../base/phrases";
import type { BotLevel, GameKind, Rules, Settings } from "../protocol/types";
import { variantName, type VariantInfo } from "./variants";

/** A room's settings, or the record of a game, which has a `kind` in place of the last four. */
type Described = Pick<Settings, "rules" | "variant"> &
  Partial<Pick<Settings, "level" | "deal" | "practice" | "ghost">> & { kind?: GameKind };

export function gameName({ rules, variant, level, deal, practice, ghost, kind }: Described) {
  if (kind === "daily" || deal === "daily") return t("Daily puzzle");
  if (kind === "practice" || practice) return t("Practice");
  const tutorial = kind === "tutorial" || (rules === "settle" && level === "tutorial");
  const name = tutorial ? t("Tutorial") : rulesName(rules);
  const game = dotted([name, variant !== "standard" && variantName(variant)]);
  return kind === "race" || ghost ? t("Race: {game}", { game }) : game;
}

export function rulesName(rules: Rules) {
  return { classic: t("Classic"), settle: t("Settle") }[rules];
}

export function levelName(level: string | number) {
  const names = { tutorial: t("Tutorial"), beginner: t("Beginner"), rival: t("As fast as you") };
  return names[level as keyof typeof names] ?? t("Level {level}", { level: Number(level) });
}

/** For a list to choose from. */
const named = <V>(values: V[], nameOf: (value: V) => string): Options<V> =>
  values.map((value) => [value, nameOf(value)]);

const LEVELS: BotLevel[] = ["beginner", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];

export const RULES_OPTIONS = named<Rules>(["classic", "settle"], rulesName);
/** The levels of computer players and of solo games. */
export const LEVEL_OPTIONS = named(LEVELS, levelName);
export const OPPONENT_OPTIONS = named<BotLevel | "rival">([...LEVELS, "rival"], levelName);
export const KIND_OPTIONS = named([1, 2, 3, 4], kindName);

/** A set's kind is the number of features in which its cards differ. */
export function kindName(differs: number, features = 4) {
  if (differs === features) {
    return t("features|All {differs, select, 3 {three} 4 {four} other {five}} differ", { differs });
  }
  return t(
    "{differs, select, 1 {One feature differs} 2 {Two features differ} 3 {Three features differ} other {Four features differ}}",
    { differs },
  );
}

/** Such as "3 sets". */
export function matchCount({ match }: VariantInfo, count: number) {
  if (match === "set") return t("{count, plural, one {# set} other {# sets}}", { count });
  if (match === "quad") return t("{count, plural, one {# quad} other {# quads}}", { count });
  return t("{count, plural, one {# match} other {# matches}}", { count });
}
