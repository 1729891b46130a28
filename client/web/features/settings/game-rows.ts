// The settings of a game. They change only between games.

import type { Options } from "../../base/fields";
import { duration, number, span } from "../../base/format";
import { t } from "../../base/phrases";
import { KIND_OPTIONS, OPPONENT_OPTIONS, rulesName } from "../../model/game-names";
import type { Opponent } from "../../model/launch";
import type { Room } from "../../model/room";
import { levelOf, rulebookOf, variantOf } from "../../model/variants";
import type { Command, Level, Variant } from "../../protocol/types";
import { paceOf } from "../people/add-computer";
import { amounts, type SettingRows } from "./row";

const isClassic = ({ settings }: Room) => settings.rules === "classic";
const FIRST_TO = amounts([3, 5, 10, 15], number, t("Whole deck")).options();

export const GAME_ROWS: SettingRows = {
  rules: {
    label: t("Rules"),
    options: { classic: rulesName("classic"), settle: rulesName("settle") },
    about: aboutRules,
  },
  variant: {
    label: t("Variant"),
    about: ({ variant }) => variant.about,
    commands: (variant, room) => changeVariant(variant as Variant, room),
  },
  level: {
    label: t("Level"),
    applies: (room) => !isClassic(room) || opponentOf(room) !== undefined,
    options: levelsIn,
    value: (room) => (isTutorial(room) ? undefined : opponentOf(room)?.level),
    about: aboutLevel,
    commands: (level, room) => changeLevel(level as Level | Opponent, room),
  },
  first_to: {
    label: t("First to"),
    options: ({ variant: { most_matches } }) => FIRST_TO.filter(([sets]) => sets <= most_matches),
    about: t("A short game: the first to take this many wins."),
  },
  time_limit_ms: {
    label: t("Time limit"),
    ...amounts([60e3, 120e3, 180e3, 300e3, 600e3], duration, t("time limit|None")),
    about: t("The best score wins when time is up."),
  },
  penalty: {
    label: t("Penalty"),
    applies: isClassic,
    options: { point: t("Lose a point"), sit_out: t("Sit out"), none: t("penalty|None") },
    about: ({ settings }) =>
      settings.penalty === "sit_out"
        ? t("After a wrong claim you wait until the table changes.")
        : t("What a wrong claim costs."),
  },
  more_cards: {
    label: t("More cards"),
    applies: (room) => isClassic(room) && room.variant.more_cards,
    options: { vote: t("By vote"), auto: t("Automatic") },
    about: ({ settings, variant: { noun } }) =>
      settings.more_cards === "auto"
        ? t("More come whenever there is no {noun}.", { noun })
        : t("More come when everyone says “no {noun}”.", { noun }),
  },
  call_first: {
    label: t("Call “Set!” first"),
    applies: isClassic,
    about: t("A call gives you the table for a few seconds."),
  },
  hints: {
    label: t("Hints"),
    applies: isClassic,
    about: t("Each shows one more card. A game with a hint does not count for high scores."),
  },
  practice: {
    label: t("Practice"),
    applies: ({ variant }) => variant.practice,
    options: () => [[0, t("Off")], ...KIND_OPTIONS],
    about: t("Every table holds this kind of set. It does not count for high scores."),
  },
  rated: {
    label: t("Games count"),
    about: t("For high scores and ratings. Turn it off to play just for fun."),
  },
  countdown_ms: {
    label: t("Countdown"),
    ...amounts([3000, 5000, 10_000], span, t("countdown|None")),
    about: t("So that the host has no head start."),
  },
  lag_credit_ms: {
    label: t("Help for slow connections"),
    ...amounts([100, 200, 300], (ms) => t("Up to {ms} ms", { ms }), t("Off")),
    about: t("A slow connection does not lose you a close race."),
  },
};

function levelsIn(room: Room): Options<string> {
  const levels = OPPONENT_OPTIONS.filter(([level]) => level !== "rival" || opponentOf(room));
  return isClassic(room) ? levels : [["tutorial", t("Tutorial")], ...levels];
}

function isTutorial(room: Room) {
  return !isClassic(room) && room.settings.level === "tutorial";
}

/** With one computer player at the table, "the level" is that player's to anyone who looks. */
function opponentOf({ state }: Room) {
  const [{ id, bot, rival } = { id: "" }, another] = state.players.filter(({ bot }) => bot);
  return bot && !another ? { id, level: rival ? "rival" : bot } : undefined;
}

function aboutRules({ settings: { rules }, variant: { noun, selection_ms } }: Room) {
  const { set_points: points, wrong_points } = rulebookOf(rules);
  if (rules === "classic")
    return t("The usual card game: a {noun} scores {points}.", { noun, points });
  return t(
    "A {noun} scores {points}, a mistake costs {cost}, and you have {time} to finish a pick.",
    { noun, points, cost: Math.abs(wrong_points), time: span(selection_ms) },
  );
}

function aboutLevel(room: Room) {
  const bot = opponentOf(room)?.level;
  if (isTutorial(room)) return t("No clocks, and hints are free.");
  if (bot === "rival")
    return t("The computer matches your recent games, so that you win about half.");
  if (bot)
    return t("The computer takes {pace} a {noun}.", { pace: paceOf(bot), noun: room.variant.noun });
  return t("Playing alone costs {count, plural, one {# point} other {# points}} every {time}.", {
    count: Math.abs(rulebookOf("settle").deduction_points ?? 0),
    time: span(levelOf(room.settings.level).deduction_ms ?? 0),
  });
}

function changeLevel(level: Level | Opponent, room: Room): Command[] {
  // The rival is no level of the rules', but choosing it still ends a tutorial.
  const kept = room.settings.level === "tutorial" ? "beginner" : room.settings.level;
  const settings = { level: level === "rival" ? kept : level };
  const configure: Command = { type: "configure", settings };
  const opponent = opponentOf(room);
  if (!opponent || level === "tutorial" || level === opponent.level) return [configure];
  return [configure, { type: "remove", player: opponent.id }, { type: "add_bot", level }];
}

/** Takes back, in the same move, whatever does not fit the new variant. */
function changeVariant(variant: Variant, { settings: { first_to } }: Room): Command[] {
  const { most_matches, more_cards, practice } = variantOf(variant);
  const settings = {
    variant,
    ...(first_to > most_matches && { first_to: 0 }),
    ...(!more_cards && { more_cards: "vote" as const }),
    ...(!practice && { practice: 0 }),
  };
  return [{ type: "configure", settings }];
}
