// The one choice that sets a room up. The server knows only the settings that each stands for.

import { duration } from "../base/format";
import { dotted, t } from "../base/phrases";
import type { Settings, SettingsChange } from "../protocol/types";
import { gameName } from "./game-names";
import { FRIENDS_COUNTDOWN_MS, launch } from "./launch";
import type { Room } from "./room";

export type Format = keyof typeof FORMATS;

/** Every format sets all of these, so that none leaves anything behind for the next. */
const USUAL = {
  seating: "together",
  group_size: 4,
  rounds: 1,
  break_ms: 0,
  open_ms: 0,
  teams: 0,
  first_to: 0,
  time_limit_ms: 0,
  countdown_ms: FRIENDS_COUNTDOWN_MS,
  more_cards: "vote",
  rated: true,
  host_starts: false,
  chat: true,
  code: false,
  real_names: false,
  podium_only: false,
} satisfies SettingsChange;

/** With no votes on more cards, no table keeps the others waiting. */
const MANY_TABLES = { ...USUAL, more_cards: "auto", code: true } satisfies SettingsChange;

export const FORMATS = {
  friends: { name: t("Friends"), about: t("Everyone plays at one table."), settings: USUAL },
  class: {
    name: t("Class"),
    about: t("A table each, so everyone plays. You watch."),
    settings: {
      ...MANY_TABLES,
      seating: "apart",
      rounds: 3,
      time_limit_ms: 180_000,
      rated: false,
      host_starts: true,
      chat: false,
      real_names: true,
      podium_only: true,
    },
  },
  tournament: {
    name: t("Tournament"),
    about: t("Rounds at tables of four, against players as good as you."),
    settings: {
      ...MANY_TABLES,
      seating: "groups",
      rounds: 3,
      time_limit_ms: 300_000,
      break_ms: 60_000,
    },
  },
  arena: {
    name: t("Arena"),
    about: t("Short games for two, one after another, until time is up."),
    settings: { ...MANY_TABLES, seating: "arena", first_to: 5 },
  },
} satisfies Record<string, { name: string; about: string; settings: SettingsChange }>;

/** The format that a room is nearest to, whatever has been adjusted since. */
export function formatOf({ seating, rounds = 1, teams, host_starts, rated }: Settings): Format {
  if (seating === "arena") return "arena";
  if (host_starts && !rated) return "class";
  return seating !== "together" || rounds > 1 || teams ? "tournament" : "friends";
}

/** Opens a new room. */
export function launchFormat(format: Format) {
  launch({ create: { rules: "classic", ...FORMATS[format].settings }, watch: format === "class" });
}

export async function chooseFormat(room: Room, format: Format) {
  const before = formatOf(room.settings);
  if (format === before) return;
  const settings: SettingsChange = { ...FORMATS[format].settings };
  if (!room.variant.more_cards) delete settings.more_cards;
  const { ok } = await room.send({ type: "configure", settings });
  if (ok && [before, format].includes("class")) await room.watch(format === "class");
}

/** What will be played, in a line. */
export function programme(settings: Settings) {
  const { seating = "together", group_size: size = 0, teams: count } = settings;
  const seatings = {
    together: t("one table"),
    apart: t("a table each"),
    groups: t("tables of {size}", { size }),
    arena: t("Arena"),
  };
  const teams = count && t("{count, plural, one {# team} other {# teams}}", { count });
  return dotted([gameName(settings), seatings[seating], lengthOf(settings), teams]);
}

function lengthOf({ seating, arena_ms = 0, rounds: count = 1, time_limit_ms }: Settings) {
  if (seating === "arena") return duration(arena_ms);
  const limit = time_limit_ms > 0 && duration(time_limit_ms);
  if (count === 1) return limit;
  return limit
    ? t("{count, plural, one {# round} other {# rounds}} of {limit}", { count, limit })
    : t("{count, plural, one {# round} other {# rounds}}", { count });
}
