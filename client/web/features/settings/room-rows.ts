// The settings of tables and rounds, and those of the room itself.

import { DAY_MS, days, duration, MINUTE_MS, number } from "../../base/format";
import { t } from "../../base/phrases";
import type { Room } from "../../model/room";
import { amounts, type SettingRows } from "./row";

const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, nth) => from + nth);
const times = (unit: number, counts: number[]) => counts.map((count) => count * unit);
const inDays = (ms: number) => days(Math.round((ms / DAY_MS) * 10) / 10);
const isArena = ({ settings }: Room) => settings.seating === "arena";

const SEATINGS = {
  together: t("Everyone races for the same cards."),
  apart: t("Everyone has the same cards to themselves."),
  groups: t("Small tables with the same cards, against players as good as you."),
  arena: t("Whoever is free plays the next free player."),
};

/** These change only between rounds. */
export const ROUND_ROWS: SettingRows = {
  seating: {
    label: t("Seating"),
    options: {
      together: t("One table"),
      apart: t("A table each"),
      groups: t("Groups"),
      arena: t("Arena"),
    },
    about: ({ settings: { seating = "together" } }) => SEATINGS[seating],
  },
  group_size: {
    label: t("Group size"),
    applies: ({ settings }) => settings.seating === "groups",
    ...amounts(range(2, 8), number),
    about: t("Tables are as even as can be, and nobody sits alone."),
  },
  arena_ms: {
    label: t("arena|Length"),
    applies: isArena,
    ...amounts(times(MINUTE_MS, [10, 15, 30, 45, 60, 90, 120]), duration),
    about: t("People can come and go for this long."),
  },
  rounds: {
    label: t("Rounds"),
    applies: (room) => !isArena(room),
    ...amounts(range(1, 20), number),
    about: t("The more players you beat in a round, the more points you get."),
  },
  break_ms: {
    label: t("Break"),
    applies: (room) => !isArena(room) && room.settings.rounds !== 1,
    ...amounts([10e3, 30e3, 60e3, 120e3, 300e3, 600e3], duration, t("Until started")),
    about: ({ settings }) =>
      settings.break_ms
        ? t("Then the next round begins by itself.")
        : t("The host starts each round."),
  },
  open_ms: {
    label: t("Round stays open"),
    applies: ({ settings }) => settings.seating === "apart",
    ...amounts(times(DAY_MS, [1, 2, 3, 7, 14, 30]), inDays, t("Off")),
    about: t("For homework: everyone plays once, whenever they come."),
  },
  teams: {
    label: t("Teams"),
    applies: (room) => !isArena(room),
    ...amounts(range(2, 8), number, t("teams|None")),
    about: t("Players are shared out evenly. A team gets its players’ average."),
  },
};

/** The owner can change these at any time. */
export const ROOM_ROWS: SettingRows = {
  title: {
    label: t("Room title"),
    about: t("Everyone sees it, and it helps you to find the room again."),
  },
  starts_at: {
    label: t("Start time"),
    about: t("The first round starts by itself then. Leave it empty to start it yourself."),
  },
  public: { label: t("Public"), about: t("Listed on the home page for anyone to join.") },
  locked: { label: t("Locked"), about: t("Nobody new gets in.") },
  approval: { label: t("Approve newcomers"), about: t("They wait until the host lets them in.") },
  code: { label: t("Short code"), about: t("Six characters to type in place of the link.") },
  real_names: {
    label: t("Ask for real names"),
    about: t("Newcomers give a name that is used only in this room."),
  },
  host_starts: {
    label: t("Only the host starts"),
    about: t("Nobody else starts a game, even while the host is away."),
  },
  chat: { label: t("Allow chat"), about: t("Everyone here can send messages.") },
  hide_scores: { label: t("Hide scores"), about: t("Only the host sees them until the end.") },
  podium_only: {
    label: t("Show only the top three"),
    applies: ({ hasSeries }) => hasSeries,
    about: t("Nobody but the host sees who came last."),
  },
  programs: {
    label: t("Allow programs"),
    about: t("Computer programs that say what they are can join."),
  },
};
