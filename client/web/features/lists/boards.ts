// The kinds of list, and which list to show. One list is a kind, a variant and perhaps a level.

import { span } from "../../base/format";
import { t } from "../../base/phrases";
import { preferences } from "../../base/preferences";
import { request } from "../../model/api";
import { LEVEL_OPTIONS } from "../../model/game-names";
import { PLANS, type Plan } from "../../model/launch";
import { variantOptions, wrongClaimMs } from "../../model/variants";
import type { BotLevel, ListsAnswer, Variant } from "../../protocol/types";
import type { Figure } from "./ranking";

type BoardId = "times" | "solo" | "computer" | "ratings" | "ladder";
export type List = { board: BoardId; variant: Variant; level?: BotLevel; you?: true };
export type Period = "all" | "week";

type Board = {
  name: string;
  about: () => string;
  figures: Figure[];
  /** A game that counts for the list. */
  plan: (variant: Variant, level: BotLevel) => Plan;
};

export const BOARDS: Record<BoardId, Board> = {
  times: {
    name: t("Best times"),
    about: () =>
      t("Classic, alone, to the end of the deck. A wrong claim adds {time}.", {
        time: span(wrongClaimMs()),
      }),
    figures: ["time", "date"],
    plan: (variant) => PLANS.timeTrial(variant),
  },
  solo: {
    name: t("Settle alone"),
    about: () => t("Each player’s best score against the clock."),
    figures: ["score", "date"],
    plan: (variant, level) => PLANS.solo(level, variant),
  },
  computer: {
    name: t("Settle against the computer"),
    about: () => t("Each player’s best score against one computer player."),
    figures: ["score", "date"],
    plan: (variant, level) => PLANS.computer(level, variant),
  },
  ratings: {
    name: t("Ratings"),
    about: () =>
      t(
        "From games between people. Beating a stronger player counts for more. Your rating is provisional until you have played ten games.",
      ),
    figures: ["rating", "games"],
    plan: (variant) => PLANS.friends(variant),
  },
  ladder: {
    name: t("Ladder"),
    about: () => t("The highest computer level that each player has beaten."),
    figures: ["level"],
    plan: (variant) => PLANS.computer(preferences.value.level as BotLevel, variant),
  },
};

export const BOARD_IDS = Object.keys(BOARDS) as BoardId[];

const hasLevels = (board: BoardId) => board === "solo" || board === "computer";
export const hasPeriods = (board: BoardId) => board === "times" || hasLevels(board);

export function listOf(answer: ListsAnswer["items"][number]): List {
  const { list, rules, mode = "solo", variant, level, you } = answer;
  const board = list !== "scores" ? list : rules === "classic" ? "times" : mode;
  return { board, variant, level: hasLevels(board) ? level : undefined, you };
}

/** The list that an address names, whether or not anyone is on it. */
export function listIn(query: URLSearchParams): List | undefined {
  if (!["list", "variant", "level"].some((key) => query.has(key))) return undefined;
  const board = BOARD_IDS.find((id) => id === query.get("list")) ?? "solo";
  const [variant] = variantOptions().find(([id]) => id === query.get("variant")) ?? ["standard"];
  const [level] = LEVEL_OPTIONS.find(([id]) => id === query.get("level")) ?? ["beginner"];
  return { board, variant, level: hasLevels(board) ? level : undefined };
}

export function queryOf({ board, variant, level }: List, period: Period) {
  const query = { list: board, variant, ...(level && { level }) };
  return String(new URLSearchParams(hasPeriods(board) ? { ...query, period } : query));
}

/** Of these lists, one that the viewer is on if there is any, and as like `last` as can be. */
export function likeliest(lists: List[], last: List) {
  const worth = ({ you, variant, level, board }: List) =>
    (you ? 4 : 0) +
    (variant === last.variant ? 2 : 0) +
    (level === last.level ? 1 : 0) -
    BOARD_IDS.indexOf(board) / 10;
  return [...lists].sort((a, b) => worth(b) - worth(a)).at(0) ?? last;
}

export async function fetchList(
  { board, variant, level }: List,
  period: Period,
  signal: AbortSignal,
) {
  if (board === "ratings") return request("GET /v1/ratings", { params: { variant }, signal });
  if (board === "ladder") return request("GET /v1/ladder", { params: { variant }, signal });
  const [rules, mode] =
    board === "times" ? (["classic", "solo"] as const) : (["settle", board] as const);
  return request("GET /v1/scores", { params: { rules, mode, variant, level, period }, signal });
}
