// The settings of tables, rounds and teams.

import { t } from "../language/phrases.js";
import { number } from "../ui/format.js";
import { duration } from "./words.js";

/** @import { SettingRow } from "../room/setting-rows.js" */
/** @import { Options } from "../ui/fields.js" */

/** @param {number} from @param {number} to @returns {Options} */
const range = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, nth) => [from + nth, number(from + nth)]);

/** @type {Options} */
const BREAKS = [10e3, 30e3, 60e3, 120e3, 300e3, 600e3].map((ms) => [ms, duration(ms)]);

/** @type {Record<string, string>} */
const SEATINGS = {
  together: t("Everyone races for the same cards."),
  apart: t("Everyone has the same deal to themselves."),
  groups: t("Small tables with the same deal, seated like with like."),
};

/** These change only between rounds. @type {SettingRow[]} */
export const ROUND_ROWS = [
  {
    key: "seating",
    label: t("Seating"),
    options: [
      ["together", t("One table")],
      ["apart", t("A table each")],
      ["groups", t("Groups")],
    ],
    about: ({ state }) => SEATINGS[state.settings.seating],
  },
  {
    key: "group_size",
    label: t("Group size"),
    applies: ({ state }) => state.settings.seating === "groups",
    options: range(2, 8),
    about: t("Tables are as even as can be, and nobody sits alone."),
  },
  {
    key: "rounds",
    label: t("Rounds"),
    options: range(1, 20),
    about: t("Each is worth up to 1 point: the share of your rivals that you beat."),
  },
  {
    key: "break_ms",
    label: t("Break"),
    applies: ({ state }) => state.settings.rounds > 1,
    options: [[0, t("Until started")], ...BREAKS],
    about: ({ state }) =>
      state.settings.break_ms
        ? t("Then the next round begins by itself.")
        : t("The host starts each round."),
  },
  {
    key: "teams",
    label: t("Teams"),
    options: [[0, t("teams|None")], ...range(2, 8)],
    about: t("Players are shared out evenly. A team has its members’ mean."),
  },
];

/** The maker can change these at any time. @type {SettingRow[]} */
export const ENTRY_ROWS = [
  { key: "code", label: t("Short code"), about: t("Six characters to type in place of the link.") },
  {
    key: "real_names",
    label: t("Ask for real names"),
    about: t("Newcomers give a name that is used only in this room."),
  },
];
